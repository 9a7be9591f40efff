"""`hard` as the giver of hints and reviews."""

import random

import pytest

from game import Match, make_bot
from game.bots import conclude
from game.carioca.moves import read_move
from game.catalog import make_coach
from tests.support.play import random_move, restarted, shuffle_unknown
from tests.support.positions import carioca

COACH = make_coach("carioca")
RIVAL = "2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
ONE_SHORT = f"5C 5D 5H 9C 9D 2S 4H 7S JC QD KH | {RIVAL}"


def advice(match):
    return conclude(COACH.advise(match.view(match.turn)))


def verdict(match, move):
    return conclude(COACH.review(match.view(match.turn), read_move(str(move))))


def test_the_hint_is_hards_move():
    match = Match.new("carioca", 2, "argentina", {"contracts": ["TT", "sucia"]}, seed=2)
    while not match.outcome:
        hint = advice(match)
        assert hint.move == make_bot("carioca", "hard").choose(match.view(match.turn))
        match.play(hint.move)


@pytest.mark.parametrize(
    ("match", "blunder"),
    [
        (carioca(ONE_SHORT, phase="draw", discard="9S"), "draw"),
        (carioca(f"* {ONE_SHORT}", contract="TTT"), "discard *"),
        (carioca(f"AS {ONE_SHORT}"), "discard 5C"),
        (carioca(f"4S 9S | {RIVAL}", "9C 9D 9H", opened=[True, False]), "discard 9S"),
        (carioca(f"3H 2H KS | {RIVAL}", "4H 5H 6H 7H", opened=[True, False]), "discard 2H"),
        (carioca(f"* 9H KS | {RIVAL}", "4H 5H 6H 7H", opened=[True, False]), "add * 0 low"),
    ],
)
def test_review_finds_a_planted_blunder(match, blunder):
    found = verdict(match, blunder)
    assert found.mistake and str(found.advice.move) != blunder


def test_review_flags_nothing_in_a_forced_line():
    match = carioca("9S | 2C 3D", "9C 9D 9H", phase="draw", stock="9H")
    for move in "draw", "add 9S 0", "discard 9H", "deal":
        assert verdict(match, move).cost == 0
        match.play(move)


def test_review_does_not_flag_a_move_that_is_as_good():
    match = carioca(f"5C 5D 5H 9C 9D 2S 4H 7S JC QD KH 10S | {RIVAL}")
    assert not any(verdict(match, f"discard {card}").mistake for card in ("JC", "QD", "KH", "10S"))


@pytest.mark.parametrize(
    ("preset", "players", "contract"), [("classic", 3, "TT"), ("argentina", 3, "TT"), ("chile", 2, "TTTT")]
)
def test_review_judges_any_legal_move_and_by_what_was_known_alone(preset, players, contract):
    rng, mistakes = random.Random(1), 0
    match = Match.new("carioca", players, preset, {"contracts": [contract]}, seed=5)
    for _ in range(24):
        move = random_move(match, rng)
        found = verdict(restarted(match), move)
        assert verdict(shuffle_unknown(match, match.turn, rng), move) == found
        mistakes += found.mistake
        match.play(move)
    assert mistakes
