"""The solver against a brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.carioca.options import CONTRACTS
from tests.support.positions import carioca

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HANDS = 150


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


def can_open(hand, contract, wrap):
    """Tries every choice of cards for every meld, longer ones too."""
    if not contract:
        return True
    return any(
        can_open(sorted((Counter(hand) - Counter(meld)).elements()), contract[1:], wrap)
        for size in (3, 4, 5)
        for meld in set(combinations(hand, size))
        if kind(meld, wrap) == contract[0]
    )


def crowded(contract, rng):
    """Few ranks and suits, so that melds compete for the same cards."""
    low, width, suits = (
        rng.randrange(13),
        rng.randint(4, 7),
        "CDHS"[: rng.randint(1, 3) + ("E" not in contract)],
    )
    pool = [rank + suit for rank in (RANKS * 2)[low : low + width] for suit in suits] * 2
    size = min(13, 3 * len(contract) + contract.count("E") + rng.randint(0, 2))
    jokers = rng.choice([0, 0, 1, 1, 2, 3])
    return sorted(rng.sample(pool, min(len(pool), size - jokers)) + ["*"] * jokers)


def opens(hand, contract, wrap=False):
    """Whether an opening is listed. Each one listed must be legal."""
    other = next(card for card in ("AS", "5S", "9S", "KS") if card not in hand)
    match = carioca(
        f"{' '.join(hand)}|{other}", contract=contract, options={"wrap": wrap, "opening": "exact"}
    )
    listed = [move for move in match.moves() if str(move).startswith("open")]
    for move in listed:
        match.after(0).play(move)
    return bool(listed)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("contract", CONTRACTS[:8])
def test_it_finds_an_opening_just_when_there_is_one(contract, wrap):
    rng = Random(f"{contract} {wrap}")
    hands = [crowded(contract, rng) for _ in range(HANDS)]
    possible = [can_open(hand, contract[::-1], wrap) for hand in hands]
    assert [opens(hand, contract, wrap) for hand in hands] == possible
    assert set(possible) == {False, True}


@pytest.mark.parametrize("contract", ["sucia", "real"])
def test_it_finds_the_thirteen_just_when_they_are_there(contract):
    rng, found = Random(contract), set()
    for _ in range(200):
        hand = [rank + "H" for rank in RANKS]
        for place in rng.sample(range(13), rng.randint(0, 2)):
            hand[place] = rng.choice(["*", RANKS[place] + "D", rng.choice(RANKS) + "C"])
        plain = [card for card in hand if card != "*"]
        sucia = len({card[:-1] for card in plain}) == len(plain) >= 12
        possible = sucia and (contract == "sucia" or all(card[-1] == "H" for card in hand))
        assert opens(hand, contract) == possible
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
