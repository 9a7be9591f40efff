"""Undo and hints."""

import pygame

from scenes.play.library import load
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, lit, moves, sit


def stored(driver):
    return load(driver.app.storage.library.paths(finished=False)[0])


def test_undo_within_a_turn_is_free_and_gives_the_tray_back(driver):
    sit(driver, carioca("2C 2D 2H 9D 9C KH|KC KD", phase="draw", discard="9S"), "Ana", "Beto")
    for key in ("reveal", "discard", "arrange", "open", "undo"):
        driver.click(key)
    assert {faces(driver, "tray", slot) for slot in (0, 1)} == {"2C 2D 2H", "9C 9D 9S"}
    assert moves(stored(driver)) == ["take"]
    driver.key(pygame.K_u)
    assert faces(driver, "discard") == "9S"
    assert (stored(driver).length, stored(driver).assisted) == (0, False)


def test_among_people_neither_a_draw_nor_a_finished_turn_is_undone(driver):
    sit(driver, carioca("2C 9D|KC KD", phase="draw", discard="9S"), "Ana", "Beto")
    for key in ("reveal", "stock", "undo"):
        driver.click(key)
    assert driver.says("never a draw from the stock")
    driver.drag(driver.card("2C", "hand"), "discard")
    for key in ("reveal", "undo"):
        driver.click(key)
    assert moves(stored(driver)) == ["draw", "discard 2C"]


def test_alone_one_takes_back_to_the_last_decision_and_the_match_is_assisted(driver):
    match = sit(driver, cuarenta("5H JD 3C|2D QC 7S", "KS"), "Ana", "easy")
    before = match.position()
    driver.click(driver.card("JD", "hand"))
    driver.wait_for(lambda: match.length == 2)
    driver.click("undo")
    assert (stored(driver).position(), stored(driver).assisted) == (before, True)
    assert faces(driver, "hand") == "3C 5H JD"
    assert driver.says("assisted")


def test_undoing_a_draw_is_a_take_back(driver):
    sit(driver, carioca("2C 9D|KC KD", phase="draw", discard="9S"), "Ana", "easy")
    driver.click("stock")
    driver.click("undo")
    assert (stored(driver).length, stored(driver).assisted) == (0, True)


def test_a_hint_lights_the_move_gives_a_reason_and_marks_the_match(driver):
    match = sit(driver, cuarenta("5H JD|2D QC", "5D KS", last="5D", scores=[38, 38]), "Ana", "easy")
    driver.key(pygame.K_h)
    driver.wait_for(lambda: not driver.says("Thinking"))
    assert driver.says("Take 5♦ with the 5♥")
    assert lit(driver) == {"5H", "5D"}
    assert (match.length, stored(driver).assisted) == (0, True)


def test_a_hint_to_open_fills_the_tray(driver):
    match = sit(driver, carioca("4S 5S 6S 7S 9D 9C 9H KD|KC KD", contract="TE"), "Ana", "easy")
    driver.click("hint")
    driver.wait_for(lambda: not driver.says("Thinking"))
    driver.click("open")
    assert match.position()["opened"][0]
