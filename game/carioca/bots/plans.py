"""The likeliest plans for the contract, and the futures in which each of them succeeds.

A plan is a draft for each meld. It succeeds in the futures that bring its missing cards, or jokers in
their place.
"""

from functools import lru_cache
from heapq import heappop, heappush
from operator import or_
from typing import NamedTuple

from game.bots import Thinking
from game.cards import JOKER, Card, Cards
from game.carioca.bag import Bag, CardSet, card_set, holds, packed
from game.carioca.bots.drafts import Draft, drafts, empty, is_twin
from game.carioca.bots.futures import ALL, Arrivals, any_suit, share
from game.carioca.options import Options, kinds_of

PLANS = 64

Need = tuple[Card, int]  # A card or a rank, and which one of it to come: the first, the second...
Way = tuple[Need, ...]
ByJokers = list[int]  # The futures in which something is done with at most 0, 1, 2... jokers.


class Part(NamedTuple):
    """A draft, as a part of plans."""

    promise: float
    draft: Draft
    ways: tuple[Way, ...]
    wanted: frozenset[Card]  # Each card or rank in its ways.
    outs: CardSet  # The cards that would fill a gap.
    done: ByJokers


def _way(cards: list[Card]) -> Way:
    return tuple((card, cards[: place + 1].count(card)) for place, card in enumerate(cards))


@lru_cache(maxsize=4096)
def _needs(draft: Draft) -> tuple[tuple[Way, ...], frozenset[Card], CardSet]:
    ways = tuple(
        _way([any_suit(gap[0].rank) if len(gap) > 1 else gap[0] for gap in way]) for way in draft.ways
    )
    return ways, frozenset(card for way in ways for card, _ in way), card_set(draft.outs)


def _both(first: ByJokers, second: ByJokers) -> ByJokers:
    """`second` is one meld, which takes one joker at most."""
    whole, but_one = second
    return [
        same & whole | fewer & but_one for same, fewer in zip((*first, first[-1]), (0, *first), strict=True)
    ]


class Planner:
    """Finds a hand's plans, and remembers the futures of the drafts that they share."""

    def __init__(self, arrivals: Arrivals, contract: str, options: Options) -> None:
        self.arrivals, self.contract, self.options = arrivals, contract, options
        self._done: dict[tuple[object, ...], ByJokers] = {}

    def plans(self, hand: Cards) -> Thinking[list[tuple[Part, ...]]]:
        """The most promising first."""
        kinds = kinds_of(self.contract)[::-1]
        wild = min(1, (hand.count(JOKER) + 0.3) / len(kinds))
        parts: dict[str, list[Part]] = {}
        for kind in dict.fromkeys(kinds):
            rated = [
                self._part(draft, wild) for draft in (*drafts(hand, kind, self.options.wrap), empty(kind))
            ]
            parts[kind] = sorted(rated, key=lambda part: -part.promise)
            yield
        best: list[tuple[float, int, tuple[Part, ...]]] = []
        found = 0

        def extend(plan: tuple[Part, ...], promise: float, bag: Bag, first: int) -> Thinking[None]:
            nonlocal found
            kind, *later = kinds[len(plan) :]
            for index, part in enumerate(parts[kind][first:], first):
                hope = so_far = promise * part.promise
                for each in later:
                    hope *= part.promise if each == kind else parts[each][0].promise
                if len(best) == PLANS and hope <= best[0][0]:
                    break
                if not holds(bag, part.draft.bag):
                    continue
                if not self.options.twin_trios and is_twin(part.draft, (each.draft for each in plan)):
                    continue
                if later:
                    start = index if later[0] == kind else 0
                    yield from extend((*plan, part), so_far, bag - part.draft.bag, start)
                else:
                    found += 1
                    heappush(best, (so_far, -found, (*plan, part)))
                    if len(best) > PLANS:
                        heappop(best)
            if len(plan) == 1:
                yield

        yield from extend((), 1, packed(hand), 0)
        return [plan for *_, plan in sorted(best, reverse=True)]

    def successes(self, plan: tuple[Part, ...], jokers: int) -> int:
        """The futures in which the plan succeeds, with that many jokers in hand."""
        done = self._finished(plan)
        futures = 0
        for some, more in zip(done[min(jokers, len(plan)) :], self.arrivals[JOKER], strict=False):
            futures |= some & more
        return futures

    def _part(self, draft: Draft, wild: float) -> Part:
        ways, wanted, outs = _needs(draft)
        whole, but_one = done = self._filled(ways, ())
        promise = (1 - wild) * share(whole) + wild * share(but_one) + (1 + len(draft.held)) / 10_000
        return Part(promise, draft, ways, wanted, outs, done)

    def _filled(self, ways: tuple[Way, ...], used: Cards) -> ByJokers:
        """One meld, once others have had the first of the cards that are `used`."""
        any_whole = any_but_one = 0
        for way in ways:
            whole = but_one = ALL
            for card, nth in way:
                coming, nth = self.arrivals[card], nth + used.count(card)
                comes = coming[nth] if nth < len(coming) else 0
                whole, but_one = whole & comes, whole | but_one & comes
            any_whole, any_but_one = any_whole | whole, any_but_one | but_one
        return [any_whole, any_but_one]

    def _finished(self, plan: tuple[Part, ...], used: Cards = ()) -> ByJokers:
        others, last = plan[:-1], plan[-1]
        if not others:
            return self._filled(last.ways, used) if used else last.done
        key = used, *(part.draft.bag for part in plan)
        if key in self._done:
            return self._done[key]
        if not all(part.wanted.isdisjoint(last.wanted) for part in others):
            # One card cannot fill two gaps, so each way leaves the other melds something else.
            done = [0] * (len(plan) + 1)
            for way in last.ways:
                before = self._finished(others, (*used, *(card for card, _ in way)))
                done = list(map(or_, done, _both(before, self._filled((way,), used))))
        else:
            done = _both(self._finished(others, used), self._finished((last,), used))
        self._done[key] = done
        return done
