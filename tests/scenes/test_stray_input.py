"""A press or a drag that straddles a change of scene or turn does no harm."""

import pygame
import pytest

from scenes.screens.curtain import Curtain
from scenes.screens.score.scene import Score
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, moves, sit


def double_click(driver, where):
    place = driver.app.display.canvas().on_window(driver.spot(where) if isinstance(where, str) else where)
    driver.look()
    for _ in range(2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=place, button=1)
        driver.wait(0.15)


def hasty_enter(driver):
    driver.wait(0.25)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    driver.frame()


def test_a_double_click_on_back_does_not_choose_the_language_beneath(driver):
    driver.click("settings")
    double_click(driver, "back")
    assert driver.app.storage.recall("language") is None


def test_a_double_click_on_deal_does_not_undo_the_round(driver):
    match = sit(driver, carioca("5H|KC KD", "8D 8H 8S"), "Ana", "easy")
    driver.drag(driver.card("5H", "hand"), "discard")
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    double_click(driver, driver.controls["deal"].box.move(-30, 0).midright)
    assert driver.match is match
    assert moves(match)[:2] == ["discard 5H", "deal"]


def test_an_enter_too_many_neither_lifts_the_curtain_nor_plays_a_card(driver):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "Beto")
    driver.click("reveal")
    driver.key(pygame.K_1)
    driver.key(pygame.K_RETURN)
    for _ in range(2):
        hasty_enter(driver)
    assert isinstance(driver.app.scene, Curtain)
    driver.key(pygame.K_RETURN)
    for _ in range(2):
        hasty_enter(driver)
    assert (faces(driver, "hand", 1), match.length) == ("2D QC", 1)


@pytest.mark.parametrize(
    ("theirs", "table", "mine"),
    [("4H", "2S 3D 4C 5C", ["5H x 2S 3D"]), ("5D", "KS", ["5H x 5D"]), ("3D", "2S 5C", [])],
)
def test_a_card_dropped_during_the_bots_play_meets_the_table_as_it_now_is(driver, theirs, table, mine):
    driver.app.change(speed="normal")
    match = sit(driver, cuarenta(f"5H JD|{theirs} QC QD", table, turn=1), "Ana", "easy")
    driver.drag(driver.card("5H", "hand"), (300, 330), release=False)
    driver.table.play(next(move for move in match.moves() if str(move).startswith(theirs)))
    driver.post(pygame.MOUSEBUTTONUP, pos=(300, 330), button=1)
    driver.frame()
    assert moves(match)[1:] == mine


def test_a_card_chosen_as_another_closes_is_not_chosen_in_the_next_round(driver):
    driver.app.change(speed="slow")
    match = sit(driver, carioca("5H 9D|KC", "8D 8H 8S", turn=1, dealer=0), "Ana", "easy")
    driver.click(driver.card("5H", "hand"))
    assert driver.table.handling.chosen
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    driver.click("deal")
    assert (match.view(0).round, driver.table.handling.chosen) == (2, None)
