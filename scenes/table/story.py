"""A finished match, as its game tells it to the winner's screen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.cards import Cards
from game.events import Event
from scenes.art.portraits import Mood
from scenes.art.theme import Colour
from scenes.words.cast import Seats

Log = Sequence[tuple[Event, Seats]]  # All that everybody saw, each with who sat where at the time.
Scores = tuple[int, ...]


class Stretch(NamedTuple):
    """A chica or a round."""

    headings: tuple[str, ...]  # The first that fits is written.
    winners: Sequence[int]  # Seats.
    levels: Sequence[Scores]  # Where each side stood on the chart, from its start to its end.


class Runner(NamedTuple):
    """A side, and how it finished."""

    seats: Sequence[int]
    colour: Colour
    score: str
    note: str = ""
    sign: str = ""  # Of `seats.Side`, in a game that has them.


class Moment(NamedTuple):
    """Something that they will talk about afterwards."""

    title: str
    line: str
    table: Seats  # Who sat where at the time.
    seats: Sequence[int]
    mood: Mood = "pleased"
    cards: Cards = ()
    picture: str = ""


@dataclass(frozen=True)
class Story:
    """The race from stretch to stretch, and its moments."""

    legend: str  # What the levels measure.
    bottom: int  # The levels at the chart's foot and at its head.
    top: int
    stretches: Sequence[Stretch]
    runners: Sequence[Runner]
    turning_point: tuple[int, int] | None  # How many steps before the end it came, and the side.
    moments: Sequence[Moment]  # The turning point's first, then the best.


def ahead_for_good(leads: Sequence[int]) -> int | None:
    """Where the winner's lead turned positive for the last time. None, if the winner was never behind."""
    if min(leads) >= 0 or leads[-1] <= 0:
        return None
    return max(place for place, lead in enumerate(leads) if lead <= 0) + 1


def breakaway(leads: Sequence[int]) -> tuple[int, int]:
    """The places between which the winner's lead grew most, with no step back."""
    runs, start = [], 0
    for place in range(1, len(leads)):
        if leads[place] <= leads[place - 1]:
            start = place
        runs.append((start, place))
    return max(runs, key=lambda run: leads[run[1]] - leads[run[0]])


def did_most(deeds: Sequence[tuple[int, Seats]]) -> tuple[int, Seats, int] | None:
    """The seat and the table of the one player who did it most, and how often, if that is more than once."""
    ranked = Counter((seat, table[seat]) for seat, table in deeds).most_common(2)
    if not ranked or ranked[0][1] < 2 or (len(ranked) > 1 and ranked[1][1] == ranked[0][1]):
        return None
    best, times = ranked[0]
    return next((seat, table, times) for seat, table in deeds if (seat, table[seat]) == best)
