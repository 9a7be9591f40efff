"""Among several people, no frame of any transition tells of a hand that has been put away."""

import zlib

import pygame
import pytest

from game import Match
from scenes.art.theme import GOLD
from scenes.screens.curtain import Curtain
from scenes.shell.dialog import Dialog
from scenes.table.board import hand
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, ground_of, seats, sit

SIZE = 960, 600
TWINS = {  # They differ only in what Ana keeps.
    "cuarenta": [cuarenta(f"2H {kept}|3D QC 7C", "KS", stock="") for kept in ("5H JD", "6C QS")],
    "carioca": [carioca(f"2H {kept}|3D QC 7C", stock="4S 8D", discard="KS") for kept in ("5H JD", "6C QS")],
}


def key(code):
    return pygame.Event(pygame.KEYDOWN, key=code, mod=0)


ESCAPE, LOG, RULES, ENTER = map(key, (pygame.K_ESCAPE, pygame.K_l, pygame.K_F1, pygame.K_RETURN))
LOST, MINIMISED = pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWMINIMIZED)
# The events of each frame, from the first in which the hand must be gone.
TRANSITIONS = {
    "pause": [[ESCAPE], [], [ESCAPE], []],
    "pause and back in one frame": [[ESCAPE, ESCAPE], [], []],
    "log": [[LOG], [], [ESCAPE], []],
    "rules": [[RULES], [], [ESCAPE], []],
    "lost focus": [[LOST], [], [pygame.Event(pygame.WINDOWFOCUSGAINED)]],
    "minimised": [[MINIMISED], [pygame.Event(pygame.WINDOWRESTORED)]],
    "play": ["play", *[[]] * 9],
    "play and skip": ["play", [ENTER], [], []],
    "play and pause": ["play", [ESCAPE], [], [ESCAPE], []],
    "play and resize": ["play", "resize", [ENTER], []],
}


def film(driver, match, frames):
    """The window after each frame, the first of them with the hand still up."""
    driver.painting = False
    sit(driver, match, "Ana", "Beto")
    driver.click("reveal")
    driver.wait(0.5)
    if frames[0] == "play":
        driver.drag(driver.card("2H", "hand"), "discard" if match.game == "carioca" else (300, 330), False)
    else:  # A hint names a card, and lifts it.
        driver.key(pygame.K_h)
        driver.wait_for(lambda: not driver.says("Thinking"))
    driver.painting = True
    driver.app.display.exposed()
    for events in ([], *frames):
        if events == "play":
            place = driver.app.display.canvas().on_window(driver.app.controls.pointer)
            driver.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
        elif events == "resize":
            driver.app.window.native.size = 961, 600
            driver.post(pygame.WINDOWSIZECHANGED)
        else:
            for event in events:
                pygame.event.post(event)
        driver.frame(0.04)
        yield zlib.crc32(driver.app.window.surface.get_buffer())
    assert isinstance(driver.app.scene, Curtain)
    if "resize" in frames:
        driver.resize(SIZE)


@pytest.mark.parametrize("transition", TRANSITIONS)
@pytest.mark.parametrize("game", TWINS)
@pytest.mark.parametrize("size", [SIZE])
def test_no_pixel_of_any_frame_depends_on_the_hand(driver, game, transition):
    driver.app.change(speed="normal")
    one, other = (list(film(driver, match, TRANSITIONS[transition])) for match in TWINS[game])
    assert one[0] != other[0]
    assert one[1:] == other[1:]


def test_the_hand_comes_back_through_the_curtain_with_its_tray(driver):
    sit(driver, carioca("2C 2D 2H 9D|KC KD"), "Ana", "Beto")
    for control in ("reveal", "arrange", "pause", "resume"):
        driver.click(control)
    assert driver.says("Ana's turn")
    driver.click("reveal")
    assert faces(driver, "tray") == "2C 2D 2H"


def test_a_question_about_a_card_goes_with_the_hand(driver):
    match = sit(driver, carioca("* 2D 9D|KC KD"), "Ana", "Beto")
    driver.click("reveal")
    driver.drag(driver.card("*", "hand"), "discard")
    assert isinstance(driver.app.scene, Dialog) and "*" in faces(driver, "hand")
    pygame.event.post(LOST)
    driver.frame()
    assert isinstance(driver.app.scene, Curtain)
    assert (faces(driver, "hand"), match.length) == ("None None None", 0)


def test_alone_against_bots_the_hand_stays_up(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    pygame.event.post(LOST)
    driver.key(pygame.K_ESCAPE)
    assert faces(driver, "hand") == "5H JD"


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("game", TWINS)
@pytest.mark.parametrize("size", [SIZE])
def test_the_curtain_hides_the_whole_hand_and_neither_hides_nor_breaks_the_name(driver, game, percent):
    driver.app.change(type_size=percent, language="es")
    sit(driver, Match.new(game, seed=1, seats=seats("María de los Ángeles", "Juan Sebastián")))
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    board, curtain = driver.table.board, ground_of(driver, GOLD)
    assert all(curtain.contains(each.rest.box) for each in board.stage.zones[hand(driver.match.turn)])
    assert not curtain.colliderect(board.places["plate 0"])
    assert {"Le toca a María de los Á.", "Le toca a Juan Sebastián"} & set(driver.lines())


@pytest.mark.parametrize("percent", [100, 125, 150])
@pytest.mark.parametrize("size", [(960, 600), (800, 600)])
def test_the_curtain_never_cuts_through_the_recent_plays(driver, percent):
    driver.app.change(type_size=percent)
    sit(driver, TWINS["cuarenta"][0], "Ana", "Beto")
    curtain, recent = ground_of(driver, GOLD), driver.table.board.places["recent"]
    assert curtain.inflate(1, 1).contains(recent) or not curtain.colliderect(recent)


def test_the_curtain_says_to_pass_the_machine_only_when_it_changes_hands(driver):
    sit(driver, TWINS["carioca"][0], "Ana", "Beto")
    assert driver.says("Pass the machine")
    for key in ("reveal", "standings", "back"):
        driver.click(key)
    assert driver.says("Your cards are covered") and not driver.says("Pass the machine")
    driver.click("reveal")
    driver.drag(driver.card("2H", "hand"), "discard")
    driver.wait_for(lambda: driver.says("Beto's turn"))
    assert driver.says("Pass the machine")
