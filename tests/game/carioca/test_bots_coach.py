"""`hard` as the giver of hints and reviews."""

import random

import pytest

from game import Match, make_bot
from game.bots import Reason, conclude
from game.cards import read_card
from game.carioca.bots.reasons import reason_for
from game.carioca.moves import read_move
from game.catalog import make_coach
from scenes.games.carioca.reasons import SENTENCES, explain
from scenes.system.language import catalogue
from tests.support.play import random_move, restarted, shuffle_unknown
from tests.support.positions import carioca

COACH = make_coach("carioca")
RIVAL = "2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
ONE_SHORT = f"5C 5D 5H 9C 9D 2S 4H 7S JC QD KH | {RIVAL}"


def advice(match):
    return conclude(COACH.advise(match.view(match.turn)))


def verdict(match, move):
    return conclude(COACH.review(match.view(match.turn), read_move(str(move))))


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (carioca(ONE_SHORT, phase="draw", discard="9S"), Reason("take_opens")),
        (carioca(ONE_SHORT, phase="draw", discard="AS"), Reason("no_nearer")),
        (carioca(ONE_SHORT, phase="draw"), Reason("one_pile")),
        (
            carioca(ONE_SHORT, phase="draw", discard="9S", contract="TTT"),
            Reason("take_nearer", {"missing": 2}),
        ),
        (carioca("4S | 2C", "9C 9D 9H", phase="draw", discard="9S"), Reason("take_closes")),
        (carioca("4S 7D KH | 2C", "9C 9D 9H", phase="draw", discard="9S"), Reason("take_lays")),
        (carioca("4S 7D KH | 2C", "9C 9D 9H", phase="draw", discard="AC"), Reason("sheds_nothing")),
        (carioca("4S 9S | 2C", "9C 9D 9H"), Reason("closes")),
        (carioca("4S 7D KH 9S | 2C", "9C 9D 9H"), Reason("sheds", {"points": 9})),
        (carioca("2S AD | 2C", "9C 9D 9H"), Reason("dearest_idle")),
        # Six nines and four jokers are unseen, less the nine that has been thrown.
        (carioca(f"AS {ONE_SHORT}", discard="9S"), Reason("one_short", {"outs": 9})),
        (
            carioca("5C 5D 5H 9C 9D 9S 2S 4H 7S JC QD KH | 2C", "8C 8D 8H", opened=[False, True]),
            Reason("opens", {"points": 42}),
        ),
    ],
    ids=lambda value: getattr(value, "code", ""),
)
def test_the_reason_is_the_true_one(match, reason):
    assert advice(match).reason == reason


def test_the_hint_is_hards_move_and_can_be_put_into_words():
    match = Match.new("carioca", 2, "argentina", {"contracts": ["TT", "TEE"]}, seed=2)
    while not match.outcome:
        hint = advice(match)
        assert hint.move == make_bot("carioca", "hard").choose(match.view(match.turn))
        assert "{" not in explain(hint.reason)
        match.play(hint.move)


@pytest.mark.parametrize("code", SENTENCES)
def test_every_reason_is_short_in_both_languages(code):
    english = explain(Reason(code, {"points": 100, "missing": 10, "outs": 10, "card": read_card("10H")}))
    spanish = catalogue("es").gettext(SENTENCES[code]).format(points=100, missing=10, outs=10, rank=10)
    assert max(len(english), len(spanish)) <= 90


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


@pytest.mark.parametrize("preset", ["classic", "argentina"])
def test_review_judges_any_legal_move_and_by_what_was_known_alone(preset):
    rng, mistakes = random.Random(1), 0
    match = Match.new("carioca", 3, preset, {"contracts": ["TT"]}, seed=5)
    for _ in range(40):
        move = random_move(match, rng)
        found = verdict(restarted(match), move)
        assert verdict(shuffle_unknown(match, match.turn, rng), move) == found
        mistakes += found.mistake
        match.play(move)
    assert mistakes


@pytest.mark.parametrize(
    ("phase", "move", "reason"),
    [
        ("draw", "take", Reason("take_light", {"points": 3})),
        ("play", "discard AC", Reason("cuts_losses", {"points": 15})),
    ],
)
def test_a_move_that_only_lightens_the_hand_says_so(phase, move, reason):
    match = carioca(f"AC 4C 5C 9C KC 2H 8S | {RIVAL}", contract="real", phase=phase, discard="3H")
    assert conclude(reason_for(match.view(0), read_move(move))) == reason
