"""What a card can take from the table: a match or a sum, and then the run."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.cards import PACK, Card, Cards

RANKS = (1, 2, 3, 4, 5, 6, 7, 11, 12, 13)
DECK: Cards = tuple(card for card in PACK if card.rank in RANKS)


class Capture(NamedTuple):
    """The table cards that one play takes."""

    base: Cards  # The one card matched, or those that add up.
    run: Cards  # Low to high, and above all of `base`.

    @property
    def cards(self) -> Cards:
        return self.base + self.run


@cache
def bases(rank: int, sums: str) -> tuple[tuple[int, ...], ...]:
    """The sets of ranks that a card of this rank can take: its match first, then its sums."""
    if rank > 7:
        return ((rank,),)
    sizes = (1, 2) if sums == "pairs" else (1, 2, 3)  # Four different ranks make 10 at least.
    return tuple(
        ranks for size in sizes for ranks in combinations(range(1, rank + 1), size) if sum(ranks) == rank
    )


def captures(card: Card, table: Cards, sums: str) -> list[Capture]:
    lying = {each.rank: each for each in table}
    run = []
    for rank in RANKS[RANKS.index(card.rank) + 1 :]:
        if rank not in lying:
            break
        run.append(lying[rank])
    return [
        Capture(tuple(lying[rank] for rank in ranks), tuple(run))
        for ranks in bases(card.rank, sums)
        if all(map(lying.__contains__, ranks))
    ]
