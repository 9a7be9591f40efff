"""Carioca's hints and characters, in words and at the table."""

from inspect import signature

import pygame
import pytest

from game import cast
from game.bots import Reason
from game.cards import read_card, read_cards
from game.carioca.bots.reasons import STOCK
from scenes.games.carioca.habits import HABITS
from scenes.games.carioca.reasons import SENTENCES, explain
from scenes.system.language import speak
from tests.game.carioca.test_bots_reasons import CHECKS
from tests.support.positions import carioca
from tests.support.scenes import moves, sit

LONGEST = dict.fromkeys(("card", "other", "refused"), read_card("10H"))
LONGEST |= dict.fromkeys(("cards", "laid"), read_cards("9H 10H JH QH"))


def test_every_reason_and_habit_has_its_sentence():
    assert set(SENTENCES) == {*CHECKS, *STOCK, "deal", "forced"}
    assert set(HABITS) == {character.habit for character in cast("carioca")}


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_reason_is_short_and_uses_only_the_facts_that_are_checked(language):
    speak(language)
    try:
        for code, check in CHECKS.items():
            facts = {name: LONGEST.get(name, 10) for name in list(signature(check).parameters)[1:]}
            assert len(explain(Reason(code, facts))) <= 95, code
    finally:
        speak("en")


def test_a_hint_names_the_end_and_the_meld_offers_that_end_first(driver):
    match = sit(driver, carioca("* 9H KS | 2C 3D", "4H 5H 6H 7H"), "Ana", "easy")
    driver.key(pygame.K_h)
    driver.wait_for(lambda: driver.says("This way you can close this turn."))
    assert driver.says("Add the joker at the high end")
    driver.drag(driver.card("*", "hand"), "meld:0")
    driver.key(pygame.K_RETURN)
    assert moves(match) == ["add * 0 high"]


@pytest.mark.parametrize(("discard", "move"), [("9D", "take"), ("2C", "draw")])
def test_enter_follows_a_hint_to_either_pile(driver, discard, move):
    start = carioca("9H 9C 4S 4D 4H KS | 2H 3D 7S 8C JH QH", discard=discard, phase="draw")
    match = sit(driver, start, "Ana", "easy")
    driver.key(pygame.K_DOWN)
    driver.key(pygame.K_h)
    driver.wait_for(lambda: driver.table.advice)
    driver.key(pygame.K_RETURN)
    assert moves(match) == [move]


def test_enter_follows_a_hint_to_lay_down(driver):
    match = sit(driver, carioca("9H 9C 9S KS | 2C 3D", "4H 5H 6H 7H"), "Ana", "easy")
    driver.key(pygame.K_h)
    driver.wait_for(lambda: driver.table.advice)
    driver.key(pygame.K_RETURN)
    assert [move.count("9") for move in moves(match)] == [3]
