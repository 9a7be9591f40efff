"""The review, from the winner's panel."""

import pygame
import pytest

from game.catalog import GAMES
from game.match import Moment
from scenes.play.library import load
from scenes.screens.playing import Playing
from scenes.screens.replay import Replay
from scenes.screens.review.chart import spread
from scenes.screens.score.scene import Score
from tests.support.finished import Contrary, blundered, finished, fullest, played
from tests.support.looks import SIZES, assert_legible
from tests.support.positions import cuarenta
from tests.support.scenes import seated, sit


@pytest.fixture
def coach(monkeypatch):
    """Puts a coach of the test's own in the place of `hard`."""
    return lambda make: monkeypatch.setattr("scenes.screens.review.scene.make_coach", make)


class Endless:
    def __init__(self, game):
        pass

    def review(self, view, move):
        while True:
            yield


def review(driver, match, person=None):
    sit(driver, match)
    driver.click("review")
    scene = driver.app.scene
    if person is not None:
        driver.click(f"person:{person}")
    driver.wait_for(lambda: scene.report)
    return scene


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("cuarenta", ["Play the K♥", "Take 5♦ with the 5♠", "wins the game"]),
        ("carioca", ["Discard the 9♠", "Add the 9♠ to a meld", "close this turn"]),
    ],
)
def test_a_blunder_is_shown_with_the_better_move_and_why(driver, game, words):
    review(driver, blundered(game))
    assert [each for each in words if not driver.says(each)] == []


@pytest.mark.parametrize("game", GAMES)
def test_trying_it_from_here_stores_a_new_assisted_match(driver, coach, game):
    coach(Contrary)
    match = finished(game)
    record, mistake = match.fingerprint, review(driver, match).report.mistakes[2]
    driver.click("pin:2")
    driver.click("try")
    (path,) = driver.app.storage.library.paths(finished=False)
    assert isinstance(driver.app.scene, Playing) and driver.table.sitting.view == mistake.view
    assert (load(path).assisted, load(path).history) == (True, match.history[: mistake.step])
    assert match.fingerprint == record and not match.assisted


def test_the_keyboard_alone_reaches_a_later_decision_and_its_replay(driver, coach):
    coach(Contrary)
    sit(driver, finished("cuarenta", "easy", "Ana"))
    for key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    scene = driver.app.scene
    driver.wait_for(lambda: scene.report)
    for key in (pygame.K_PAGEDOWN, pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
    assert scene.chosen == 5
    for key in [pygame.K_TAB] * 5 + [pygame.K_RETURN]:
        driver.key(key)
    replay = driver.app.scene
    assert isinstance(replay, Replay)
    assert (replay.step, replay.sitting.anchor) == (scene.report.mistakes[5].step, 1)


def test_it_can_be_cancelled(driver, coach):
    coach(Endless)
    sit(driver, finished("cuarenta"))
    driver.click("review")
    assert driver.says("0%")
    driver.click("cancel")
    assert isinstance(driver.app.scene, Score)


def test_each_of_several_people_can_be_chosen(driver, coach):
    coach(Contrary)
    scene = review(driver, finished("cuarenta", "Ana", "easy", "easy", "Beto"), 3)
    assert {mistake.view.seat for mistake in scene.report.mistakes} == {3}
    driver.key(pygame.K_ESCAPE)
    assert [key for key in driver.controls if key.startswith("person")] == ["person:0", "person:3"]
    driver.click("person:0")
    driver.wait_for(lambda: scene.report)
    assert {mistake.view.seat for mistake in scene.report.mistakes} == {0}


def test_a_kind_word_when_nothing_is_flagged(driver, coach):
    coach(lambda game: Contrary(game, noise=99))
    review(driver, match := finished("cuarenta"))
    assert (
        driver.says("Well played!" if 0 in match.outcome.winners else "No clear mistakes")
        and "try" not in driver.controls
    )
    review(
        driver, played(seated(cuarenta("5S | KC", "5D", scores=[36, 0], last="5D"), "Ana", "easy"), "5S x 5D")
    )
    assert driver.says("Nothing to decide")


def test_crowded_pins_and_labels_move_apart_within_their_bounds():
    assert spread([98, 10, 99, 11], 10, 0, 100) == [90, 10, 100, 20]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_it_is_legible(driver, coach, game, size):
    def check():
        for language in ("es", "en"):
            driver.app.change(language=language)
            assert_legible(driver)

    coach(Endless)
    sit(driver, fullest(game))
    driver.click("review")
    scene = driver.app.scene
    check()
    driver.click("person:0")
    check()
    for person, noise in ((1, 99), (2, 0)):
        coach(lambda game, noise=noise: Contrary(game, noise))
        driver.key(pygame.K_ESCAPE)
        driver.click(f"person:{person}")
        driver.wait_for(lambda: scene.report)
        check()
    mistakes = scene.report.mistakes
    scene.chosen = max(range(len(mistakes)), key=lambda number: len(str(mistakes[number].played)))
    scene.scroller.first = scene.chosen
    check()


def test_opening_the_review_builds_no_view_for_each_move(driver, monkeypatch):
    match, built, build = finished("carioca"), [], Moment.public_view
    sit(driver, match)
    monkeypatch.setattr(Moment, "public_view", lambda moment: built.append(moment) or build(moment))
    driver.click("review")
    assert 0 < len(built) < match.length / 4
