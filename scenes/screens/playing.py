"""A match being played: the bots take their turns, people get the curtain, hints and undo."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.bots import Advice, Ending
from game.events import NOBODY
from game.moves import DEAL, Move
from scenes.art.theme import CREAM, MINT, Colour
from scenes.play.sitting import Sitting
from scenes.play.slot import Slot
from scenes.play.thinker import Thinker
from scenes.screens.curtain import Curtain
from scenes.screens.ending import SolvedEnding
from scenes.screens.hint import draw_hint
from scenes.screens.log import Log
from scenes.screens.occasions import occasion_of
from scenes.screens.pause import Pause
from scenes.screens.plans import note_acquaintance
from scenes.screens.rulebook import Rulebook
from scenes.screens.score.scene import Score
from scenes.screens.standings import Standings
from scenes.screens.table import Table
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.chords import REDO, UNDO
from scenes.ui.controls import Action
from scenes.ui.layout import FILL, TIGHT, centred, columns
from scenes.ui.widgets import button, icon_button

_HINT_WIDTH, _ICON = 64, 22
_SPENT = (("#fbf5e6", "#a6b2b0"),)  # The icon's colour while it is disabled.


class Playing(Table):
    """The table of a match that is stored as it goes."""

    sociable = True

    def __init__(self, shell: Shell, slot: Slot) -> None:
        super().__init__(shell, Sitting(slot.match, partial(shell.storage.note_played, slot)))
        self.board.in_earnest = True
        self.corner_buttons = 4 if self.front.standings else 3
        self._bot: Thinker[Move] | None = None
        self._hint: Thinker[Advice] | None = None
        self.advice: Advice | None = None  # The hint, once it is shown.
        self._waited, self._last_to_look = 0.0, NOBODY
        self._occasion = occasion_of(shell, self.sitting)
        if self.sitting.people:
            note_acquaintance(shell, self.front)
        if self.sitting.length == 0:
            self.tell_first_deal()

    def go_on(self, seconds: float) -> bool:
        sitting, seat = self.sitting, self.sitting.mover
        self._waited += seconds
        if seat is None:
            self.shell.push(Score(self.shell, sitting, partial(self.play, DEAL)))
        elif seat not in sitting.people:
            if self._bot and self._bot.answer and self._waited >= self.front.pondering:
                self.play(self._bot.answer)
                return True
        elif seat != sitting.viewer:
            sitting.anchor = seat
            self.show_match()
            reveal = partial(self._reveal, seat)
            self.shell.push(Curtain(self.shell, sitting, seat, reveal, again=seat == self._last_to_look))
        elif self._hint and not self.advice:
            self.advice = self._hint.answer
            if self.advice:
                self.handling.prepare(self.advice.move)
                return True
        return False

    def thinker(self) -> Thinker[Any] | None:
        seat = self.sitting.mover
        if seat is None or seat in self.sitting.people:
            return self._hint
        self._bot = self._bot or self.sitting.ask_bot(seat)
        return self._bot

    def play(self, move: Move, note: object = None) -> None:
        looking = self.sitting.viewer
        super().play(move, note)
        self._start_afresh()
        if self.sitting.viewer != looking:  # The machine may change hands while the move is acted out.
            self.board.stage.turn_down()

    @property
    def secret(self) -> bool:
        return len(self.sitting.people) > 1

    @property
    def plays_on(self) -> bool:
        return self.busy or not self.sitting.viewers_turn

    def conceal(self) -> None:
        """The hand is put away, with all that tells of it. It comes back only through the curtain."""
        if self.secret:
            self.skip()
            self.sitting.viewer = NOBODY
            self.shell.announcer.take()
            self._start_afresh()
            self.show_match()
            self.board.stage.turn_down()

    def _start_afresh(self) -> None:
        self._bot, self._hint, self.advice, self._waited = None, None, None, 0

    def _reveal(self, seat: int) -> None:
        private, self._last_to_look = self.sitting.reveal(seat), seat
        self.board.catch_up()
        if private:
            self.tell(private)

    def _with_warning(self, title: str, label: str, aid: Action) -> None:
        """Asks first, if the aid would keep the match from being rated."""
        if not self.sitting.is_rated(self.shell.storage.household):
            aid()
            return
        message = _("This match will then count as assisted, and not for ratings, records or feats.")
        self.shell.ask(title, message, [Answer("keep", _("Play on")), Answer("confirm", label, aid)])

    def _ask_for_hint(self) -> None:
        self._with_warning(_("Take a hint?"), _("Hint"), self._give_hint)

    def _ask_to_undo(self) -> None:
        if (undo := self.sitting.undo) and undo.free:
            self._undo()
        else:
            self._with_warning(_("Take the move back?"), _("Undo"), self._undo)

    def _give_hint(self) -> None:
        self.skip()
        self.board.effects.hush()
        self.handling.cancel()
        self._hint, self.advice = self._hint or self.sitting.ask_coach(), None

    def _see_ending(self, ending: Ending) -> None:
        sitting = self.sitting
        page = SolvedEnding(self.shell, self.front, sitting.view, ending, sitting.seats, _("Another move"))
        page.aside = self.secret
        self.shell.push(page)

    def _undo(self) -> None:
        self.skip()
        if undo := self.sitting.undo:
            self.sitting.take_back(undo)
            self.shell.announcer.say(_("Taken back"))
            self._start_afresh()
            self.show_match(glide=True)
            if undo.free and (further := self.sitting.undo) and not further.free:
                self.shell.controls.echo.expect()  # A double click must not make the match assisted.

    def _redo(self) -> None:
        self.skip()
        self.sitting.redo()
        self.shell.announcer.say(*self.aloud.plays())
        self._start_afresh()
        self.show_match(glide=True)

    def back(self) -> None:
        if not self.handling.cancel():
            self._pause()

    def _show_log(self) -> None:
        self.shell.push(Log(self.shell, self.sitting, self.board.withheld))

    def _pause(self) -> None:
        self.shell.push(Pause(self.shell, self.sitting))

    def subtitle(self) -> str:
        occasion, assisted = self._occasion, self.sitting.assisted
        parts = occasion.name() if occasion else "", super().subtitle(), _("assisted") if assisted else ""
        return "  ·  ".join(filter(None, parts))

    def highlight(self) -> str:
        prompt = super().highlight()
        if self.advice:
            self.handling.light(self.advice.move)
        return prompt

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        words, mover = self.front.words, self.sitting.mover
        if self.advice and not (self.handling.chosen or self.refusal):
            move, reason, ending = self.advice.move, self.advice.reason, self.advice.ending
            see_ending = partial(self._see_ending, ending) if ending else None
            draw_hint(ui, self.board.places["hint"], words.move(move), words.reason(reason), see_ending)
            return
        if self._hint and not self.advice:
            prompt, fill = _("Thinking…"), MINT
        elif not prompt and self.board.latest and (self.busy or self.front.narrated):
            prompt = self.board.caption or words.event(self.board.latest, self.sitting.seats)
        elif not prompt and mover is not None and mover not in self.sitting.people:
            prompt = _("{name} is playing…", name=self.board.name(mover))
        super().draw_prompt(ui, prompt, fill)

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        shell, sitting = self.shell, self.sitting
        tool = partial(button, ui, size=15, anytime=True)
        if self.front.standings:
            standings = partial(Standings, shell, sitting)
            tool(
                "standings", corner[0], _("Scores"), lambda: shell.push(standings()), shortcuts=(pygame.K_p,)
            )
        tool("log", corner[-3], _("Log"), self._show_log, shortcuts=(pygame.K_l,))
        rules = partial(Rulebook, shell, self.front, sitting.options)
        tool("rules", corner[-2], _("Rules"), lambda: shell.push(rules()), shortcuts=(pygame.K_F1,))
        tool("pause", corner[-1], _("Menu"), self._pause)
        if self.sitting.people:
            self._draw_aids(ui)

    def _draw_aids(self, ui: Canvas) -> None:
        sitting, undo, tools = self.sitting, self.sitting.undo, self.board.places["tools"]
        hint, back, on = columns(tools, _HINT_WIDTH + ui.gained(12), FILL, tools.height, gap=TIGHT / 2)
        aid = partial(button, ui, size=15, anytime=True)
        warning = (
            "" if sitting.assisted else _("Marks the match as assisted: the statistics count those apart.")
        )
        why_not = "" if sitting.viewers_turn else _("Wait for your turn.")
        aid(
            "hint", hint, _("Hint"), self._ask_for_hint, why_not=why_not, tip=warning, shortcuts=(pygame.K_h,)
        )
        why_not, tip = "" if undo else self._no_undo(), "" if undo and undo.free else warning
        aid("undo", back, _("Undo"), self._ask_to_undo, why_not=why_not, tip=tip, shortcuts=UNDO)
        why_not, label = "" if sitting.can_redo else _("There is nothing to redo."), _("Redo")
        icon_button(
            ui, "redo", on, label, self._redo, why_not=why_not, tip=label, shortcuts=REDO, anytime=True
        )
        ui.picture("redo", centred(on, _ICON, _ICON), _SPENT if why_not else ())

    def _no_undo(self) -> str:
        if len(self.sitting.people) > 1:
            return _("Among people, you can undo only within your turn, and never a draw from the stock.")
        return _("There is nothing to undo.")
