"""Puzzles: positions with a goal that exact search has shown to be within reach."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

from game import data
from game.carioca import prover as carioca
from game.catalog import rules_of
from game.cuarenta import prover as cuarenta
from game.data import Fields, list_of
from game.match import Match
from game.proof import Line

GRADES = (1, 2, 3, 4, 5)


class _Prover(NamedTuple):
    can_pose: Callable[[Any], bool]
    best_line: Callable[[Any, int], Line]


_PROVERS = {
    "cuarenta": _Prover(cuarenta.can_pose, cuarenta.best_line),
    "carioca": _Prover(carioca.can_pose, carioca.best_line),
}


@dataclass(frozen=True)
class Puzzle:
    """A position, and one way for the seat whose turn it is to reach the game's goal."""

    position: Mapping[str, Any]
    solution: tuple[str, ...]  # With the defender's moves.
    theme: str = ""  # The code of the idea behind it.
    grade: int = GRADES[0]
    missed_by: tuple[str, ...] = ()  # The ids of the characters who fail at it.

    @classmethod
    def read(cls, value: object) -> "Puzzle":
        fields = Fields(value, "a puzzle")
        return cls(
            fields.get("position", data.mapping),
            fields.get("solution", list_of(data.text)),
            fields.get("theme", data.text, ""),
            fields.get("grade", data.number(GRADES[0], GRADES[-1]), GRADES[0]),
            fields.get("missed_by", list_of(data.text), ()),
        )

    @property
    def id(self) -> str:
        """It comes from the position alone, so it outlasts a new grading or a new order."""
        return blake2b(json.dumps(self.position, sort_keys=True).encode(), digest_size=5).hexdigest()


def state_of(match: Match) -> Any:
    return rules_of(match.game).read_position(Fields(match.position()), match.options, match.seed)


def can_pose(match: Match) -> bool:
    """Whether the match stands where its game's prover can search it."""
    return _PROVERS[match.game].can_pose(state_of(match))


def best_line(match: Match, solver: int) -> Line:
    """For a match that stands, or lately stood, where a puzzle can be posed."""
    return _PROVERS[match.game].best_line(state_of(match), solver)
