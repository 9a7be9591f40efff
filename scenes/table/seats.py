"""A seat as it is drawn: its face, and the plate that carries it."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from pygame import FRect, Surface

from scenes.art.portraits import Mood, portrait
from scenes.art.theme import CREAM, GOLD, INK, MUTED, PANEL, SEAT_COLOURS, Colour, TextStyle
from scenes.system.household import Member
from scenes.system.language import _
from scenes.ui.canvas import SMALLEST_TYPE, Align, Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, TIGHT, WIDE, columns, inset, rows
from scenes.ui.marks import disc
from scenes.ui.text import fit_name
from scenes.ui.widgets import pill
from scenes.words.cast import Seats, face_of
from scenes.words.names import name_of
from scenes.words.people import member_at

_NAME, _LARGE_NAME = TextStyle(16, "bold", CREAM), TextStyle(20, "serif", CREAM)
_STATUS = TextStyle(14, "regular", MUTED)
_LARGE_FACE = 80
_UPRIGHT_FACE = 0.72  # Of the plate's height.


class Side(NamedTuple):
    """What marks all that belongs to one side: a colour, and a sign for whoever cannot tell colours."""

    colour: Colour
    sign: str


SIDES = Side((255, 158, 94), "sun"), Side((156, 200, 255), "moon")


def person_face(ui: Canvas, member: Member, centre: Point, size: float = 42) -> None:
    ui.put(portrait(f"people/{member.face}", ui.pixels(size)), centre)


def avatar(ui: Canvas, seats: Seats, seat: int, centre: Point, size: float = 42, mood: Mood = "calm") -> None:
    if member := member_at(seats, seat):
        person_face(ui, member, centre, size)
    elif seats[seat].human:
        box = FRect(0, 0, size, size).move_to(center=centre)
        disc(ui, centre, size, CREAM)
        disc(ui, centre, size - 3, SEAT_COLOURS[seat % len(SEAT_COLOURS)])
        initial = fit_name(seats[seat].name)[:1].upper() or str(seat + 1)
        with ui.unread():
            ui.text(initial, box, max(SMALLEST_TYPE, size / 2 / ui.look.type_scale), "serif", align="centre")
    else:
        ui.put(portrait(face_of(seats, seat), ui.pixels(size), mood), centre)


def face_in(box: FRect) -> FRect:
    """Of a plate. A wide one has its face at the left, and an upright one has it above the name."""
    if _upright(box):
        squat = box.height < box.width  # It leaves half of its height to large type.
        size = box.height / 2 if squat else min(box.width, box.height * _UPRIGHT_FACE)
        return FRect(0, 0, size, size).move_to(midtop=box.midtop)
    return box.move_to(width=box.height)


def _rim(face: FRect) -> float:
    return max(2, face.width / 28)


def expressions(ui: Canvas, box: FRect, seats: Seats, seat: int) -> Iterator[Surface]:
    """Draws ahead, one at a time, the faces that a character's plate may show."""
    face = face_in(box)
    for mood in () if seats[seat].human else get_args(Mood):
        yield portrait(face_of(seats, seat), ui.pixels(face.width - 2 * _rim(face)), mood)


def _upright(box: FRect) -> bool:
    return box.height > box.width / 2


def _tag_in(ui: Canvas, box: FRect, name: TextStyle, status: str) -> tuple[FRect, FRect]:
    """The ground of the name and the status, which tucks under the face, and the room for their words."""
    face = face_in(box)
    height = ui.line(name) + (ui.line(_STATUS) if status else 0) + 2 * TIGHT
    if _upright(box):
        tag = FRect(box.left, face.bottom - TIGHT, box.width, height)
        return tag, inset(tag, TIGHT)
    tag = FRect(face.centerx, 0, box.right - face.centerx, height).move_to(centery=box.centery)
    return tag, columns(inset(tag, 0, TIGHT), face.width / 2, FILL, 0, gap=TIGHT)[1]


def draw_sign(ui: Canvas, side: Side, centre: Point, size: float) -> None:
    ui.picture(f"signs/{side.sign}", FRect(0, 0, size, size).move_to(center=centre))


def plate(
    ui: Canvas,
    box: FRect,
    seats: Seats,
    seat: int,
    status: str,
    turn: bool,
    dealer: bool,
    mood: Mood = "calm",
    side: Side | None = None,
) -> None:
    """As large as its box. On its turn the tag is lit, with dark words."""
    face = face_in(box)
    align: Align = "centre" if _upright(box) else "left"
    name = _LARGE_NAME if face.width >= _LARGE_FACE else _NAME
    tag, room = _tag_in(ui, box, name, status)
    rim, colour = _rim(face), side.colour if side else PANEL
    if turn:
        disc(ui, face.center, face.width + 2 * rim + 2, GOLD)
    ui.panel(tag, GOLD if turn else PANEL, 255, 18, None if turn else colour)
    disc(ui, face.center, face.width, PANEL if turn else colour)
    avatar(ui, seats, seat, face.center, face.width - 2 * rim, mood)
    if side:
        corner = face.left + face.width * 0.12, face.top + face.width * 0.16
        draw_sign(ui, side, corner, max(26, face.width * 0.28))
    upper, lower = rows(room, ui.line(name), FILL, gap=0)
    ui.text(name_of(seats, seat), upper, name.size, name.face, INK if turn else name.colour, align)
    ui.text(status, lower, _STATUS.size, _STATUS.face, INK if turn else _STATUS.colour, align)
    if dealer:
        _draw_dealer(ui, box, tag)


def _draw_dealer(ui: Canvas, box: FRect, tag: FRect) -> None:
    words, out = _("Dealer"), ui.line(_STATUS) / 2 - 4
    if _upright(box):
        centre = tag.centerx, tag.bottom + out
    else:
        centre = tag.right - WIDE - ui.measure(words, _STATUS.size) / 2, tag.top - out
    pill(ui, words, centre, box.width, _STATUS.size, CREAM, INK, slim=True)
