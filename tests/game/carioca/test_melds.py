"""Opening, adding, swapping and further melds, under each house rule."""

import pytest

from tests.support.positions import after, carioca, refusal

HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"
MIXED = "AC 2H 3D 4H 5S 6H 7H 8C 9H 10H JD QH KS"
TRIO = "9C 9D 9S"
WRAP, ANY, APART, SWAP = {"wrap": True}, {"jokers": "any"}, {"jokers": "apart"}, {"joker_swap": True}


def opening(contract, melds, options=None):
    return carioca(f"{melds.replace('/', '')} 2S|KD", contract=contract, options=options), f"open {melds}"


@pytest.mark.parametrize(
    ("contract", "melds", "options"),
    [
        ("TT", "5C 5C 5D / 5H 5S 5S", {}),
        ("TT", "5C 5D 5H * / * 7C 7C", {}),
        ("TE", f"JH QH KH * / {TRIO}", {"opening": "exact"}),
        ("TE", f"{TRIO} / QH KH * 2H", WRAP),
        ("TE", f"{TRIO} / {HEARTS} AH", {}),
        ("EE", "3H 4H 5H 6H / 3H 4H 5H 6H", {}),
        ("TTT", f"{TRIO} / 2C 2D 2H / AC AD *", {}),
        ("TTE", f"{TRIO} / AH 2H 3H 4H / AC AD *", {}),
        ("TEE", f"5C 6C 7C 8C / {TRIO} / * 2H 3H 4H", {}),
        ("EEE", "5C 6C 7C 8C / 9C 10C JC QC / * 2H 3H 4H", {}),
        ("TTTT", f"{TRIO} / 2C 2D 2H / AC AD * / KC KS *", {}),
        ("sucia", " ".join(reversed(MIXED.split())), {"opening": "exact"}),
        ("sucia", MIXED.replace("7H", "*"), {}),
        ("sucia", HEARTS, {}),
        ("real", " ".join(sorted(HEARTS.split())), {}),
    ],
)
def test_an_opening(contract, melds, options):
    end = after(*opening(contract, melds, options))
    assert (end["opened"], end["hands"][0]) == ([True, False], "2S")
    assert [sorted(m["cards"].split()) for m in end["melds"]] == [sorted(m.split()) for m in melds.split("/")]


@pytest.mark.parametrize(
    ("contract", "melds", "options", "code"),
    [
        ("TT", TRIO, {}, "wrong_contract"),
        ("TT", f"{TRIO} / 2C 2D 2H / AC AD AH", {}, "wrong_contract"),
        ("TT", f"{TRIO} / 3H 4H 5H 6H", {}, "wrong_contract"),
        ("TT", f"{TRIO} / 5C 5D", {}, "trio_short"),
        ("TT", f"{TRIO} / ", {}, "trio_short"),
        ("TT", f"{TRIO} / 5C 5D 6H", {}, "trio_ranks"),
        ("TT", f"{TRIO} / 5C * *", ANY, "one_joker"),
        ("TT", f"{TRIO} / 5C 5D 5H 5S", {"opening": "exact"}, "exact_opening"),
        ("TE", f"{TRIO} / 3H 4H 5H 6H 7H", {"opening": "exact"}, "exact_opening"),
        ("TE", f"{TRIO} / 3H 4H 5H", {}, "escalera_short"),
        ("TE", f"{TRIO} / 3H 4H 5D 6H", {}, "escalera_suits"),
        ("TE", f"{TRIO} / 3H 4H 5H 7H", {}, "escalera_order"),
        ("TE", f"{TRIO} / 6H 5H 4H 3H", {}, "escalera_order"),
        ("TE", f"{TRIO} / KH AH 2H 3H", {}, "escalera_wrap"),
        ("TE", f"{TRIO} / * AH 2H 3H", {}, "escalera_wrap"),
        ("TE", f"{TRIO} / QH KH AH *", {}, "escalera_wrap"),
        ("TE", f"{TRIO} / {HEARTS} AH", WRAP, "escalera_long"),
        ("TE", f"{TRIO} / 3H * 5H * 7H", ANY, "one_joker"),
        ("sucia", MIXED.replace("7H", "8D"), {}, "thirteen_ranks"),
        ("sucia", MIXED.replace("7H", ""), {}, "thirteen_ranks"),
        ("sucia", MIXED.replace("7H 8C", "* *"), ANY, "one_joker"),
        ("real", MIXED, {}, "real_suits"),
        ("real", HEARTS.replace("7H", "*"), {}, "real_joker"),
    ],
)
def test_a_refused_opening_says_what_is_wrong(contract, melds, options, code):
    assert refusal(*opening(contract, melds, options)) == code


@pytest.mark.parametrize(
    ("meld", "move", "options", "result"),
    [
        (TRIO, "add 9C 0", {}, "9C 9C 9D 9S"),
        (TRIO, "add * 0", {}, "9C 9D 9S *"),
        (TRIO, "add 8C 0", {}, "trio_ranks"),
        (TRIO, "add 9C 0 low", {}, "no_ends"),
        (TRIO, "add 9C 1", {}, "no_such_meld"),
        ("9C 9D *", "add * 0", {}, "one_joker"),
        ("9C 9D *", "add * 0", APART, "9C 9D * *"),
        ("4H 5H 6H 7H", "add 3H 0", {}, "3H 4H 5H 6H 7H"),
        ("4H 5H 6H 7H", "add 8H 0 high", {}, "4H 5H 6H 7H 8H"),
        ("4H 5H 6H 7H", "add 8H 0 low", {}, "does_not_fit"),
        ("4H 5H 6H 7H", "add 8S 0", {}, "escalera_suits"),
        ("4H 5H 6H 7H", "add * 0", {}, "which_end"),
        ("4H 5H 6H *", "add 7H 0", {}, "does_not_fit"),
        ("4H 5H 6H *", "add 8H 0", {}, "4H 5H 6H * 8H"),
        ("4H 5H 6H *", "add * 0 low", {}, "one_joker"),
        ("4H 5H 6H *", "add * 0 high", ANY, "4H 5H 6H * *"),
        ("4H 5H 6H *", "add * 0 high", APART, "jokers_apart"),
        ("4H 5H 6H *", "add * 0", APART, "* 4H 5H 6H *"),
        ("JH QH KH AH", "add * 0", {}, "* JH QH KH AH"),
        ("JH QH KH AH", "add 2H 0", {}, "escalera_wrap"),
        ("JH QH KH AH", "add 2H 0", WRAP, "JH QH KH AH 2H"),
        ("AH 2H 3H 4H", "add KH 0", WRAP, "KH AH 2H 3H 4H"),
        (HEARTS[3:], "add AH 0", {}, "which_end"),
        (HEARTS, "add AH 0", {}, f"{HEARTS} AH"),
        (HEARTS, "add AH 0", WRAP, "escalera_long"),
        (f"{HEARTS} AH", "add * 0 high", {}, "escalera_long"),
        ("4H * 6H 7H", "swap 5H 0 low", {}, "no_swaps"),
        ("4H * 6H 7H", "swap 5H 0 low", SWAP, "* 4H 5H 6H 7H"),
        ("4H 5H 6H *", "swap 7H 0 high", SWAP, "4H 5H 6H 7H *"),
        ("4H * 6H 7H", "swap 5H 0", SWAP, "unreadable"),
        ("4H * 6H 7H", "swap 5S 0 low", SWAP, "not_its_card"),
        ("9C 9D *", "swap 9H 0 low", SWAP, "not_its_card"),
        ("JH * KH AH", "swap QH 0 high", SWAP, "escalera_wrap"),
        ("JH * KH AH", "swap QH 0 high", SWAP | WRAP, "JH QH KH AH *"),
        ("4H * 6H *", "swap 5H 0 high", SWAP | APART, "jokers_apart"),
        ("4H * 6H *", "swap 5H 0 high", SWAP | ANY, "4H 5H 6H * *"),
        (HEARTS.replace("7H", "*"), "swap 7H 0 high", SWAP | WRAP, "escalera_long"),
    ],
)
def test_adding_and_swapping(meld, move, options, result):
    """The result is the meld as it becomes, or the code of the refusal."""
    match = carioca(f"{move.split()[1]} 2S|KD", meld, options=options)
    if " " in result:
        assert any(str(listed).startswith(move) for listed in match.moves())
        end = after(match, move)
        assert (end["melds"], end["hands"][0]) == ([{"seat": 1, "cards": result}], "2S")
    else:
        assert move not in map(str, match.moves())
        assert refusal(match, move) == result


LAYINGS = ["add 9H 0", "meld KC KD KS", "swap 5H 1 low"]
OPENING = f"open {TRIO} / 4H * 6H 7H"


def about_to_open(**options):
    return carioca(
        f"{TRIO} 4H * 6H 7H 9H KC KD KS 5H 2S|AD 3D", contract="TE", stock="8S JS", options=SWAP | options
    )


@pytest.mark.parametrize("move", LAYINGS)
def test_nothing_is_laid_down_before_the_contract(move):
    assert refusal(about_to_open(), move) == "open_first"


@pytest.mark.parametrize("move", LAYINGS)
def test_laying_more_in_the_turn_of_opening(move):
    assert move.split()[1] not in after(about_to_open(same_turn=True), OPENING, move)["hands"][0]
    match = about_to_open(same_turn=False)
    match.play(OPENING)
    assert all(str(listed).startswith("discard") for listed in match.moves())
    assert refusal(match, move) == "not_this_turn"
    end = after(match, "discard 2S", "draw", "discard 8S", "draw", move)
    assert move.split()[1] not in end["hands"][0]


def test_further_melds():
    def holding(**options):
        return carioca("3C 4C 5C 6C 7C KC * * 2S|KD", TRIO, options=options)

    end = after(holding(opening="exact"), "meld 3C 4C 5C 6C 7C")
    assert end["melds"][1] == {"seat": 0, "cards": "3C 4C 5C 6C 7C"}
    assert refusal(holding(jokers="any"), "meld KC * *") == "one_joker"
    assert refusal(holding(new_melds=False), "meld 3C 4C 5C 6C") == "no_new_melds"
    assert not any(str(move).startswith("meld") for move in holding(new_melds=False).moves())


def test_one_opens_once_and_with_cards_that_are_held():
    assert refusal(carioca("5C 5D 5H 7C 7D 7H 2S|KD", TRIO), "open 5C 5D 5H / 7C 7D 7H") == "already_opened"
    assert refusal(carioca("5C 5D 5H 7C 7D 7H 2S|KD"), "open 5C 5C 5H / 7C 7D 7H") == "not_in_hand"
    assert refusal(carioca("5C 5D * 7C 7D 2S|KD"), "open 5C 5D * / 7C 7D *") == "not_in_hand"
