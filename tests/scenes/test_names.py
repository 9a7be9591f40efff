"""Names, as they are typed at the set-up."""

import pygame
import pytest

from scenes.screens.setup import Setup
from scenes.system.language import _
from tests.support.looks import assert_legible


def name(driver, *names):
    for key in ("cuarenta", "level:1:human"):
        driver.click(key)
    for seat, each in enumerate(names):
        driver.click(f"name:{seat}")
        for letter in each:
            driver.type(letter)


@pytest.mark.parametrize("twin", ["José", "josé ", "Jose\u0301"])
def test_two_people_of_one_name_are_refused_until_one_changes(driver, twin):
    name(driver, "José", twin)
    driver.click("play")
    assert isinstance(driver.app.scene, Setup) and driver.says("Two people are called José")
    for language in ("es", "en"):
        driver.app.change(language=language)
        assert_legible(driver)
    driver.click("name:1")
    driver.type("M")
    driver.click("play")
    assert driver.match.length == 0


@pytest.mark.parametrize("typed", ["María Fernández", "María de los Ángeles Paz", "Ñusta O'Higgins"])
def test_an_ordinary_name_is_kept_whole(driver, typed):
    name(driver, typed)
    assert_legible(driver)
    driver.click("play")
    assert driver.match.seats[0].name == typed


def test_a_name_of_two_words_is_shown_whole_at_the_table(driver):
    for key in ("cuarenta", "name:0"):
        driver.click(key)
    driver.type("María Fernández")
    driver.click("play")
    assert driver.says("María Fernández")


@pytest.mark.parametrize(
    ("typed", "kept", "why"), [("美咲", "", "cannot be drawn"), ("W" * 30, "W" * 24, "at most 24 letters")]
)
def test_what_cannot_be_taken_is_explained(driver, typed, kept, why):
    name(driver, typed)
    assert driver.says(why)
    driver.key(pygame.K_TAB)
    driver.click("play")
    assert driver.match.seats[0].name == kept


def test_a_name_that_ends_in_an_initial_takes_no_second_full_stop():
    assert _("Well played, {name}.", name="Ana M.") == "Well played, Ana M."
    assert _("{name} read {path}.", name="Ana M.", path="../a") == "Ana M. read ../a."
