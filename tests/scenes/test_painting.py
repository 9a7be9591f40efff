"""Painting only what has changed gives the picture that painting everything would."""

import pygame
import pytest

from game import Match
from scenes.art import deck
from scenes.art.cache import forget_all
from scenes.table import sprite
from scenes.ui import text
from tests.support.positions import cuarenta
from tests.support.scenes import pixels, seats, sit
from tools.monkey import Monkey


def assert_as_if_painted_whole(driver):
    patched = pixels(driver)
    driver.app.display.painter.forget()
    assert pixels(driver) == patched


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_through_a_deal_and_the_first_turns(driver, game):
    driver.app.change(speed="normal")
    match = sit(driver, Match.new(game, 4, seed=1, seats=seats(*["easy"] * 4)))
    while match.length < 8:
        driver.frame(0.11)
        assert_as_if_painted_whole(driver)


def test_under_random_input(driver):
    monkey = Monkey(driver, seed=3)
    for _ in range(150):
        monkey.act()
        driver.picture()  # The first drawing after an input settles what is pointed at,
        driver.picture()  # and the second lifts it.
        assert_as_if_painted_whole(driver)


def test_what_has_not_changed_is_not_laid_out_again(driver, monkeypatch):
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "easy")
    driver.picture()
    driver.picture()
    looked_up = []
    monkeypatch.setattr(text, "line", lambda *words: looked_up.append(words))
    monkeypatch.setattr(sprite, "_lying", lambda *look: looked_up.append(look))
    driver.picture()
    assert not looked_up


def test_a_change_of_the_cards_style_reaches_those_that_lie_still(driver):
    sit(driver, cuarenta("5D JD|2D QC"), "Ana", "easy")
    before = pixels(driver)
    driver.app.change(four_colours=True)
    assert pixels(driver) != before
    assert_as_if_painted_whole(driver)


def test_a_card_s_face_is_made_in_spare_time_before_it_turns_over(driver, monkeypatch):
    driver.app.change(speed="normal")
    match = sit(driver, cuarenta("5H JD|KD QC", turn=1), "Ana", "easy")
    driver.picture()
    driver.wait_for(lambda: match.length)
    forget_all()
    driver.picture()
    driver.app.scene.use_spare(60)
    played = match.history[0][1].card
    face, made = deck.face, []
    monkeypatch.setattr(deck, "face", lambda card, *more: made.append(card) or face(card, *more))
    while driver.table.busy:
        driver.app.respond(1 / 60)
    assert played in driver.table.board.view.table and played not in made


@pytest.mark.parametrize(("said", "rate"), [(144, 144), (0, 60), (1000, 240)])
def test_frames_come_at_the_display_s_rate_only_while_something_moves(driver, monkeypatch, said, rate):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [said])
    driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=0)
    driver.painting = True
    driver.app.display.changed()
    driver.frame()
    assert driver.app.rate == rate
    driver.wait(1)
    assert driver.app.rate == 60


@pytest.mark.parametrize(("size", "fades"), [((1280, 720), True), ((3840, 1600), False)])
def test_only_the_largest_windows_go_without_a_cross_fade(driver, fades):
    driver.app.change(speed="normal")
    driver.picture()
    driver.click("about")
    arriving = pixels(driver)
    driver.wait(0.5)
    assert (arriving != pixels(driver)) == fades
