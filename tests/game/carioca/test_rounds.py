"""The deal, the turn, and every way for a round to end."""

import pytest

from game import Match
from tests.support.positions import after, carioca, refusal

SUCIA = "AC 2H 3D 4H 5S 6H 7H 8C 9H 10H JD QH KS"
NINES = "9C 9C 9D 9D 9H 9H 9S 9S *"  # Nothing can be added to it, while a meld takes one joker.


def with_stock(match, size, **keys):
    """All but `size` cards of the stock have been discarded."""
    position = match.position()
    stock = position["stock"].split()
    return Match.from_position(
        position | {"stock": " ".join(stock[:size]), "discard": " ".join(stock[size:])} | keys
    )


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(
    ("contract", "deal", "size"),
    [
        ("TT", 11, 11),
        ("TT", 12, 12),
        ("TEE", 11, 11),
        ("EEE", 11, 12),
        ("TTTT", 11, 12),
        ("sucia", 11, 12),
        ("real", 12, 12),
    ],
)
def test_the_deal(players, contract, deal, size):
    start = Match.new("carioca", players, options={"contracts": [contract], "deal": deal}, seed=1).position()
    assert [len(hand.split()) for hand in start["hands"]] == [size] * players
    assert (len(start["discard"].split()), start["turn"]) == (1, (start["dealer"] + 1) % players)


def test_a_joker_may_start_the_discards():
    assert any(Match.new("carioca", seed=seed).position()["discard"] == "*" for seed in range(200))


def test_a_turn_is_one_draw_and_then_one_discard():
    match = carioca("2S 3S|KD|QD", phase="draw", stock="7C", discard="8C 9C")
    assert list(map(str, match.moves())) == ["draw", "take"]
    assert [refusal(match, move) for move in ("discard 2S", "deal")] == ["draw_first", "not_between"]
    assert after(match, "take")["discard"] == "9C"
    assert [refusal(match, move) for move in ("draw", "discard 7C")] == ["already_drew", "not_in_hand"]
    end = after(match, "discard 8C", "draw", "discard KD")
    assert (end["hands"], end["discard"], end["turn"]) == (["2S 3S", "7C", "QD"], "KD 8C 9C", 2)


def test_an_empty_pile_is_not_drawn_from():
    match = carioca("2S|KD", phase="draw")
    assert (list(map(str, match.moves())), refusal(match, "take")) == (["draw"], "empty_pile")


def test_everybody_remembers_a_discard_that_was_taken_until_it_leaves():
    match = carioca("2S 3S|KD 4D", phase="draw", stock="7C 7D", discard="8C")
    after(match, "take", "discard 2S")
    assert list(map(str, match.view(1).known[0])) == ["8C"]
    after(match, "draw", "discard KD", "draw", "discard 8C")
    assert match.view(1).known[0] == ()


@pytest.mark.parametrize(
    ("hand", "contract", "allowed", "legal"),
    [
        ("* 2S", "TT", True, True),
        ("* 2S", "TT", False, False),
        ("* *", "TT", False, True),
        ("* 2S", "sucia", False, True),
        ("* 2S", "real", False, True),
    ],
)
def test_discarding_a_joker(hand, contract, allowed, legal):
    match = carioca(f"{hand}|KD", contract=contract, options={"joker_discard": allowed})
    assert ("discard *" in map(str, match.moves())) == legal
    if legal:
        assert after(match, "discard *")["discard"] == "*"
    else:
        assert refusal(match, "discard *") == "joker_discard"


@pytest.mark.parametrize(
    ("match", "move"),
    [
        (carioca("2S|KD"), "discard 2S"),
        (carioca("9H|KD", "9C 9D 9S"), "add 9H 0"),
        (carioca("5C 5D 5H|KD", "9C 9D 9S"), "meld 5C 5D 5H"),
        (carioca("5H|KD", "4H * 6H 7H", options={"joker_swap": True}), "swap 5H 0 low"),
        (carioca("5C 5D 5H 7C 7D *|KD"), "open 5C 5D 5H / 7C 7D *"),
        (carioca(f"{SUCIA}|KD", contract="sucia"), f"open {SUCIA}"),
    ],
)
def test_an_empty_hand_closes_at_once(match, move):
    end = after(match, move)
    assert (end["phase"], end["ending"], end["scores"]) == ("between", "closed", [0, 10])


@pytest.mark.parametrize("joker", [25, 30, 50])
@pytest.mark.parametrize("ace", [15, 20])
def test_the_hands_left_are_added_to_the_scores(ace, joker):
    match = carioca(
        "2S|2D 9D 10D JD QD KD|AD *", scores=[1, 2, 3], options={"ace_points": ace, "joker_points": joker}
    )
    assert after(match, "discard 2S")["scores"] == [1, 2 + 51, 3 + ace + joker]


def test_the_next_seat_deals_the_next_round():
    match = carioca("2S|KD|QD", dealer=1)
    assert after(match, "discard 2S")["turn"] == 2
    assert refusal(match, "draw") == "must_deal"
    start = after(match, "deal")
    assert (start["round"], start["dealer"], start["turn"], start["scores"]) == (2, 2, 0, [0, 10, 10])


@pytest.mark.parametrize(("scores", "winners"), [([20, 0, 9], (1,)), ([10, 0, 9], (0, 1))])
def test_the_lowest_total_wins_and_a_tie_is_shared(scores, winners):
    match = carioca("2S|KD|QD", round=2, scores=scores)
    match.play("discard 2S")
    assert (match.outcome.winners, refusal(match, "deal")) == (winners, "match_over")


@pytest.mark.parametrize(
    ("hands", "melds", "options", "keys", "dead"),
    [
        ("2S 3S|KD", [NINES], {}, {}, True),
        ("2S 3S|KD QD", [NINES], {}, {}, False),
        ("2S 3S|KD QD", [NINES], {"new_melds": False}, {}, True),
        ("2S 3S|KD", [NINES], {}, {"opened": [True, False]}, False),
        ("2S 3S|KD", [NINES], {"jokers": "any"}, {}, False),
        ("2S 3S|KD", [NINES[3:]], {}, {}, False),  # The last nine is in the stock.
        (
            "2S 3S|KD",
            ["5H 5H 5C 5C 5D 5D 5S 5S *", "6H * 8H 9H", "10H 10H 10C 10C 10D 10D 10S 10S *"],
            {},
            {},
            True,
        ),
        (
            "2S 3S|KD",
            ["5H 5H 5C 5C 5D 5D 5S 5S *", "6H * 8H 9H", "10H 10H 10C 10C 10D 10D 10S 10S *"],
            {"joker_swap": True},
            {},
            False,
        ),
    ],
)
def test_a_dead_table(hands, melds, options, keys, dead):
    end = after(carioca(hands, *melds, options=options, **keys), "discard 2S")
    assert (end["ending"], end["scores"][0]) == (("dead_table", 3) if dead else (None, 0))


def test_fifty_takes_in_a_row_end_the_round():
    match, passing = carioca("2S|KD", phase="draw", discard="8C", stock="8C"), ["take", "discard 8C"]
    assert after(match, *passing * 49, "draw", "discard 8C", *passing * 49)["phase"] == "draw"
    end = after(match, *passing)
    assert (end["ending"], end["scores"]) == ("no_draws", [2, 10])


def test_an_empty_stock_is_rebuilt_from_all_the_discards_but_the_top():
    match = with_stock(carioca("2S 3S|KD"), 0)
    discards = match.position()["discard"].split()
    end = after(match, "discard 2S")
    assert (end["discard"], sorted(end["stock"].split())) == ("2S", sorted(discards))
    assert end["stock"].split() not in (discards, discards[::-1])


@pytest.mark.parametrize(("stock", "rebuilds", "ending"), [(0, 2, None), (0, 3, "no_stock"), (1, 3, None)])
def test_the_stock_is_rebuilt_three_times_at_most(stock, rebuilds, ending):
    assert after(with_stock(carioca("2S 3S|KD"), stock, rebuilds=rebuilds), "discard 2S")["ending"] == ending


def test_closing_comes_before_any_other_ending():
    assert (
        after(with_stock(carioca("2S|KD", NINES), 0, rebuilds=3, takes=50), "discard 2S")["ending"]
        == "closed"
    )
