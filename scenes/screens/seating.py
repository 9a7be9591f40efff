"""The rows that say who sits where: a face, a name and a level for each seat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.record import HUMAN, Seat
from scenes.art.theme import GOLD, INK, PANEL
from scenes.play.seating import character_for
from scenes.screens.opponents import Opponents, draw_seat_button
from scenes.screens.people.choose import ChoosePerson
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.form import Form, fixed
from scenes.ui.layout import CHOICE, GAP, Share, centred, columns, inset
from scenes.ui.text import LONGEST_NAME, printable
from scenes.ui.widgets import choice, name_field
from scenes.words.cast import NAMES, Seats, face_of, seat_for
from scenes.words.names import LEVEL_NAMES, name_of

_LARGEST_FACE, _BADGE = 56, 22


class Seating:
    """The set-up and the change of seats both use it."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, put: Callable[[int, Seat], object]) -> None:
        self._shell, self._front, self._put, self._form = shell, front, put, Form()
        self._names: dict[int, str] = {}  # Of people who gave way to a bot, should they be asked back.

    def draw(self, ui: Canvas, box: FRect, seats: Seats) -> None:
        height = max(CHOICE, min(_LARGEST_FACE, (box.height + GAP) // len(seats) - GAP))
        lines = [fixed(height, partial(self._draw_seat, seats, number)) for number in range(len(seats))]
        self._form.draw(ui, box, lines, GAP)

    def _draw_seat(self, seats: Seats, number: int, ui: Canvas, box: FRect) -> None:
        seat, levels = seats[number], {level: _(name) for level, name in LEVEL_NAMES.items()}
        face, name, level = columns(
            centred(box, height=CHOICE), box.height, Share(3 + ui.gained(0.6)), Share(5)
        )
        avatar(ui, seats, number, face.center, box.height)
        if seat.human:
            self._offer_people(ui, seats, number, centred(face, height=box.height))
            unnamed = name_of([replace(each, name="") for each in seats], number)
            typed = printable(seat.name[:LONGEST_NAME])
            rename = partial(self._rename, number)
            name_field(ui, f"name:{number}", name, typed, unnamed, rename, self._shell.notify)
        else:
            page = partial(Opponents, self._shell, self._front, seats, number, self._put)
            draw_seat_button(ui, name, self._front, seats, number, lambda: self._shell.push(page()))
        change = partial(self._choose_level, seats, number)
        choice(ui, f"level:{number}", level, levels, seat.level, change, name_of(seats, number))

    def _offer_people(self, ui: Canvas, seats: Seats, number: int, face: FRect) -> None:
        def ask() -> None:
            self._shell.push(ChoosePerson(self._shell, partial(self._put, number), seats[number], seats))

        label = _("Choose who plays")
        control = Control(
            f"who:{number}",
            "button",
            f"{label}: {name_of(seats, number)}",
            face,
            ask,
            tip=label,
            radius=face.width / 2,
        )
        if ui.controls.add(control):
            ui.outline(inset(face, -2), GOLD, face.width, 2.5)
        badge = FRect(0, 0, _BADGE, _BADGE).move_to(
            bottomright=face.move(3 + ui.gained(GAP), 1 + ui.gained(GAP)).bottomright
        )
        ui.panel(badge, GOLD, 255, _BADGE / 2, PANEL)
        ui.arrow(badge.move(0, 1).center, 270, INK, _BADGE / 2)

    def _rename(self, number: int, name: str) -> None:
        self._put(number, Seat(name))

    def _choose_level(self, seats: Seats, number: int, level: str) -> None:
        seat = seats[number]
        if level == seat.level:
            return
        if seat.human:
            self._names[number] = seat.name
        if level == HUMAN:
            self._put(number, Seat(self._names.get(number, "")))
        else:
            self._seat_character(seats, number, level)

    def _seat_character(self, seats: Seats, number: int, level: str) -> None:
        bots = (other for other, seat in enumerate(seats) if other != number and not seat.human)
        character = character_for(self._front.name, level, [seat_for(face_of(seats, each)) for each in bots])
        self._put(number, seat := seat_for(character))
        if seat.level != level:
            self._shell.notify(
                _("Everybody of that level is seated. The nearest is {name}.", name=NAMES[character])
            )
