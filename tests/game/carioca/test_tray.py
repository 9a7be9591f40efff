import random

import pytest

from game import Match
from game.cards import in_order, read_cards, without, write_cards
from game.carioca.melds import DECK
from game.carioca.moves import Open
from game.carioca.options import CONTRACTS, PRESETS, kinds_of
from game.carioca.solver import find_opening
from game.carioca.tray import arranged, ordered, progress


@pytest.mark.parametrize(
    ("cards", "wrap", "laid"),
    [
        ("7S 4S * 5S", False, "4S 5S * 7S"),
        ("* 4S 5S 6S", False, "* 4S 5S 6S"),
        ("5S * 4S 6S", False, "4S 5S 6S *"),
        ("AS * KS QS", False, "* QS KS AS"),
        ("2S AS KS 3S", True, "KS AS 2S 3S"),
        ("9S * 4S", False, "4S * 9S"),
    ],
)
def test_an_escalera_is_put_in_order(cards, wrap, laid):
    assert write_cards(ordered("E", read_cards(cards), wrap)) == laid


@pytest.mark.parametrize(
    ("kind", "cards", "preset", "missing", "wanted", "fault"),
    [
        ("T", "", "classic", 3, "", None),
        ("T", "9D *", "classic", 1, "", None),
        ("T", "9D 8D", "classic", 0, "", "trio_ranks"),
        ("T", "9D 9D 9C 9S", "chile", 0, "", "exact_opening"),
        ("E", "*", "classic", 3, "", None),
        ("E", "4S 5S 6S", "classic", 1, "3S 7S", None),
        ("E", "QS KS AS", "classic", 1, "JS", None),
        ("E", "QS KS AS", "chile", 1, "2S JS", None),
        ("E", "4S 4S", "classic", 0, "", "repeated"),
        ("sucia", "4S 5D *", "chile", 10, "", None),
        ("sucia", "4S 4D", "chile", 0, "", "repeated"),
        ("real", "4S *", "chile", 0, "", "real_joker"),
    ],
)
def test_what_a_draft_lacks(kind, cards, preset, missing, wanted, fault):
    assert progress(kind, read_cards(cards), PRESETS[preset]) == (missing, read_cards(wanted), fault)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("contract", CONTRACTS)
def test_an_arrangement_opens_whenever_the_hand_can(contract, preset):
    rng, options = random.Random(contract), PRESETS[preset]
    crowded = [card for card in DECK if card.suit in ("", "S", "H") and (card.rank < 8 or contract.islower())]
    for _ in range(25):
        hand = in_order(rng.sample(crowded, 13))
        drafts = arranged(hand, contract, options)
        without(hand, (card for cards in drafts for card in cards))  # Raises if one is not held.
        states = [
            progress(kind, cards, options) for kind, cards in zip(kinds_of(contract), drafts, strict=True)
        ]
        assert not any(state.fault for state in states)
        assert all(state.complete for state in states) == bool(find_opening(hand, contract, options.wrap))
        if all(state.complete for state in states):
            position = {
                "game": "carioca",
                "preset": preset,
                "options": {"contracts": [contract]},
                "phase": "play",
            }
            match = Match.from_position(
                position | {"dealer": 1, "turn": 0, "hands": [write_cards(hand), "KC"]}
            )
            match.play(Open(drafts))
