"""A match being played: the bots take their turns, people get the curtain, hints and undo."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game import Match, make_bot
from game.bots import Advice
from game.catalog import make_coach
from game.events import NOBODY
from game.moves import DEAL, Move
from scenes.curtain import Curtain, steps_unseen
from scenes.history import History
from scenes.pause import Pause
from scenes.rulebook import Rulebook
from scenes.score.scene import Score
from scenes.sitting import Sitting
from scenes.system.language import _
from scenes.system.library import Slot
from scenes.table.scene import Table
from scenes.thinker import Thinker
from scenes.ui.canvas import Canvas
from scenes.ui.theme import CREAM, MINT, Colour
from scenes.ui.widgets import button
from scenes.words.advice import advice_line
from scenes.words.events import sentence

if TYPE_CHECKING:
    from scenes.app import App

PONDERING = {"cuarenta": 0.55, "carioca": 0.3}  # A bot that answers at once is hard to follow.
OVERDUE, RETRY_EVERY = 1.5, 2.0


class Playing(Table):
    corner_buttons = 3

    def __init__(self, app: "App", match: Match, slot: Slot) -> None:
        super().__init__(app, Sitting(match, partial(app.save, slot)))
        self.slot = slot
        self._bot: Thinker[Move] | None = None
        self._hint: Thinker[Advice] | None = None
        self._advice: Advice | None = None  # The hint, once it is shown.
        self._waited, self._retry_in = 0.0, RETRY_EVERY
        if match.length == 0:
            self.tell_first_deal()

    def go_on(self, seconds: float, moving: bool) -> bool:
        match, seat = self.sitting.match, self.sitting.match.turn
        self._waited += seconds
        if seat is None or match.phase == "between":
            self.app.push(Score(self.app, match, partial(self.play, DEAL)))
        elif not match.seats[seat].human:
            return self._let_bot_think(seat, moving)
        elif seat != self.sitting.viewer:
            self.sitting.anchor = seat
            self.show_match()
            self.app.push(Curtain(self.app, match, seat, partial(self._reveal, seat)))
        elif self._hint and not self._advice:
            self._advice = self._hint.answer
            if self._advice:
                self.handling.prepare(self._advice.move)
                return True
            self._think(self._hint, moving)
        elif not moving:
            self.slot.flush()
        return False

    def _let_bot_think(self, seat: int, moving: bool) -> bool:
        match = self.sitting.match
        if self._bot is None:
            # Its seed is its seat: the match's own would tell the order of the cards.
            bot = make_bot(match.game, match.seats[seat].level, seat)
            self._bot = Thinker(partial(bot.think, match.view(seat)))
        if self._bot.answer is None:
            self._think(self._bot, moving)
        elif self._waited >= PONDERING[match.game]:
            self.play(self._bot.answer)
        return self._bot is None

    def _think(self, thinker: Thinker[Any], moving: bool) -> None:
        """In frames that are not drawn; in the others only a step, and only once it is overdue."""
        if not (moving or self.app.unpainted):
            thinker.advance()
        elif self._waited > OVERDUE:
            thinker.advance(0)

    def play(self, move: Move, notes: dict[str, Any] | None = None) -> None:
        super().play(move, notes)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._bot, self._hint, self._advice, self._waited = None, None, None, 0

    def _reveal(self, seat: int) -> None:
        self.sitting.viewer = seat
        self.board.catch_up()
        # What only they may know, such as a ronda that is too late to pay, was not told at the time.
        events = self.sitting.match.events(seat, steps_unseen(self.sitting.match, seat))
        if private := [event for event in events if event.seen_by(NOBODY) is None]:
            self.director.start(self.board.tell(private))

    def _ask_for_hint(self) -> None:
        if self._hint is None:
            self.sitting.mark_assisted()
            self._hint = Thinker(partial(make_coach(self.sitting.match.game).advise, self.sitting.view))

    def _undo(self) -> None:
        self.skip()
        if undo := self.sitting.undo:
            self.sitting.take_back(undo)
            self._start_afresh()
            self.show_match(glide=True)

    def back(self) -> None:
        if not self.handling.cancel():
            self._pause()

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.sitting.match))

    def update(self, seconds: float) -> bool:
        self._retry_in -= seconds
        if self._retry_in <= 0:
            self._save_again()
        return super().update(seconds)

    def _save_again(self) -> None:
        """What made a save fail may have passed: on Windows a virus scanner holds a file for a moment."""
        self._retry_in = RETRY_EVERY
        if self.slot.behind:
            self.app.save(self.slot, self.sitting.match)

    def leave(self) -> None:
        self._save_again()
        self.slot.flush()

    def subtitle(self) -> str:
        return super().subtitle() + (f"  ·  {_('assisted')}" if self.sitting.match.assisted else "")

    def offer_cards(self, ui: Canvas) -> str:
        prompt = super().offer_cards(ui)
        if self._advice:
            self.handling.light(self._advice.move)
        return prompt

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        match = self.sitting.match
        if self._hint and not self.handling.chosen:
            prompt, fill = advice_line(match.game, self._advice) if self._advice else _("Thinking…"), MINT
        elif not prompt and self.board.latest and (self.busy or match.game == "carioca"):
            prompt = sentence(self.board.latest, match.seats)  # A turn of Carioca is told move by move.
        elif not prompt and match.turn not in (None, *self.sitting.people) and match.phase != "between":
            prompt = _("{name} is playing…", name=self.board.name(match.turn or 0))
        super().draw_prompt(ui, prompt, fill)

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        app, match = self.app, self.sitting.match
        tool = partial(button, ui, size=15, anytime=True)
        tool("log", corner[0], _("Log"), lambda: app.push(History(app, match)), shortcuts=(pygame.K_l,))
        rules = partial(Rulebook, app, match.game, match.options)
        tool("rules", corner[1], _("Rules"), lambda: app.push(rules()), shortcuts=(pygame.K_F1,))
        tool("pause", corner[2], _("Menu"), self._pause)
        if self.sitting.people:
            self._draw_aids(ui)

    def _draw_aids(self, ui: Canvas) -> None:
        box, undo = self.board.places["tools"], self.sitting.undo
        left = box.move_to(width=box.width / 2 - 4)
        warning = (
            ""
            if self.sitting.match.assisted
            else _("Marks the match as assisted: the statistics count those apart.")
        )
        not_yet = "" if self.sitting.viewers_turn else _("Wait for your turn.")
        button(
            ui,
            "hint",
            left,
            _("Hint"),
            self._ask_for_hint,
            why_not=not_yet,
            tip=warning,
            shortcuts=(pygame.K_h,),
        )
        nothing = _("There is nothing to undo.")
        if len(self.sitting.people) > 1:
            nothing = _("Among people, you can undo only within your turn, and never a draw from the stock.")
        button(
            ui,
            "undo",
            left.move_to(right=box.right),
            _("Undo"),
            self._undo,
            why_not="" if undo else nothing,
            tip="" if undo and undo.free else warning,
            shortcuts=(pygame.K_u, pygame.K_z),
            anytime=True,
        )
