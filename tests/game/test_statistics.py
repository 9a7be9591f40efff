"""Finished matches added up."""

import gc
import json
import weakref
from dataclasses import replace

import pytest

from game import Match
from game.names import twins
from game.record import Identity
from game.results import Result, result_of
from game.statistics import ANYBODY, Person, Tallies, Tally
from tests.support.finished import blundered, finished, played
from tests.support.positions import cuarenta
from tests.support.scenes import seats

ANA = Person("Ana")


def quick(won, seed, *who):
    """One play decides it: a caída y limpia by seat 0, or by seat 1 if that is not to win."""
    who = who or ("Ana", "easy")
    hands = ["5S", "5C", "KH", "KC"][: len(who)]
    start = cuarenta("|".join(hands), "5D", last="5D", scores=[36, 36]).position()
    if not won:
        start |= {"dealer": 0, "turn": 1}
    match = Match.from_position(start, seed, seats(*who))
    return played(match, *match.moves())


def added(*matches):
    tallies = Tallies()
    for match in matches:
        tallies.add(match)
    return tallies


def test_wins_and_streaks_by_level_and_against_anybody():
    results = [(1, "easy"), (1, "easy"), (1, "hard"), (0, "hard"), (1, "easy")]
    tallies = added(*(quick(won, seed, "Ana", level) for seed, (won, level) in enumerate(results)))
    found = tallies.of(ANA, "cuarenta", assisted=False)
    figures = {key: (each.matches, each.wins, each.streak, each.best_streak) for key, each in found.items()}
    assert figures == {"easy": (3, 3, 3, 3), "hard": (2, 1, 0, 1), ANYBODY: (5, 4, 1, 3)}
    assert (found[ANYBODY].caidas, found[ANYBODY].limpias) == (4, 4)
    assert tallies.of(ANA, "carioca", assisted=False) == {}


def test_partners_share_the_win_but_not_the_caida():
    tallies = added(quick(True, 0, "Ana", "easy", "Beto", "normal"))
    ana, beto = (tallies.of(Person(name), "cuarenta", False)["normal"] for name in ("Ana", "Beto"))
    assert (ana.wins, ana.caidas, beto.wins, beto.caidas) == (1, 1, 1, 0)


@pytest.mark.parametrize(
    ("who", "level"),
    [(("Ana", "easy", "hard", "easy"), "easy"), (("Ana", "Beto", "hard", "Caro"), "human")],
)
def test_a_partner_is_no_opponent(who, level):
    assert list(added(quick(True, 0, *who)).of(ANA, "cuarenta", False)) == [level, ANYBODY]


@pytest.mark.parametrize("bonus", ["four", "ten"])
def test_a_caida_en_ronda_is_one_caida(bonus):
    options = {"caida_en_ronda": bonus}
    start = cuarenta("5S | 5C", pile=30, options=options, rondas=[None, 5], dealer=0, turn=1, scores=[26, 0])
    match = played(Match.from_position(start.position(), 0, seats("Ana", "easy")), "5C", "5S x 5C")
    assert "caida_en_ronda" in [getattr(event, "kind", "") for event in match.events()]
    assert added(match).of(ANA, "cuarenta", False)[ANYBODY].caidas == 1


def test_the_average_of_a_mesa_is_by_chica():
    match = finished("cuarenta", preset="quito")
    views = (match.after(step).public_view() for step in range(match.length + 1))
    finals = [view.scores[0] for view in views if view.winner is not None]
    assert len(finals) > 1
    assert added(match).of(ANA, "cuarenta", False)[ANYBODY].average == sum(finals) / len(finals)


def test_carioca_counts_rounds_closed_and_points_by_round():
    match = finished("carioca", "Ana", "Beto", "hard")
    sheet, tallies = match.public_view().sheet, added(match)
    for seat, name in enumerate(("Ana", "Beto")):
        tally = tallies.of(Person(name), "carioca", False)["hard"]
        assert tally.closed == [row[seat] for row in sheet].count(0)
        assert tally.average == match.outcome.scores[seat] / 2
    assert added(blundered("carioca")).of(ANA, "carioca", False)["easy"] == Tally(1, rounds=1, points=10)


def test_assisted_matches_are_kept_apart():
    helped = quick(False, 1)
    helped.assisted = True
    tallies = added(quick(True, 0), helped, quick(True, 2))
    assert tallies.of(ANA, "cuarenta", False)[ANYBODY].streak == 2
    assert tallies.of(ANA, "cuarenta", True)[ANYBODY].matches == 1


def test_a_copy_counts_once_and_an_unfinished_match_not_at_all():
    copy = quick(True, 0)
    copy.assisted, copy.notes = True, {"seat 0": {}}
    assert added(quick(True, 0), copy, quick(True, 1).after(0)).played == {ANA: 1}


def test_people_without_names_are_told_apart():
    assert set(added(quick(True, 0, "easy", "", " Ana ", "")).played) == {Person("", 1), ANA, Person("", 3)}


def test_no_match_is_kept():
    match = quick(True, 0)
    tallies, alive = added(match), weakref.ref(match)
    del match
    gc.collect()
    assert tallies.played and alive() is None


def test_a_branch_is_never_counted_and_a_repeat_is():
    match = quick(True, 0)
    match.identity = Identity("a1")
    branch, again = (played(each, "5S x 5D") for each in (match.branch(0), match.again()))
    branch.identity, again.identity = replace(branch.identity, id="b2"), replace(again.identity, id="c3")
    assert added(match, branch).of(ANA, "cuarenta", False)[ANYBODY].caidas == 1
    assert added(match, branch, again).played == {ANA: 2}


def test_a_name_is_one_person_however_it_is_typed():
    spellings = ["josé", "José", "Jose\u0301", " JOSÉ ", "Jose"]
    tallies = added(*(quick(True, seed, name, "easy") for seed, name in enumerate(spellings)))
    assert tallies.played == {Person("José"): 4, Person("Jose"): 1}
    assert tallies.of(Person("josé"), "cuarenta", False)[ANYBODY].streak == 4


@pytest.mark.parametrize("won", [True, False])
def test_of_two_namesakes_in_an_old_match_the_winner_keeps_the_win(won):
    tally = added(quick(won, 0, "Ana", "ana")).of(ANA, "cuarenta", False)[ANYBODY]
    assert (tally.matches, tally.wins, tally.caidas) == (1, 1, 1)


def test_twins_are_people_who_share_a_name():
    assert twins(seats("José", "", "jose\u0301", "", "easy")) == [0, 2]
    assert twins(seats("Nico", "easy", "Jose", "José")) == []


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_a_stored_result_adds_up_as_its_match_does(game):
    match, tallies = finished(game), Tallies()
    stored = Result.from_data(json.loads(json.dumps(result_of(match).as_data())))
    tallies.add_result(stored)
    by_hand = Tally()
    by_hand.add(match, 0, 0 in match.outcome.winners)
    assert stored == result_of(match)
    assert tallies.of(ANA, game, False)[ANYBODY] == by_hand
