"""What a game supplies for its cups and its daily deal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.events import Outcome


class Town(NamedTuple):
    """Where a cup is held. Its picture is in assets/art/towns, under its id."""

    id: str
    cup: str
    about: str
    preset: str


class BracketWords(NamedTuple):
    """How one shape of cup is named and explained."""

    name: str
    about: str
    stages: tuple[tuple[str, str], ...]  # Each one's name, and the name of one of its matches.
    tie: str = ""  # How one is broken.


class Mark(NamedTuple):
    """A finished daily deal, from its first seat."""

    brief: str  # For a square of the calendar.
    full: str
    rank: tuple[int, ...]  # Against other tries of the same deal. The lowest is best.


@dataclass(frozen=True)
class Occasions:
    """Plain strings are translated when they are shown."""

    towns: tuple[Town, Town, Town]  # From the easiest.
    brackets: Mapping[str, BracketWords]
    unit: Callable[[Any], str]  # Of the scores that a bracket shows, under those options.
    daily_players: int
    daily_options: Mapping[str, Any]
    daily_about: str
    mark: Callable[[Outcome], Mark]
