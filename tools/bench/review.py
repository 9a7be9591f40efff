"""From pressing Review to the report, through the scene at 60 frames a second, by the clock."""

import time
from collections.abc import Iterator

import pygame

from game import Match
from game.record import Seat
from scenes.app.loop import FRAMES_A_SECOND
from scenes.screens.review.scene import Review
from tools.bench import Figure
from tools.driver import Driver, passing_driver
from tools.examples import played_on

MATCHES = 3
TABLES = [
    ("a game of Cuarenta", "cuarenta", 2, 15),
    ("a game of Cuarenta", "cuarenta", 4, 15),
    ("seven rounds of Carioca", "carioca", 2, 30),
    ("seven rounds of Carioca", "carioca", 4, 30),
]


def seconds(driver: Driver, match: Match) -> float:
    clock, start = pygame.Clock(), time.perf_counter()
    review = Review(driver.app, match)
    driver.app.home(review)
    while not review.report:
        clock.tick(FRAMES_A_SECOND)
        driver.frame()
    return time.perf_counter() - start


def measure() -> Iterator[Figure]:
    with passing_driver() as driver:
        for what, game, players, target in TABLES:
            # The person plays as `easy` does: a move that the coach would not make costs most to judge.
            seats = [Seat(), *[Seat(level="easy")] * (players - 1)]
            matches = (
                played_on(Match.new(game, players, seed=seed, seats=seats), level="easy")
                for seed in range(MATCHES)
            )
            slowest = max(seconds(driver, match) for match in matches)
            yield Figure(f"{what} for {players}, slowest of {MATCHES}", slowest, "s", at_most=target)
