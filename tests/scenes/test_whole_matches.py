"""Whole matches, played through the real scenes by input events alone."""

import pygame
import pytest

from game import Match
from scenes.play.library import load
from scenes.screens.curtain import Curtain
from scenes.screens.menu import Menu
from scenes.screens.playing import Playing
from scenes.screens.score.scene import Score
from tests.support.scenes import seats, sit
from tools.hands import Keyboard, Mouse
from tools.monkey import Monkey

QUICK = {"contracts": ["TT", "TE", "EE"]}
TABLES = {
    "cuarenta alone": ("cuarenta", ("Ana", "normal"), "classic", {}),
    "cuarenta, four people": ("cuarenta", ("Ana", "Beto", "Caro", "Dani"), "quito", {"length": "chica"}),
    "cuarenta by hand": ("cuarenta", ("easy", "Ana"), "classic", {"runs": "by_hand"}),
    "carioca, two people and a bot": ("carioca", ("Ana", "Beto", "normal"), "classic", QUICK),
    "carioca with swaps": ("carioca", ("Ana", "easy"), "argentina", {"contracts": ["EE"]}),
}


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize("table", TABLES)
def test_a_whole_match_is_played_and_stored(driver, table, hands):
    game, who, preset, options = TABLES[table]
    sit(driver, Match.new(game, len(who), preset, options, seed=11, seats=seats(*who)))
    match = hands(driver).play_match()
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    assert driver.says(match.seats[match.outcome.winners[0]].name)
    assert not match.assisted
    (path,) = driver.app.storage.library.paths(finished=True)
    assert load(path).position() == match.position()
    assert driver.app.storage.library.paths(finished=False) == []
    hands(driver).press("rematch")
    assert driver.match.outcome is None
    assert driver.match.seats == match.seats


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_two_clicks_lead_from_the_menu_to_the_first_card(driver, game):
    driver.click(game)
    driver.click("play")
    assert driver.match.game == game
    assert driver.table.board.view.hand


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_the_keyboard_alone_leads_to_the_table_and_back(driver, game):
    keyboard = Keyboard(driver)
    for key in (game, "preset:classic", "house", "done", "play"):
        keyboard.press(key)
    assert driver.match.game == game
    driver.wait_for(lambda: driver.table.sitting.viewers_turn)
    driver.key(pygame.K_ESCAPE)
    keyboard.press("leave")
    assert isinstance(driver.app.scene, Menu)


def test_a_controller_plays_through_the_same_focus(driver):
    match = sit(driver, Match.new("cuarenta", seed=11, seats=seats("Ana", "Beto")))
    assert isinstance(driver.app.scene, Curtain)
    hand = match.view(match.turn).hand
    driver.look()
    for button in (pygame.CONTROLLER_BUTTON_A, *[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 2):
        driver.post(pygame.CONTROLLERBUTTONDOWN, button=button)
        driver.post(pygame.CONTROLLERBUTTONUP, button=button)
        driver.frame()
    driver.look()
    for tilt in (30_000, 31_000, 0):  # One step, however much the stick trembles.
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=tilt)
    for _ in ("choose", "confirm"):
        driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
        driver.wait(0.6)
    assert str(match.history[0][1]) == str(hand[2])


def test_a_match_of_bots_plays_itself_with_every_hand_face_down(driver):
    match = sit(driver, Match.new("cuarenta", seed=3, seats=seats("easy", "normal")))
    while not match.outcome:
        if isinstance(driver.app.scene, Playing):
            assert not any(card for seat in (0, 1) for card in driver.table.board.stage.faces(("hand", seat)))
        driver.frame()


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(driver, seed):
    monkey = Monkey(driver, seed)
    while monkey.events < 3000:
        monkey.act()
    assert monkey.visits["Playing"] > 100
    assert len(monkey.visits) > 7
