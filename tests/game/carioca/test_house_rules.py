"""The rules that only families set, beyond their worked examples: codes, events and views."""

import pytest

from game import Match
from game.cards import JOKER
from game.carioca.events import Added, Bonus, JokerTaken
from game.carioca.options import PRESETS
from tests.support.positions import carioca, refusal

RED = "AH 2D 3H 4H 5D 6H 7D 8H 9H 10D JH QD KH"
TO_HAND = {"joker_swap": True, "swapped_joker": "hand"}
BONUSES = {"closing_bonus": 10, "one_go_bonus": 30}


@pytest.mark.parametrize(
    ("contract", "cards", "long_jokers", "code"),
    [
        ("color", RED.replace("2D", "2S"), 0, "color_mixed"),
        ("color", RED.replace("2D", "3D"), 0, "thirteen_ranks"),
        ("color", RED.replace("2D", "*"), 0, "long_joker"),
        ("color", RED.replace("2D 3H", "* *"), 1, "one_joker"),
        ("payaso", RED, 0, "payaso_colors"),
    ],
)
def test_a_long_contract_is_refused_for_its_cause(contract, cards, long_jokers, code):
    match = carioca(f"{cards} | 2C", contract=contract, options={"long_jokers": long_jokers})
    assert refusal(match, f"open {cards}") == code


def test_a_long_meld_with_a_joker_survives_a_position():
    cards = RED.replace("2D", "*")
    match = carioca(f"{cards} | 2C", contract="color", options={"long_jokers": 1})
    match.play(f"open {cards}")
    assert Match.from_position(match.position()).view(0).melds == match.view(0).melds


def test_twin_trios_are_barred_only_within_an_opening():
    hands, options = "8C 8C 8D 8H 8S * QD QH QS 3S 4D | 2C", {"twin_trios": False}
    match = carioca(hands, options=options)
    assert refusal(match, "open 8C 8C 8D / 8H 8S *") == "twin_trios"
    match.play("open 8C 8C 8D / QD QH QS")
    match.play("meld 8H 8S *")


def test_one_who_has_opened_is_not_offered_the_discard():
    match = carioca("9H 3S | 2C", "6C 6D 6H", phase="draw", discard="6S", options={"take_when_open": False})
    assert (list(map(str, match.moves())), match.view(0).may_take) == (["draw"], False)
    assert refusal(match, "take") == "no_take"


def test_everybody_sees_a_swapped_joker_go_to_the_hand():
    match = carioca("6S 3D | 2C", "4S 5S * 7S", options=TO_HAND)
    assert refusal(match, "swap 6S 0 low") == "joker_to_hand"
    swap, taken = match.play("swap 6S 0")
    assert (type(swap), taken) == (Added, JokerTaken(0, 0))
    assert match.view(1).known[0] == (JOKER,)


def test_a_joker_that_stays_needs_its_end():
    assert (
        refusal(carioca("6S 3D | 2C", "4S 5S * 7S", options={"joker_swap": True}), "swap 6S 0")
        == "unreadable"
    )


@pytest.mark.parametrize("last", ["discard 8S", "add 8S 0"])
def test_bonuses_are_announced_and_stay_in_view(last):
    match = carioca("8C 8D 8H QC QD QH 8S | 2C", options=BONUSES)
    match.play("open 8C 8D 8H / QC QD QH")
    *_, closing, one_go, ended = match.play(last)
    assert (closing, one_go, ended.points) == (Bonus(0, "closing", 10), Bonus(0, "one_go", 30), (-40, 2))
    assert Match.from_position(match.position()).view(1).bonuses == (closing, one_go)
    match.play("deal")
    assert match.view(1).bonuses == ()


def test_the_one_go_bonus_goes_to_nobody_who_closes_after_anothers_opening():
    match = carioca(
        "8C 8D 8H QC QD QH 2S 3S | 8S", "4C 4D 4H", opened=[False, True], stock="KD", options=BONUSES
    )
    for move in "open 8C 8D 8H / QC QD QH", "discard 2S", "draw", "add 8S 1", "discard KD":
        match.play(move)
    assert (match.view(0).scores, match.view(0).bonuses) == ((3, -10), (Bonus(1, "closing", 10),))


def test_a_third_pack_keeps_a_table_alive():
    for packs, phase in (2, "between"), (3, "draw"):
        options = {"packs": packs, "new_melds": False}
        match = carioca("2S 3S | 4S", "8C 8C 8D 8D 8H 8H 8S 8S *", options=options)
        match.play("discard 2S")
        assert match.phase == phase


@pytest.mark.parametrize(("packs", "stock"), [(2, 35), (3, 89)])
def test_six_are_dealt_in(packs, stock):
    view = Match.new("carioca", 6, "chile", {"packs": packs}, seed=1).public_view()
    assert (view.hand_sizes, view.stock_size) == ((12,) * 6, stock)


def test_the_rounds_of_each_preset():
    assert " ".join(PRESETS["chile"].contracts) == "TT TE EE TTT TTE TEE EEE TTTT sucia real"
    assert PRESETS["loba"] == PRESETS["argentina"].changed({"contracts": PRESETS["chile"].contracts[:6]})
