"""Which character takes a seat, when only a level is asked for."""

from collections.abc import Sequence

from game import cast
from game.bots import Character
from game.catalog import champion
from game.record import Seat

_TYPICAL = {"easy": 1200, "normal": 1500}  # The rating that each level stands for. `hard` has the champion's.


def character_for(game: str, level: str, others: Sequence[Seat]) -> str:
    """The most typical of that level who is free. With none, the nearest of another level."""
    seated = [seat.character for seat in others]
    free = [each for each in reversed(cast(game)) if each.id not in seated]
    typical = _TYPICAL | {"hard": champion(game).rating}

    def unfitness(each: Character) -> tuple[bool, float]:
        return each.level != level, abs(each.rating - typical[level])

    return min(free, key=unfitness).id
