"""Each character's habit, in a position that shows it and as the arena counts it."""

import random
from itertools import pairwise

import pytest

from game import Match, cast, make_bot
from tests.support.play import random_options, restarted, shuffle_unknown
from tests.support.positions import carioca
from tools.arena.carioca import HABITS

CAST = cast("carioca")
RIVAL = "2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
THEY_OPENED = {"opened": [False, True]}
THREW_A_SEVEN = [{"seat": 1, "offered": "AD", "took": False, "discarded": "7D"}]
WE_THREW_A_HEART = [{"seat": 0, "offered": "AD", "took": False, "discarded": "3H"}, *THREW_A_SEVEN]
READY = f"5C 5D 5H 9C 9D 9S 2S 2H 7S 7C 8C QD | {RIVAL}"

# For each: a position, and a level that lacks the habit there.
SHOWN = {
    "keeps_pictures": (carioca(f"5C 5D 5H 9C 9D 2S 4H 7S JC QD KH 3H | {RIVAL}"), "normal"),
    "own_melds": (carioca("9S 2C 4D 7H KS | 2D", "9C 9D 9H"), "easy"),
    "generous": (carioca("5C 5D 9C 9D 8S KH | 2C 3C", "8C 8D 8H", **THEY_OPENED), "normal"),
    "picks_up": (carioca(f"5C 5D 9C 9D 2S 4H KH | {RIVAL}", phase="draw", discard="4S"), "normal"),
    "saves_jokers": (carioca(f"5C 5D 5H 9C 9D * 2S 4H 7S JC | {RIVAL}"), "normal"),
    "throws_aces": (carioca(f"5C 5D 5H AC AD 2S 4H 7S JC | {RIVAL}"), "normal"),
    "never_feeds": (carioca("5C 5D 9C 9D 8S | 2C 3C", "8C 8D 8H", **THEY_OPENED), "normal"),
    "echoes": (carioca(f"5C 5D 9C 9D 7S KH | {RIVAL}", turns=THREW_A_SEVEN), "normal"),
    "clears_a_suit": (
        carioca(f"5C 5D 9C 9D 2S 4H 7S 8C 10S JC QD KH | {RIVAL}", turns=WE_THREW_A_HEART),
        "normal",
    ),
    "secretive": (
        carioca(f"5C 5D 5H 9C 2S 4H 7S JC QD KH 3H | {RIVAL}", contract="TTT", phase="draw", discard="9S"),
        "normal",
    ),
    "spoils": (carioca(f"5C 5D 5H 9C 9D 4D 4H 7S 7C 8C 8D 10S | {RIVAL}", known=["", "10C"]), "hard"),
    "lies_in_wait": (carioca(READY), "normal"),
}


@pytest.mark.parametrize("character", CAST, ids=lambda character: character.id)
def test_the_habit_shows_where_another_player_lacks_it(character):
    match, other = SHOWN[character.habit]
    view, trait = match.view(0), HABITS[character.habit]
    assert trait(view, character.make_bot(0).choose(view)) is True
    assert trait(view, make_bot("carioca", other).choose(view)) is False


def test_vale_neither_takes_nor_keeps_a_card_for_another_players_meld():
    def moves(level):
        offered = carioca("2D 4D 7H KS | 2H", "9C 9D 9H", phase="draw", discard="9S")
        held = carioca("9C 4D 7H KS | 2H", "9C 9D 9H")
        return [str(make_bot("carioca", level).choose(each.view(0))) for each in (offered, held)]

    assert (moves("vale"), moves("easy")) == (["draw", "discard 9C"], ["take", "add 9C 0"])


def test_no_two_share_a_habit():
    assert sorted(each.habit for each in CAST) == sorted(HABITS)


def test_no_step_is_over_100():
    assert all(upper.rating - lower.rating <= 100 for lower, upper in pairwise(CAST))


@pytest.mark.parametrize("character", CAST, ids=lambda character: character.id)
def test_neither_unknown_cards_nor_the_seed_make_a_difference(character):
    """But the hard level samples the cards to come, and its seed chooses the sample."""
    other_seed = 1 if character.level == "hard" else 2
    rng = random.Random(character.id)
    options = random_options("carioca", rng) | {"contracts": ["TT"]}
    match = Match.new("carioca", 2, options=options, seed=3)
    while not match.outcome:
        move = character.make_bot(1).choose(restarted(match).view(match.turn))
        twin = shuffle_unknown(match, match.turn, rng)
        assert character.make_bot(other_seed).choose(twin.view(match.turn)) == move
        match.play(move)
