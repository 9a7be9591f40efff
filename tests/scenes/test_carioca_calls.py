"""What Carioca's table tells of the round: a last card, the stock's last pass, the sheet and the discards."""

import pygame
import pytest

from game import Match
from scenes.art.theme import GOLD
from tests.support.positions import carioca
from tests.support.scenes import seats, sit
from tools.examples import last_pass, one_card_left, played_on


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr("scenes.system.audio.Audio.play", lambda audio, name: sounds.append(name))
    return sounds


def my_turn(driver):
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)


def draw_and_discard(driver):
    driver.click("stock")
    driver.table.skip()
    driver.click(driver.table.board.fresh.key, times=2)


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_a_rival_down_to_one_card_is_called_out_once_and_stays_marked(driver, heard, speed):
    driver.app.change(speed=speed)
    match = sit(driver, one_card_left(seats("Ana", "normal")))
    assert not driver.says("One card!")
    my_turn(driver)
    assert driver.says("has one card left!") and heard.count("call") == 1
    draw_and_discard(driver)
    my_turn(driver)
    assert match.view(0).hand_sizes[1] == 1 and heard.count("call") == 1
    assert driver.says("One card!") and not driver.says("has one card left!")
    sit(driver, match)
    assert driver.says("One card!")


def test_ones_own_last_card_is_not_called_out(driver, heard):
    sit(driver, carioca("2D 3H|KC QD JH 5S", "8D 8H 8S"), "Ana", "easy")
    driver.click(driver.card("2D", "hand"), times=2)
    assert "call" not in heard and not driver.says("One card!") and driver.match.length


@pytest.mark.parametrize(("rebuilds", "last"), [(1, False), (2, True)])
def test_the_stocks_last_pass_is_announced_and_stays_in_sight(driver, heard, rebuilds, last):
    match = sit(driver, last_pass(seats("Ana", "easy"), rebuilds))
    assert not driver.says("Last pass")
    driver.click(driver.card("KH", "hand"), times=2)
    assert (driver.says("Last pass!"), driver.says("New stock"), "call" in heard) == (last, not last, last)
    sit(driver, match)
    assert ("Last pass" in driver.lines()) == last


def test_a_rivals_latest_discard_stays_at_their_place(driver):
    match = sit(driver, one_card_left(seats("Ana", "normal")))
    my_turn(driver)
    assert str(match.history[-1][1]) == "discard KC" and driver.says("Discarded K♣")


@pytest.mark.parametrize("how", ["key", "button"])
def test_the_sheet_opens_in_mid_round_with_each_round_in_its_row(driver, how):
    match = Match.new("carioca", 2, seed=3, seats=seats("Ana", "easy"))
    while match.view(0).round < 2 or match.turn != 0:
        played_on(match, 1)
    sit(driver, match)
    if how == "key":
        driver.key(pygame.K_p)
    else:
        driver.click("standings")
    lines, first = driver.lines(), [str(points) for points in match.view(0).sheet[0]]
    row = lines.index("Two trios")
    assert lines[row + 1 : row + 6] == [*first, "2", "One trio and one escalera", "11 cards"]
    driver.key(pygame.K_p)
    assert driver.app.scene is driver.table


@pytest.mark.parametrize(
    ("scores", "leaders"), [([0, 0, 0], []), ([30, 30, 30], []), ([5, 30, 5], ["Ana", "Vale"])]
)
def test_nobody_leads_the_sheet_while_all_are_level(driver, scores, leaders):
    sit(driver, carioca("2C 5C|3D|4D", scores=scores), "Ana", "easy", "easy")
    driver.click("standings")
    golden = {each.text for each in driver.written() if each.colour == GOLD}
    assert [name for name in ("Ana", "Nico", "Vale") if name in golden] == leaders
    assert driver.lines().count("1st") == len(leaders)
