"""Puzzles, from a game's set-up to the verdict."""

import json

import pygame
import pytest

from game import Match
from game.catalog import GAMES, rules_of
from game.puzzles import Puzzle
from game.record import Seat
from scenes.art.theme import ROSE
from scenes.games import FRONT_ENDS
from scenes.screens.puzzles.shipped import puzzles_of
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, ground_of, lit, moves
from tools.driver import Driver
from tools.hands import Keyboard, Mouse

# The 6 is safe, and the jack then falls. A jack left first loses the chica to a caída.
BAIT = Puzzle(
    cuarenta("6H JD|JC", "5D 7H", scores=[38, 38], dealer=0).position(), ("6H", "JC", "JD x JC"), "lead"
)
# The 7 fits the trio, but only in the escalera does it make room for the 8.
BRIDGE = Puzzle(
    carioca("7H 8H KC QD|4D", "7C 7D 7S", "3H 4H 5H 6H", "QC QH QS").position(),
    ("add 7H 1", "add 8H 1", "add QD 2", "discard KC"),
    "bridge",
)


def open_list(driver, game):
    driver.app.home()
    driver.frame()
    driver.click(game)
    driver.click("puzzles")


@pytest.fixture
def pose(driver, monkeypatch):
    """Opens a puzzle of the test's own, which takes the place of the first."""

    def pose(puzzle):
        game = puzzle.position["game"]
        monkeypatch.setattr(
            "scenes.screens.puzzles.scene.puzzles_of", lambda _: [puzzle, *puzzles_of(game)[1:]]
        )
        open_list(driver, game)
        driver.click("solve")

    return pose


def make(driver, *texts, hands=Mouse):
    for text in texts:
        hands(driver).make(rules_of(driver.match.game).read_move(text))
        driver.wait_for(lambda: not (driver.table.narration or driver.table.busy))


def solve(driver, hands=Mouse):
    solution = driver.table.puzzle.solution
    while not driver.table.ending:
        make(driver, solution[driver.match.length], hands=hands)


@pytest.mark.parametrize("game", GAMES)
def test_one_of_every_theme_is_solved_at_the_table(driver, game):
    samples = {puzzle.theme: (number, puzzle) for number, puzzle in enumerate(puzzles_of(game), 1)}
    assert samples.keys() == FRONT_ENDS[game].words.puzzles.themes.keys()
    open_list(driver, game)
    for number, puzzle in samples.values():
        driver.click(f"shelf:{puzzle.grade}")
        while f"puzzle:{number}" in driver.controls:  # One press chooses it, and the next opens it.
            driver.click(f"puzzle:{number}")
        solve(driver)
        assert driver.says("Solved!")
        driver.click("list")
        assert driver.controls[f"puzzle:{number}"].label == f"Puzzle {number}, solved"
    assert driver.says(f"Solved: {len(samples)} of 200")
    assert (
        driver.app.storage.library.paths(finished=False)
        == driver.app.storage.library.paths(finished=True)
        == []
    )


def test_cuarenta_shows_both_hands_and_carioca_only_ones_own(driver, pose):
    pose(BAIT)
    assert faces(driver, "hand", 1) == "JC"
    assert driver.says("Win the chica in this deal. Both hands are open")
    pose(BRIDGE)
    assert faces(driver, "hand", 1) == "None"


def test_a_wrong_play_is_refuted_and_can_be_tried_again(driver, pose):
    pose(BAIT)
    make(driver, "JD")
    assert moves(driver.match) == ["JD", "JC x JD"]
    assert driver.says("Don Ramón takes J♦ with the J♣. Then Don Ramón wins the chica")
    driver.click("again")
    assert (moves(driver.match), faces(driver, "hand")) == ([], "6H JD")
    solve(driver, Keyboard)
    assert driver.says("Solved!")


def test_a_wrong_add_is_played_out_and_only_it_is_taken_back(driver, pose):
    pose(BRIDGE)
    make(driver, "add QD 2", "add 7H 0")
    assert moves(driver.match)[2:] == ["discard KC"]
    assert driver.says("left holding: 8♥")
    driver.click("again")
    assert moves(driver.match) == ["add QD 2"]
    driver.key(pygame.K_ESCAPE)
    assert driver.says("Solved: 0 of 200")


def test_a_discard_made_too_soon_fails(driver, pose):
    pose(BRIDGE)
    make(driver, "discard KC")
    assert driver.says("left holding: 7♥ 8♥ Q♦")


def test_any_other_line_that_closes_is_accepted(driver, pose):
    pose(BRIDGE)
    make(driver, "add QD 2", "add 7H 1", "add 8H 1", "discard KC")
    assert driver.says("Solved!")


def test_no_card_can_be_played_while_a_line_plays_itself(driver, pose):
    pose(BRIDGE)
    driver.app.change(speed="normal")
    Mouse(driver).make(rules_of("carioca").read_move("add 7H 0"))
    driver.wait_for(lambda: not driver.table.busy)
    assert driver.says("That lets it slip")
    assert [each for each in driver.controls.values() if each.role == "card"] == []


def test_a_hint_gives_the_idea_and_then_the_move(driver, pose):
    pose(BAIT)
    driver.click("hint")
    assert driver.says("Work out the answer to each card")
    driver.click("hint")
    assert driver.says("Play the 6♥")
    assert lit(driver) == {"6H"}


def test_watching_the_solution_does_not_solve_it(driver, pose):
    pose(BAIT)
    driver.click("solution")
    driver.wait_for(lambda: driver.table.ending)
    assert moves(driver.match) == list(BAIT.solution)
    driver.click("leave")
    assert driver.says("Solved: 0 of 200")


def test_the_solution_takes_its_cards_from_the_tray_too(driver, pose):
    pose(next(puzzle for puzzle in puzzles_of("carioca") if puzzle.theme == "one_go" and puzzle.grade == 1))
    driver.click("arrange")
    driver.click("solution")
    driver.wait_for(lambda: driver.table.ending)
    assert (faces(driver, "hand"), faces(driver, "tray")) == ("", "")


def solve_the_first(driver, name):
    driver.app.storage.remember(
        cuarenta_setup={
            "players": 2,
            "seats": [{"name": name, "level": "human"}, {"name": "", "level": "easy"}],
        }
    )
    open_list(driver, "cuarenta")
    driver.click("solve")
    solve(driver)


def test_each_person_goes_on_where_they_were_after_a_restart(tmp_path):
    with Driver(tmp_path, painting=False) as driver:
        solve_the_first(driver, "Ñusta")
        driver.click("next")
        assert driver.says("Puzzle 2 ")
        solve(driver)
        solve_the_first(driver, "Beto")
        assert driver.says("Puzzle 1 ")
    with Driver(tmp_path, painting=False) as driver:
        solve_the_first(driver, " ÑUSTA")
        assert driver.says("Puzzle 3 ")


def test_progress_follows_a_person_through_a_renaming(driver):
    storage = driver.app.storage
    storage.welcome([Seat("Ana")])
    solve_the_first(driver, "Ana")
    storage.change_people(lambda household: household.renaming("Ana", "Anita"))
    solve_the_first(driver, "Anita")
    assert driver.says("Puzzle 2 ")


@pytest.mark.parametrize("spoilt", ["all of them", {"ana": 7, "beto": ["0123456789"]}])
def test_spoilt_progress_is_named_and_kept(driver, tmp_path, spoilt):
    driver.app.storage.remember(cuarenta_puzzles=spoilt)
    solve_the_first(driver, "Ana")
    assert driver.says("“cuarenta_puzzles” must be")
    stored = json.loads((tmp_path / "settings.json").read_text())
    assert stored["cuarenta_puzzles_damaged"] == spoilt
    assert stored["cuarenta_puzzles"]["ana"] == [puzzles_of("cuarenta")[0].id]
    assert ("beto" in stored["cuarenta_puzzles"]) == ("beto" in spoilt)


def test_the_last_puzzle_leads_back_to_the_list(driver):
    *others, last = puzzles_of("cuarenta")
    driver.app.storage.remember(cuarenta_puzzles={"ana": [each.id for each in others]})
    solve_the_first(driver, "Ana")
    assert driver.match.after(0).position() == Match.from_position(last.position).position()
    assert "next" not in driver.controls
    driver.click("list")
    assert driver.says("Solved: 200 of 200")


@pytest.mark.parametrize(("puzzle", "slip"), [(BAIT, "JD"), (BRIDGE, "discard KC")])
def test_the_verdict_spares_the_solvers_name(driver, pose, puzzle, slip):
    pose(puzzle)
    make(driver, slip)
    assert driver.says("Your slip was to ")
    assert not ground_of(driver, ROSE).colliderect(driver.table.board.places["plate 0"])
