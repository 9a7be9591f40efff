"""How the three levels play."""

import random

import pytest

from game import Match, make_bot
from game.bots import LEVELS, conclude
from game.carioca.options import CONTRACTS, PRESETS
from game.carioca.view import placings
from tests.support.play import random_options, restarted, shuffle_unknown
from tests.support.positions import carioca

SOUND = ("normal", "hard")


def move_of(level, match, seed=0):
    return str(make_bot("carioca", level, seed).choose(match.view(match.turn)))


def finish_turn(level, match):
    seat = match.turn
    while match.turn == seat and match.phase in ("draw", "play"):
        match.play(move_of(level, match))
    return match


def play_out(match, levels):
    for _ in range(1500):
        if match.outcome:
            return match
        match.play(move_of(levels[match.turn], match))
    pytest.fail("the bots have stalled")


@pytest.mark.parametrize("contract", CONTRACTS)
def test_every_level_plays_every_contract_to_a_close(contract):
    number = CONTRACTS.index(contract)
    for place, level in enumerate(LEVELS):
        preset = list(PRESETS)[(number + place) % len(PRESETS)]
        players = 2 if contract in ("EEE", "real") else 2 + (number + place) % 5
        match = Match.new("carioca", players, preset, {"contracts": [contract]}, seed=number)
        assert play_out(match, [level] * players).view(0).ending == "closed"


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_house_rules_is_played_legally(seed):
    options = random_options("carioca", random.Random(seed)) | {"contracts": ["TT", "TE"]}
    play_out(Match.new("carioca", 3, options=options, seed=seed), LEVELS)


@pytest.mark.parametrize("level", LEVELS)
def test_unknown_cards_make_no_difference(level):
    rng, match = random.Random(1), Match.new("carioca", 3, options={"contracts": ["TE"]}, seed=3)
    while not match.outcome:
        move = move_of(level, restarted(match))
        assert move_of(level, shuffle_unknown(match, match.turn, rng)) == move
        match.play(move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "melds", "contract", "options"),
    [
        ("5C 5D 5H 5S 9C 9D * JH QH KH AH 2S", [], "TT", {}),
        ("3H 4H 5H 6H 7H 9C 9D 9S 9H KS", [], "TE", {"same_turn": False}),
        ("8H * 10H KS", ["4H 5H 6H 7H"], "TE", {}),
        ("6H 9H KS", ["4H 5H * 7H"], "TE", {"joker_swap": True}),
        ("AC 2D 3H 4S 5C 6D 7H 8S 9C 10D JH QS *", [], "sucia", {}),
    ],
)
def test_it_closes_when_it_can(level, hand, melds, contract, options):
    match = carioca(f"{hand} | 2C 3D", *melds, contract=contract, options=options)
    assert finish_turn(level, match).view(0).hand == ()


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize(
    ("hand", "melds", "opened", "options"),
    [
        ("* * AC AD 2S 10C 10H 10S JD QD KD KD", ["AD AH AS", "2H 3H 4H 5H"], False, {}),
        (
            "* * * AC 2S",
            ["5D 5H *", "AC 2C 3C 4C", "4D 4H 4S", "10S JS QS KS", "10C 10C 10S", "5C 6C 7C 8C"],
            True,
            {"jokers": "any", "joker_swap": True, "new_melds": False},
        ),
    ],
)
def test_hard_finds_the_one_close_among_hundreds_of_ways_to_lay_jokers(hand, melds, opened, options, hurried):
    match = carioca(f"{hand} | 9D QH", *melds, contract="TE", options=options, opened=[opened, True])
    bot = make_bot("carioca", "hard")
    while match.turn == 0 and match.phase == "play":
        match.play(conclude(bot.think(match.view(0), lambda: hurried)))
    assert match.view(0).hand == ()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "melds", "contract"),
    [
        ("* AH 2H 3H 4H 5H 6H 7H 8H 9H 3C 4D 5S", [], "real"),
        ("* * AC 2D 3H 4S 5C 6D 7H 8S 9C 10D 10H", [], "sucia"),
        ("* 4D", ["9C 9D *", "KC KD *"], "TT"),
    ],
)
def test_it_does_not_sit_on_a_joker_that_cannot_be_used(level, hand, melds, contract):
    rival = "2C" if melds else "2C 2S 3D 3S 5D 6C 7C 8C JD QD KD KS"
    match = carioca(f"{hand} | {rival}", *melds, contract=contract, options={"new_melds": False})
    assert move_of(level, match) == "discard *"


@pytest.mark.parametrize("level", SOUND)
def test_it_takes_the_card_that_it_needs_and_leaves_one_that_it_does_not(level):
    hands = "5C 5D 5H 9C 9D 2S 4H 7S JC QD KH | 2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
    assert move_of(level, carioca(hands, phase="draw", discard="9S")) == "take"
    assert move_of(level, carioca(hands, phase="draw", discard="AS")) == "draw"


@pytest.mark.parametrize("level", SOUND)
def test_it_does_not_hand_the_next_player_the_round(level):
    hands = "KS 3H 3D 6C 6D 8C 8D 4S 4H 10S 7S 7H | 5S"
    melds = "KC KD KH", "9C 10C JC QC", "9H 10H JH QH"
    match = carioca(hands, *melds, contract="TEE", opened=[False, True])
    assert move_of(level, match) not in ("discard KS", "discard 8C")


def test_easy_overlooks_a_card_that_would_only_be_a_step_towards_a_meld():
    match = carioca("5C 5D 5H 9C 2S 4H 7S JC QD KH 3D | 2C 2D", phase="draw", discard="9S")
    assert (move_of("easy", match), move_of("normal", match)) == ("draw", "take")


def test_hard_gives_up_the_pair_whose_cards_are_gone():
    hands = "2C 2D 2H 4C 4D 4H 8C 8D 7C 7D 6C 6D 6H | 3C 3D 5C 5D 9C 9D 10C JD QC KC KD AC"
    for gone, thrown in ("8H 8H 8S 8S 8C", "discard 8"), ("7H 7H 7S 7S 7C", "discard 7"):
        assert move_of("hard", carioca(hands, contract="TTTT", discard=gone)).startswith(thrown)


def test_hard_keeps_back_the_rank_that_the_next_player_collects():
    hands = "2C 2D 2H 4C 4D 4H 6C 6D 8C 8D JS QS 6H | 3C 3D 5C 5D 9C 9D 10C JD JC QC QD AC"
    for taken, kept in ("JD JC", "discard JS"), ("QD QC", "discard QS"):
        move = move_of("hard", carioca(hands, contract="TTTT", known=["", taken]))
        assert move in ("discard JS", "discard QS") and move != kept


def test_hard_sheds_its_dearest_card_when_a_rival_is_about_to_close():
    hands = "AS 2D 4H 5H 6H 4S 5S 6S 4D 5D 9C 2C | 5C"
    match = carioca(hands, "KC KD KH", "7C 7D 7H", "QC QD QH", contract="TTT", opened=[False, True])
    assert move_of("hard", match) == "discard AS"


def test_hard_plays_for_the_match_in_the_last_round():
    hands = "QH KH AH 2C 3C 4C 2D 3D 4D 5S 6S 8D 3H | 3S 3S 5C 5D 9C 9D 10C JD JC QC QD AC"
    options = {"contracts": ["TT", "EEE"]}
    level, ahead = (carioca(hands, options=options, round=2, scores=[0, lead]) for lead in (0, 50))
    assert (move_of("hard", level), move_of("hard", ahead)) == ("discard 8D", "discard AH")


def test_hard_thinks_in_slices_and_answers_sooner_in_a_hurry():
    match = carioca("5C 5D 5H 5S 6S 7S 8S * * 9C KD 2H | 2C 3D", contract="TE")
    bot, view = make_bot("carioca", "hard"), match.view(0)
    assert len(list(bot.think(view))) > 2 * len(list(bot.think(view, lambda: True)))
    match.play(conclude(bot.think(view, lambda: True)))


def test_hard_does_not_feed_a_next_player_with_two_cards_just_to_shed_a_king():
    hands = "2H 3D 3H 4C 4H 5C 5H 6C 7D 8D 8S KC | 3C 3D | 2D | 9C 9H"
    melds = "KC KD KH KH KS *", "8C 8C 8H 8H", "5C 5D 5D 5S *", "6C 6D 6H 6H 6S", "QC QC QS", "4C 4D 4H 4S 4S"
    match = carioca(hands, *melds, opened=[False, True, True, True])
    assert move_of("hard", match) in ("discard 7D", "discard 3D", "discard 3H", "discard 2H")


def test_hard_keeps_an_opening_back_for_the_one_go_bonus():
    def openings(bonus):
        rng, options = random.Random(1), {"one_go_bonus": bonus}
        others = ["AS", "2S", "2H", "3D", "4C", "7S", "7C", "8D", "10H", "JC", "QD", "KH"]
        hands = [f"5C 5D 5H 9C 9D 9S {' '.join(rng.sample(others, 6))} | 2C 3C 6D" for _ in range(12)]
        table = {"options": options, "opened": [False, True]}
        return sum(move_of("hard", carioca(each, "4D 4H 4S", **table)).startswith("open") for each in hands)

    assert openings(30) < openings(0)


def test_between_two_in_chile_hard_hides_its_melds_until_it_must_show_them():
    def move(hands, *melds, **table):
        return move_of("hard", carioca(hands, *melds, options=chile, **table)).split()[0]

    chile = PRESETS["chile"].as_data() | {"contracts": ["TT"]}
    trios, junk, rival = "5C 5D 5H 9C 9D 9S", "2S 3H 4D 6C 7S 8D KH", "2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS QH"
    assert move(f"{trios} {junk} | {rival}") == "discard"
    assert move(f"{trios} {junk} | {rival} | {junk}") == "open"  # Three play, by the general networks.
    assert move(f"{trios} {junk} | 2C", "JC JD JH", "QC QD QH", opened=[False, True]) == "open"
    assert move(f"{trios} 5S 5S 5C 9H 9H 9C KH | {rival}") == "open"  # It is sure to close next turn.


def test_hard_adds_to_a_trio_at_once_where_the_card_has_no_other_use():
    rivals = "AH AS 2C 2H 2S 2S 3H 5S 5S 6S KS | 4C 5H 6D"
    melds = "KC KD KH", "3D * 5D 6D 7D", "QC QD QS", "10D JD QD * AD"
    table = {"options": PRESETS["argentina"].as_data() | {"contracts": ["TE"]}, "opened": [True, False, True]}
    for other in "5H", "8S", "6C", "9C":
        assert move_of("hard", carioca(f"3S 3S {other} KS | {rivals}", *melds, **table)) == "add KS 0"


@pytest.mark.parametrize(
    ("hand", "melds"),
    [
        ("AS 6S 7S QH", ("9H 9S *", "AC AC *", "6C 6C 6D")),
        ("2C 3H 8H 8S", ("JC JH *", "QC QD QS", "8C 8D 8H")),
        ("* 2S 4H 5H", ("9C 9D 9H", "7C 7D 7H", "6D 6D 6H")),
    ],
)
def test_under_chiles_rules_too_hard_keeps_nothing_that_fits_a_trio(hand, melds):
    table = {"options": PRESETS["chile"].as_data() | {"contracts": ["TTT"]}, "opened": [True, False]}
    match = carioca(f"{hand} | 2D 2H 3C 3D 4C 4D 5C 5D 10C 10D KC KD", *melds, **table)
    while match.turn == 0:
        match.play(move_of("hard", match))
    view = match.view(0)
    assert view.hand and not any(placings(view, card) for card in view.hand)


def test_hard_does_not_throw_back_the_card_that_it_has_just_taken():
    hands = "5C 5D 5H 9C 9D 2S 4H 7S JC QD KH | 2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
    drawn, taken = carioca(f"AS {hands}"), carioca(hands, phase="draw", discard="AS")
    taken.play("take")
    assert move_of("hard", drawn) == "discard AS" != move_of("hard", taken)
