"""Melds in the making: their order, what they lack, and a good way to lay a hand out for a contract."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.cards import JOKER, SUITS, Card, Cards, in_order, without
from game.carioca.melds import (
    PATTERNS,
    Meld,
    added,
    fault,
    fits,
    following,
    follows,
    has_twins,
    jokers_allowed,
    naturals,
    points,
    rank_at,
)
from game.carioca.options import ESCALERA, LONG, SIZES, TRIO, Options, kinds_of
from game.carioca.solver import legal_openings

MOST_COMPARED = 100  # Openings. A made-up hand of 30 cards has thousands.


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
    code = fault(kind, ordered(kind, cards, options.wrap), options.wrap, long_jokers=options.long_jokers)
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


def progresses(kinds: Sequence[str], drafts: Sequence[Cards], options: Options) -> list[Progress]:
    """Of the melds of one opening, which may also be at fault together."""
    found = []
    trios: list[Cards] = []
    for kind, cards in zip(kinds, drafts, strict=True):
        state = progress(kind, cards, options)
        if kind == TRIO and naturals(cards) and not state.fault and not options.twin_trios:
            if has_twins([*trios, cards]):
                state = Progress(fault="twin_trios")
            else:
                trios.append(cards)
        found.append(state)
    return found


def gaps(kind: str, cards: Cards) -> list[Cards]:
    """For each rank that a long meld has no card of, the cards that would do. A joker fills any one gap."""
    plain = naturals(cards)
    patterns = [pattern for pattern in PATTERNS[kind] if all(follows(card, pattern) for card in plain)]
    ranks = [rank for rank in range(1, 14) if all(card.rank != rank for card in plain)]
    return [in_order({Card(rank, suit) for each in patterns for suit in each[rank - 1]}) for rank in ranks]


def spread(kind: str, cards: Cards, wrap: bool) -> tuple[Card | None, ...]:
    """The cards, which are `ordered`, with None in each place that is still empty."""
    plain = naturals(cards)
    places: list[Card | None] = list(cards)
    if kind in LONG:
        steps = [card.rank - 1 for card in plain]
    elif kind == ESCALERA and plain and fault(kind, cards, wrap) and (run := _run_for(cards, wrap)):
        steps = [run.index(card) for card in plain]
    else:
        steps = []
    if steps and steps == sorted(set(steps)):
        for card, step in zip(plain, steps, strict=True):
            while places.index(card) < step:
                places.insert(places.index(card), None)
    return (*places, *[None] * (SIZES[kind] - len(places)))


def _run_for(cards: Cards, wrap: bool) -> Cards:
    """The shortest escalera that the cards could grow into, upwards if it can; nothing if there is none."""
    runs = _shortest_escaleras(cards, wrap)
    return next((run for run in runs if run[0] in cards), runs[0] if runs else ())


def _by_rank(cards: Cards) -> Cards:
    """Of a long meld, with a joker in the first gap."""
    laid = sorted(naturals(cards))
    for _ in range(cards.count(JOKER)):
        gap = next((place for place, card in enumerate(laid) if card.rank > place + 1), len(laid))
        laid.insert(gap, JOKER)
    return tuple(laid)


def ordered(kind: str, cards: Cards, wrap: bool) -> Cards:
    """Low to high, with a joker in a gap or else on top. An escalera that is one as it lies is left alone."""
    plain = naturals(cards)
    if kind == ESCALERA and plain and fault(kind, cards, wrap) is None:
        return cards
    if kind in LONG:
        return _by_rank(cards)
    run = _run_for(cards, wrap) if kind == ESCALERA and plain else ()
    jokers = [JOKER] * (len(cards) - len(plain))
    if not run:
        return (*sorted(plain), *jokers)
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
    found = list(islice(legal_openings(in_order(hand), contract, options), MOST_COMPARED))
    if found:
        _, best = min((_lengthened(melds, kinds, hand, options) for melds in found), key=lambda each: each[0])
        return (_by_rank(best[0]),) if contract in LONG else best
    drafts = list(_fullest(kinds, in_order(naturals(hand)), options))
    wild = [slot for slot, kind in enumerate(kinds) if jokers_allowed(kind, options.long_jokers)]
    short = [slot for slot in wild if 0 < len(drafts[slot]) < SIZES[kinds[slot]]]
    short.sort(key=lambda slot: SIZES[kinds[slot]] - len(drafts[slot]))
    for slot in short[: hand.count(JOKER)]:
        drafts[slot] += (JOKER,)
    return tuple(ordered(kind, cards, options.wrap) for kind, cards in zip(kinds, drafts, strict=True))


def _lengthened(
    melds: tuple[Cards, ...], kinds: tuple[str, ...], hand: Cards, options: Options
) -> tuple[int, tuple[Cards, ...]]:
    """With every other card that fits, and the points then left. A spare joker is worth keeping."""
    rest = naturals(without(hand, (card for meld in melds for card in meld)))
    if options.opening == "exact":
        return points(rest, options), melds
    longer = []
    for kind, cards in zip(kinds, melds, strict=True):
        meld = Meld(0, kind, cards)
        while ways := [fit for fit in fits(meld, options) if fit.card in rest and not fit.swap]:
            meld = added(meld, ways[-1].card, ways[-1].end, options)
            rest.remove(ways[-1].card)
        longer.append(meld.cards)
    return points(rest, options), tuple(longer)


def _beginnings(kind: str, cards: Cards, wrap: bool) -> list[Cards]:
    if kind in LONG:
        return [following(cards, pattern) for pattern in PATTERNS[kind]]
    if kind == TRIO:
        groups = [tuple(card for card in cards if card.rank == rank)[:3] for rank in range(1, 14)]
    else:
        runs = (run for suit in SUITS for run in _windows(suit, SIZES[ESCALERA], wrap))
        groups = [tuple(card for card in run if card in cards) for run in runs]
    return [group for group in dict.fromkeys(groups) if len(group) > 1] or [()]


def _fullest(kinds: tuple[str, ...], cards: Cards, options: Options, barred: Cards = ()) -> tuple[Cards, ...]:
    """`barred` are the cards that no further trio may have."""
    if not kinds:
        return ()
    usable = tuple(card for card in cards if kinds[0] != TRIO or card not in barred)
    ways = []
    for first in sorted(_beginnings(kinds[0], usable, options.wrap), key=len, reverse=True)[:5]:
        twins: Cards = ()
        if first and kinds[0] == TRIO and not options.twin_trios:
            twins = tuple(Card(first[0].rank, suit) for suit in SUITS)
        ways.append((first, *_fullest(kinds[1:], without(cards, first), options, barred + twins)))
    return max(ways, key=lambda way: sum(map(len, way)))
