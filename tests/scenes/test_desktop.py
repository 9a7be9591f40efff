"""The window, and what the desktop does to it."""

import sys

import pygame
import pytest

from scenes.app.loop import App
from scenes.app.placement import Placement, first_size, smallest_on
from scenes.app.window import Window
from scenes.ui import chords
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import sit

DESKTOP = 1920, 1080


@pytest.fixture(autouse=True)
def desktop(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [DESKTOP])


def started_again(driver, size=None):
    app = App(driver.app.storage.folder, size)
    found = app.window.native.size, app.window.native.position
    app.close()
    return found


def test_the_window_comes_back_as_it_was_left_unless_a_size_is_asked_for(driver):
    driver.app.window.native.position = 120, 80
    driver.resize((1100, 700))
    driver.wait(0.5)
    assert started_again(driver, (1000, 600))[0] == (1000, 600)
    assert started_again(driver) == ((1100, 700), (120, 80))


def test_a_maximised_window_keeps_the_size_that_it_had(driver):
    driver.resize((1900, 1000))
    driver.post(pygame.WINDOWMAXIMIZED)
    driver.wait(0.5)
    assert Placement.read(driver.app.storage.recall("window")) == Placement((1280, 720), None, True)


@pytest.mark.parametrize(
    ("left", "fitted"),
    [
        (Placement((2400, 1300), (0, 0), True), Placement(first_size(DESKTOP), None, True)),
        (Placement((20, 20), (0, 0)), Placement(first_size(DESKTOP))),
        (Placement((1000, 700), (2000, 50)), Placement((1000, 700))),
    ],
)
def test_what_no_longer_fits_the_screen_is_given_up(left, fitted):
    assert left.fitted(DESKTOP) == fitted


@pytest.mark.parametrize("stored", [None, 7, "x", [], {"width": 1000}, {"width": -1, "height": "tall"}])
def test_a_damaged_placement_is_none(stored):
    assert Placement.read(stored) is None


@pytest.mark.parametrize("screen", [(1024, 600), (800, 480), (1366, 768)])
def test_the_first_window_leaves_room_for_its_frame_on_a_small_screen(screen):
    for width, height in (first_size(screen), smallest_on(screen)):
        assert width <= screen[0] and height <= screen[1] - 72


@pytest.mark.parametrize("tiny", [(20, 20), (1, 1), (1500, 3)])
def test_a_tiny_window_is_no_fault_and_can_still_be_clicked(driver, tiny):
    driver.painting = True
    driver.app.window.native.minimum_size = 1, 1  # As a tiling window manager would have it.
    driver.resize(tiny)
    for match in (cuarenta("5H JD|2D QC", "KS"), carioca("2C 9D|KC KD")):
        sit(driver, match, "Ana", "easy")
        for key in (pygame.K_F1, pygame.K_ESCAPE, pygame.K_ESCAPE):
            driver.key(key)
    window = driver.app.window
    assert window.native.size == tiny
    assert window.in_pixels(tiny) == window.surface.size


def test_the_setting_follows_a_full_screen_that_the_window_manager_switches(driver):
    for size, full in ((DESKTOP, True), ((1280, 720), False), (DESKTOP, True)):
        driver.resize(size)
        driver.wait(0.5)
        assert driver.app.settings.full_screen == driver.app.storage.recall("full_screen") == full
    driver.key(pygame.K_F11)
    assert not driver.app.settings.full_screen
    assert started_again(driver)[0] != DESKTOP


def test_pause_leaves_full_screen_and_quits(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(pygame.K_F11)
    driver.key(pygame.K_ESCAPE)
    assert driver.app.window.full and driver.says("Leave full screen")
    driver.click("full_screen")
    assert not driver.app.window.full
    driver.click("quit")
    assert not driver.app.running


def test_a_mac_has_its_own_key_for_full_screen(driver, monkeypatch):
    monkeypatch.setattr(chords, "MAC", True)
    driver.key(pygame.K_f, pygame.KMOD_LGUI)
    assert driver.app.window.full
    driver.click("settings")
    assert driver.says("Cmd+F")


def test_text_input_is_on_only_while_a_field_has_the_focus(driver, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    Window((960, 600), None).native.destroy()
    driver.click("cuarenta")
    assert calls == ["off"]
    driver.click("name:0")
    assert calls == ["off", "on"]
    driver.click("play")
    assert calls == ["off", "on", "off"]


@pytest.mark.parametrize("frozen", [True, False])
def test_a_macs_bundle_keeps_its_own_icon_in_the_dock(driver, monkeypatch, frozen):
    icons = []
    monkeypatch.setattr(pygame, "Window", type("Spy", (pygame.Window,), {"set_icon": icons.append}))
    monkeypatch.setattr(sys, "platform", "darwin")
    if frozen:
        monkeypatch.setattr(sys, "frozen", True, raising=False)
    Window((960, 600), None).native.destroy()
    assert [icon.size for icon in icons] == ([] if frozen else [(512, 512)])
