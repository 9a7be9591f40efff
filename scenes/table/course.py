"""A tutorial as assets/lessons has it. The learner sits in seat 0, and the teacher in seat 1.

It follows the house rules. A step with `when` is taught only if the options have those values, or one of a
list of them. Each of a step's `cases` whose `when` holds replaces the keys that it gives, and adds its `more`
to the text. A text may name any option, as {ace_points}, and the scores, as {yours} and {mine}.
"""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.cards import Cards, read_cards
from game.catalog import rules_of
from game.moves import Move
from game.options import OptionSet
from scenes.system.paths import ASSETS
from scenes.table.sprite import Sprite


@dataclass(frozen=True)
class Step:
    """With neither `moves` nor `gather`, it is only read."""

    title: str
    text: str
    more: tuple[str, ...] = ()  # Sentences that follow it.
    position: dict[str, Any] | None = None  # Without one, play goes on from the step before.
    teacher: tuple[Move, ...] = ()  # What she plays first.
    task: str = ""
    task_by_keys: str = ""  # For whoever has no pointer, if the task speaks of one.
    moves: tuple[Move, ...] = ()  # The right ones,
    plays: int = 1  # and how many of them it takes.
    gather: Cards = ()  # Cards to set aside, in a game that has a tray.
    wrong: str = ""  # The answer to a move that is legal, but not the one asked for.
    spot: Sequence[str] = ()  # Places of the map, or controls, to draw a frame around.


@dataclass(frozen=True)
class Course:
    """One game's tutorial."""

    steps: tuple[Step, ...]
    tray: tuple[Cards, ...] = ()  # The opening that the steps gather.
    players: int = 2  # In the match offered at the end.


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
def _read(game: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lessons" / f"{game}.toml").read_text(encoding="utf-8"))


def _holds(entries: dict[str, Any], options: OptionSet) -> bool:
    return all(
        getattr(options, name) in (wanted if isinstance(wanted, list) else [wanted])
        for name, wanted in entries.get("when", {}).items()
    )


def _step(game: str, written: dict[str, Any], options: OptionSet) -> Step:
    parts = [written, *(case for case in written.get("cases", ()) if _holds(case, options))]
    entries = {key: value for part in parts for key, value in part.items() if key not in ("when", "cases")}
    for part in parts:
        if "task" in part:  # A new task has its own wording for the keys, or none.
            entries["task_by_keys"] = part.get("task_by_keys", "")
    entries["more"] = tuple(part["more"] for part in parts if "more" in part)
    entries["position"] = {key: value for part in parts for key, value in part.get("position", {}).items()}
    for key in ("teacher", "moves"):
        entries[key] = tuple(map(rules_of(game).read_move, entries.get(key, ())))
    entries["gather"] = read_cards(entries.get("gather", ""))
    return Step(**entries)


def course_of(game: str, options: OptionSet) -> Course:
    written = _read(game)
    steps = tuple(_step(game, step, options) for step in written["steps"] if _holds(step, options))
    return Course(steps, tuple(map(read_cards, written.get("tray", ()))), written["players"])


def texts_of(game: str) -> Iterator[str]:
    """Under any rules."""
    for step in _read(game)["steps"]:
        for part in (step, *step.get("cases", ())):
            yield from filter(None, map(part.get, ("title", "text", "more", "task", "task_by_keys", "wrong")))
