"""A finished match gone through again, from any seat, with its controls along the foot."""

from functools import partial

import pygame
from pygame import FRect

from game import Match
from game.review import beginnings
from scenes.art.theme import CREAM, EDGE, GOLD, INK, MUTED, NOTE, PANEL, SMALL
from scenes.play.rerun import Rerun
from scenes.screens.table import Table
from scenes.shell.page import ROOM
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control, Point
from scenes.ui.layout import FILL, TIGHT, WIDE, Share, abreast, centred, columns, inset, rows
from scenes.ui.widgets import bar, button, choice, choice_width, icon_button
from scenes.words.events import seed_line
from scenes.words.names import name_of

CONSOLE = 76  # The height of the controls.
_KEY_WIDTH, _FACE = 56, 40
PAUSE, LONG_PAUSE = 0.45, 2.5  # After a move, and after a hand or round.


class Replay(Table):
    """The table of a rerun, which can be stepped, played and sought in."""

    corner_buttons = 4
    layers = ("replay",)
    sociable = True

    def __init__(self, shell: Shell, match: Match, step: int = 0, seat: int | None = None) -> None:
        self.rerun = Rerun(match, step)
        self.rerun.anchor = self.rerun.anchor if seat is None else seat
        super().__init__(shell, self.rerun)
        self.moves = [move for _seat, move in match.history]
        self.beginnings, self.seed = beginnings(match), match.seed
        self.running, self._waited = False, 0.0
        self._note_hands_seen = partial(shell.storage.note_hands_seen, match)

    @property
    def step(self) -> int:
        return self.rerun.length

    def go_to(self, step: int) -> None:
        self.director.finish()
        self.rerun.go_to(step)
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
        self.board.company.hush()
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
        if seat != self.rerun.anchor:
            self._note_hands_seen()
        self.rerun.anchor = seat
        self.show_match()

    def _turn_up(self, face_up: bool) -> None:
        self.director.finish()
        if face_up:
            self._note_hands_seen()
        self.rerun.face_up = face_up
        self.board.catch_up()

    def update(self, seconds: float) -> bool:
        # Even at the instant speed it pauses, or there would be nothing to watch.
        self._waited += 0 if self.busy else seconds * min(2, PACES[self.shell.settings.speed])
        return super().update(seconds)

    def go_on(self, seconds: float) -> bool:
        pause = LONG_PAUSE if self.rerun.mover is None else PAUSE
        if not self.running or self._waited < pause:
            return False
        self._play_next()
        self.running = self.step < len(self.moves)
        return True

    def key(self, key: int, shift: bool) -> bool:
        controls = self.shell.controls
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

    def subtitle(self) -> str:
        return f"{_('Replay')}  ·  {super().subtitle()}"

    def highlight(self) -> str:
        """The last move, and the last thing that came of it."""
        lines = self.front.words.events(self.rerun.public_events(self.step), self.rerun.seats)
        return "  ·  ".join(lines[:1] + lines[1:][-1:])

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        box = ui.bounds.move_to(height=CONSOLE + ui.gained(36), bottom=ui.bounds.bottom)
        ui.panel(box.inflate(4, 0).move_to(height=box.height + 2), PANEL, 255, 0)
        position, row = rows(
            inset(centred(box, ROOM.width), 0, TIGHT), FILL, _FACE + ui.gained(36), gap=TIGHT
        )
        self._draw_position(ui, position)
        info, transport, seats = columns(row, Share(4), Share(3), Share(4))
        where, seed = rows(info, FILL, FILL, gap=0)
        move = _("Move {n} of {total}", n=self.step, total=len(self.moves))
        ui.text(f"{self.front.words.hand_name(self.rerun.public_view)}  ·  {move}", where, SMALL.size, "bold")
        ui.text(seed_line(self.seed), seed, *NOTE)
        self._draw_transport(ui, centred(transport, height=_FACE))
        self._draw_seats(ui, centred(seats, height=_FACE))
        hands = {False: _("Own cards"), True: _("All cards")}
        switch = corner[-2].move_to(width=choice_width(ui, hands) + WIDE, right=corner[-2].right)
        choice(ui, "hands", switch, hands, self.rerun.face_up, self._turn_up, _("Cards face up"))
        button(ui, "back", corner[-1], _("Back"), self.back, size=15)
        for control in ui.controls.all.values():
            control.anytime = True

    def _draw_position(self, ui: Canvas, box: FRect) -> None:
        def seek(point: Point) -> None:
            self.go_to(round((point[0] - box.left) / box.width * len(self.moves)))

        def press() -> None:
            pointer = None if ui.controls.by_keys else ui.controls.pointer
            if pointer:
                seek(pointer)
            else:
                self._run_or_stop()

        value = _("Move {n} of {total}", n=self.step, total=len(self.moves))
        slider = Control(
            "position", "slider", _("Replay"), box.inflate(20, 0), press, value, default=True, radius=10
        )
        slider.drag, slider.scroll = seek, lambda notches: self.go_to(self.step + notches)
        ui.controls.add(slider)
        total = max(1, len(self.moves))
        bar(ui, box.inflate(0, -14), self.step / total)
        for step in self.beginnings[1:]:
            ui.panel((box.left + box.width * step / total - 1, box.top + 3, 2, 14), MUTED, 255, 0)
        knob = FRect(0, 0, 18, 18).move_to(center=(box.left + box.width * self.step / total, box.centery))
        ui.panel(knob, CREAM, 255, 9, GOLD, 2)

    def _draw_transport(self, ui: Canvas, row: FRect) -> None:
        first = _("This is the start of the match.") if self.step == 0 else ""
        last = _("This is the end of the match.") if self.step == len(self.moves) else ""
        earlier, later = _(self.front.words.previous_hand), _(self.front.words.next_hand)
        # Each sign of an icon is a triangle or a bar.
        keys: list[tuple[str, str, str, Action, str, tuple[int, ...]]] = [
            ("earlier", "<<", earlier, self._jump_back, first, (pygame.K_PAGEUP,)),
            ("backward", "|<", _("Previous move"), self._backward, first, ()),
            ("run", "||" if self.running else ">", _("Play or pause"), self._run_or_stop, "", ()),
            ("forward", ">|", _("Next move"), self._forward, last, ()),
            ("later", ">>", later, self._jump_forward, last, (pygame.K_PAGEDOWN,)),
        ]
        places = abreast(row, len(keys), _KEY_WIDTH, TIGHT)
        for (key, icon, tip, press, why_not, shortcuts), box in zip(keys, places, strict=True):
            main = key == "run"
            icon_button(
                ui, key, box, tip, press, main, default=False, tip=tip, why_not=why_not, shortcuts=shortcuts
            )
            colour = INK if main else EDGE if why_not else CREAM
            for number, sign in enumerate(icon):
                x = box.centerx + (number - (len(icon) - 1) / 2) * 10
                if sign == "|":
                    ui.panel((x - 2, box.centery - 7, 4, 14), colour, 255, 1)
                else:
                    ui.arrow((x, box.centery), 0 if sign == ">" else 180, colour, 16)

    def _draw_seats(self, ui: Canvas, row: FRect) -> None:
        seats = self.rerun.seats
        label, *faces = columns(row, FILL, *[_FACE] * len(seats), gap=TIGHT)
        ui.text(_("Watch from"), inset(label, TIGHT, 0), *NOTE, "right")
        for seat, box in enumerate(faces):
            name, chosen = name_of(seats, seat), seat == self.rerun.anchor
            control = Control(
                f"seat:{seat}", "radio", name, box, partial(self._watch, seat), chosen, tip=name
            )
            if ui.controls.add(control) or chosen:
                ui.outline(box, GOLD if chosen else EDGE, 20, 2.5)
            avatar(ui, seats, seat, box.center, 30)
