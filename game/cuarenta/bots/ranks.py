"""Cards without their suits, packed into integers so that a search can handle them quickly.

Ranks are numbered 0 (ace) to 9 (king). No rank lies on the table twice, so a table is a bit mask.
A hand is a tally: one hexadecimal digit for each rank, so hands add and subtract as numbers do.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.cards import Card
from game.cuarenta.captures import RANKS

Mask = int
Tally = int

ALL_RANKS = range(len(RANKS))
SHIFT = tuple(4 * rank for rank in ALL_RANKS)  # `tally >> SHIFT[rank] & DIGIT` is `copies`, without a call.
DIGIT = 0xF
ONE = tuple(1 << shift for shift in SHIFT)  # The tally of a single card.


def rank_of(card: Card) -> int:
    return RANKS.index(card.rank)


def mask(cards: Iterable[Card]) -> Mask:
    return sum({1 << rank_of(card) for card in cards})


def tally(cards: Iterable[Card]) -> Tally:
    return sum(ONE[rank_of(card)] for card in cards)


def copies(cards: Tally, rank: int) -> int:
    return cards >> SHIFT[rank] & DIGIT


@lru_cache(maxsize=4096)
def ranks_in(hand: Tally) -> tuple[int, ...]:
    return tuple(rank for rank in ALL_RANKS if copies(hand, rank))


@cache
def ranks_of(table: Mask) -> tuple[int, ...]:
    return tuple(rank for rank in ALL_RANKS if table >> rank & 1)


@lru_cache(maxsize=4096)
def ronda_in(hand: Tally) -> int | None:
    """The rank that is held three or four times."""
    return next((rank for rank in ranks_in(hand) if copies(hand, rank) >= 3), None)
