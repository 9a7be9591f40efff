"""A seat as it is drawn: its face, and the plate that carries it."""

from pygame import FRect
from pygame.typing import RectLike

from scenes.art.portraits import Mood, portrait
from scenes.art.theme import CREAM, GOLD, INK, MUTED, PANEL, SEAT_COLOURS
from scenes.system.household import Member
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.text import fit_name
from scenes.ui.widgets import pill
from scenes.words.cast import Seats, face_of, ordinal
from scenes.words.names import name_of
from scenes.words.people import member_at


def person_face(ui: Canvas, member: Member, centre: Point, size: float = 42) -> None:
    ui.put(portrait(f"people/{member.face}", ui.pixels(size)), centre)


def avatar(ui: Canvas, seats: Seats, seat: int, centre: Point, size: float = 42, mood: Mood = "calm") -> None:
    if member := member_at(seats, seat):
        person_face(ui, member, centre, size)
    elif seats[seat].human:
        box = FRect(0, 0, size, size).move_to(center=centre)
        ui.panel(box, SEAT_COLOURS[seat % len(SEAT_COLOURS)], 255, size / 2, CREAM)
        initial = fit_name(seats[seat].name)[:1].upper() or str(ordinal(seats, seat) + 1)
        ui.text(initial, box, size / 2, "serif", align="centre")
    else:
        ui.put(portrait(face_of(seats, seat), ui.pixels(size), mood), centre)


def plate(
    ui: Canvas,
    box: RectLike,
    seats: Seats,
    seat: int,
    status: str,
    turn: bool,
    dealer: bool,
    mood: Mood = "calm",
) -> None:
    box = FRect(box)
    ui.panel(box, PANEL, 235, box.height / 2, GOLD if turn else None, 2.5)
    avatar(ui, seats, seat, (box.left + 26, box.centery), mood=mood)
    line = FRect(box.left + 54, box.top + (6 if status else 16), box.width - 62, 20)
    ui.text(name_of(seats, seat), line, 16, "bold", GOLD if turn else CREAM)
    ui.text(status, line.move(0, 20), 14, colour=MUTED)
    if turn:
        ui.arrow((box.left - 5, box.centery), 0, GOLD, 16)
    if dealer:
        pill(ui, _("Dealer"), (box.right - 40, box.top - 4), 120, 14, CREAM, INK, slim=True)
