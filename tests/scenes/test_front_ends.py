"""What each front end supplies shows on the shared screen that it is for."""

import pygame
import pytest

from game import Match
from game.review import beginnings
from game.statistics import Tally
from scenes.games import FRONT_ENDS
from scenes.screens.keys import Keys
from tests.support.finished import blundered, finished
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seats, sit


def test_the_menu_says_what_each_game_is(driver):
    assert driver.says("Cuarenta Ecuador's") and driver.says("Carioca The rummy")


@pytest.mark.parametrize(("game", "players"), [("cuarenta", 2), ("carioca", 3)])
def test_the_set_up_begins_with_the_usual_table(driver, game, players):
    driver.click(game)
    assert driver.controls[f"players:{players}"].value


def test_the_length_chosen_is_the_length_played(driver):
    for key in ("cuarenta", "length:mesa", "play"):
        driver.click(key)
    assert driver.match.options.length == "mesa"


def test_back_to_the_preset_forgets_the_house_rules(driver):
    for key in ("cuarenta", "preset:quito", "house", "runs:by_hand", "reset", "done", "play"):
        driver.click(key)
    assert driver.match.options == Match.new("cuarenta", preset="quito").options


def test_four_at_cuarenta_are_told_who_their_partners_are(driver):
    driver.click("cuarenta")
    assert not driver.says("Partners sit opposite")
    driver.click("players:4")
    assert driver.says("Partners sit opposite")


def test_the_page_of_keys_has_those_of_both_tables(driver):
    driver.app.push(Keys(driver.app))
    assert driver.says("1 – 5 Play that card") and driver.says("D Draw from the stock")


@pytest.mark.parametrize(("game", "unit"), [("cuarenta", "hand"), ("carioca", "round")])
def test_the_replay_names_its_long_steps(driver, game, unit):
    sit(driver, finished(game))
    driver.click("replay")
    assert [driver.controls[key].label for key in ("earlier", "later")] == [
        f"Previous {unit}",
        f"Next {unit}",
    ]
    driver.click("later")
    assert driver.says(f"{unit.title()} 2")


@pytest.mark.parametrize(
    ("game", "first", "last"),
    [("cuarenta", "Hand 1", "Hand 2"), ("carioca", "Round 1  ·  Two trios", "Round 2")],
)
def test_the_log_opens_at_its_end_and_the_wheel_takes_it_back(driver, game, first, last):
    match = finished(game, "Ana", "Beto")
    sit(driver, match.after(beginnings(match)[1]))
    driver.click("reveal")
    driver.key(pygame.K_l)
    assert driver.says(last) and not driver.says(first)
    driver.post(pygame.MOUSEWHEEL, y=99)
    driver.frame()
    assert driver.says(first) and not driver.says(last)


@pytest.mark.parametrize(
    ("game", "options", "progress"),
    [("cuarenta", {"length": "mesa"}, "chicas 0–0"), ("carioca", {}, "Round 1 of 7")],
)
def test_the_list_of_matches_says_how_far_each_has_come(driver, game, options, progress):
    sit(driver, Match.new(game, options=options, seed=1, seats=seats("Ana", "Beto")))
    driver.table.sitting.store()
    driver.app.home()
    driver.click("matches")
    driver.wait_for(lambda: driver.says(progress), frames=100)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("cuarenta", ["Your chance of winning", "Hand 1  ·  The score was 38–38", "0 to deal"]),
        ("carioca", ["The lowest score wins", "Round 1  ·  Two trios", "holds one card"]),
    ],
)
def test_the_review_shows_the_goal_the_stakes_and_the_position(driver, game, words):
    sit(driver, blundered(game))
    driver.click("review")
    driver.wait_for(lambda: driver.app.scene.items)
    assert [each for each in words if not driver.says(each)] == []


def test_each_figure_of_the_statistics_is_in_its_own_column():
    tally = Tally(caidas=7, limpias=3, closed=2, rounds=4, points=100)
    assert {game: front.figures(tally) for game, front in FRONT_ENDS.items()} == {
        "cuarenta": {"Caídas": 7, "Limpias": 3, "Points per chica": 25},
        "carioca": {"Rounds played": 4, "Rounds closed": 2, "Points per round": 25},
    }


def test_a_bots_move_at_carioca_stays_told_while_it_thinks_of_the_next(driver):
    driver.app.change(speed="normal")
    match = sit(driver, carioca("5H 9D|KC 2S", phase="draw", turn=1, dealer=0), "Ana", "easy")
    driver.wait_for(lambda: match.length == 1 and not driver.table.busy)
    assert driver.says(f"{match.seats[1].name} draws from the stock")


@pytest.mark.parametrize(("direction", "on_the_left"), [("clockwise", True), ("counterclockwise", False)])
def test_the_next_to_play_sits_on_the_side_that_the_rules_say(driver, direction, on_the_left):
    sit(driver, cuarenta("5H|2D|QC|JD", options={"direction": direction}), "Ana", "easy", "easy", "easy")
    board = driver.table.board
    assert (board.plate(1).x < board.plate(3).x) == on_the_left


def test_the_rules_from_the_pause_are_those_in_force(driver):
    sit(driver, carioca("5H 9D|KC 2S"), "Ana", "easy")
    driver.click("pause")
    driver.click("rules")
    driver.click("chapter:3")
    assert driver.says("has 2 rounds")


def test_pointing_at_a_card_at_carioca_shows_its_melds_unless_previews_are_off(driver):
    sit(driver, carioca("8C 2D|KC KD", "8D 8H 8S"), "Ana", "easy")
    driver.point(driver.card("8C", "hand"))
    assert driver.says("to the lit meld")
    driver.app.change(previews=False)
    assert not driver.says("to the lit meld")


@pytest.mark.parametrize("position", [cuarenta("5H JD|2D QC"), carioca("5H 9D|KC 2S")])
def test_the_dealers_plate_has_the_tag(driver, position):
    sit(driver, position, "Ana", "easy")
    (tag,) = (line.box for line in driver.written() if line.text == "Dealer")
    assert tag.colliderect(driver.table.board.plate(1))
