"""Painting only what has changed gives the picture that painting everything would."""

import pytest

from game import Match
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
