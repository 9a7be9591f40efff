"""The bots and the coach think at the table as they do away from it, and in good time."""

import pygame
import pytest

from game import Match, make_bot
from game.bots import Advice, Reason
from game.catalog import rules_of
from game.record import Seat
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import sit


class Clock:
    """It stands still unless it is moved, so a slow machine hurries nobody."""

    now = 0


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    for module in ("play.thinker", "screens.table", "app.loop"):
        monkeypatch.setattr(f"scenes.{module}.perf_counter", lambda: clock.now)
    return clock


@pytest.fixture
def patience():
    """As it is in the game."""


class Dawdler:
    """A bot and a coach that think, a millisecond at a time, until they are hurried."""

    def __init__(self, clock):
        self.clock = clock

    def think(self, view, hurry):
        while not hurry():
            self.clock.now += 0.001
            yield
        return rules_of("cuarenta").moves(view)[0]

    def advise(self, view, hurry):
        return Advice((yield from self.think(view, hurry)), Reason("same_move"))


@pytest.fixture
def dawdler(monkeypatch, clock):
    for maker in ("make_bot", "make_coach"):
        monkeypatch.setattr(f"scenes.play.sitting.{maker}", lambda *arguments: Dawdler(clock))


def test_each_bot_plays_as_its_level_does_and_without_the_seed_of_the_deal(driver):
    """The match goes on until each has made a move that the wrong bot would not have made."""
    levels = ["normal", "easy", "hard"]
    match = sit(driver, Match.new("carioca", 3, seed=5, seats=[Seat(each, each) for each in levels]))
    wrong = {(0, "easy", 0), (1, "normal", 1), (2, "hard", match.seed), (2, "normal", 2), (2, "easy", 2)}
    while wrong:
        seat, step = match.turn, match.length
        view = match.view(seat)
        driver.wait_for(lambda step=step: match.length > step)
        move = match.history[step][1]
        assert move == make_bot("carioca", levels[seat], seat).choose(view)
        wrong = {bot for bot in wrong if bot[0] != seat or make_bot("carioca", *bot[1:]).choose(view) == move}


def test_a_bot_is_hurried_in_time_to_move_within_a_second_and_a_half(driver, clock, dawdler):
    match = sit(driver, cuarenta("5H|2D QC", turn=1), "Ana", "hard")
    driver.wait_for(lambda: match.length, frames=3000)
    assert clock.now == pytest.approx(1.2, abs=0.02)


def test_so_is_a_hint_and_the_table_answers_meanwhile(driver, clock, dawdler):
    sit(driver, cuarenta("5H JD|2D QC"), "Ana", "easy")
    driver.click("hint")
    driver.wait(0.2)
    assert driver.says("Thinking") and 0 < clock.now < 0.2
    driver.wait_for(lambda: not driver.says("Thinking"), frames=3000)
    assert clock.now == pytest.approx(1.2, abs=0.02)


@pytest.mark.parametrize(("speed", "times"), [("slow", 1.67), ("normal", 1), ("fast", 0.5)])
@pytest.mark.parametrize(
    ("position", "seconds"),
    [(cuarenta("5H|2D QC", turn=1), 0.55), (carioca("5H 9D|KC 2S", turn=1, dealer=0), 0.15)],
    ids=["cuarenta", "carioca"],
)
def test_a_bot_pauses_before_its_move_for_as_long_as_the_speed_says(driver, position, seconds, speed, times):
    driver.app.change(speed=speed)
    match = sit(driver, position, "Ana", "easy")
    driver.wait(seconds * times - 0.05)
    assert match.length == 0
    driver.wait(0.2)
    assert match.length == 1


@pytest.mark.parametrize(("rate", "painting", "frame"), [(60, 0, 13), (60, 9, 13), (60, 20, 21), (144, 2, 6)])
def test_thinking_has_what_is_left_of_a_frame(driver, clock, dawdler, monkeypatch, rate, painting, frame):
    """In milliseconds. However long the painting takes, it gets one step."""
    sit(driver, cuarenta("5H|2D QC", turn=1), "Ana", "hard")
    driver.wait(0.1)
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, rate])
    monkeypatch.setattr(driver.app, "paint", lambda: setattr(clock, "now", clock.now + painting / 1000))
    driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    driver.app.display.changed()
    before = clock.now
    driver.app.step(0)
    assert 1000 * (clock.now - before) == pytest.approx(frame, abs=1.01)


def test_a_bot_thinks_while_the_last_move_is_acted_out_and_is_not_hurried_for_it(driver, clock, dawdler):
    driver.app.change(speed="normal")
    match = sit(driver, cuarenta("5H JD|2D QC"), "Ana", "hard")
    driver.table.attempt(match.moves()[0])
    driver.wait_for(lambda: not driver.table.busy)
    head_start = clock.now
    driver.wait_for(lambda: match.length == 2, frames=3000)
    assert head_start > 0.1 and clock.now - head_start == pytest.approx(1.2, abs=0.03)


def test_the_time_between_slices_counts_as_waiting_but_a_pause_does_not(driver, clock, dawdler):
    match = sit(driver, cuarenta("5H|2D QC", turn=1), "Ana", "hard")
    clock.now += 60
    start = clock.now
    while not match.length:
        clock.now += 0.03
        driver.frame()
    assert 1 < clock.now - start < 1.3
