"""The shape of a cup, which each game supplies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Standing(NamedTuple):
    """How one side finished a match."""

    score: int  # As the bracket shows it.
    rank: tuple[int, ...]  # The lowest is best. Sides that are level on this draw lots.


@dataclass(frozen=True)
class Bracket:
    """Entrants meet at tables, and the best of each go on, until one table is left."""

    name: str
    entrants: int
    team: int  # Players to an entrant.
    table: int  # Entrants to a match.
    advancing: int  # From each match but the final.
    early: Mapping[str, Any]  # The options that give its matches their length,
    final: Mapping[str, Any]  # and those that the final changes.
    standings: Callable[[Any], Sequence[Standing]]  # By side, from a finished match's public view.

    @property
    def players(self) -> int:
        return self.entrants * self.team

    @property
    def stages(self) -> list[int]:
        """How many matches each has. The last is the final."""
        stages = [self.entrants // self.table]
        while stages[-1] > 1:
            stages.append(stages[-1] * self.advancing // self.table)
        return stages
