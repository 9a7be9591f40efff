"""The statistics page, from the menu."""

import shutil

import pygame
import pytest

from game import Match
from game.record import Seat
from game.statistics import ANYBODY, Person
from scenes.play.library import load
from scenes.screens.menu import Menu
from tests.support.finished import blundered, fullest, played
from tests.support.looks import SIZES, assert_legible
from tests.support.scenes import seated, seats, store
from tests.support.transcripts import TESTS
from tools.driver import Driver
from tools.examples import played_on
from tools.hands import Mouse


def statistics(driver):
    driver.click("statistics")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    return driver.app.scene.annals


def figures(driver):
    annals = statistics(driver)
    for key in ("person:0", "tab:figures"):
        driver.click(key)
    return annals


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
    tally = figures(driver).tallies(Person("Ana")).of(Person("Ana"), "cuarenta", False)[ANYBODY]
    assert (tally.matches, tally.streak) == (3, 2)
    assert driver.says("2 files could not be read") and driver.says("67%")
    assert driver.says("Everybody 3 2 2 2 2")


def test_the_keyboard_chooses_the_person_and_assisted_matches(driver):
    helped = won("Beto", "easy")
    helped.assisted = True
    store(driver, blundered("cuarenta"), blundered("carioca"), helped)
    figures(driver)
    assert not driver.says("100%")
    driver.click("person:0")
    for key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
    assert driver.says("100%") and driver.says("No assisted matches")
    for _ in driver.controls:
        if driver.app.controls.focus != "assisted:False":
            driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert not driver.says("100%")


def test_reading_is_spread_over_frames_and_can_be_cancelled(driver, monkeypatch):
    read = []
    monkeypatch.setattr("scenes.play.library.load", lambda path: read.append(path) or load(path))
    monkeypatch.setattr("scenes.play.thinker.perf_counter", lambda: len(read))  # Each file takes a second.
    store(driver, *[won("Ana", "easy")] * 10)
    driver.click("statistics")
    assert driver.says("28%")  # Listing the files is the first tenth.
    driver.frame()
    assert driver.says("37%")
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


def test_the_first_releases_folder_is_counted_in_order_and_by_person(tmp_path):
    shutil.copytree(TESTS / "samples" / "first-release", tmp_path / "data", copy_function=shutil.copyfile)
    with Driver(tmp_path / "data", painting=False) as driver:
        annals = statistics(driver)
        assert annals.played == {Person("José"): 5, Person("Ana"): 2}
        tally = annals.tallies(Person("José")).of(Person("José"), "cuarenta", False)[ANYBODY]
        assert (tally.matches, tally.wins, tally.streak) == (3, 1, 0)
        for key in ("back", "continue"):
            driver.click(key)
        assert (driver.match.seed, driver.match.notes["seat 0"]["round"]) == (17, 1)


def test_a_match_tried_again_from_the_review_is_counted_once(driver):
    store(driver, blundered("cuarenta"))
    for key in ("matches", "resume:0", "review", "try"):
        driver.wait_for(lambda key=key: key in driver.controls)
        driver.click(key)
    driver.click(driver.card("KH", "hand"))
    driver.wait_for(lambda: "play-on" in driver.controls)
    driver.click("play-on")
    assert Mouse(driver).play_match().outcome
    driver.app.home()
    branch, source = map(load, driver.app.storage.library.paths(finished=True))
    assert branch.identity.branched_from == source.id != branch.id
    assert statistics(driver).played == {Person("Ana"): 1}


def test_one_who_only_played_part_of_a_match_has_no_share_of_wins(driver):
    match = played_on(Match.new("cuarenta", seed=3, seats=seats("Ana", "easy")), 20)
    match.change_seat(0, Seat(level="easy"))
    store(driver, played_on(match))
    figures(driver)
    assert driver.says("Ana") and not driver.says("%")
