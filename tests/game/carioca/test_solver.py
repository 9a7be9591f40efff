"""The solver against a brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.carioca.options import CONTRACTS, LONG
from tests.support.positions import carioca

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HANDS = 80


@cache
def kind(cards, wrap):
    """T or E if the cards make such a meld in some order."""
    plain = [card for card in cards if card != "*"]
    ranks = {card[:-1] for card in plain}
    if len(cards) - len(plain) > 1:
        return None
    if len(ranks) == 1:
        return "T"
    if len(cards) < 4 or len(ranks) < len(plain) or len({card[-1] for card in plain}) > 1:
        return None
    line = RANKS * 2 if wrap else [*RANKS, "A"]
    stretches = (set(line[low : low + len(cards)]) for low in range(len(line) - len(cards) + 1))
    return "E" if any(ranks <= stretch for stretch in stretches) else None


def can_open(hand, contract, wrap, twin_trios=True, used=()):
    """Tries every choice of cards for every meld, longer ones too."""
    if not contract:
        return True
    for size in (3, 4, 5):
        for meld in set(combinations(hand, size)):
            if kind(meld, wrap) != contract[0]:
                continue
            rank = [meld[-1][:-1]] if contract[0] == "T" else []
            rest = sorted((Counter(hand) - Counter(meld)).elements())
            allowed = twin_trios or not set(rank) & set(used)
            if allowed and can_open(rest, contract[1:], wrap, twin_trios, (*used, *rank)):
                return True
    return False


def crowded(contract, rng, packs=2):
    """Few ranks and suits, so that melds compete for the same cards."""
    low, width, suits = (
        rng.randrange(13),
        rng.randint(4, 7),
        "CDHS"[: rng.randint(1, 3) + ("E" not in contract)],
    )
    pool = [rank + suit for rank in (RANKS * 2)[low : low + width] for suit in suits] * packs
    size = min(13, 3 * len(contract) + contract.count("E") + rng.randint(0, 2))
    jokers = rng.choice([0, 0, 1, 1, 2, 3, 2 * packs - 1])
    return sorted(rng.sample(pool, min(len(pool), size - jokers)) + ["*"] * jokers)


def opens(hand, contract, wrap=False, **options):
    """Whether an opening is listed. Each one listed must be legal."""
    other = next(card for card in ("AS", "5S", "9S", "KS") if card not in hand)
    options |= {"wrap": wrap, "opening": "exact"}
    match = carioca(f"{' '.join(hand)}|{other}", contract=contract, options=options)
    listed = [move for move in match.moves() if str(move).startswith("open")]
    for move in listed:
        match.after(0).play(move)
    return bool(listed)


@pytest.mark.parametrize(
    ("wrap", "packs", "twin_trios"), [(False, 2, True), (True, 2, False), (True, 3, True), (False, 3, False)]
)
@pytest.mark.parametrize("contract", CONTRACTS[:8])
def test_it_finds_an_opening_just_when_there_is_one(contract, wrap, packs, twin_trios):
    rng = Random(f"{contract} {wrap}")
    hands = [crowded(contract, rng, packs) for _ in range(HANDS)]
    possible = [can_open(hand, contract[::-1], wrap, twin_trios) for hand in hands]
    assert [opens(hand, contract, wrap, packs=packs, twin_trios=twin_trios) for hand in hands] == possible
    assert set(possible) == {False, True}


@pytest.mark.parametrize("long_jokers", [0, 1])
@pytest.mark.parametrize("contract", LONG)
def test_it_finds_the_thirteen_just_when_they_are_there(contract, long_jokers):
    rng, found = Random(contract), set()
    for _ in range(100):
        hand = [rank + ("HS"[place % 2] if contract == "payaso" else "H") for place, rank in enumerate(RANKS)]
        for place in rng.sample(range(13), rng.randint(0, 2)):
            hand[place] = rng.choice(["*", RANKS[place] + rng.choice("CD"), rng.choice(RANKS) + "C"])
        plain = [(RANKS.index(card[:-1]), card[-1]) for card in hand if card != "*"]
        alike = {
            "sucia": {True},
            "color": {suit in "DH" for _, suit in plain},
            "payaso": {(suit in "DH") == (place % 2 == 0) for place, suit in plain},
            "real": {suit for _, suit in plain},
        }
        fewest = 12 if long_jokers or contract == "sucia" else 13
        possible = len(dict(plain)) == len(plain) >= fewest and len(alike[contract]) == 1
        assert opens(hand, contract, long_jokers=long_jokers) == possible
        found.add(possible)
    assert found == {False, True}


@pytest.mark.parametrize(
    ("contract", "hand", "possible"),
    [
        ("TT", "5C 5C 5D 5D 5H 5S", True),
        ("TT", "5C 5D 7C 7C * *", True),
        ("TT", "5C 5D 5H 7C * *", False),
        ("TE", "5C 5D 5H 6H 7H 8H KS", False),  # Both melds want the five of hearts.
        ("TE", "5C 5D 5H 5H 6H 7H 8H", True),
        ("TTE", "5C 5D 5H 4H 6H 7H * KC KD KH", True),
        ("EE", "3H 4H 5H 6H 7H 8H 9H *", True),
        ("EE", "3H 4H 5H 6H 4H 6H 7H *", True),
        ("TEE", "6C 6D * 3H 4H 5H 6H 5H 7H 8H *", True),  # The joker stands in for a card that is held.
    ],
)
def test_awkward_hands(contract, hand, possible):
    assert opens(hand.split(), contract) == possible
