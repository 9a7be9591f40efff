"""What stands out in a match of Carioca."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.cards import JOKER
from game.carioca.events import Added, Drew, LaidDown, RoundEnded, Took
from game.carioca.melds import Meld
from game.carioca.options import ESCALERA
from game.deeds import Deed
from game.events import Event, Outcome


def deeds(events: Sequence[Event], players: int) -> Iterator[Deed]:
    yield from _on_the_table(events)
    yield from _on_the_sheet(events, players)


def _on_the_table(events: Sequence[Event]) -> Iterator[Deed]:
    opened: set[int] = set()
    opening_turn = False
    for event in events:
        match event:
            case Drew() | Took():
                opening_turn = False
            case LaidDown(seat, melds=melds, opening=opening):
                yield from _escaleras(seat, *melds)
                if opening:
                    opened.add(seat)
                    opening_turn = True
                if opening and not any(JOKER in meld.cards for meld in melds):
                    yield Deed(seat, "natural_melds", len(melds))
            case Added(seat, meld=meld):
                yield from _escaleras(seat, meld)
            case RoundEnded(closer=closer):
                if closer is not None and opening_turn:
                    yield Deed(closer, "perfect_round")
                if closer is not None and opened == {closer}:
                    yield Deed(closer, "caught_unopened", len(event.hands) - 1)
                opened.clear()


def _escaleras(seat: int, *melds: Meld) -> Iterator[Deed]:
    return (Deed(seat, "escalera", len(meld.cards)) for meld in melds if meld.kind == ESCALERA)


def _on_the_sheet(events: Sequence[Event], players: int) -> Iterator[Deed]:
    closed, in_a_row = Counter[int](), Counter[int]()
    before = scores = [0] * players
    for event in events:
        match event:
            case RoundEnded(closer=closer, points=points):
                before, scores = scores, [score + cost for score, cost in zip(scores, points, strict=True)]
                in_a_row = Counter() if closer is None else Counter({closer: in_a_row[closer] + 1})
                if closer is not None:
                    closed[closer] += 1
                    yield Deed(closer, "closes", closed[closer])
                    yield Deed(closer, "closes_in_a_row", in_a_row[closer])
            case Outcome(winners):
                for seat in winners:
                    yield Deed(seat, "margin", sorted(scores)[1] - scores[seat])
                    if before[seat] > sorted(before)[-2]:
                        yield Deed(seat, "overtook", players - 1)
