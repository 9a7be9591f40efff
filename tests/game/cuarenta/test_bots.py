"""How the three levels play, and what `hard` says as a coach."""

import pytest

from game import Match, make_bot
from game.bots import conclude
from game.catalog import make_coach
from game.cuarenta.bots.outlook import outlooks
from game.cuarenta.moves import read_move
from tests.support.positions import cuarenta

STOCK = "AC 2C 3C 4C 6C 7C JC QC KC AD"
COACH = make_coach("cuarenta")


def choice(level, match, seed=0):
    return str(make_bot("cuarenta", level, seed).choose(match.view(match.turn)))


def review(match, move):
    return conclude(COACH.review(match.view(match.turn), read_move(move)))


def test_normal_beats_easy():
    won = 0
    for game in range(40):
        match, seat = Match.new("cuarenta", seed=game // 2), game % 2
        while match.outcome is None:
            match.play(choice("normal" if match.turn == seat else "easy", match))
        won += seat in match.outcome.winners
    assert won >= 28


def test_easy_sometimes_misses_a_sum_and_the_end_of_a_run():
    match = cuarenta("5H KS KH|2S QH JS", "2H 3H 6H 7H", stock=STOCK, options={"runs": "by_hand"})
    moves = {choice("easy", match, seed) for seed in range(40)}
    assert moves == {"KS", "5H x 2H 3H 6H 7H", "5H x 2H 3H 6H"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_win_is_taken_before_a_bigger_capture(level):
    match = cuarenta("4H KS|2S QH", "4S 5H 6H 7H KH", last="KH", stock=STOCK, scores=[38, 20])
    assert choice(level, match) == "KS x KH"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_card_left_is_one_that_nobody_can_match(level):
    assert choice(level, cuarenta("5H QS|2S QH", stock=STOCK)) == "5H"


@pytest.mark.parametrize(("count_limit", "move"), [(40, "4H x 4S 5H 6H 7H JH"), (30, "KS x KH")])
def test_hard_plays_for_the_count_only_where_the_count_can_win(count_limit, move):
    # The run makes sure of the count, and the other seat takes it if it is left.
    hands, table = "4H KS|4D AS", "2H 4S 5H 6H 7H JH KH"
    options = {"count_limit": count_limit}
    match = cuarenta(hands, table, last="KH", pile=14, scores=[32, 32], options=options)
    assert choice("hard", match) == move


def three_caidas(seat):
    return [{"seat": seat, "card": rank + "H", "base": rank + "S", "caida": True} for rank in "A23"]


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("four_caidas", "card"), [(False, "2D"), (True, "KS")])
def test_a_fourth_caida_is_taken_before_a_far_bigger_capture(level, four_caidas, card):
    keys = {"stock": STOCK, "plays": three_caidas(0), "options": {"four_caidas": four_caidas}}
    match = cuarenta("2D KS|3D 4D", "2H 3H 4H 5H 6H 7H JH KH", last="KH", pile=10, **keys)
    assert choice(level, match).startswith(card)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_card_is_left_to_a_rival_who_has_three_caidas(level):
    keys = {"plays": three_caidas(1), "options": {"four_caidas": True}}
    assert choice(level, cuarenta("5H QS|5D QH", "5S 4H", stock=STOCK, **keys)) == "5H x 5S"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("limit", "move"), [(38, "QS"), (30, "5H x 5S")])
def test_a_limpia_is_feared_only_while_it_pays(level, limit, move):
    keys = {"scores": [20, 36], "options": {"limpia_limit": limit, "count_limit": 30}}
    assert choice(level, cuarenta("5H QS|4D KH", "4H 5S", **keys)) == move


def test_thinking_is_sliced_and_can_be_hurried_at_any_point():
    match = Match.new("cuarenta", 4, seed=1)
    view = match.view(match.turn)
    conclude(COACH.think(view))
    slices = sum(1 for _ in COACH.think(view))
    assert slices > 50
    for patience in 0, 5, slices // 2:
        hurry = iter([False] * patience + [True]).__next__  # Asking once more would raise.
        assert conclude(COACH.think(view, hurry)) in match.moves()


def test_thinking_that_was_cut_short_leaves_no_trace():
    match = cuarenta("5H QS|5C QH", "5S 6H 7H", stock=STOCK, options={"ronda": 2, "count_limit": 30})
    verdicts = []
    for patience in 0, 60:
        outlooks.cache_clear()
        conclude(COACH.think(match.view(0), iter([False] * patience + [True]).__next__))
        verdicts.append(review(match, "QS"))
    assert verdicts[0] == verdicts[1] and verdicts[0].cost


@pytest.mark.parametrize(
    ("hands", "stock"), [("5H QS|5C QH", STOCK), ("5H QS|5C QH", ""), ("5H QS|5C QH|5D 4S|6S 7S", "")]
)
def test_review_finds_a_planted_blunder(hands, stock):
    match = cuarenta(hands, "5S 6H 7H", last="5S", stock=stock)
    verdict = review(match, "QS")
    assert verdict.mistake
    assert verdict.cost > 2
    assert verdict.chances[0] - verdict.chances[1] == pytest.approx(verdict.cost / 40)
    assert (str(verdict.advice.move), verdict.advice.reason.facts["other"]) == (
        "5H x 5S 6H 7H",
        read_move("QS"),
    )
    assert review(match, "5H x 5S 6H 7H").cost == 0


def test_review_counts_the_end_of_a_run_overlooked():
    match = cuarenta("5H KS|2S QH", "5S 6H 7H JH", stock=STOCK, options={"runs": "by_hand"})
    assert review(match, "5H x 5S 6H").mistake


def test_review_flags_nothing_in_a_forced_line():
    match = cuarenta("5H 5D|2S 2H", "5S")
    for move in "5D x 5S", "2H", "5H", "2S x 2H", "deal":
        verdict = review(match, move)
        assert (verdict.cost, verdict.advice.reason.code) == (0, "only_move")
        match.play(move)


def test_review_takes_sampling_luck_for_no_mistake():
    # With no J left, a Q and a K that nobody can match are as good as each other.
    match = cuarenta("QS KS 5H|2S 3S 4S", stock="AC 2C 3C 4C 5C 6C 7C AD 5D 6D")
    assert not any(review(match, move).mistake for move in ("QS", "KS"))


@pytest.mark.parametrize(("chicas", "low", "high"), [([0, 0], 0.25, 0.75), ([1, 0], 0.5, 1), ([1, 1], 0, 1)])
def test_chances_are_of_winning_the_whole_mesa(chicas, low, high):
    match = cuarenta("5H QS|QH", "KH", scores=[38, 38], dealer=0, chicas=chicas, options={"length": "mesa"})
    assert review(match, "QS").chances == (high, low)
    assert conclude(COACH.winning_chance(match.view(0))) == high
    for move in "QS", "QH x QS KH":
        match.play(move)
        assert conclude(COACH.winning_chance(match.view(0))) == low
