"""The prospects of a hand that cannot open yet, without each of its cards in turn.

A hand succeeds in the futures where any of its plans does. So a discard costs just the futures in
which every plan that works needs that card.
"""

from functools import lru_cache
from itertools import accumulate, takewhile
from math import fsum, sqrt
from operator import or_

from game.bots import Hurry, Thinking
from game.cards import JOKER, Card, Cards, without
from game.carioca.bots.drafts import GUARDS, OF_RANK, UNIT, Draft, packed, runs_of
from game.carioca.bots.futures import ALL, Arrivals, any_suit, share, shares_by_length
from game.carioca.bots.plans import Part, Planner
from game.carioca.bots.reading import Features, Reading
from game.carioca.melds import naturals, rank_at
from game.carioca.options import ESCALERA, REAL, SUCIA, TRIO, kinds_of

_ONE_EACH = GUARDS // 4
_FIRST, _SECOND = 4, 2  # Times a card's UNIT, the bits that stand for its two copies in a set of cards.
_FAR_OFF = 8  # Cards missing, when no likely plan is left.


def _as_set(bag: int) -> int:
    """The guards that survive taking one of each card, and then two."""
    return (bag - _ONE_EACH) & GUARDS | ((bag - 2 * _ONE_EACH) & GUARDS) >> 1


def _addable(draft: Draft, hand: Cards, wrap: bool) -> int:
    """The set of cards that could be added to the meld once it is made."""
    if draft.kind == TRIO and draft.held:
        return (_FIRST + _SECOND) * packed(OF_RANK[draft.held[0].rank])
    if draft.kind != ESCALERA or len(draft.ways) != 1:
        return 0
    return _FIRST * sum(packed(takewhile(hand.__contains__, side)) for side in _beyond(draft.held, wrap))


@lru_cache(maxsize=1024)
def _beyond(held: Cards, wrap: bool) -> list[Cards]:
    """The cards below and above the one escalera that holds these, the nearest first."""
    suit = held[0].suit
    low = next(run for run in runs_of(suit, wrap) if set(held) <= set(run))[0].rank
    sides = range(low - 1, low - 5, -1), range(low + 4, low + 8)
    return [tuple(Card(rank_at(at), suit) for at in side if wrap or 1 <= at <= 14) for side in sides]


@lru_cache(maxsize=128)
def _neighbours(card: Card, wrap: bool) -> list[Cards]:
    """The other three cards of each escalera that it could be in."""
    return [without(run, [card]) for run in runs_of(card.suit, wrap) if card in run]


class Prospects:
    def __init__(self, reading: Reading, arrivals: Arrivals, fitting: Cards, hand: Cards) -> None:
        self.reading, self.arrivals, self.fitting, self.hand = reading, arrivals, fitting, hand
        self.contract, self.options = reading.view.contract, reading.view.options
        self.spare = max(reading.spare, 0)
        # By discard: the futures that bring the contract, with 0, 1, 2... cards more to lay at once.
        self.futures = {card: [0] * (self.spare + 1) for card in hand}
        self.likeliest: dict[Card, int] = {}  # The futures of the best plan that is left.
        self.missing = dict.fromkeys(hand, _FAR_OFF)
        self._uses: dict[tuple[Card, Cards], float] = {}

    def weigh(self, planned: Cards, hurry: Hurry) -> Thinking[None]:
        """Go through the plans for the hand, or for those of its cards that are `planned`."""
        hand, wrap = self.hand, self.options.wrap
        planner = Planner(self.arrivals, self.contract, wrap)
        plans = yield from planner.plans(planned)
        drafts = {part.draft[:2]: part.draft for plan in plans for part in plan} if self.spare else {}
        addable = {key: _addable(draft, hand, wrap) for key, draft in drafts.items()}
        bag, on_table = GUARDS + packed(hand), _FIRST * packed(self.fitting)
        jokers = hand.count(JOKER)
        firsts = [(card, _FIRST * UNIT[card]) for card in self.futures if card != JOKER]
        for number, plan in enumerate(plans):
            left, takes = bag, on_table
            for part in plan:
                left, takes = left - part.draft.price, takes | addable.get(part.draft[:2], 0)
            left = _as_set(left)
            futures, missing = planner.successes(plan, jokers), self._missing(plan, jokers)
            extras = left & takes
            count = extras.bit_count()
            for card, first in firsts:
                if left & first:
                    last_copy = left & first >> 1 or first
                    self._note(card, futures, missing, count - bool(extras & last_copy))
            if jokers:
                self._note(JOKER, planner.successes(plan, jokers - 1), self._missing(plan, jokers - 1), count)
            if number % 16 == 15:
                yield
                if hurry():
                    return

    def _missing(self, plan: tuple[Part, ...], jokers: int) -> int:
        gaps = [part.draft.gaps for part in plan if part.draft.gaps]
        return sum(gaps) - (self.contract != REAL) * min(jokers, len(gaps))

    def _note(self, card: Card, futures: int, missing: int, extras: int) -> None:
        self.futures[card][extras if extras < self.spare else -1] |= futures
        self.likeliest.setdefault(card, futures)
        if missing < self.missing[card]:
            self.missing[card] = missing

    def features(self, discard: Card) -> Features:
        kept, points = without(self.hand, [discard]), self.reading.points
        *with_extras, opens = accumulate(reversed(self.futures[discard]), or_)
        chance = share(opens)
        plain = naturals(kept)
        uses = {card: self._use(card, kept) for card in plain}
        jokers = kept.count(JOKER)
        useful = min(jokers, {SUCIA: 1, REAL: 0}.get(self.contract, jokers))
        return [
            # The contract: its chances, that of the best plan alone, and the cards that it lacks.
            *map(sqrt, shares_by_length(opens)),
            2 * chance,
            2 * sqrt(share(self.likeliest.get(discard, 0))),
            min(self.missing[discard], _FAR_OFF) / 4,
            # The cards that would follow it down at once, and the chance that those close the round.
            fsum(map(share, with_extras)) / (chance + 0.002),
            share(with_extras[0]) / (chance + 0.002) if with_extras else 0,
            # Card by card: those with a use, and the points and the danger of the rest.
            fsum(uses[card] for card in plain) / 5,
            sum(uses[card] == 1 for card in plain) / 6,
            fsum(points[card] * (1 - uses[card]) for card in plain) / 40,
            fsum(self.reading.wanted[card] * (1 - uses[card]) for card in plain),
            sum(points[card] for card in kept) / 40 - 2,
            useful / 2,
            jokers - useful,
        ]

    def _use(self, card: Card, kept: Cards) -> float:
        """The chance that the card can be laid down somewhere, whatever the plan and with no joker."""
        if card in self.fitting:
            return 1
        key = card, tuple([other for other in kept if other.rank == card.rank or other.suit == card.suit])
        if key not in self._uses:
            kinds = (TRIO, ESCALERA) if self.options.new_melds and self.spare > 1 else kinds_of(self.contract)
            futures, alike = 0, key[1]
            if TRIO in kinds:
                held = sum(other.rank == card.rank for other in alike)
                futures = self.arrivals[any_suit(card.rank)][max(3 - held, 0)]
            for others in _neighbours(card, self.options.wrap) if ESCALERA in kinds else ():
                whole = ALL
                for other in others:
                    if other not in alike:
                        whole &= self.arrivals[other][1]
                futures |= whole
            self._uses[key] = share(futures)
        return self._uses[key]
