"""Cuarenta without suits, for thinking ahead quickly.

Ranks are numbered 0 (ace) to 9 (king). No rank lies on the table twice, so a table is ten bits.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.cards import Card
from game.cuarenta import scoring
from game.cuarenta.captures import RANKS, bases
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.view import View, plays_of

TEN = range(len(RANKS))
Tally = Sequence[int]  # How many cards there are of each rank.


def rank_of(card: Card) -> int:
    return RANKS.index(card.rank)


def bits(cards: Iterable[Card]) -> int:
    return sum({1 << rank_of(card) for card in cards})


def tally(cards: Iterable[Card]) -> tuple[int, ...]:
    ranks = [card.rank for card in cards]
    return tuple(map(ranks.count, RANKS))


def less(cards: Tally, rank: int) -> tuple[int, ...]:
    return (*cards[:rank], cards[rank] - 1, *cards[rank + 1 :])


@cache
def takes(table: int, rank: int, sums: str) -> tuple[int, ...]:
    """Each set of table cards that the rank can take; only the empty set if it must be left."""
    run, above = 0, 2 << rank
    while table & above:
        run, above = run | above, above << 1
    wanted = (sum(1 << RANKS.index(each) for each in base) for base in bases(RANKS[rank], sums))
    return tuple(base | run for base in wanted if table & base == base) or (0,)


def choices(view: View) -> list[Play]:
    """The legal plays, with one card standing for all those of its rank."""
    return [
        play for card in {card.rank: card for card in view.hand}.values() for play in plays_of(view, card)
    ]


class Board(NamedTuple):
    """What lies open to everyone. `piles` counts cards; it and `scores` are by side."""

    table: int
    last: int  # The bit of the card open to a caída, or 0.
    piles: tuple[int, ...]
    scores: tuple[int, ...]

    @classmethod
    def of(cls, view: View) -> "Board":
        last = bits([view.last] if view.last else [])
        return cls(bits(view.table), last, tuple(map(len, view.piles)), view.scores)

    def points(self, options: Options, side: int, rank: int, taken: int) -> int:
        """For a caída and a limpia. The bonus for a caída en ronda hangs on a secret, and is left out."""
        caida = taken & self.last == 1 << rank
        if taken and taken == self.table and self.scores[side] < scoring.LIMPIA_LIMIT:
            return options.caida_y_limpia if caida else 2
        return 2 * caida

    def after(self, options: Options, side: int, rank: int, taken: int) -> "Board":
        if not taken:
            return Board(self.table | 1 << rank, 1 << rank, self.piles, self.scores)
        piles = raised(self.piles, side, taken.bit_count() + 1)
        scores = raised(self.scores, side, self.points(options, side, rank, taken))
        return Board(self.table ^ taken, 0, piles, scores)

    def after_play(self, view: View, play: Play) -> "Board":
        return self.after(view.options, view.side, rank_of(play.card), bits(play.taken))


def raised(pair: tuple[int, ...], side: int, more: int) -> tuple[int, int]:
    return (pair[0], pair[1] + more) if side else (pair[0] + more, pair[1])
