"""Melds in the making: their order, what they lack, and a good way to lay a hand out for a contract."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import JOKER, SUITS, Card, Cards, in_order, without
from game.carioca.melds import fault, naturals, points, rank_at
from game.carioca.options import ESCALERA, REAL, SIZES, SUCIA, TRIO, Options, kinds_of
from game.carioca.solver import openings


class Progress(NamedTuple):
    """How far some cards are from being a meld."""

    missing: int = 0
    wanted: Cards = ()  # The cards that would bring an escalera nearer.
    fault: str | None = None  # Why no further card can make a meld of these.

    @property
    def complete(self) -> bool:
        return not self.missing and not self.fault


def _windows(suit: str, length: int, wrap: bool) -> Iterator[Cards]:
    for low in range(1, 14 if wrap else 16 - length):
        yield tuple(Card(rank_at(low + step), suit) for step in range(length))


def _shortest_escaleras(cards: Cards, wrap: bool) -> list[Cards]:
    """Those that have a place for each of the cards, one of which is no joker."""
    plain = naturals(cards)
    for length in range(max(SIZES[ESCALERA], len(cards)), 14 if wrap else 15):
        if found := [run for run in _windows(plain[0].suit, length, wrap) if Counter(plain) <= Counter(run)]:
            return found
    return []


@lru_cache(maxsize=64)  # The screen asks at every frame.
def progress(kind: str, cards: Cards, options: Options) -> Progress:
    plain, missing = naturals(cards), max(0, SIZES[kind] - len(cards))
    code = fault(kind, ordered(kind, cards, options.wrap), options.wrap)
    if code is None:
        too_long = options.opening == "exact" and len(cards) > SIZES[kind]
        return Progress(fault="exact_opening" if too_long else None)
    if code in ("escalera_short", "escalera_order", "escalera_wrap") and plain:
        runs = _shortest_escaleras(cards, options.wrap)
        wanted = in_order({card for run in runs for card in run} - set(plain))
        return Progress(len(runs[0]) - len(cards), wanted) if runs else Progress(fault="repeated")
    if code == "thirteen_ranks" and len({card.rank for card in plain}) < len(plain):
        return Progress(fault="repeated")
    return Progress(missing) if code.endswith("short") or code == "thirteen_ranks" else Progress(fault=code)


def ordered(kind: str, cards: Cards, wrap: bool) -> Cards:
    """Low to high, with a joker in a gap or else on top. An escalera that is one as it lies is left alone."""
    plain = naturals(cards)
    if kind == ESCALERA and plain and fault(kind, cards, wrap) is None:
        return cards
    runs = _shortest_escaleras(cards, wrap) if kind == ESCALERA and plain else []
    jokers = [JOKER] * (len(cards) - len(plain))
    if not runs:
        return (*sorted(plain), *jokers)
    run = next((run for run in runs if run[0] in plain), runs[0])
    laid = []
    for card in run:
        if card in plain:
            laid.append(plain.pop(plain.index(card)))
        elif jokers and (laid or len(run) == len(cards)):
            laid.append(jokers.pop())
    return (*laid, *jokers)


def arranged(hand: Cards, contract: str, options: Options) -> tuple[Cards, ...]:
    """An opening that leaves few points if there is one; otherwise as much of one as the hand holds."""
    kinds = kinds_of(contract)
    found = list(openings(in_order(hand), contract, options.wrap))
    if found:
        return min((_lengthened(melds, kinds, hand, options) for melds in found), key=lambda each: each[0])[1]
    drafts = list(_fullest(kinds, in_order(naturals(hand)), options.wrap))
    short = [slot for slot, kind in enumerate(kinds) if kind != REAL and 0 < len(drafts[slot]) < SIZES[kind]]
    short.sort(key=lambda slot: SIZES[kinds[slot]] - len(drafts[slot]))
    for slot in short[: hand.count(JOKER)]:
        drafts[slot] += (JOKER,)
    return tuple(ordered(kind, cards, options.wrap) for kind, cards in zip(kinds, drafts, strict=True))


def _lengthened(
    melds: tuple[Cards, ...], kinds: tuple[str, ...], hand: Cards, options: Options
) -> tuple[int, tuple[Cards, ...]]:
    """With every other card that fits, and the points then left. A spare joker is worth keeping."""
    rest = naturals(without(hand, (card for meld in melds for card in meld)))
    for slot, kind in enumerate(kinds if options.opening != "exact" else ()):
        for card in rest:
            for longer in ((*melds[slot], card), (card, *melds[slot])):
                if fault(kind, longer, options.wrap) is None:
                    return _lengthened((*melds[:slot], longer, *melds[slot + 1 :]), kinds, hand, options)
    return points(rest, options), melds


def _beginnings(kind: str, cards: Cards, wrap: bool) -> list[Cards]:
    if kind == SUCIA:
        return [tuple({card.rank: card for card in cards}.values())]
    if kind == REAL:
        return [in_order({card for card in cards if card.suit == suit}) for suit in SUITS]
    if kind == TRIO:
        groups = [tuple(card for card in cards if card.rank == rank)[:3] for rank in range(1, 14)]
    else:
        runs = (run for suit in SUITS for run in _windows(suit, SIZES[ESCALERA], wrap))
        groups = [tuple(card for card in run if card in cards) for run in runs]
    return [group for group in dict.fromkeys(groups) if len(group) > 1] or [()]


def _fullest(kinds: tuple[str, ...], cards: Cards, wrap: bool) -> tuple[Cards, ...]:
    if not kinds:
        return ()
    best_first = sorted(_beginnings(kinds[0], cards, wrap), key=len, reverse=True)
    ways = ((first, *_fullest(kinds[1:], without(cards, first), wrap)) for first in best_first[:5])
    return max(ways, key=lambda way: sum(map(len, way)))
