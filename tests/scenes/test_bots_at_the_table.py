"""The bots and the coach think at the table as they do away from it, and in good time."""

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
    monkeypatch.setattr("scenes.play.thinker.perf_counter", lambda: clock.now)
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
    assert driver.says("Thinking") and 0 < clock.now < 0.1
    driver.wait_for(lambda: not driver.says("Thinking"), frames=3000)
    assert clock.now == pytest.approx(1.2, abs=0.02)


@pytest.mark.parametrize(("speed", "times"), [("slow", 1.67), ("normal", 1), ("fast", 0.5)])
@pytest.mark.parametrize(
    ("position", "seconds"),
    [(cuarenta("5H|2D QC", turn=1), 0.55), (carioca("5H 9D|KC 2S", turn=1, dealer=0), 0.3)],
    ids=["cuarenta", "carioca"],
)
def test_a_bot_pauses_before_its_move_for_as_long_as_the_speed_says(driver, position, seconds, speed, times):
    driver.app.change(speed=speed)
    driver.painting = True  # Bots think in the frames that need no painting.
    match = sit(driver, position, "Ana", "easy")
    driver.wait(seconds * times - 0.05)
    assert match.length == 0
    driver.wait(0.2)
    assert match.length == 1


def test_thinking_has_most_of_an_idle_frame_and_little_of_a_drawn_one(driver, clock, dawdler):
    def work_of_a_frame():
        before = clock.now
        driver.frame()
        return clock.now - before

    driver.painting = True
    sit(driver, cuarenta("5H|2D QC", turn=1), "Ana", "hard")
    driver.wait(0.1)
    assert 0.012 < work_of_a_frame() < 0.015
    driver.app.display.changed()
    assert 0.003 < work_of_a_frame() < 0.006


def test_the_time_between_slices_counts_as_waiting_but_a_pause_does_not(driver, clock, dawdler):
    match = sit(driver, cuarenta("5H|2D QC", turn=1), "Ana", "hard")
    clock.now += 60
    start = clock.now
    while not match.length:
        clock.now += 0.03
        driver.frame()
    assert 1 < clock.now - start < 1.3
