"""What is heard, and when."""

import pygame
import pytest

from game import Match
from tests.support.finished import blundered, played
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seated, seats, sit


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr("scenes.system.audio.Audio.play", lambda audio, name: sounds.append(name))
    return sounds


def act_out(driver):
    driver.wait_for(lambda: not driver.table.busy)


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_the_cards_are_shuffled_and_dealt(driver, heard, game):
    driver.app.change(speed="fast")
    sit(driver, Match.new(game, seed=1, seats=seats("Ana", "Beto")))
    act_out(driver)
    assert heard[heard.index("shuffle") :].count("deal") >= 5


@pytest.mark.parametrize(
    ("table", "last", "sounds"),
    [
        ("KS", None, "place"),
        ("5D KS", None, "place deal sweep"),
        ("5D KS", "5D", "slap deal sweep points"),
        ("5D", None, "place deal sweep fanfare points"),
    ],
)
def test_each_play_of_cuarenta_has_its_sounds(driver, heard, table, last, sounds):
    driver.app.change(speed="fast")
    sit(driver, cuarenta("5H JD|2D QC", table, last=last), "Ana", "easy")
    driver.click(driver.card("5H", "hand"))
    act_out(driver)
    assert heard == sounds.split()


def test_so_has_a_turn_of_carioca(driver, heard):
    driver.app.change(speed="fast")
    sit(driver, carioca("2C 2D 2H 9D 9C KH 4S|KC KD", phase="draw", discard="9S"), "Ana", "easy")
    for key in (pygame.K_t, pygame.K_a, pygame.K_o):
        driver.key(key)
        act_out(driver)
    driver.drag(driver.card("KH", "hand"), "discard")
    act_out(driver)
    assert [name for name in heard if name != "tick"] == ["deal", "sweep", "sweep", "fanfare", "place"]


def test_a_button_ticks_and_what_is_refused_does_not(driver, heard):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.drag(driver.card("5H", "hand"), driver.card("KS", "table"))
    driver.click("undo")
    driver.click("pause")
    assert heard == ["refusal", "refusal", "tick"]


def test_a_win_and_a_loss_sound_as_such(driver, heard):
    lost = blundered("cuarenta")
    sit(driver, lost)
    sit(driver, played(seated(lost.after(0), "Ana", "easy"), "5S x 5D"))
    assert heard == ["loss", "win"]


def test_a_new_volume_is_heard_at_once(driver, heard):
    driver.click("settings")
    driver.click("volume:50")
    assert heard[-1] == "points"
