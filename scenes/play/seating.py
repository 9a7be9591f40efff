"""Which character takes a seat, when only a level is asked for."""

import math
from collections.abc import Sequence

from game import cast
from game.bots import Character
from game.record import Seat

_TYPICAL = {"easy": 1200, "normal": 1500, "hard": math.inf}  # The rating that each level stands for.


def character_for(game: str, level: str, others: Sequence[Seat], strict: bool = True) -> str:
    """The most typical of that level who is free. With none, a double; if not `strict`, another level."""
    seated = [seat.character for seat in others]
    candidates = [each for each in reversed(cast(game)) if each.level == level or not strict]

    def unfitness(each: Character) -> tuple[int, bool, float]:
        return seated.count(each.id), each.level != level, abs(each.rating - _TYPICAL[level])

    return min(candidates, key=unfitness).id
