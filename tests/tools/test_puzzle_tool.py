"""The miner and the grading."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from game import Match
from game.puzzles import Puzzle, best_line
from scenes.screens.puzzles.shipped import puzzles_of
from tools.puzzles import grading
from tools.puzzles.__main__ import MINERS, main
from tools.puzzles.finds import NEAR_TWINS, Find, choose, likeness


@pytest.mark.parametrize(("game", "deals"), [("cuarenta", "8"), ("carioca", "2")])
def test_what_it_mines_is_sound_and_can_be_graded(game, deals, tmp_path):
    main(["mine", game, "--deals", deals, "--keep", "1", "--folder", str(tmp_path)])
    main(["grade", game, "--folder", str(tmp_path)])
    (puzzle,) = map(Puzzle.read, json.loads((tmp_path / f"{game}.json").read_text()))
    line = best_line(Match.from_position(puzzle.position), 0)
    assert (line.succeeds, tuple(map(str, line.moves))) == (True, puzzle.solution)


def test_grading_nothing_says_what_to_do(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["grade", "carioca", "--folder", str(tmp_path)])
    assert "mine first" in capsys.readouterr().err


@pytest.mark.parametrize("game", MINERS)
def test_no_two_shipped_puzzles_are_near_twins(game):
    traits = map(MINERS[game].traits, puzzles_of(game))
    assert max(likeness(one, other) for one, other in combinations(traits, 2)) < NEAR_TWINS


def test_a_puzzle_in_other_suits_is_a_twin():
    puzzle = puzzles_of("cuarenta")[0]
    twin = Puzzle.read(json.loads(json.dumps(vars(puzzle)).translate(str.maketrans("CDHS", "DHSC"))))
    assert twin.id != puzzle.id
    assert choose([Find(twin, "a", 1), Find(puzzle, "b", 2)], 2, MINERS["cuarenta"].traits) == [puzzle]


@pytest.mark.parametrize("game", MINERS)
def test_the_shipped_grades_follow_from_the_lines_and_the_misses(game):
    assert grading.graded(puzzles_of(game)) == puzzles_of(game)


def test_longer_lines_and_more_misses_are_harder():
    short, *_, long = (replace(each, missed_by=()) for each in puzzles_of("cuarenta"))
    missed = replace(long, missed_by=("nico", "vale"))
    assert [each.grade for each in grading.graded([missed, long, short])] == [1, 2, 4]
    assert grading.difficulty(short) < grading.difficulty(long) < grading.difficulty(missed)


def test_a_beginner_misses_some_and_solves_others():
    assert {grading.solves("easy", puzzle) for puzzle in puzzles_of("cuarenta")[::20]} == {True, False}
