"""The deeds found in a match, and the feats that they earn."""

import pytest

from game import Match
from game.carioca.deeds import deeds as carioca_deeds
from game.carioca.events import RoundEnded
from game.cuarenta.deeds import deeds
from game.cuarenta.events import Award, ChicaWon
from game.events import Outcome
from game.feats import bests_of, earned
from game.results import result_of
from tests.support.finished import finished, played
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seated


def feats(match, *moves):
    return [earned(bests) for bests in bests_of(played(match, *moves))]


@pytest.mark.parametrize(
    ("start", "moves", "feat"),
    [
        (cuarenta("5S KH | KC 3C", "5D", last="5D"), ["5S x 5D"], "caida_y_limpia"),
        (cuarenta("5S KH | KC 3C", "5D"), ["5S x 5D"], None),
        (cuarenta("5S KH | KC 3C", "5D 2C", last="5D"), ["5S x 5D"], None),
        (cuarenta("2S KH | KC 3C", "2D 3D 4D 5D 6D 7D"), ["2S x 2D 3D 4D 5D 6D 7D"], "long_run"),
        (cuarenta("2S KH | KC 3C", "2D 3D 4D 5D 6D"), ["2S x 2D 3D 4D 5D 6D"], None),
        (
            cuarenta("5S 3S AS | 3C AC", "KD 5D", last="5D"),
            ["5S x 5D", "3C", "3S x 3C", "AC", "AS x AC"],
            "three_caidas",
        ),
        (cuarenta("5S 3S AS | 3C AC", "KD 5D"), ["5S x 5D", "3C", "3S x 3C", "AC", "AS x AC"], None),
        (carioca("9C 9D 9H 4C 4D 4H KS | 2C"), ["open 9C 9D 9H / 4C 4D 4H", "discard KS"], "perfect_round"),
        (
            carioca("9C 9D 9H 4C 4D 4H 2C 2D 2H KS QS | 3C", contract="TTT"),
            ["open 9C 9D 9H / 4C 4D 4H / 2C 2D 2H"],
            "no_jokers",
        ),
        (
            carioca("9C 9D 9H 4C 4D 4H 2C 2D * KS QS | 3C", contract="TTT"),
            ["open 9C 9D 9H / 4C 4D 4H / 2C 2D *"],
            None,
        ),
    ],
)
def test_a_feat_is_earned_by_what_it_says_and_not_by_less(start, moves, feat):
    assert feats(start, *moves) == [[feat] if feat else [], []]


@pytest.mark.parametrize(("rival_opens", "expected"), [(False, ["caught"]), (True, [])])
def test_closing_a_turn_after_opening_is_not_perfect_but_may_catch_the_others(rival_opens, expected):
    start = carioca("9C 9D 9H 4C 4D 4H KS QS | 2C 2D 2H 3C 3D 3H AS | 7C", stock="5S 6S 9S")
    rival = ["open 2C 2D 2H / 3C 3D 3H"] * rival_opens
    moves = ["open 9C 9D 9H / 4C 4D 4H", "discard KS", "draw", *rival, "discard 5S", "draw", "discard 6S"]
    assert feats(start, *moves, "draw", "add 9S 0", "discard QS")[0] == expected


@pytest.mark.parametrize(("ours", "theirs", "comeback"), [(10, 38, True), (12, 38, False), (10, 36, False)])
def test_a_comeback_is_from_10_against_38_and_is_both_partners(ours, theirs, comeback):
    events = [
        Award("count", 0, ours),
        Award("count", 1, theirs),
        Award("count", 0, 40 - ours),
        ChicaWon(0, False),
    ]
    assert [deed.seat for deed in deeds(events, 4) if deed.kind == "comeback"] == [0, 2] * comeback


def test_four_of_a_kind_goes_to_whoever_was_dealt_it():
    match = next(match for seed in range(3000) if (match := Match.new("cuarenta", seed=seed)).outcome)
    assert [seat for seat, each in enumerate(feats(match)) if each == ["four_of_a_kind"]] == [
        *match.outcome.winners
    ]


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [
        ([(0, 9, 9), (0, 9, 9), (0, 9, 9)], ["three_closes"]),
        ([(0, 9, 9), (0, 9, 9), (5, 0, 9), (0, 9, 9)], []),
        ([(20, 0, 9), (0, 50, 50)], ["last_to_first"]),
        ([(20, 0, 30), (0, 50, 50)], []),
        ([(20, 0), (0, 50)], []),
    ],
)
def test_the_feats_of_the_score_sheet(rounds, expected):
    endings = [RoundEnded("closed", points.index(0), (), points) for points in rounds]
    found = carioca_deeds([*endings, Outcome((0,), ())], len(rounds[0]))
    assert [feat for seat, kind, size in found if seat == 0 for feat in earned({kind: size})] == expected


def test_a_zapateria_is_counted_for_both_who_gave_it_and_who_suffered_it():
    start = seated(cuarenta("5S KH | KC 3C", "5D", last="5D", scores=[38, 8]), "Ana", "Beto")
    giver, sufferer = (part.counts for part in result_of(played(start, "5S x 5D")).parts)
    assert (giver["zapaterias"], sufferer["zapatero"]) == (1, 1)
    assert "zapatero" not in giver and "zapaterias" not in sufferer


def test_rondas_are_counted_for_whoever_announced_them():
    match = finished("cuarenta", "Ana", "Beto", preset="quito")
    announced = [event.seat for event in match.events() if isinstance(event, Award) and event.kind == "ronda"]
    assert announced
    assert [part.counts.get("rondas", 0) for part in result_of(match).parts] == [
        *map(announced.count, (0, 1))
    ]
