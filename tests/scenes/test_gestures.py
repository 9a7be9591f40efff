"""One gesture makes one move, and a key answers only to its own modifiers."""

import pygame
import pytest

from scenes.screens.pause import Pause
from scenes.system.settings import PACES
from scenes.ui import chords
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, lit, moves, sit

CTRL, SHIFT, ALT, GUI = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_LGUI


def mine(match):
    return [str(move) for seat, move in match.history if seat == 0]


def my_turn(driver):
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)


def presses(driver, device, key):
    """Two presses of the control, as that device would send them."""
    x, y = driver.app.display.canvas().on_window(driver.spot(key))
    if device in ("mouse", "finger"):
        touch, kinds = device == "finger", (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        places = (x, y), (x + 3, y + (25 if touch else 2))
        return [[pygame.Event(kind, pos=at, button=1, touch=touch) for kind in kinds] for at in places]
    driver.app.controls.focus, driver.app.controls.by_keys = key, True
    if device == "controller":
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        return [[pygame.Event(kind, button=pygame.CONTROLLER_BUTTON_A) for kind in kinds]] * 2
    pressed = pygame.K_RETURN if device == "enter" else driver.controls[key].shortcuts[0]
    return [[pygame.Event(pygame.KEYDOWN, key=pressed, mod=0)]] * 2


def press_twice(driver, device, key, apart=0.4):
    driver.look()
    for events in presses(driver, device, key):
        for event in events:
            pygame.event.post(event)
        driver.wait(apart)
    driver.frame()


@pytest.mark.parametrize("speed", PACES)
@pytest.mark.parametrize("device", ["mouse", "finger", "enter", "shortcut", "controller"])
def test_a_double_press_on_a_card_plays_one_turn(driver, device, speed):
    driver.app.change(speed=speed, confirm_plays="never")
    match = sit(driver, cuarenta("5H 7D JD QS KH|2D 3C 4C 2S 3S", "AS"), "Ana", "easy")
    press_twice(driver, device, driver.card("5H", "hand"))
    assert mine(match) == ["5H"]


@pytest.mark.parametrize("device", ["mouse", "finger", "enter", "controller"])
def test_a_double_press_on_the_discards_does_not_take_the_next_card(driver, device):
    match = sit(driver, carioca("2C 9D 5S|KC KD 4H", stock="7S 8S JH", discard="4D"), "Ana", "easy")
    driver.click(driver.card("2C", "hand"))
    press_twice(driver, device, "discard")
    assert (mine(match), match.turn) == (["discard 2C"], 0)
    driver.click("discard")
    assert mine(match) == ["discard 2C", "take"]


def test_a_double_click_on_a_button_that_moves_is_not_scolded(driver):
    sit(driver, carioca("2C 9D 5S|KC KD 4H", stock="7S 8S JH", discard="4D"), "Ana", "easy")
    driver.click(driver.card("2C", "hand"))
    press_twice(driver, "mouse", "throw")
    assert driver.table.refusal == ""


@pytest.mark.parametrize("device", ["mouse", "enter"])
def test_pressing_twice_to_hurry_the_bot_plays_no_card(driver, device):
    driver.app.change(speed="slow")
    match = sit(driver, cuarenta("5H JD|2D QC QD", "KS", turn=1), "Ana", "easy")
    driver.wait_for(lambda: match.length)
    press_twice(driver, device, driver.card("5H", "hand"), apart=0.1)
    assert (mine(match), driver.table.busy) == ([], False)


def test_two_presses_in_one_frame_are_a_double_press_too(driver):
    match = sit(driver, carioca("2C 9D 5S|KC KD 4H"), "Ana", "easy")
    press_twice(driver, "mouse", driver.card("2C", "hand"), apart=0)
    assert mine(match) == ["discard 2C"]


def test_another_key_is_another_gesture_however_soon_it_comes(driver):
    match = sit(driver, carioca("2C 9D|KC KD", phase="draw", stock="5S 7S", discard="4D"), "Ana", "easy")
    driver.key(pygame.K_TAB)
    for key in (pygame.K_d, pygame.K_x):
        driver.post(pygame.KEYDOWN, key=key, mod=0)
    driver.frame()
    assert mine(match) == ["draw", "discard 5S"]


def test_a_trembling_finger_still_taps(driver):
    match = sit(driver, carioca("2C 9D|KC KD", phase="draw", stock="5S 7S", discard="4D"), "Ana", "easy")
    x, y = driver.app.display.canvas().on_window(driver.spot("discard"))
    driver.look()
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    driver.post(pygame.MOUSEBUTTONUP, pos=(x + 9, y + 9), button=1, touch=True)
    driver.frame()
    assert mine(match) == ["take"]


@pytest.mark.parametrize("modifiers", [CTRL, SHIFT, ALT, GUI, CTRL | ALT, CTRL | SHIFT, pygame.KMOD_MODE])
def test_no_plain_shortcut_answers_with_a_modifier(driver, modifiers):
    match = sit(driver, carioca("KH 2C 9D 9S|KC KD", phase="draw", stock="5S"), "Ana", "easy")
    driver.click("stock")
    driver.click(driver.card("2C", "hand"))
    before, table = match.dumps(), driver.table
    for key in (*map(ord, "xsrahlotdu12 "), pygame.K_RETURN, pygame.K_F1, pygame.K_PAGEUP):
        if (key, modifiers) != (pygame.K_RETURN, ALT):
            driver.key(key, modifiers)
    assert (driver.match.dumps(), driver.app.scene, table.refusal) == (before, table, "")


def test_caps_lock_and_num_lock_are_no_modifiers(driver):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(pygame.K_2, pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert mine(match) == ["JD"]


@pytest.mark.parametrize(
    ("key", "scancode"), [(pygame.K_KP_1, pygame.KSCAN_KP_1), (pygame.K_AMPERSAND, pygame.KSCAN_1)]
)
def test_the_keypad_and_a_french_top_row_play_cards(driver, key, scancode):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(key, scancode=scancode)
    assert mine(match) == ["5H"]


@pytest.mark.parametrize(
    ("letter", "scancode", "hint"),
    [
        ("\N{CYRILLIC SMALL LETTER ER}", pygame.KSCAN_H, True),
        ("h", pygame.KSCAN_J, True),
        ("j", pygame.KSCAN_H, False),
    ],
)
def test_a_letter_goes_by_its_place_only_where_it_is_not_latin(driver, letter, scancode, hint):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(ord(letter), scancode=scancode)
    assert match.assisted == hint


@pytest.mark.parametrize(
    ("hold", "release"),
    [
        (
            pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
            pygame.Event(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
        ),
        (
            pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=30_000),
            pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
        ),
    ],
)
def test_a_held_pad_or_stick_goes_on_stepping_until_it_is_let_go(driver, hold, release):
    sit(driver, carioca("2C 3C 4C 5C 6C 7C 8C 9C 10C|KC KD"), "Ana", "easy")
    driver.key(pygame.K_TAB)
    for event in (hold, release):
        pygame.event.post(event)
        driver.wait(0.6)
        assert driver.app.controls.focus == driver.card("6C", "hand")


@pytest.mark.parametrize(
    "key", [pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_CAPSLOCK, pygame.K_1, pygame.K_ESCAPE]
)
def test_only_escape_ends_a_drag(driver, key):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.drag(driver.card("JD", "hand"), (300, 330), release=False)
    driver.key(key)
    driver.post(pygame.MOUSEBUTTONUP, pos=(300, 330), button=1)
    driver.frame()
    assert mine(match) == ([] if key == pygame.K_ESCAPE else ["JD"])
    assert not isinstance(driver.app.scene, Pause)


def test_a_hint_asked_for_while_the_bot_captures_comes(driver):
    driver.app.change(speed="normal")
    match = sit(driver, cuarenta("4C 6D JS|4S 4D 4H", "KS", last="KS"), "Ana", "normal")
    driver.key(pygame.K_1)
    driver.wait_for(lambda: match.length == 2)
    assert driver.table.busy
    driver.key(pygame.K_h)
    driver.wait_for(lambda: not driver.says("Thinking"))
    assert lit(driver) & {"6D", "JS"}


@pytest.mark.parametrize(
    ("mac", "undo", "redo"),
    [
        (False, (pygame.K_z, CTRL), (pygame.K_z, CTRL | SHIFT)),
        (False, (pygame.K_z, 0), (pygame.K_y, CTRL)),
        (True, (pygame.K_z, GUI), (pygame.K_z, GUI | SHIFT)),
        (True, (pygame.K_u, 0), (pygame.K_y, 0)),
    ],
)
def test_redo_plays_again_what_undo_took_back(driver, monkeypatch, mac, undo, redo):
    monkeypatch.setattr(chords, "MAC", mac)
    match = sit(driver, cuarenta("5H JD 3C|2D QC 7S", "KS"), "Ana", "easy")
    for _ in range(2):
        driver.key(pygame.K_1)
        my_turn(driver)
    played, hand = moves(match), faces(driver, "hand")
    driver.key(*redo)
    assert (driver.match.length, driver.match.assisted) == (4, False)
    for chord, length in ((undo, 2), (undo, 0), (redo, 2), (redo, 4)):
        driver.key(*chord)
        assert driver.match.length == length
    assert (moves(driver.match), faces(driver, "hand"), driver.match.assisted) == (played, hand, True)


def test_redo_gives_the_tray_back_and_ends_with_a_new_move(driver):
    sit(driver, carioca("2C 2D 2H 9D 9C KH|KC KD", phase="draw", discard="9S"), "Ana", "Beto")
    for key in ("reveal", "discard", "arrange", "open", "undo", "undo", "redo"):
        driver.click(key)
    assert {faces(driver, "tray", slot) for slot in (0, 1)} == {"2C 2D 2H", "9C 9D 9S"}
    for key in ("undo", "stock", "redo"):
        driver.click(key)
    assert driver.says("nothing to redo")
    assert (moves(driver.match), driver.match.assisted) == (["draw"], False)


def test_a_double_click_on_undo_stops_where_it_is_free(driver):
    sit(driver, carioca("2C 9D|KC KD", stock="7S 8S JH", discard="4D"), "Ana", "easy")
    driver.drag(driver.card("2C", "hand"), "discard")
    my_turn(driver)
    driver.click("discard")
    press_twice(driver, "mouse", "undo")
    assert (mine(driver.match), driver.match.assisted) == (["discard 2C"], False)


@pytest.mark.parametrize(
    ("setting", "other", "press", "waits"),
    [
        ("auto", "easy", "click", False),
        ("auto", "easy", "tap", True),
        ("auto", "Beto", "click", True),
        ("always", "easy", "click", True),
        ("never", "Beto", "tap", False),
    ],
)
def test_a_play_waits_to_be_confirmed_by_touch_and_among_people(driver, setting, other, press, waits):
    driver.app.change(confirm_plays=setting)
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", other)
    if other == "Beto":
        driver.click("reveal")
    getattr(driver, press)(driver.card("JD", "hand"))
    assert mine(match) == ([] if waits else ["JD"])


@pytest.mark.parametrize(
    ("table", "steps", "move"),
    [
        ("5D 6C", "5H done", "5H x 5D 6C"),
        ("5D 6C", "JD 5H 5H", "5H x 5D 6C"),
        ("5D 6C", "5H 5D", "5H x 5D 6C"),
        ("2S 3S 5D", "5H 5D 2S done", "5H x 2S 3S"),
        ("KS", "5H KS done", "5H"),
    ],
)
def test_only_the_last_step_of_a_confirmed_play_makes_it(driver, table, steps, move):
    match = sit(driver, cuarenta("5H JD|2D QC", table), "Ana", "easy")
    for step in steps.split():
        assert match.length == 0
        driver.tap(step if step == "done" else driver.card(step, "hand", "table"))
    assert mine(match) == [move]


def test_a_chosen_card_shows_its_play_and_a_double_tap_does_not_confirm_it(driver):
    match = sit(driver, cuarenta("5H JD|2D QC", "5D 6C KS"), "Ana", "easy")
    press_twice(driver, "finger", driver.card("5H", "hand"))
    assert (match.length, lit(driver)) == (0, {"5H", "5D", "6C"})
    assert driver.says("Play the 5♥")
    driver.key(pygame.K_ESCAPE)
    assert "done" not in driver.controls


def test_a_drag_needs_no_confirming_and_enter_confirms_a_key(driver):
    driver.app.change(confirm_plays="always")
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.drag(driver.card("JD", "hand"), (300, 330))
    my_turn(driver)
    driver.key(pygame.K_1)
    assert mine(match) == ["JD"]
    driver.key(pygame.K_RETURN)
    assert len(mine(match)) > 1
