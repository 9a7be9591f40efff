"""The screen shows nobody a card that they may not know."""

import random

import pygame
import pytest

from game import Match
from game.events import NOBODY
from scenes.screens.curtain import Curtain
from tests.support.play import TABLES, restarted, shuffle_unknown
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import at_turn_of_seat_0, faces, pixels, seats, sit
from tools.hands import Mouse


def seen(driver, match):
    driver.app.sit(match)
    driver.point((640, 640))
    driver.picture()
    driver.frame()
    return pixels(driver)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_shuffling_what_a_seat_cannot_know_changes_no_pixel(driver, game, players):
    rng = random.Random(players)
    for _ in range(3):
        match = at_turn_of_seat_0(game, players, ["Ana", *["easy"] * (players - 1)], rng)
        twin = shuffle_unknown(match, 0, rng)
        assert twin.position() != match.position()
        assert seen(driver, twin) == seen(driver, restarted(match))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_curtain_shows_nothing_of_any_hand(driver, game, players):
    rng = random.Random(players)
    match = at_turn_of_seat_0(game, players, "ABCDEF"[:players], rng)
    twin = shuffle_unknown(match, None, rng)
    assert twin.view(0).hand != match.view(0).hand
    assert seen(driver, twin) == seen(driver, restarted(match))
    assert isinstance(driver.app.scene, Curtain)


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_no_hand_is_face_up_at_any_frame_but_that_of_whoever_confirmed(driver, game):
    driver.app.change(speed="fast")
    options = {"contracts": ["TT"]} if game == "carioca" else {}
    sit(driver, Match.new(game, 4, options=options, seed=8, seats=seats("Ana", "easy", "Beto", "Caro")))
    viewers = set()

    def watch(match):
        table = driver.table
        viewers.add(table.sitting.viewer)
        assert table.sitting.viewer in (NOBODY, match.turn)
        if match.phase in ("draw", "play"):
            for zone in table.board.stage.zones:
                owner = zone.number if zone.kind == "hand" else table.sitting.anchor
                if zone.kind in ("hand", "tray") and any(table.board.stage.faces(zone)):
                    assert owner == table.sitting.viewer
        return match.outcome or match.length > 45

    Mouse(driver).play_match(until=watch)
    assert viewers == {NOBODY, 0, 2, 3}


def test_the_curtain_names_the_next_person_and_tells_what_they_missed(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "Beto")
    driver.click("reveal")
    driver.click(driver.card("JD", "hand"))
    driver.click("done")
    assert driver.says("Beto's turn") and driver.says("Ana leaves the J♦")
    assert faces(driver, "hand", 1) == "None None"
    driver.click("reveal")
    assert faces(driver, "hand", 1) == "2D QC"


def test_a_ronda_too_late_to_pay_is_told_to_its_holder_alone(driver):
    stock = "5C 5D 5S 2C 3C AC AD 4C 6C 7C"
    sit(driver, cuarenta("|QC", "KS", stock=stock, turn=1, scores=[32, 0]), "Ana", "Beto")
    driver.click("reveal")
    driver.click(driver.card("QC", "hand"))
    driver.click("done")
    assert driver.says("Ana's turn") and not driver.says("Ronda")
    driver.click("reveal")
    assert driver.says("No points: it pays only under 30")


def test_the_log_holds_only_what_was_public(driver):
    sit(driver, carioca("2C 9D|KC KD", phase="draw", stock="5S", discard="4D"), "Ana", "easy")
    driver.click("stock")
    driver.key(pygame.K_l)
    assert driver.says("Ana draws from the stock")
    assert not driver.says("5♠")


def test_behind_the_curtain_each_hand_already_lies_by_its_owner(driver):
    driver.app.change(speed="fast")
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "Beto")
    driver.click("reveal")
    driver.click(driver.card("JD", "hand"))
    driver.click("done")
    driver.painting = True
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    board = driver.table.board
    assert all(board.places["hand 0"].collidepoint(card.pose[:2]) for card in board.stage.zones["hand", 1])
