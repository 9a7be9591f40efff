"""When two names are one person's."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.record import Seat


def tidy(name: str) -> str:
    """With its accents composed, as a keyboard gives them, and single spaces."""
    return " ".join(unicodedata.normalize("NFC", name).split())


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    """The same for `José`, `JOSÉ` and ` josé`, however the accent is encoded. `Jose` is somebody else."""
    return tidy(unicodedata.normalize("NFKC", name).casefold())


def twins(seats: Sequence[Seat]) -> list[int]:
    """The seats of people who could not be told apart by name."""
    named = {number: key(seat.name) for number, seat in enumerate(seats) if seat.human and key(seat.name)}
    bearers = Counter(named.values())
    return [number for number, name in named.items() if bearers[name] > 1]
