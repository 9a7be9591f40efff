"""A hint's reason at the table, and the solved ending behind it."""

from dataclasses import replace

import pygame
import pytest

from game.bots import Reason
from game.cards import read_cards
from scenes.art.theme import MINT
from scenes.screens.curtain import Curtain
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import ground_of, seats, sit
from tools.examples import last_deal


def cards_drawn(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr("scenes.ui.canvas.Rehearsal.card", lambda ui, card, *more: drawn.append(str(card)))
    driver.lines()
    return drawn


def test_a_solved_ending_shows_the_rivals_hand_and_is_stepped_through_to_its_result(driver, monkeypatch):
    match = sit(driver, last_deal(seats("Ana", "easy")))
    driver.hint()
    driver.key(pygame.K_e)
    assert cards_drawn(driver, monkeypatch)[:4] == ["AH", "2D", "3D", "QS"]
    assert driver.says("Ana takes J♥ Q♣ with the J♠")
    driver.click("next")
    assert not {"JH", "QC", "JS"} & set(cards_drawn(driver, monkeypatch))
    while not driver.controls["next"].why_not:
        driver.key(pygame.K_PAGEDOWN)
    assert driver.says("The chica goes to Ana")
    driver.key(pygame.K_ESCAPE)
    assert match.length == 0 and "ending" in driver.controls


def test_there_is_no_ending_to_see_while_cards_are_still_to_be_dealt(driver):
    sit(driver, cuarenta("5H JD|2D QC", "5D", stock="AC AD AH AS 3C 3D 3H 3S 4C 4D"), "Ana", "easy")
    driver.hint()
    assert "ending" not in driver.controls


def test_among_people_the_ending_is_put_away_with_the_hand(driver):
    sit(driver, last_deal(seats("Ana", "Beto")))
    driver.click("reveal")
    driver.hint()
    driver.click("ending")
    assert driver.app.scene.secret and driver.says("Beto's hand")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(0.1)
    assert isinstance(driver.app.scene, Curtain) and not driver.says("Q♠")


@pytest.mark.parametrize("percent", [100, 125, 150])
def test_a_long_hint_covers_no_card(driver, percent):
    driver.app.change(type_size=percent, language="es")
    sit(driver, last_deal(seats("Ana", "easy")))
    driver.hint()
    hint = ground_of(driver, MINT)
    assert hint.collidelist([each.rest.box for each in driver.table.board.stage if each.card]) < 0


@pytest.mark.parametrize("percent", [100, 125, 150])
def test_a_long_hint_spares_the_cards_in_the_tray(driver, percent):
    driver.app.change(type_size=percent)
    sit(driver, carioca("2H 2S 5C 5D 9H KC | 3C 4D"), "Ana", "easy")
    driver.click("arrange")
    driver.hint()
    facts = {"card": read_cards("10H")[0], "outs": 12}
    driver.table.advice = replace(driver.table.advice, reason=Reason("only_begins", facts))
    slots = driver.table.board.slots
    assert ground_of(driver, MINT).top > max(pose.box.bottom for slot in slots for pose in slot.poses)
