"""The prospects of a hand that cannot open yet, without each of its cards in turn.

A hand succeeds in the futures where any of its plans does. So a discard costs just the futures in
which every plan that works needs that card.
"""

from functools import cached_property, lru_cache
from itertools import accumulate, takewhile
from math import fsum, prod, sqrt
from operator import or_

from game.bots import Hurry, Thinking
from game.cards import JOKER, PACK, Card, Cards, without
from game.carioca.bag import CardSet, at_least, card_set, packed
from game.carioca.bots.drafts import OF_RANK, Draft, neighbours, runs_of
from game.carioca.bots.futures import ALL, TURNS, Arrivals, any_suit, share, shares_by_length
from game.carioca.bots.network import Features
from game.carioca.bots.plans import Part, Planner
from game.carioca.bots.reading import Reading
from game.carioca.melds import naturals, rank_at
from game.carioca.options import ESCALERA, TRIO, kinds_of

_FAR_OFF = 8  # Cards missing, when no likely plan is left.
_ALONE = {card: card_set([card]) for card in PACK}


def _addable(draft: Draft, hand: Cards, wrap: bool) -> CardSet:
    """The cards that could be added to the meld once it is made."""
    if draft.kind == TRIO and draft.held:
        return card_set(OF_RANK[draft.held[0].rank])
    if draft.kind != ESCALERA or len(draft.ways) != 1:
        return 0
    return card_set(card for side in _beyond(draft.held, wrap) for card in takewhile(hand.__contains__, side))


@lru_cache(maxsize=1024)
def _beyond(held: Cards, wrap: bool) -> list[Cards]:
    """The cards below and above the one escalera that holds these, the nearest first."""
    suit = held[0].suit
    low = next(run for run in runs_of(suit, wrap) if set(held) <= set(run))[0].rank
    sides = range(low - 1, low - 5, -1), range(low + 4, low + 8)
    return [tuple(Card(rank_at(at), suit) for at in side if wrap or 1 <= at <= 14) for side in sides]


class Outlook:
    """What the plans that can spare one card add up to."""

    def __init__(self, spare: int) -> None:
        self.futures = [0] * (spare + 1)  # Those that bring the contract, with 0, 1, 2... more cards to lay.
        self.likeliest = 0  # The futures of the best plan.
        self.promises: list[float] = []  # Best first. Unlike futures, these tell far-off plans apart.
        self.outs: dict[int, CardSet] = {}  # By the cards that a plan lacks.

    def add(self, futures: int, promise: float, missing: int, outs: CardSet, extras: int) -> None:
        if not self.promises:
            self.likeliest = futures
        self.futures[min(extras, len(self.futures) - 1)] |= futures
        self.promises.append(promise)
        self.outs[missing] = self.outs.get(missing, 0) | outs


class Prospects:
    """What each discard would leave of a hand's chances of opening."""

    def __init__(self, reading: Reading, arrivals: Arrivals, fitting: Cards, hand: Cards) -> None:
        self.reading, self.arrivals, self.fitting, self.hand = reading, arrivals, fitting, hand
        self.contract, self.options = reading.view.contract, reading.view.options
        self.spare = max(reading.spare, 0)
        self.outlooks = {card: Outlook(self.spare) for card in hand}  # By discard.
        self._luck: dict[CardSet, float] = {}
        self._uses: dict[tuple[Card, Cards], float] = {}

    def weigh(self, planned: Cards, hurry: Hurry) -> Thinking[None]:
        """Go through the plans for the hand, or for those of its cards that are `planned`."""
        hand, wrap = self.hand, self.options.wrap
        planner = Planner(self.arrivals, self.contract, self.options)
        plans = yield from planner.plans(planned)
        parts = [part for plan in plans for part in plan] if self.spare else []
        drafts = {(part.draft.kind, part.draft.bag): part.draft for part in parts}
        addable = {key: _addable(draft, hand, wrap) for key, draft in drafts.items()}
        bag, on_table = packed(naturals(hand)), card_set(self.fitting)
        jokers = hand.count(JOKER)
        singles = [(outlook, _ALONE[card]) for card, outlook in self.outlooks.items() if card != JOKER]
        for number, plan in enumerate(plans):
            left, fit, fit_twice, outs = bag, on_table, 0, 0
            for part in plan:
                left -= part.draft.bag
                outs |= part.outs
                takes = addable.get((part.draft.kind, part.draft.bag), 0)
                fit |= takes
                if part.draft.kind == TRIO:
                    fit_twice |= takes
            spare, spare_twice = at_least(1, left), at_least(2, left)
            futures, missing = planner.successes(plan, jokers), self._missing(plan, jokers)
            extras = (spare & fit).bit_count() + (spare_twice & fit_twice).bit_count()
            promise = prod([part.promise for part in plan])
            for outlook, single in singles:
                if single & spare:
                    is_extra = single & (fit_twice if single & spare_twice else fit)
                    outlook.add(futures, promise, missing, outs, extras - 1 if is_extra else extras)
            if jokers:
                futures, missing = planner.successes(plan, jokers - 1), self._missing(plan, jokers - 1)
                self.outlooks[JOKER].add(futures, promise, missing, outs, extras)
            if number % 16 == 15:
                yield
                if hurry():
                    return

    def _missing(self, plan: tuple[Part, ...], jokers: int) -> int:
        gaps = [part.draft.gaps for part in plan if part.draft.gaps]
        return sum(gaps) - min(jokers, len(gaps))

    def features(self, discard: Card) -> Features:
        kept, points = without(self.hand, [discard]), self.reading.points
        outlook = self.outlooks[discard]
        missing = min([*outlook.outs, _FAR_OFF])
        outs, later_outs = (outlook.outs.get(lacking, 0) for lacking in (missing, missing + 1))
        *with_extras, opens = accumulate(reversed(outlook.futures), or_)
        chance = share(opens)
        plain = naturals(kept)
        uses = {card: self._use(card, kept) for card in plain}
        by_length = zip(TURNS, shares_by_length(opens), strict=True)
        return {
            **{f"opens_in_{turns}": sqrt(within) for turns, within in by_length},
            "opens": 2 * chance,
            "best_plan_opens": 2 * sqrt(share(outlook.likeliest)),
            "missing": missing / 4,
            "promise": sqrt(sqrt(fsum(outlook.promises))),
            "best_promise": 2 * sqrt(sqrt(max(outlook.promises, default=0))),
            "outs": 2 * self._comes(outs),
            "later_outs": self._comes(outs | later_outs),
            "cards_following": fsum(map(share, with_extras)) / (chance + 0.002),
            "closes_on_opening": share(with_extras[0]) / (chance + 0.002) if with_extras else 0,
            "useful_cards": fsum(uses[card] for card in plain) / 5,
            "sure_cards": sum(uses[card] == 1 for card in plain) / 6,
            "idle_points": fsum(points[card] * (1 - uses[card]) for card in plain) / 40,
            "idle_wanted": fsum(self.reading.wanted[card] * (1 - uses[card]) for card in plain),
            "points": sum(points[card] for card in kept) / 40 - 2,
            "jokers": kept.count(JOKER) / 2,
        }

    @cached_property
    def _rates(self) -> list[tuple[CardSet, float]]:
        reading = self.reading
        return [(_ALONE[card], reading.copies(card) * reading.rate(card, self.fitting)) for card in PACK]

    def _comes(self, cards: CardSet) -> float:
        """How many of these cards come in a turn."""
        if cards not in self._luck:
            self._luck[cards] = fsum([rate for single, rate in self._rates if single & cards])
        return self._luck[cards]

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
            for others in neighbours(card, self.options.wrap) if ESCALERA in kinds else ():
                whole = ALL
                for other in others:
                    if other not in alike:
                        whole &= self.arrivals[other][1]
                futures |= whole
            self._uses[key] = share(futures)
        return self._uses[key]
