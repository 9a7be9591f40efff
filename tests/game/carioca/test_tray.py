import random

import pytest

from game import Match
from game.cards import in_order, read_cards, without, write_cards
from game.carioca import tray
from game.carioca.melds import DECK, deck_of
from game.carioca.moves import Open
from game.carioca.options import CONTRACTS, PRESETS, kinds_of
from game.carioca.solver import can_open
from game.carioca.tray import arranged, gaps, ordered, progress, progresses, spread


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


@pytest.mark.parametrize("preset", ["classic", "chile"])
@pytest.mark.parametrize("changes", [{}, {"packs": 3, "twin_trios": False, "long_jokers": 1}])
@pytest.mark.parametrize("contract", CONTRACTS)
def test_an_arrangement_opens_whenever_the_hand_can(contract, preset, changes):
    rng, options = random.Random(contract), PRESETS[preset].changed(changes)
    crowded = [
        card
        for card in deck_of(options.packs)
        if card.suit in ("", "S", "H") and (card.rank < 8 or contract.islower())
    ]
    for _ in range(15):
        hand = in_order(rng.sample(crowded, 13))
        drafts = arranged(hand, contract, options)
        without(hand, (card for cards in drafts for card in cards))  # Raises if one is not held.
        states = progresses(kinds_of(contract), drafts, options)
        assert not any(state.fault for state in states)
        assert all(state.complete for state in states) == can_open(hand, contract, options)
        if all(state.complete for state in states):
            position = {
                "game": "carioca",
                "preset": preset,
                "options": {"contracts": [contract], **changes},
                "phase": "play",
            }
            match = Match.from_position(
                position | {"dealer": 1, "turn": 0, "hands": [write_cards(hand), "KC"]}
            )
            match.play(Open(drafts))


def test_a_second_trio_of_a_rank_is_at_fault_where_twins_are_barred():
    drafts = [read_cards("8C 8D 8H"), read_cards("8S *")]
    for twin_trios, fault in (True, None), (False, "twin_trios"):
        options = PRESETS["classic"].changed({"twin_trios": twin_trios})
        assert [state.fault for state in progresses("TT", drafts, options)] == [None, fault]


def test_a_sucia_with_a_joker_lacks_either_of_two_ranks_and_shows_the_gap_in_place():
    options = PRESETS["chile"]
    (cards,) = arranged(read_cards("* AC 2D 3H 4S 5C 6D 8S 9C JH QS KD KH"), "sucia", options)
    assert progress("sucia", cards, options).missing == 1
    assert [gap[0].rank for gap in gaps("sucia", cards)] == [7, 10]
    assert write_cards(spread("sucia", cards, True)) == "AC 2D 3H 4S 5C 6D * 8S 9C None JH QS KH"


@pytest.mark.parametrize(
    ("kind", "cards", "places"),
    [
        ("T", "9D *", "9D * -"),
        ("E", "4S 7S", "4S - - 7S"),
        ("E", "4S * 8S", "4S * - - 8S"),
        ("E", "KS AS", "- - KS AS"),
        ("E", "* 4S 5S 6S", "* 4S 5S 6S"),
        ("E", "4S 5D", "4S 5D - -"),
        ("real", "3S QS", "- - 3S - - - - - - - - QS -"),
    ],
)
def test_the_empty_places_lie_where_the_cards_will(kind, cards, places):
    assert " ".join(str(card or "-") for card in spread(kind, read_cards(cards), False)) == places


def test_the_gaps_of_a_payaso_have_their_colours():
    assert list(map(write_cards, gaps("payaso", read_cards("2H"))[:3])) == ["AC AS", "3C 3S", "4D 4H"]


def test_a_huge_hand_is_arranged_from_a_bounded_number_of_openings(monkeypatch):
    compared, lengthened = [], tray._lengthened
    monkeypatch.setattr(tray, "_lengthened", lambda *given: compared.append(1) or lengthened(*given))
    hand = in_order(card for card in DECK if card.rank < 5)[:32]
    drafts = arranged(hand, "TTTT", PRESETS["classic"])
    assert len(compared) == tray.MOST_COMPARED
    assert all(state.complete for state in progresses("TTTT", drafts, PRESETS["classic"]))
