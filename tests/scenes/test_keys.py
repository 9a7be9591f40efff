"""The keys that the page of keys promises."""

import pygame
import pytest

from scenes.screens.pause import Pause
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, moves, sit


@pytest.mark.parametrize(("key", "card"), [("1", "2H"), ("3", "JD"), ("5", "KH")])
def test_a_number_plays_that_card_of_cuarenta(driver, key, card):
    match = sit(driver, cuarenta("2H 5H JD QH KH|2D 3D 4D 6D 7D"), "Ana", "easy")
    driver.key(ord(key))
    assert moves(match)[0] == card


@pytest.mark.parametrize(("key", "move"), [("d", "draw"), ("t", "take")])
def test_d_draws_and_t_takes(driver, key, move):
    match = sit(driver, carioca("2C 9D|KC KD", phase="draw", discard="9S"), "Ana", "easy")
    driver.key(ord(key))
    assert moves(match) == [move]


def test_a_number_puts_the_chosen_card_in_that_slot_and_x_discards_one(driver):
    match = sit(driver, carioca("2C 9D KH|KC KD"), "Ana", "easy")
    for card, key in (("9D", "2"), ("KH", "x")):
        driver.click(driver.card(card, "hand"))
        driver.key(ord(key))
    assert (faces(driver, "tray", 1), moves(match)[0]) == ("9D", "discard KH")


def test_s_sorts_by_suit_and_r_by_rank(driver):
    sit(driver, carioca("2H 5C 9H|KC KD"), "Ana", "easy")
    for key, hand in (("s", "2H 9H 5C"), ("r", "2H 5C 9H")):
        driver.key(ord(key))
        assert faces(driver, "hand") == hand


def test_shift_and_tab_go_back(driver):
    visited = []
    for modifiers in (0, 0, pygame.KMOD_SHIFT):
        driver.key(pygame.K_TAB, modifiers)
        visited.append(driver.app.controls.focus)
    assert visited[0] == visited[2] != visited[1]


def test_escape_at_the_curtain_pauses_and_shows_no_hand(driver):
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "Beto")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.app.scene, Pause) and faces(driver, "hand") == "None None"
