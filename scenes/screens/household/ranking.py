"""The ranking of the house: a podium, over everybody's place among the characters."""

from typing import NamedTuple

from pygame import FRect

from game import cast
from game.record import Seat
from scenes.art.theme import BODY, CREAM, EDGE, GOLD, INK, LABEL, MUTED, NOTE, TEAL
from scenes.games import FRONT_ENDS
from scenes.play.annals import Annals
from scenes.play.ratings import Rating
from scenes.screens.household.panes import GamePanes, draw_invitation
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, centred, columns, inset, rows
from scenes.ui.scroller import Scroller
from scenes.words.cast import seat_for
from scenes.words.names import name_of

_PODIUM, _ROW, _FIGURE = 232, 38, 48
_STEPS = {2: (72, 68), 1: (96, 84), 3: (56, 68)}  # From the left: each place, its height and its face.


class Entry(NamedTuple):
    """A person or a character, in the ranking."""

    seat: Seat
    rating: Rating


def _entries(annals: Annals, game: str) -> list[Entry]:
    ratings = annals.ratings[game]
    rated = [member for member in annals.household.people if member.name in ratings.history]
    people = [Entry(member.seat, ratings.of(member.name)) for member in rated]
    characters = [Entry(seat_for(each.id), Rating(each.rating, 0)) for each in reversed(cast(game))]
    return sorted(people + characters, key=lambda entry: -entry.rating.value)


class Ranking:
    """Each list begins just above its best person."""

    def __init__(self, annals: Annals) -> None:
        self._entries = {game: _entries(annals, game) for game in FRONT_ENDS}
        self._scrollers = {
            game: Scroller(
                next((max(0, n - 1) for n, each in enumerate(entries) if each.seat.human), 0), name=game
            )
            for game, entries in self._entries.items()
        }

    def draw(self, panes: GamePanes, ui: Canvas, room: FRect) -> None:
        for front, box in panes.draw(ui, room):
            entries = self._entries[front.name]
            people = [entry for entry in entries if entry.seat.human]
            podium, listed = rows(box, _PODIUM, FILL)
            if people:
                with ui.unread():  # The list says the same.
                    _draw_podium(ui, podium, people)
            else:
                how = _("Finish a match under your name, with no help, and you will stand on the podium.")
                draw_invitation(ui, podium, front, how)
            for number, row in self._scrollers[front.name].places(ui, listed, len(entries), _ROW, 1).items():
                entry = entries[number]
                _draw_entry(ui, row, entry, people.index(entry) + 1 if entry.seat.human else 0)


def _draw_podium(ui: Canvas, box: FRect, people: list[Entry]) -> None:
    for place, column in zip(_STEPS, columns(box, FILL, FILL, FILL, gap=TIGHT), strict=True):
        _draw_step(ui, column, place, people[place - 1] if place <= len(people) else None)


def _draw_step(ui: Canvas, box: FRect, place: int, entry: Entry | None) -> None:
    high, size = _STEPS[place]
    _sky, face, name, step = rows(box, FILL, size, ui.line(LABEL) + TIGHT, high, gap=TIGHT / 2)
    ui.picture(f"podium/{place}", step)
    if entry is None:
        ui.outline(centred(face, size), EDGE, size / 2, 1.5)
        ui.text(_("Vacant"), name, *NOTE, "centre")
        ui.text(str(place), face, size / 2, "serif", MUTED, "centre")
        return
    avatar(ui, [entry.seat], 0, face.center, size)
    ui.text(name_of([entry.seat], 0), name, *LABEL._replace(colour=GOLD if place == 1 else CREAM), "centre")
    figure = f"{entry.rating.value:.0f}{'?' * entry.rating.provisional}"
    ui.text(figure, rows(step, GAP + TIGHT, FILL, gap=0)[1], 24, "black", INK, "centre")


def _draw_entry(ui: Canvas, box: FRect, entry: Entry, place: int) -> None:
    """Only people have a place."""
    if place:
        ui.panel(box, TEAL, 90, GAP - 2)
    note = _("provisional") if entry.rating.provisional else ""
    number, face, name, mark, figure = columns(
        inset(box, TIGHT + 2, 0),
        ui.grown(2 * GAP),
        _ROW - TIGHT,
        FILL,
        ui.measure(note, NOTE.size) + 2,
        ui.grown(_FIGURE),
        gap=TIGHT + 2,
    )
    style = LABEL if place else BODY._replace(colour=MUTED)
    ui.text(str(place or ""), number, *LABEL._replace(colour=GOLD), "centre")
    avatar(ui, [entry.seat], 0, face.center, face.width)
    ui.text(name_of([entry.seat], 0), name, *style)
    ui.text(note, mark, *NOTE)
    ui.text(f"{entry.rating.value:.0f}", figure, *style, "right")
