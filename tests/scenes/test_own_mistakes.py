"""A person's reviewed mistakes, come back as puzzles."""

import pytest

from game.catalog import GAMES, rules_of
from scenes.screens.score.scene import Score
from tests.support.finished import blundered, played
from tests.support.looks import assert_legible
from tests.support.positions import cuarenta
from tests.support.scenes import faces, moves, seated, sit, store
from tools.hands import Mouse

BLUNDER = {"cuarenta": "KH", "carioca": "discard 9S"}
BETTER = {"cuarenta": "5S x 5D", "carioca": "add 9S 0"}


def review(driver, match):
    store(driver, match)
    sit(driver, match)
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    driver.click("review")
    driver.wait_for(lambda: "mistake:0" in driver.controls)
    driver.wait(0.5)


def open_shelf(driver, game, name="Ana"):
    seats = [{"name": name, "level": "human"}, {"name": "", "level": "easy"}]
    driver.app.storage.remember(**{f"{game}_setup": {"players": 2, "seats": seats}})
    driver.app.home()
    driver.frame()
    for key in (game, "puzzles", "shelf:0"):
        driver.click(key)
    driver.wait_for(lambda: not driver.says("Thinking…") and not driver.says("Pensando…"))


def make(driver, text):
    Mouse(driver).make(rules_of(driver.match.game).read_move(text))
    driver.wait_for(lambda: driver.table.ending)


@pytest.mark.parametrize("game", GAMES)
def test_a_reviewed_mistake_comes_back_until_it_is_mended(driver, game):
    review(driver, blundered(game))
    open_shelf(driver, game, "ANA")
    driver.click("solve")
    assert set(faces(driver, "hand", 1).split()) == {"None"}
    make(driver, BLUNDER[game])
    assert driver.says("Not that way")
    driver.click("again")
    make(driver, BETTER[game])
    assert driver.says("Solved!")
    open_shelf(driver, game)
    assert driver.controls["puzzle:1"].label == "Mistake 1, solved"
    assert driver.app.storage.library.paths(finished=False) == []


def test_another_move_is_judged_by_the_coach(driver):
    start = cuarenta("5S 5H KH QH | KC QC 3C 2C", "5D", last="5D", scores=[38, 38])
    review(driver, played(seated(start, "Ana", "easy"), "KH", "KC x KH"))
    for move, title in (("QH", "Not that way"), ("5S x 5D", "Solved!"), ("5H x 5D", "Solved!")):
        open_shelf(driver, "cuarenta")
        driver.click("solve")
        make(driver, move)
        assert driver.says(title)


def test_the_solution_is_shown_and_does_not_count(driver):
    review(driver, blundered("cuarenta"))
    open_shelf(driver, "cuarenta")
    for key in ("solve", "solution"):
        driver.click(key)
    driver.wait_for(lambda: driver.table.ending)
    assert moves(driver.match) == [BETTER["cuarenta"]]
    driver.click("list")
    assert driver.controls["puzzle:1"].label == "Mistake 1"


def test_only_that_persons_reviewed_mistakes_in_that_game_are_listed(driver):
    store(driver, "{ spoilt", blundered("carioca"))
    review(driver, blundered("cuarenta"))
    for game, name in (("cuarenta", "Beto"), ("carioca", "Ana")):
        open_shelf(driver, game, name)
        assert driver.says("No mistakes to mend yet")


@pytest.mark.parametrize("size", [(960, 600)])
@pytest.mark.parametrize("game", GAMES)
def test_they_are_legible_in_spanish(driver, game, size):
    review(driver, blundered(game))
    driver.app.change(language="es")
    open_shelf(driver, game)
    assert_legible(driver)
    driver.click("solve")
    assert_legible(driver)
    make(driver, BLUNDER[game])
    assert_legible(driver)
