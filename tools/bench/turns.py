"""From one's discard to one's next turn at Carioca for four, at normal speed, when nobody lays down."""

import math
import time
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from unittest import mock

from game import Match
from game.carioca.moves import Discard, Draw, Take
from game.record import Seat
from scenes.app.loop import LONGEST_STEP
from scenes.words.cast import named
from tools.bench import Figure, percentile
from tools.driver import Driver, passing_driver
from tools.examples import last_pass, played_on
from tools.hands import Mouse

WAITS, LONGEST = 12, 4  # For each level and preset; seconds.


class Clock:
    """That of a machine with nothing else to do: processor time, and what the loop would have slept."""

    def __init__(self) -> None:
        self._slept = 0.0

    def now(self) -> float:
        return time.process_time() + self._slept

    def seconds_until(self, driver: Driver, done: Callable[[], object]) -> float:
        start, step = self.now(), 0.0
        while not done():
            before = self.now()
            driver.frame(min(step, LONGEST_STEP))
            self._slept += max(0, before + 1 / driver.app.rate - self.now())
            step = self.now() - before
        return self.now() - start


def discards(preset: str) -> list[tuple[Match, Discard]]:
    """Seat 0's, from all the rounds of a match, shuffled."""
    match = played_on(Match.new("carioca", 4, preset, seed=1))
    steps = enumerate(match.history)
    found = [
        (match.after(step), move) for step, (seat, move) in steps if seat == 0 and isinstance(move, Discard)
    ]
    return Random(1).sample(found, len(found))


def wait_after(driver: Driver, clock: Clock, moment: Match, discard: Discard, level: str) -> float | None:
    """With every frame painted. None if somebody laid down, or the round ended."""
    match = Match.from_position(moment.position(), moment.seed, named([Seat(), *[Seat(level=level)] * 3]))
    driver.app.sit(match)
    driver.wait(0.5)  # The fade is over.
    Mouse(driver).make(discard)
    table = driver.table

    def plain() -> bool:
        turns = all(isinstance(move, Draw | Take | Discard) for _seat, move in match.history)
        return turns and table.sitting.mover is not None

    seconds = clock.seconds_until(
        driver, lambda: not plain() or (table.sitting.viewers_turn and not table.busy)
    )
    return seconds if plain() else None


def measure() -> Iterator[Figure]:
    clock = Clock()
    with (
        mock.patch("scenes.play.thinker.perf_counter", clock.now),
        mock.patch("scenes.app.loop.perf_counter", clock.now),
        passing_driver(speed="normal") as driver,
    ):
        for level, preset in (("normal", "classic"), ("hard", "classic"), ("hard", "chile")):
            tries = (wait_after(driver, clock, *each, level) for each in discards(preset))
            waits = list(islice(filter(None, tries), WAITS))
            yield Figure(f"three `{level}`, {preset}: median of {len(waits)}", percentile(waits, 50), "s")
            yield Figure(f"three `{level}`, {preset}: longest", max(waits), "s", at_most=LONGEST)
        moment = last_pass([Seat()] * 4)
        seconds = wait_after(driver, clock, moment, Discard(moment.view(0).hand[-1]), "hard") or math.inf
        yield Figure("three `hard`, while the stock is rebuilt", seconds, "s", at_most=LONGEST)
