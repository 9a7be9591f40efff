"""A finished match watched again."""

import pygame
import pytest

from game.cards import write_cards
from game.catalog import GAMES
from game.review import beginnings
from scenes.screens.replay import Replay
from scenes.screens.score.scene import Score
from tests.support.finished import finished, fullest
from tests.support.looks import SIZES, assert_legible
from tests.support.scenes import faces, sit


def replay(driver, match):
    sit(driver, match)
    driver.click("replay")
    return driver.app.scene


def hands_shown(driver, players):
    return [faces(driver, "hand", seat) for seat in range(players)]


def hands_held(match):
    return [write_cards(match.view(seat).hand) for seat in range(match.players)]


@pytest.mark.parametrize("game", GAMES)
def test_every_step_shows_the_hands_of_its_moment_and_nothing_is_changed_or_stored(driver, game):
    match = finished(game, "Ana", "easy", "Beto", "easy")
    record, scene = match.fingerprint, replay(driver, match)
    driver.click("hands:True")
    for step in range(1, match.length + 1):
        driver.key(pygame.K_RIGHT)
        assert hands_shown(driver, 4) == hands_held(match.after(step))
    driver.key(pygame.K_RIGHT)
    driver.click("backward")
    assert scene.step == match.length - 1
    driver.click("back")
    assert isinstance(driver.app.scene, Score)
    assert match.fingerprint == record
    assert driver.app.storage.library.paths(True) == driver.app.storage.library.paths(False) == []


@pytest.mark.parametrize("game", GAMES)
def test_only_the_seat_watched_from_is_face_up(driver, game):
    match = finished(game)
    replay(driver, match)
    held = hands_held(match.after(0))
    for seat in (0, 1):
        driver.click(f"seat:{seat}")
        shown = hands_shown(driver, 2)
        assert shown[seat] == held[seat]
        assert set(shown[1 - seat].split()) == {"None"}


def test_cards_are_dealt_face_up_too(driver):
    match = finished("cuarenta")
    driver.app.change(speed="fast")
    driver.app.push(scene := Replay(driver.app, match, beginnings(match)[1] - 1))
    driver.click("hands:True")
    driver.click("forward")
    driver.wait_for(lambda: faces(driver, "hand", 1))
    assert scene.busy and "None" not in faces(driver, "hand", 1)
    driver.click("backward")
    assert not scene.busy and hands_shown(driver, 2) == ["", ""]


def test_jumps_and_the_position_bar(driver):
    match = finished("carioca")
    scene, second = replay(driver, match), beginnings(match)[1]
    steps = []
    for key in ("later", "later", "earlier", "earlier", "earlier", "position"):
        driver.click(key)
        steps.append(scene.step)
    assert steps[:5] == [second, match.length, second, 0, 0]
    assert abs(steps[5] - match.length / 2) <= 1
    driver.drag("position", (1279, 400))
    assert scene.step == match.length


def test_playing_through_pauses_resumes_and_stops_at_the_end(driver):
    match = finished("cuarenta")
    scene = replay(driver, match)
    driver.click("run")
    driver.wait_for(lambda: scene.step == 3)
    driver.click("run")
    driver.wait(2)
    assert scene.step == 3
    driver.click("run")
    driver.wait_for(lambda: not scene.running)
    assert scene.step == match.length
    driver.wait(2)
    assert driver.says("wins the match")
    driver.click("run")
    assert scene.running and scene.step == 0


def test_space_pauses_even_while_a_card_is_in_the_air(driver):
    scene = replay(driver, finished("cuarenta"))
    driver.app.change(speed="normal")
    driver.click("run")
    driver.wait_for(lambda: scene.busy)
    driver.key(pygame.K_SPACE)
    assert not scene.running
    driver.key(pygame.K_LEFT)
    assert scene.step == 0


def test_it_tells_the_last_move_and_the_seed(driver):
    match = finished("carioca", seed=77)
    replay(driver, match)
    driver.click("forward")
    driver.click("forward")
    assert driver.says(f"{match.seats[match.history[1][0]].name} discards the")
    assert driver.says("Seed 77") and driver.says(f"Move 2 of {match.length}")


def test_the_keyboard_alone_works_it(driver):
    match = finished("cuarenta")
    scene = replay(driver, match)
    for key, step in [
        (pygame.K_END, match.length),
        (pygame.K_LEFT, match.length - 1),
        (pygame.K_HOME, 0),
        (pygame.K_PAGEDOWN, beginnings(match)[1]),
    ]:
        driver.key(key)
        assert scene.step == step
    driver.key(pygame.K_SPACE)
    assert scene.running
    driver.key(pygame.K_SPACE)
    for key in (pygame.K_DOWN, pygame.K_DOWN, *[pygame.K_RIGHT] * 8, pygame.K_RETURN):
        driver.key(key)
    assert (scene.sitting.anchor, scene.step) == (1, beginnings(match)[1])
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.app.scene, Score)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_it_is_legible(driver, game, size):
    match = fullest(game)
    for language in ("en", "es"):
        driver.app.change(language=language)
        for step in (0, beginnings(match)[5] - 2, match.length):
            driver.app.home(Replay(driver.app, match, step))
            driver.click("hands:True")
            assert_legible(driver)
