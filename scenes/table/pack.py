"""What is done with the pack before a deal: the draw for the dealer, the shuffle and the cut.

All of it is for show. The engine has already chosen the dealer and the order of the cards.
"""

from collections.abc import Sequence

from game.cards import PACK, Card
from game.chance import Chance
from scenes.table.director import Beat, Script
from scenes.table.sprite import FLY, SHIFT
from scenes.table.stage import Stage, Zone

SQUARED, HALVES = Zone("shuffle"), (Zone("shuffle", -1), Zone("shuffle", 1))
DRAWN, HIGHEST, CUT = "drawn", "highest", "cut"  # Kinds of zone that lie before the seat of their number.
OF_THE_PACK = (SQUARED.kind, DRAWN, HIGHEST, CUT)
_RANKS = (2, 3, 4, 5, 6, 7, 11, 12, 13)  # Those of every pack, but the ace: some hold it high, some low.
_SLIDE = FLY._replace(arc=0)


def lots(match_id: str, players: int, dealer: int) -> list[Card]:
    """A card for each seat, and the highest for the dealer. They owe nothing to the seed, which is secret."""
    chance = Chance(match_id, "lots", players, dealer)
    ranks = chance.shuffled(_RANKS)[:players]
    ranks.insert(dealer, ranks.pop(ranks.index(max(ranks))))
    return [chance.shuffled(card for card in PACK if card.rank == rank)[0] for rank in ranks]


class Pack:
    """All the cards, squared up in the middle of the table."""

    def __init__(self, stage: Stage, size: int) -> None:
        self._stage, self._backs = stage, (None,) * size
        stage.show({SQUARED: self._backs})
        stage.settle()

    def draw(self, cards: Sequence[Card]) -> Script:
        yield Beat(0.15)
        for seat, card in enumerate(cards):
            self._stage.arrange({SQUARED: self._backs[seat + 1 :], Zone(DRAWN, seat): [card]})
            yield Beat(0.3 / len(cards), "deal")
        yield Beat(0.35)

    def raise_highest(self, seat: int) -> Script:
        drawn = Zone(DRAWN, seat)
        self._stage.arrange({drawn: (), Zone(HIGHEST, seat): self._stage.faces(drawn)}, SHIFT)
        yield Beat(0.8, "tick")
        self._stage.show({SQUARED: self._backs})
        yield Beat(0.2, "sweep")

    def shuffle(self) -> Script:
        yield Beat(0.05, "shuffle")
        for _ in range(2):
            self._stage.arrange({SQUARED: (), **dict.fromkeys(HALVES, self._backs[::2])}, SHIFT)
            yield Beat(0.14)
            self._stage.arrange({SQUARED: self._backs, **dict.fromkeys(HALVES, ())}, SHIFT)
            yield Beat(0.14)

    def cut(self, seat: int) -> Script:
        """The upper half is lifted towards that seat, and the lower is put on it."""
        self._stage.arrange({SQUARED: self._backs[::2], Zone(CUT, seat): self._backs[1::2]}, _SLIDE)
        yield Beat(0.32, "deal")
        self._stage.arrange({SQUARED: (), Zone(CUT, seat): self._backs}, _SLIDE)
        yield Beat(0.28, "place")

    def put_down(self, stock: Zone) -> Script:
        self._stage.arrange(dict.fromkeys(self._stage.zones, ()) | {stock: self._backs}, _SLIDE)
        yield Beat(0.28)
