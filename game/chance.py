"""Randomness that is the same on every machine and every Python.

Python promises a stable sequence only for `Random.random()`, so everything is built on that.
"""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of luck, named by its key: the same key always gives the same stream."""

    def __init__(self, *key: object) -> None:
        self.random = random.Random("/".join(map(str, key))).random

    def below(self, bound: int) -> int:
        return int(self.random() * bound)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Fisher-Yates."""
        pile = list(things)
        for top in range(len(pile) - 1, 0, -1):
            other = int(self.random() * (top + 1))
            pile[top], pile[other] = pile[other], pile[top]
        return pile


def first_dealer(seed: int, players: int) -> int:
    return Chance(seed, "dealer").below(players)


def fresh_seed() -> int:
    """Short enough to be read out to a friend."""
    return random.SystemRandom().randrange(10**9)
