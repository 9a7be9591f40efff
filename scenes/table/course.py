"""A tutorial as assets/lessons has it. The learner sits in seat 0, and the teacher in seat 1."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from game.cards import Cards, read_cards
from game.catalog import rules_of
from game.moves import Move
from scenes.system.paths import ASSETS
from scenes.table.sprite import Sprite


@dataclass(frozen=True)
class Step:
    """With neither `moves` nor `gather`, it is only read."""

    title: str
    text: str
    position: dict[str, Any] | None = None  # Without one, play goes on from the step before.
    teacher: tuple[Move, ...] = ()  # What she plays first.
    task: str = ""
    moves: tuple[Move, ...] = ()  # The right ones,
    plays: int = 1  # and how many of them it takes.
    gather: Cards = ()  # Cards to set aside, in a game that has a tray.
    wrong: str = ""  # The answer to a move that is legal, but not the one asked for.
    spot: Sequence[str] = ()  # Places of the map, or controls, to draw a frame around.

    @property
    def texts(self) -> list[str]:
        return [text for text in (self.title, self.text, self.task, self.wrong) if text]


@dataclass(frozen=True)
class Course:
    """One game's tutorial."""

    steps: tuple[Step, ...]
    tray: tuple[Cards, ...] = ()  # The opening that the steps gather.
    players: int = 2  # This and `options` are of the match offered at the end.
    options: dict[str, Any] = field(default_factory=dict)


class Gathering:
    """Cards set aside for a move that is being taught. This one is for games where none are."""

    def needed(self, moves: Sequence[Move]) -> Cards:
        """Those that must be set aside before these moves can be made."""
        return ()

    def lacking(self, cards: Cards) -> list[Sprite]:
        """Those of them that are still in the hand."""
        return []

    def tidy(self) -> bool:
        """Sends back to the hand what does not belong. True if there was any."""
        return False

    def put(self, cards: Cards) -> None:
        """Sets them aside for the learner."""


@cache
def course_of(game: str) -> Course:
    def step(entries: dict[str, Any]) -> Step:
        for key in ("teacher", "moves"):
            entries[key] = tuple(map(rules_of(game).read_move, entries.get(key, ())))
        entries["gather"] = read_cards(entries.get("gather", ""))
        return Step(**entries)

    entries = tomllib.loads((ASSETS / "lessons" / f"{game}.toml").read_text(encoding="utf-8"))
    steps, tray = entries.pop("steps"), entries.pop("tray", ())
    return Course(tuple(map(step, steps)), tuple(map(read_cards, tray)), **entries)
