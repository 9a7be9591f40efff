"""The work of a drawn frame at 1920x1080, with `hard` bots thinking and the pointer moving."""

import gc
import math
from collections.abc import Iterator
from unittest import mock

import pygame

from game import Match, make_bot
from game.record import Seat
from game.undo import Undo
from scenes.words.cast import named
from tools.bench import Figure, cpu_seconds, percentile
from tools.driver import FRAME, Driver, passing_driver
from tools.examples import crowded_carioca

SECONDS = 40


def _seats(players: int) -> list[Seat]:
    return named([Seat("Ana"), *[Seat(level="hard")] * (players - 1)])


def _frames(driver: Driver, match: Match, seconds: float) -> Iterator[float]:
    """From the frame that opens the table. A round that ends is begun again."""
    driver.app.sit(match)
    table = driver.table
    for number in range(round(seconds / FRAME)):
        if table.sitting.mover is None:
            table.director.finish()
            table.sitting.take_back(Undo(0, free=True))
            table.show_match()
        elif table.sitting.viewers_turn and not table.busy and number % 40 == 39:
            table.attempt(make_bot(match.game, "easy").choose(table.sitting.view))
        point = driver.app.display.canvas().on_window((640 + 260 * math.sin(number / 25), 630))
        driver.post(pygame.MOUSEMOTION, pos=point)
        with mock.patch.object(driver.app, "paint", wraps=driver.app.paint) as paint:
            work = cpu_seconds(driver.app.step, FRAME)
        if paint.called:  # The others are given over to thinking.
            yield 1000 * work


def measure() -> Iterator[Figure]:
    with passing_driver((1920, 1080), speed="normal") as driver:
        gc.freeze()  # As the launcher does.
        driver.click("carioca")  # A new match is reached through its set-up.
        driver.wait(0.5)
        matches = {
            "a five-player deal and its turns": Match.new("carioca", 5, seed=1, seats=_seats(5)),
            "twenty melds": crowded_carioca(_seats(5)),
            "a hand of Cuarenta": Match.new("cuarenta", 4, seed=1, seats=_seats(4)),
        }
        for name, match in matches.items():
            times = list(_frames(driver, match, SECONDS))
            yield Figure(f"{name}, median of {len(times)}", percentile(times, 50), "ms")
            yield Figure(f"{name}, p99", percentile(times, 99), "ms", at_most=8)
            yield Figure(f"{name}, worst", max(times), "ms", at_most=33)
        window = driver.app.window.surface
        cloth = window.copy()
        blits = [1000 * cpu_seconds(window.blit, cloth) for _ in range(200)]
        yield Figure("a bare full-window blit, median", percentile(blits, 50), "ms")
