"""The tournament's rules, and what the events, views and previews say of them."""

import pytest

from game import Match
from game.cuarenta.events import Award, ChicaWon
from game.cuarenta.moves import read_move
from game.cuarenta.options import PRESETS
from game.cuarenta.scoring import still_paid
from game.cuarenta.view import preview, wins_by
from tests.support.play import restarted
from tests.support.positions import after, cuarenta

THREE_CAIDAS = "AS", "AD x AS", "3S", "3D x 3S", "5S", "5D x 5S"
NEXT_DEAL = "7S 2C 4C 6C JC 7D 2D 4D 6D JD"


def on_three_caidas(hands="AS 3S 5S 7S|AD 3D 5D 7D", **keys):
    match = cuarenta(hands, "KH", options={"four_caidas": True, "length": "mesa"}, **keys)
    after(match, *THREE_CAIDAS)
    return match


@pytest.mark.parametrize(("move", "caida"), [("5S x 5D", True), ("5S x 2D 3D", False), ("4S x 4D 5D", False)])
def test_a_play_and_its_preview_say_whether_it_is_a_caida(move, caida):
    match = cuarenta("4S 5S|KH QH", "2D 3D 4D 5D", last="5D")
    foreseen, _ = preview(match.view(0), read_move(move))
    assert match.play(move)[0] == foreseen
    assert foreseen.caida == caida


@pytest.mark.parametrize(("score", "by", "zapatero"), [(0, "four_caidas", False), (32, "points", True)])
def test_the_fourth_caida_is_foreseen_and_says_why_it_won(score, by, zapatero):
    match = on_three_caidas(scores=[0, score])
    match.play("7S")
    assert (match.view(0).caidas_in_a_row, match.view(0).won_by) == ((0, 3), None)
    assert wins_by(match.view(1), read_move("7D x 7S")) == by
    assert ChicaWon(1, zapatero, by) in match.play("7D x 7S")
    assert restarted(match).view(0).won_by == by


def test_a_row_crosses_a_deal_and_a_saved_position():
    match = restarted(on_three_caidas("AS 3S 5S|AD 3D 5D", stock=NEXT_DEAL))
    assert after(match, "7S", "7D x 7S")["winner"] == 1


def test_a_row_does_not_cross_a_hand():
    match = on_three_caidas("AS 3S 5S|AD 3D 5D")
    assert match.view(0).caidas_in_a_row == (0, 3)
    match.play("deal")
    assert match.view(0).caidas_in_a_row == (0, 0)


def test_four_of_a_kind_says_why_it_won():
    match = cuarenta("|KS", stock="7C 7D 7H 7S AC AH 2H 3H 4H 5H", turn=1)
    assert ChicaWon(0, False, "four_of_a_kind") in match.play("KS")
    assert match.view(1).won_by == "four_of_a_kind"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"plays": [{"seat": 1, "card": "5D", "base": "5S", "caida": True}] * 4}, "has been won"),
        ({"plays": [{"seat": 1, "card": "5D", "caida": True}]}, "must be a match"),
    ],
)
def test_an_impossible_row_is_refused(change, named):
    with pytest.raises(ValueError, match=named):
        Match.from_position(on_three_caidas().position() | change)


@pytest.mark.parametrize(
    ("table", "pile", "score", "unpaid"),
    [("AS 2S 3S", 19, 0, "short"), ("", 21, 30, "limit"), ("", 21, 28, None)],
)
def test_a_count_says_why_it_paid_nothing(table, pile, score, unpaid):
    match = cuarenta("|KS", table, turn=1, pile=pile, scores=[score, 0], preset="torneo", options={})
    match.play("KS")
    (count,) = restarted(match).view(1).awards
    assert (count.kind, count.side, count.unpaid) == ("count", 0, unpaid)


def test_a_limpia_says_when_its_caida_includes_it():
    match = cuarenta("5S|KH", "5D", last="5D", preset="torneo", options={})
    assert [award.unpaid for award in preview(match.view(0), read_move("5S x 5D"))[1]] == [None, "included"]


@pytest.mark.parametrize(("score", "falla"), [(12, [Award("falla", 1, 2)]), (14, [])])
def test_the_falla_follows_the_count_unless_that_has_won(score, falla):
    match = cuarenta("|KS", turn=1, pile=0, scores=[0, score], options={"falla": True})
    match.play("KS")
    assert list(restarted(match).view(0).awards) == [Award("count", 1, 26), *falla]


@pytest.mark.parametrize(
    ("preset", "score", "kinds"),
    [
        ("classic", 38, "caida count"),
        ("quito", 38, "caida"),
        ("quito", 30, "caida limpia count"),
        ("torneo", 30, "caida falla"),
    ],
)
def test_what_a_side_can_still_earn(preset, score, kinds):
    assert still_paid(PRESETS[preset], score) == tuple(kinds.split())
