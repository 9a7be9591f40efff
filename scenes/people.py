"""Who sits at the table: names, faces, and the plate that shows them."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import RectLike

from game.record import HUMAN, Seat
from scenes.art.portraits import portrait
from scenes.system.language import _, later
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.text import fit_name
from scenes.ui.theme import CREAM, GOLD, INK, MUTED, PANEL, SEAT_COLOURS
from scenes.ui.widgets import pill

Seats = Sequence[Seat]
LEVEL_NAMES = {
    HUMAN: later("Person"),
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
}
_CAST = {
    "easy": {"nico": "Nico", "vale": "Vale", "tomi": "Tomi", "cami": "Cami"},
    "normal": {"rosa": "Rosa", "pancho": "Pancho", "ines": "Inés", "lucho": "Lucho"},
    "hard": {"carmen": "Doña Carmen", "efrain": "Don Efraín", "chela": "Doña Chela", "ramon": "Don Ramón"},
}


def _ordinal(seats: Seats, seat: int) -> int:
    """How many of the same level sit before it."""
    return sum(other.level == seats[seat].level for other in seats[:seat])


def _face(seats: Seats, seat: int) -> str:
    return list(_CAST[seats[seat].level])[_ordinal(seats, seat) % 4]


def name_of(seats: Seats, seat: int) -> str:
    if name := fit_name(seats[seat].name):
        return name
    if seats[seat].human:
        return _("Player {n}", n=_ordinal(seats, seat) + 1)
    return _CAST[seats[seat].level][_face(seats, seat)] + " II" * (_ordinal(seats, seat) // 4)


def names_of(seats: Seats, some: Sequence[int]) -> str:
    *others, last = (name_of(seats, seat) for seat in some)
    return _("{first} and {last}", first=", ".join(others), last=last) if others else last


def side_of(seats: Seats, side: int) -> range:
    """The seats of a Cuarenta side."""
    return range(side, len(seats), 2)


def named(seats: Seats) -> list[Seat]:
    """Bots get their names. A person's stays empty until chosen, so that it follows the language."""
    return [seat if seat.human else Seat(name_of(seats, n), seat.level) for n, seat in enumerate(seats)]


def avatar(ui: Canvas, seats: Seats, seat: int, centre: Point, size: float = 42) -> None:
    if seats[seat].human:
        box = FRect(0, 0, size, size).move_to(center=centre)
        ui.panel(box, SEAT_COLOURS[seat], 255, size / 2, CREAM)
        initial = fit_name(seats[seat].name)[:1].upper() or str(_ordinal(seats, seat) + 1)
        ui.text(initial, box, size / 2, "serif", align="centre")
    else:
        ui.put(portrait(_face(seats, seat), ui.pixels(size)), centre)


def plate(ui: Canvas, box: RectLike, seats: Seats, seat: int, status: str, turn: bool, dealer: bool) -> None:
    box = FRect(box)
    ui.panel(box, PANEL, 235, box.height / 2, GOLD if turn else None, 2.5)
    avatar(ui, seats, seat, (box.left + 26, box.centery))
    line = FRect(box.left + 54, box.top + (6 if status else 16), box.width - 62, 20)
    ui.text(name_of(seats, seat), line, 16, "bold", GOLD if turn else CREAM)
    ui.text(status, line.move(0, 20), 14, colour=MUTED)
    if turn:
        ui.arrow((box.left - 5, box.centery), 0, GOLD, 16)
    if dealer:
        pill(ui, _("Dealer"), (box.right - 40, box.top - 4), 120, 14, CREAM, INK, slim=True)
