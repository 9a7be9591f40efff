"""Melds in the making, and the exact count of cards that a hand lacks for its contract."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.cards import ACE, JOKER, SUITS, Card, Cards, without
from game.carioca.bag import Bag, holds, packed
from game.carioca.melds import PATTERNS, Pattern, following, jokers_allowed, rank_at
from game.carioca.options import ESCALERA, LONG, SIZES, TRIO, Options, kinds_of

RANKS = range(1, 14)
OF_RANK = {rank: tuple(Card(rank, suit) for suit in SUITS) for rank in RANKS}

Gap = Cards  # An empty place in a meld, as the cards that would fill it.


def apart(card: Card, other: Card, wrap: bool) -> int:
    """How many ranks, with the ace at either end."""
    ranks = abs(card.rank - other.rank)
    return min(ranks, 13 - ranks) if wrap or ACE in (card.rank, other.rank) else ranks


def go_together(card: Card, other: Card, kinds: Collection[str], wrap: bool) -> bool:
    """Whether they are a pair for a trio, or near neighbours for an escalera, of those kinds of meld."""
    if JOKER in (card, other):
        return False
    if card.rank == other.rank:
        return TRIO in kinds
    return ESCALERA in kinds and card.suit == other.suit and apart(card, other, wrap) < 3


class Draft(NamedTuple):
    """Some cards of a hand, jokers aside, that could grow into a meld."""

    kind: str
    held: Cards
    ways: tuple[tuple[Gap, ...], ...]  # 5 6 is finished by 3 and 4, by 4 and 7, or by 7 and 8.
    bag: Bag  # `held`, packed.
    gaps: int

    @property
    def outs(self) -> Cards:
        """The cards that would fill a gap."""
        return tuple(dict.fromkeys(card for way in self.ways for gap in way for card in gap))


def _draft(kind: str, held: Cards, ways: Iterable[Iterable[Gap]]) -> Draft:
    return Draft(kind, held, tuple(map(tuple, ways)), packed(held), SIZES[kind] - len(held))


def empty(kind: str) -> Draft:
    return _draft(kind, (), ())


def _subsets(cards: Cards, most: int) -> list[Cards]:
    return list(dict.fromkeys(some for size in range(1, most + 1) for some in combinations(cards, size)))


@lru_cache(maxsize=512)
def _trios(cards: Cards) -> list[Draft]:
    """Of cards of one rank."""
    return [_draft(TRIO, held, [[OF_RANK[held[0].rank]] * (3 - len(held))]) for held in _subsets(cards, 3)]


@lru_cache(maxsize=1024)
def _escalera(held: Cards, wrap: bool) -> Draft:
    runs = [run for run in runs_of(held[0].suit, wrap) if all(card in run for card in held)]
    return _draft(ESCALERA, held, ([(card,) for card in run if card not in held] for run in runs))


@lru_cache(maxsize=8)
def runs_of(suit: str, wrap: bool) -> list[Cards]:
    lows = RANKS if wrap else RANKS[:11]
    return [tuple(Card(rank_at(low + step), suit) for step in range(4)) for low in lows]


@lru_cache(maxsize=128)
def neighbours(card: Card, wrap: bool) -> list[Cards]:
    """The other three cards of each escalera that it could be in."""
    return [without(run, [card]) for run in runs_of(card.suit, wrap) if card in run]


@lru_cache(maxsize=1024)
def _escaleras(cards: Cards, wrap: bool) -> list[Draft]:
    """Of different cards of one suit."""
    parts = (tuple(card for card in cards if card in run) for run in runs_of(cards[0].suit, wrap))
    helds = dict.fromkeys(held for part in dict.fromkeys(parts) for held in _subsets(part, 4))
    return [_escalera(held, wrap) for held in helds]


def _long(kind: str, hand: Cards, pattern: Pattern) -> Draft:
    held = following(hand, pattern)
    ranks = [rank for rank in RANKS if all(card.rank != rank for card in held)]
    return _draft(kind, held, [[tuple(Card(rank, suit) for suit in pattern[rank - 1]) for rank in ranks]])


def drafts(hand: Cards, kind: str, wrap: bool) -> list[Draft]:
    """Every draft of that kind in a hand, which is in order. Of a long meld, the fullest of each pattern."""
    if kind in LONG:
        return [_long(kind, hand, pattern) for pattern in PATTERNS[kind]]
    groups: dict[int | str, Cards] = {}
    for card in hand if kind == TRIO else dict.fromkeys(hand):
        if card != JOKER:
            key = card.rank if kind == TRIO else card.suit
            groups[key] = (*groups.get(key, ()), card)
    found = (_trios(cards) if kind == TRIO else _escaleras(cards, wrap) for cards in groups.values())
    return [draft for some in found for draft in some]


def is_twin(draft: Draft, others: Iterable[Draft]) -> bool:
    """Whether it is a trio of the same rank as one of the others."""
    if draft.kind != TRIO or not draft.held:
        return False
    return any(each.kind == TRIO and each.held and each.held[0].rank == draft.held[0].rank for each in others)


def room_for_jokers(contract: str, options: Options) -> int:
    return sum(jokers_allowed(kind, options.long_jokers) for kind in kinds_of(contract))


class Plan(NamedTuple):
    """A draft for each meld of the contract."""

    worth: float  # The cards in place, jokers included, plus the promise of the drafts.
    missing: int
    spare: Cards  # The cards of the hand that it has no use for.
    drafts: tuple[Draft, ...]


def nearest(
    hand: Cards, contract: str, options: Options, promise: Callable[[Draft], float] | None = None
) -> Plan:
    """The plan that lacks the fewest cards, or the worthiest if drafts differ in `promise`."""
    kinds = kinds_of(contract)[::-1]
    jokers = min(hand.count(JOKER), room_for_jokers(contract, options))
    ranked: dict[str, list[tuple[float, Draft]]] = {}
    for kind in dict.fromkeys(kinds):
        rated = [
            (len(each.held) + (promise(each) if promise else 0), each)
            for each in drafts(hand, kind, options.wrap)
        ]
        ranked[kind] = sorted([*rated, (0, empty(kind))], key=lambda pair: -pair[0])
    best: tuple[float, tuple[Draft, ...]] = (-1, ())

    def extend(plan: tuple[Draft, ...], worth: float, bag: Bag, jokers: int, first: int) -> None:
        nonlocal best
        if len(plan) == len(kinds):
            best = max(best, (worth, plan), key=lambda pair: pair[0])
            return
        kind, *later = kinds[len(plan) :]
        alike, others = 1 + later.count(kind), sum(ranked[each][0][0] for each in later if each != kind)
        for index, (rating, draft) in enumerate(ranked[kind][first:], first):
            wild = min(jokers, draft.gaps, 1)
            if worth + alike * rating + others + min(jokers, 1 + len(later)) <= best[0]:
                break
            if holds(bag, draft.bag) and (options.twin_trios or not is_twin(draft, plan)):
                start = index if alike > 1 else 0
                extend((*plan, draft), worth + rating + wild, bag - draft.bag, jokers - wild, start)

    extend((), 0, packed(hand), jokers, 0)
    worth, plan = best
    wild = min(jokers, sum(draft.gaps > 0 for draft in plan))
    used = [card for draft in plan for card in draft.held] + [JOKER] * wild
    return Plan(worth, sum(draft.gaps for draft in plan) - wild, without(hand, used), plan)
