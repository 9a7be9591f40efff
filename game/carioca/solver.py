"""The exact solver: it finds an opening whenever a hand holds one.

A longer meld always contains a shortest one, so only trios of three and escaleras of four are tried.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from game.cards import JOKER, Card, Cards
from game.carioca.bag import Bag, holds, packed
from game.carioca.melds import PATTERNS, Meld, following, jokers_allowed, naturals, rank_at
from game.carioca.options import ESCALERA, LONG, SIZES, TRIO, Options, cards_needed, kinds_of


def trios(hand: Cards) -> list[Cards]:
    """Every different trio of three cards in the hand, those without a joker first."""
    by_rank = defaultdict(list)
    for card in sorted(naturals(hand)):
        by_rank[card.rank].append(card)
    found: list[Cards] = [trio for cards in by_rank.values() for trio in combinations(cards, 3)]
    if JOKER in hand:
        found += [(*pair, JOKER) for cards in by_rank.values() for pair in combinations(cards, 2)]
    return list(dict.fromkeys(found))


def escaleras(hand: Cards, wrap: bool) -> list[Cards]:
    """Every different escalera of four cards in the hand, those without a joker first."""
    held, whole, wild = set(hand), [], []
    # Three of the four places hold their own card, so one of the first two does.
    starts = {(card.suit, rank_at(card.rank - back)) for card in held - {JOKER} for back in (0, 1)}
    for suit, low in sorted(starts):
        if low > 11 and not wrap:
            continue
        run = tuple(Card(rank_at(low + step), suit) for step in range(4))
        gaps = [place for place in range(4) if run[place] not in held]
        if not gaps:
            whole.append(run)
        if len(gaps) <= 1 and JOKER in held:
            # The joker may stand in for a card that is held, since another meld may need that card.
            wild += [(*run[:place], JOKER, *run[place + 1 :]) for place in gaps or range(4)]
    return whole + wild


def _thirteens(hand: Cards, kind: str, long_jokers: int) -> Iterator[Cards]:
    for pattern in PATTERNS[kind]:
        cards = following(sorted(hand), pattern)
        if len(cards) < SIZES[kind] and JOKER in hand and jokers_allowed(kind, long_jokers):
            cards += (JOKER,)
        if len(cards) == SIZES[kind]:
            yield cards


def openings(
    hand: Cards, contract: str, wrap: bool, twin_trios: bool = True, long_jokers: int = 0
) -> Iterator[tuple[Cards, ...]]:
    """Every way to lay the contract down with the shortest melds, in the contract's order."""
    if len(hand) < cards_needed(contract):
        return
    if contract in LONG:
        yield from ((cards,) for cards in _thirteens(hand, contract, long_jokers))
        return
    kinds = kinds_of(contract)[::-1]  # Escaleras are the scarcer, so a dead end shows sooner.
    melds = {TRIO: trios(hand), ESCALERA: escaleras(hand, wrap) if ESCALERA in kinds else []}
    choices = {kind: [(meld, packed(meld)) for meld in melds[kind]] for kind in melds}

    def complete(bag: Bag, slot: int, first: int, barred: tuple[int, ...]) -> Iterator[tuple[Cards, ...]]:
        """`barred` are the ranks that no further trio may have."""
        if slot == len(kinds):
            yield ()
            return
        same_next = kinds[slot + 1 : slot + 2] == (kinds[slot],)
        for index, (meld, used) in enumerate(choices[kinds[slot]][first:], first):
            if holds(bag, used) and meld[0].rank not in barred:
                ranks = (*barred, meld[0].rank) if kinds[slot] == TRIO and not twin_trios else barred
                for rest in complete(bag - used, slot + 1, index if same_next else 0, ranks):
                    yield (*rest, meld)

    if all(melds[kind] for kind in kinds):
        yield from complete(packed(hand), 0, 0, ())


def legal_openings(hand: Cards, contract: str, options: Options) -> Iterator[tuple[Cards, ...]]:
    """`openings`, under these house rules."""
    return openings(hand, contract, options.wrap, options.twin_trios, options.long_jokers)


def can_open(hand: Cards, contract: str, options: Options) -> bool:
    return any(legal_openings(hand, contract, options))


def find_opening(
    hand: Cards, contract: str, wrap: bool, twin_trios: bool = True, long_jokers: int = 0
) -> tuple[Cards, ...] | None:
    return next(openings(hand, contract, wrap, twin_trios, long_jokers), None)


def stranded(hand: Cards, melds: tuple[Meld, ...], options: Options) -> list[Card]:
    """Cards that have nothing near enough to be laid with. Others may turn out to be stuck as well."""
    plain, jokers = naturals(hand), hand.count(JOKER)
    if options.joker_swap:
        jokers += sum(meld.cards.count(JOKER) for meld in melds)
    copies = Counter(card.rank for card in plain)
    trios = {meld.cards[0].rank for meld in melds if meld.kind == TRIO}
    trios |= {rank for rank, count in copies.items() if count + min(jokers, 1) >= 3}
    laid = {card for meld in melds if meld.kind == ESCALERA for card in meld.meaning}
    company = laid.union(plain)
    steps = [sign * step for step in range(1, jokers + 2) for sign in (-1, 1)]
    return [
        card
        for card in plain
        if card.rank not in trios
        and not any((rank_at(card.rank + step), card.suit) in company for step in steps)
    ]
