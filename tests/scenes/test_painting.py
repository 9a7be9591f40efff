"""Painting only what has changed gives the picture that painting everything would."""

import weakref
from itertools import pairwise

import pygame
import pytest

from game import Match
from scenes.art import deck
from scenes.art.cache import forget_all
from scenes.art.theme import GOLD, PANEL
from scenes.table import sprite
from scenes.table.board import hand
from scenes.ui import shapes, text
from tests.support.positions import cuarenta
from tests.support.scenes import lit, pixels, seats, sit
from tools.examples import crowded_carioca
from tools.monkey import Monkey


def assert_as_if_painted_whole(driver):
    patched = pixels(driver)
    driver.app.display.painter.forget()
    assert pixels(driver) == patched


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_through_a_deal_and_the_first_turns(driver, game):
    driver.app.change(speed="normal")
    match = sit(driver, Match.new(game, 4, seed=1, seats=seats(*["easy"] * 4)))
    driver.painting = True
    driver.frame(0.3)  # The scene before it fades away.
    while match.length < 8:
        driver.frame(0.07)
        shown = driver.app.window.surface.get_buffer().raw
        driver.app.display.painter.forget()
        assert pixels(driver) == shown


def test_while_cards_only_move_the_table_is_not_laid_out_again(driver, monkeypatch):
    driver.app.change(speed="normal")
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "easy")
    driver.painting = True
    driver.wait(0.3)
    driver.click(driver.card("5H", "hand"))
    driver.frame()
    monkeypatch.setattr(driver.table, "lay_out", None)
    pictures = set()
    for _ in range(5):
        driver.frame()
        pictures.add(driver.app.window.surface.get_buffer().raw)
    assert len(pictures) == 5


def test_a_crowded_table_arrives_over_several_frames_and_is_whole_when_the_fade_ends(driver):
    driver.painting = True
    driver.frame()
    driver.app.change(speed="normal")
    driver.picture()
    driver.app.sit(crowded_carioca(seats("Ana", *["easy"] * 4)))
    strokes = []
    for _ in range(13):
        driver.frame()
        strokes.append(len(driver.app.display.painter.last.strokes))
    assert max(after - before for before, after in pairwise([0, *strokes])) < strokes[-1] / 3
    shown = driver.app.window.surface.get_buffer().raw
    driver.app.display.exposed()
    assert pixels(driver) == shown


def test_the_table_takes_no_keys_while_a_panel_fades_in_over_it(driver):
    driver.app.change(speed="normal")
    sit(driver, Match.new("cuarenta", seed=1, seats=seats("Ana", "easy")))
    driver.wait_for(lambda: "say:0" in driver.controls)
    driver.painting = True
    driver.wait(0.3)
    driver.click("pause")
    driver.wait(0.1)
    assert "resume" in driver.app.controls.all and "say:0" not in driver.app.controls.all


def test_a_bubble_comes_out_though_no_card_moves(driver):
    driver.app.change(speed="normal")
    sit(driver, Match.new("cuarenta", seed=1, seats=seats("Ana", "easy")))
    driver.wait_for(lambda: "say:0" in driver.controls and driver.table.sitting.viewers_turn)
    driver.painting = True
    driver.wait(0.6)
    driver.key(pygame.K_7)
    driver.wait(0.15)
    shown = driver.app.window.surface.get_buffer().raw
    assert 0 in driver.table.board.company.bubbles and pixels(driver) == shown


def test_the_title_picture_comes_back_whole_without_being_drawn_again(driver, monkeypatch):
    title = pixels(driver)
    driver.click("about")
    assert pixels(driver) != title
    monkeypatch.setattr("scenes.screens.menu.render", None)
    driver.key(pygame.K_ESCAPE)
    driver.app.controls.by_keys, driver.app.controls.pointer = False, None
    driver.picture()
    assert pixels(driver) == title


def test_a_lesson_s_arrow_follows_the_card_that_it_points_at(driver):
    driver.click("cuarenta")
    driver.click("tutorial")
    while not lit(driver):
        driver.click("skip")
    driver.app.change(speed="normal")
    driver.painting = True
    driver.wait(1)
    driver.point(driver.card(min(lit(driver) & set(map(str, driver.table.board.view.hand))), "hand"))
    driver.wait(0.3)
    assert driver.app.window.surface.get_buffer().raw == pixels(driver)


def test_the_focus_ring_goes_when_the_pointer_moves_onto_the_same_control(driver):
    driver.painting = True
    driver.key(pygame.K_TAB)
    driver.frame()
    ringed = driver.app.window.surface.get_buffer().raw
    driver.point(driver.app.controls.focus)
    assert driver.app.window.surface.get_buffer().raw != ringed


def test_a_table_that_is_left_keeps_no_frame(driver):
    sit(driver, Match.new("cuarenta", seed=1, seats=seats("Ana", "easy")))
    driver.picture()
    table, frame = driver.table, weakref.ref(driver.app.display.painter.last)
    driver.app.home()
    driver.picture()
    assert frame() is None and table not in driver.app.navigator.stack


def test_a_shared_table_is_never_blended_with_the_scene_before(driver):
    driver.app.change(speed="normal")
    driver.picture()
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "Luis")
    driver.picture()
    assert driver.app.display.fade.left and driver.app.display.fade.sheet is None


@pytest.mark.parametrize("height", [100, 188, 189, 348, 500])
def test_a_tall_panel_is_painted_in_bands_that_leave_no_seam(driver, height):
    window, ui = driver.app.window.surface, driver.app.display.canvas()
    ui.cloth("cuarenta")
    ui.finish()
    whole = window.copy()
    whole.blit(shapes.rounded((300, height), 14, PANEL, 215, GOLD, 2), (40, 60))
    ui = driver.app.display.canvas()
    ui.cloth("cuarenta")
    ui.panel((40, 60, 300, height), edge=GOLD, line=2)
    ui.finish()
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_a_dealt_card_goes_straight_to_its_place_in_the_hand(driver, game):
    driver.app.change(speed="normal")
    sit(driver, Match.new(game, 2, seed=1, seats=seats("Ana", "easy")))
    board, places = driver.table.board, set()
    while board.dealing:
        driver.app.display.refresh_controls()
        places |= {sprite.rest for sprite in board.stage.zones[hand(0)]}
        driver.frame()
    assert len(places) == len(board.view.hand)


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
    arriving, blended = pixels(driver), driver.app.display.fade.sheet is not None
    driver.wait(0.5)
    assert arriving != pixels(driver) and driver.app.display.fade.sheet is None
    assert blended == fades
