"""Cards without their suits, packed into integers so that a search can handle them quickly.

Ranks are numbered 0 (ace) to 9 (king). No rank lies on the table twice, so a table is a bit mask.
A hand is a tally: one hexadecimal digit for each rank, so hands add and subtract as numbers do.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from operator import mul

from game.cards import Card
from game.cuarenta.captures import RANKS

Mask = int
Tally = int

ALL_RANKS = range(len(RANKS))
ONE = tuple(1 << 4 * rank for rank in ALL_RANKS)  # The tally of a single card.

# The copies of five ranks, by their half of a tally.
_HALVES = {sum(map(mul, ONE, half)): list(half) for half in product(range(5), repeat=5)}


def rank_of(card: Card) -> int:
    return RANKS.index(card.rank)


def mask(cards: Iterable[Card]) -> Mask:
    return sum({1 << rank_of(card) for card in cards})


def tally(cards: Iterable[Card]) -> Tally:
    return sum(ONE[rank_of(card)] for card in cards)


def copies(cards: Tally, rank: int) -> int:
    return cards >> 4 * rank & 0xF


def copies_by_rank(cards: Tally) -> list[int]:
    return _HALVES[cards & 0xFFFFF] + _HALVES[cards >> 20]


@lru_cache(maxsize=4096)
def ranks_in(hand: Tally) -> tuple[int, ...]:
    return tuple(rank for rank in ALL_RANKS if copies(hand, rank))


@lru_cache(maxsize=4096)
def holdings(hand: Tally) -> tuple[tuple[int, int], ...]:
    """Each rank in the hand, with 1 if it is held more than once and 0 if not."""
    return tuple((rank, int(copies(hand, rank) > 1)) for rank in ranks_in(hand))


@cache
def ranks_of(table: Mask) -> tuple[int, ...]:
    return tuple(rank for rank in ALL_RANKS if table >> rank & 1)


@lru_cache(maxsize=4096)
def ronda_in(hand: Tally) -> int | None:
    """The rank that is held three or four times."""
    return next((rank for rank in ranks_in(hand) if copies(hand, rank) >= 3), None)
