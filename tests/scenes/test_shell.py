"""What the program does for every scene: the window, notices, tips, the focus and the settings."""

import pygame
import pytest

from scenes.art.deck import DeckStyle
from tests.support.finished import finished
from tests.support.positions import cuarenta
from tests.support.scenes import moves, pixels, sit


def test_quit_ends_the_loop(driver):
    driver.click("quit")
    assert not driver.app.running


def test_so_does_closing_the_window(driver):
    driver.post(pygame.QUIT)
    driver.frame()
    assert not driver.app.running


def test_a_notice_stays_long_enough_to_be_read_and_then_goes(driver):
    driver.app.notify("The coffee is ready.")
    driver.frame(2)
    assert driver.says("The coffee is ready.")
    driver.frame(5)
    assert not driver.says("The coffee is ready.")


def test_a_tip_shows_once_the_pointer_has_rested(driver):
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "easy")
    driver.point("hint")
    assert not driver.says("Marks the match as assisted")
    driver.wait(1)
    assert driver.says("Marks the match as assisted")


def test_a_scene_gets_its_focus_back(driver):
    driver.click("settings")
    driver.key(pygame.K_ESCAPE)
    assert driver.app.controls.focus == "settings"


def test_a_resized_window_is_painted_anew(driver):
    driver.painting = True
    driver.wait(0.1)
    driver.resize((1000, 700))
    shown = driver.app.window.surface.get_buffer().raw
    driver.app.display.painter.forget()
    assert shown == pixels(driver)


def test_so_is_one_that_was_covered(driver):
    driver.painting = True
    driver.wait(0.1)
    whole = pixels(driver)
    driver.app.window.surface.fill("white")
    driver.post(pygame.WINDOWEXPOSED)
    driver.frame()
    assert driver.app.window.surface.get_buffer().raw == whole


def test_a_dragged_card_goes_back_when_the_window_loses_the_focus(driver):
    match = sit(driver, cuarenta("5H JD|2D QC"), "Ana", "easy")
    driver.drag(driver.card("5H", "hand"), (300, 330), release=False)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.post(pygame.MOUSEBUTTONUP, pos=(300, 330), button=1)
    driver.frame()
    assert (driver.table.board.stage.held, moves(match)) == (None, [])


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_does_away_with_fades_and_confetti(driver, reduced):
    driver.app.change(speed="normal", reduced_motion=reduced)
    driver.click("settings")
    assert (driver.app.display.fade.left == 0) == reduced
    sit(driver, finished("cuarenta", "easy", "easy"))
    assert (driver.app.scene.confetti is None) == reduced


def test_the_controllers_x_asks_for_a_hint_and_its_y_undoes(driver):
    match = sit(driver, cuarenta("5H|2D", "KS"), "Ana", "easy")
    driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)
    driver.frame()
    assert driver.says("nothing to undo") and not match.assisted
    driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_X)
    driver.frame()
    assert match.assisted and moves(match) == []


def test_the_volume_chosen_is_the_mixers(driver):
    driver.click("settings")
    for volume in (25, 100, 0):
        driver.click(f"volume:{volume}")
        assert driver.app.audio.volume == volume / 100


def test_f11_fills_the_screen_and_leaves_it_again(driver):
    native = driver.app.window.native
    windowed = native.size
    driver.key(pygame.K_F11)
    assert native.size == pygame.display.get_desktop_sizes()[0] != windowed
    driver.key(pygame.K_F11)
    assert native.size == windowed


@pytest.mark.parametrize("setting", ["four_colours", "large_indices", "high_contrast"])
def test_each_setting_of_the_deck_changes_what_it_names(driver, setting):
    driver.click("settings")
    driver.click("section:access")
    driver.click(f"{setting}:True")
    assert driver.app.display.canvas().style == DeckStyle(**{setting: True})
