"""The exact solver: it finds an opening whenever a hand holds one.

A longer meld always contains a shortest one, so only trios of three and escaleras of four are tried.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from game.cards import JOKER, Card, Cards, in_order
from game.carioca.bag import Bag, holds, packed
from game.carioca.melds import fault, naturals, rank_at
from game.carioca.options import ESCALERA, LONG, REAL, TRIO, cards_needed, kinds_of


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


def _thirteens(hand: Cards, kind: str) -> Iterator[Cards]:
    plain = sorted(set(naturals(hand)))
    suits = sorted({card.suit for card in plain}) if kind == REAL else ["any"]
    for suit in suits:
        cards = in_order({card.rank: card for card in plain if suit in (card.suit, "any")}.values())
        if len(cards) == 12 and JOKER in hand:
            cards += (JOKER,)
        if fault(kind, cards, wrap=False) is None:
            yield cards


def openings(hand: Cards, contract: str, wrap: bool) -> Iterator[tuple[Cards, ...]]:
    """Every way to lay the contract down with the shortest melds, in the contract's order."""
    if len(hand) < cards_needed(contract):
        return
    if contract in LONG:
        yield from ((cards,) for cards in _thirteens(hand, contract))
        return
    kinds = kinds_of(contract)[::-1]  # Escaleras are the scarcer, so a dead end shows sooner.
    melds = {TRIO: trios(hand), ESCALERA: escaleras(hand, wrap) if ESCALERA in kinds else []}
    choices = {kind: [(meld, packed(meld)) for meld in melds[kind]] for kind in melds}

    def complete(bag: Bag, slot: int, first: int) -> Iterator[tuple[Cards, ...]]:
        if slot == len(kinds):
            yield ()
            return
        same_next = kinds[slot + 1 : slot + 2] == (kinds[slot],)
        for index, (meld, used) in enumerate(choices[kinds[slot]][first:], first):
            if holds(bag, used):
                for rest in complete(bag - used, slot + 1, index if same_next else 0):
                    yield (*rest, meld)

    if all(melds[kind] for kind in kinds):
        yield from complete(packed(hand), 0, 0)


def find_opening(hand: Cards, contract: str, wrap: bool) -> tuple[Cards, ...] | None:
    return next(openings(hand, contract, wrap), None)
