"""The statistics page, from the menu."""

import os

import pygame
import pytest

from game import Match
from game.statistics import ANYBODY, Person
from scenes.play.library import load
from scenes.screens.menu import Menu
from tests.support.finished import blundered, fullest, played
from tests.support.looks import SIZES, assert_legible
from tests.support.scenes import seated


def store(driver, *records):
    """Oldest first, under names that sort the other way."""
    folder = driver.app.storage.library.finished
    folder.mkdir(exist_ok=True)
    for age, record in enumerate(records, 1):
        path = folder / f"{999 - age}.json"
        path.write_text(record.dumps() if isinstance(record, Match) else record, encoding="utf-8")
        os.utime(path, (10**9 + 10 * age,) * 2)


def statistics(driver):
    driver.click("statistics")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    return driver.app.scene


def won(*who):
    return played(seated(blundered("cuarenta").after(0), *who), "5S x 5D")


def test_with_no_matches_it_invites_to_play(driver):
    statistics(driver)
    assert driver.says("Your first win is waiting")
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.app.scene, Menu)


def test_it_adds_up_in_order_skips_bad_files_and_counts_copies_once(driver):
    win = won("Ana", "easy")
    store(driver, blundered("cuarenta"), "{", win, win, "not a match", won("Ana", "hard"))
    tally = statistics(driver).tallies.of(Person("Ana"), "cuarenta", False)[ANYBODY]
    assert (tally.matches, tally.streak) == (3, 2)
    assert driver.says("2 files could not be read") and driver.says("67%")
    assert driver.says("Everybody 3 2 2 2 2")


def test_the_keyboard_chooses_the_person_and_assisted_matches(driver):
    helped = won("Beto", "easy")
    helped.assisted = True
    store(driver, blundered("cuarenta"), blundered("carioca"), helped)
    statistics(driver)
    assert not driver.says("100%")
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
    assert driver.says("100%") and driver.says("No assisted matches")
    for key in (pygame.K_TAB, pygame.K_RETURN):
        driver.key(key)
    assert not driver.says("100%")


def test_reading_is_spread_over_frames_and_can_be_cancelled(driver, monkeypatch):
    read = []
    monkeypatch.setattr("scenes.screens.statistics.load", lambda path: read.append(path) or load(path))
    monkeypatch.setattr("scenes.play.thinker.perf_counter", lambda: len(read))  # Each file takes a second.
    store(driver, *[won("Ana", "easy")] * 10)
    driver.click("statistics")
    assert driver.says("20%")
    driver.frame()
    assert driver.says("30%")
    for language in ("en", "es"):
        driver.app.change(language=language)
        assert_legible(driver)
    driver.click("cancel")
    assert isinstance(driver.app.scene, Menu)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("empty", [True, False])
def test_it_is_legible(driver, size, empty):
    others = [won(f"{letter} Wenceslao Muñoz", "") for letter in "ABCD"]
    store(driver, "", "{", *([] if empty else [fullest("cuarenta"), fullest("carioca"), *others]))
    statistics(driver)
    for language in ("en", "es"):
        driver.app.change(language=language)
        assert_legible(driver)
