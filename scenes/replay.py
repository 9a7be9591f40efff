"""A finished match gone through again, from any seat, with its controls along the foot."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game import Match
from game.cards import Card
from game.events import NOBODY, Dealt, Event
from game.moves import Move
from game.review import beginnings
from scenes.people import avatar, name_of
from scenes.sitting import Sitting
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.scene import Table
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control, Point
from scenes.ui.theme import CREAM, EDGE, GOLD, INK, MUTED, PANEL
from scenes.ui.widgets import bar, button, choice
from scenes.words.chapters import chapter_name, seed_line
from scenes.words.events import sentences

if TYPE_CHECKING:
    from scenes.app import App

CONSOLE = 76  # The height of the controls.
PAUSE, LONG_PAUSE = 0.45, 2.5  # After a move, and after a hand or round.


class Rerun(Sitting):
    """It holds a copy of the match as it stood, and stores nothing. The anchor's hand is face up."""

    def __init__(self, whole: Match) -> None:
        super().__init__(whole.after(0))
        self.whole, self.viewer, self.face_up = whole, NOBODY, False

    def hands(self) -> list[tuple[Card | None, ...]]:
        return [
            self.match.view(seat).hand if self.face_up or seat == self.anchor else backs
            for seat, backs in enumerate(super().hands())
        ]

    def play(self, move: Move, notes: dict[str, Any] | None = None) -> list[Event]:
        events, hands = super().play(move), tuple(self.hands())
        return [replace(event, hands=hands) if isinstance(event, Dealt) else event for event in events]


class Replay(Table):
    corner_buttons = 3
    layers = ("replay",)

    def __init__(self, app: "App", match: Match, step: int = 0, seat: int | None = None) -> None:
        self.rerun = Rerun(match)
        self.rerun.match = match.after(step)
        self.rerun.anchor = self.rerun.anchor if seat is None else seat
        super().__init__(app, self.rerun)
        self.moves = [move for _seat, move in match.history]
        self.beginnings = beginnings(match)
        self.running, self._waited = False, 0.0

    @property
    def step(self) -> int:
        return self.rerun.match.length

    def go_to(self, step: int) -> None:
        self.director.finish()
        self.rerun.match = self.rerun.whole.after(max(0, min(step, len(self.moves))))
        self._waited = 0
        self.show_match()

    def _play_next(self) -> None:
        self._waited = 0
        if self.step < len(self.moves):
            self.play(self.moves[self.step])

    def _forward(self) -> None:
        self.running = False
        self.skip()
        self.board.effects.clear()
        self._play_next()

    def _backward(self) -> None:
        self.running = False
        self.go_to(self.step - 1)

    def _jump_forward(self) -> None:
        self.go_to(min((step for step in self.beginnings if step > self.step), default=len(self.moves)))

    def _jump_back(self) -> None:
        self.go_to(max((step for step in self.beginnings if step < self.step), default=0))

    def _run_or_stop(self) -> None:
        self.running = not self.running
        if self.running and self.step == len(self.moves):
            self.go_to(0)

    def _watch(self, seat: int) -> None:
        self.director.finish()
        self.rerun.anchor = seat
        self.show_match()

    def _turn_up(self, face_up: bool) -> None:
        self.director.finish()
        self.rerun.face_up = face_up
        self.board.catch_up()

    def update(self, seconds: float) -> bool:
        # Even at the instant speed it pauses, or there would be nothing to watch.
        self._waited += 0 if self.busy else seconds * min(2, PACES[self.app.settings.speed])
        return super().update(seconds)

    def go_on(self, seconds: float, moving: bool) -> bool:
        pause = LONG_PAUSE if self.rerun.match.phase == "between" else PAUSE
        if not self.running or self._waited < pause:
            return False
        self._play_next()
        self.running = self.step < len(self.moves)
        return True

    def key(self, key: int, shift: bool) -> bool:
        controls = self.app.controls
        steps: dict[int, Action] = {
            pygame.K_LEFT: self._backward,
            pygame.K_RIGHT: self._forward,
            pygame.K_SPACE: self._run_or_stop,
        }
        # Once the focus has been steered off the position bar, these keys work the buttons as elsewhere.
        if key in steps and (controls.focus == "position" or not controls.by_keys):
            controls.focus = "position"
            steps[key]()
        elif key in (pygame.K_HOME, pygame.K_END):
            self.go_to(0 if key == pygame.K_HOME else len(self.moves))
        else:
            return False
        return True

    def scroll(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def subtitle(self) -> str:
        return f"{_('Replay')}  ·  {super().subtitle()}"

    def offer_cards(self, ui: Canvas) -> str:
        """The last move, and the last thing that came of it."""
        match = self.rerun.match
        lines = sentences(match.events(start=self.step), match.seats)
        return "  ·  ".join(lines[:1] + lines[1:][-1:])

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        box = ui.bounds.move_to(height=CONSOLE, bottom=ui.bounds.bottom)
        ui.panel(box.inflate(4, 0).move_to(height=CONSOLE + 2), PANEL, 255, 0)
        self._draw_position(ui, FRect(28, box.top + 6, 1224, 20))
        row = FRect(28, box.top + 30, 1224, 40)
        match, info = self.rerun.match, row.move_to(width=440, height=21)
        move = _("Move {n} of {total}", n=self.step, total=len(self.moves))
        ui.text(f"{chapter_name(match.public_view())}  ·  {move}", info, 16, "bold")
        ui.text(seed_line(match), info.move(0, 20), 14, colour=MUTED)
        self._draw_transport(ui, row)
        self._draw_seats(ui, row)
        hands = {False: _("Own cards"), True: _("All cards")}
        both = corner[0].union(corner[1])
        choice(
            ui,
            "hands",
            both.move_to(x=both.x - 60, width=both.width + 60),
            hands,
            self.rerun.face_up,
            self._turn_up,
        )
        button(ui, "back", corner[2], _("Back"), self.back, size=15)
        for control in ui.controls.all.values():
            control.anytime = True

    def _draw_position(self, ui: Canvas, box: FRect) -> None:
        def seek(point: Point) -> None:
            self.go_to(round((point[0] - box.left) / box.width * len(self.moves)))

        def press() -> None:
            pointer = None if ui.controls.by_keys else ui.controls.pointer
            seek(pointer) if pointer else self._run_or_stop()

        ui.controls.add(Control("position", box.inflate(20, 0), press, default=True, radius=10, drag=seek))
        total = max(1, len(self.moves))
        bar(ui, box.inflate(0, -14), self.step / total)
        for step in self.beginnings[1:]:
            ui.panel((box.left + box.width * step / total - 1, box.top + 3, 2, 14), MUTED, 255, 0)
        knob = FRect(0, 0, 18, 18).move_to(center=(box.left + box.width * self.step / total, box.centery))
        ui.panel(knob, CREAM, 255, 9, GOLD, 2)

    def _draw_transport(self, ui: Canvas, row: FRect) -> None:
        by_hand = self.rerun.match.game == "cuarenta"
        first = _("This is the start of the match.") if self.step == 0 else ""
        last = _("This is the end of the match.") if self.step == len(self.moves) else ""
        earlier, later = (
            (_("Previous hand"), _("Next hand")) if by_hand else (_("Previous round"), _("Next round"))
        )
        # Each sign of an icon is a triangle or a bar.
        keys: list[tuple[str, str, str, Action, str, tuple[int, ...]]] = [
            ("earlier", "<<", earlier, self._jump_back, first, (pygame.K_PAGEUP,)),
            ("backward", "|<", _("Previous move"), self._backward, first, ()),
            ("run", "||" if self.running else ">", _("Play or pause"), self._run_or_stop, "", ()),
            ("forward", ">|", _("Next move"), self._forward, last, ()),
            ("later", ">>", later, self._jump_forward, last, (pygame.K_PAGEDOWN,)),
        ]
        for place, (key, icon, tip, press, why_not, shortcuts) in enumerate(keys):
            box = FRect(0, 0, 56, 38).move_to(center=(row.centerx + (place - 2) * 64, row.centery))
            main = key == "run"
            button(
                ui, key, box, "", press, main, default=False, tip=tip, why_not=why_not, shortcuts=shortcuts
            )
            colour = INK if main else EDGE if why_not else CREAM
            for number, sign in enumerate(icon):
                x = box.centerx + (number - (len(icon) - 1) / 2) * 10
                if sign == "|":
                    ui.panel((x - 2, box.centery - 7, 4, 14), colour, 255, 1)
                else:
                    ui.arrow((x, box.centery), 0 if sign == ">" else 180, colour, 16)

    def _draw_seats(self, ui: Canvas, row: FRect) -> None:
        seats = self.rerun.match.seats
        left = row.right - 46 * len(seats) + 6
        ui.text(_("Watch from"), row.move_to(width=160, right=left - 14), 15, colour=MUTED, align="right")
        for seat in range(len(seats)):
            box = row.move_to(x=left + 46 * seat, width=40)
            control = Control(f"seat:{seat}", box, partial(self._watch, seat), tip=name_of(seats, seat))
            chosen = seat == self.rerun.anchor
            if ui.controls.add(control) or chosen:
                ui.outline(box, GOLD if chosen else EDGE, 20, 2.5)
            avatar(ui, seats, seat, box.center, 30)
