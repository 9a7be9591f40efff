"""The score between hands and rounds, and the winner's panel."""

import pygame
import pytest

from game.catalog import GAMES
from game.review import beginnings
from scenes.screens.menu import Menu
from scenes.screens.playing import Playing
from tests.support.finished import finished, fullest, played
from tests.support.looks import LONG_NAMES, SIZES, assert_legible
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seated, sit, store


def before_deal(match, number=1):
    return match.after(beginnings(match)[number] - 1)


def zapatero(*who):
    start = cuarenta("5S | KC", "5D", last="5D", scores=[38, 4], options={"length": "mesa"})
    return played(seated(start, *who), "5S x 5D")


def four_of_a_kind(*who):
    start = cuarenta("KS | KC", stock="7C 7D 7H 7S AC 2C 3C 4C 5C 6C", scores=[12, 12])
    return played(seated(start, *who), "KS", "KC x KS")


def tied_with_no_closer(*who):
    hands = ["2C 5C", *(f"2{suit}" for suit in "DHSD")]
    start = carioca("|".join(hands), "9C 9D 9H", options={"contracts": ["TT"]}, takes=50)
    return played(seated(start, *who), "discard 5C")


@pytest.mark.parametrize("game", GAMES)
def test_enter_deals_the_next_hand(driver, game):
    match = sit(driver, before_deal(finished(game)))
    assert all(driver.says(str(score)) for score in match.public_view().scores)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.app.scene, Playing) and match.phase != "between"


@pytest.mark.parametrize(("key", "same"), [("rematch", False), ("same", True)])
def test_playing_again_keeps_the_table_and_the_deals_if_asked(driver, key, same):
    match = sit(driver, finished("carioca", "Ana", "Beto", preset="chile"))
    driver.click(key)
    again = driver.match
    assert (again.seats, again.options, again.length) == (match.seats, match.options, 0)
    assert (again.position() == match.after(0).position()) == same


def test_the_same_deals_again_begin_with_no_mark_or_note(driver):
    match = finished("cuarenta")
    match.assisted, match.notes = True, {"seat 0": "old"}
    sit(driver, match)
    driver.click("same")
    assert (driver.match.assisted, driver.match.notes) == (False, {})


def test_a_stored_match_opens_on_its_winner(driver):
    store(driver, zapatero("Ana", "easy"))
    driver.click("matches")
    driver.wait_for(lambda: "resume:0" in driver.controls)
    driver.click("resume:0")
    assert driver.says("Ana wins the mesa, 1–0") and {"replay", "review"} <= driver.controls.keys()
    assert driver.says("¡Zapatero!") and driver.says("loses the whole mesa")
    driver.click("leave")
    assert isinstance(driver.app.scene, Menu)


def test_four_of_a_kind_is_told_and_makes_nobody_zapatero(driver):
    sit(driver, four_of_a_kind("Ana", "easy"))
    assert driver.says("Ana shows four of a kind") and not driver.says("Zapatero")


def test_the_last_round_says_why_nobody_closed_and_a_tie_is_shared(driver):
    sit(driver, tied_with_no_closer(*"ABCDE"))
    assert driver.says("A, B, C, D and E win the match") and not driver.says("2nd")
    driver.click("page:True")
    assert driver.says("Nobody closed. Nobody has drawn from the stock for 50 turns.")


def test_a_match_among_bots_is_not_reviewed(driver):
    sit(driver, finished("cuarenta", "easy", "easy"))
    score = driver.app.scene
    driver.click("review")
    assert driver.app.scene is score


def every_kind():
    long = [fullest(game) for game in GAMES]
    pairs = zapatero(*LONG_NAMES[:2]), four_of_a_kind(*LONG_NAMES[1:3]), finished("carioca", *LONG_NAMES[:2])
    between = [before_deal(match, -1) for match in (*long, pairs[2])]
    return [*long, *between, *pairs, tied_with_no_closer(*LONG_NAMES[:5])]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES)
def test_it_is_legible(driver, size, language):
    driver.app.change(language=language)
    for match in every_kind():
        sit(driver, match)
        assert_legible(driver)
        if "page:True" in driver.controls:
            driver.click("page:True")
            assert_legible(driver)
