"""Which character takes a seat, when only a level is asked for."""

import math
from collections.abc import Sequence

from game import cast
from game.record import Seat

_TYPICAL = {"easy": 1200, "normal": 1500, "hard": math.inf}  # The rating that each level stands for.


def character_for(game: str, level: str, others: Sequence[Seat]) -> str:
    """The most typical of that level, of those that sit least among the others."""
    seated = [seat.character for seat in others]
    candidates = [character for character in reversed(cast(game)) if character.level == level]
    return min(candidates, key=lambda each: (seated.count(each.id), abs(each.rating - _TYPICAL[level]))).id
