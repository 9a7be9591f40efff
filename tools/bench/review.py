"""From pressing Review to its first mistake and to its end, at 60 frames a second, by the clock."""

import time
from collections.abc import Iterator

from game import Match
from game.record import Seat
from scenes.screens.review.scene import Review
from tools.bench import Figure
from tools.bench.wait import seconds_until
from tools.driver import Driver, passing_driver
from tools.examples import played_on

MATCHES, FIRST_WITHIN = 3, 2
TABLES = [
    ("a game of Cuarenta", "cuarenta", 2, 15),
    ("a game of Cuarenta", "cuarenta", 4, 15),
    ("seven rounds of Carioca", "carioca", 2, 30),
    ("seven rounds of Carioca", "carioca", 4, 30),
]


def seconds(driver: Driver, match: Match) -> tuple[float, float]:
    start = time.perf_counter()
    review = Review(driver.app, match)
    driver.app.home(review)
    study, opening = review.study, time.perf_counter() - start
    assert study
    first = opening + seconds_until(driver, lambda: study.items or study.findings.finished)
    return first, first + seconds_until(driver, lambda: study.findings.finished)


def measure() -> Iterator[Figure]:
    with passing_driver() as driver:
        for what, game, players, target in TABLES:
            # The person plays as `easy` does: a move that the coach would not make costs most to judge.
            seats = [Seat(), *[Seat(level="easy")] * (players - 1)]
            matches = (
                played_on(Match.new(game, players, seed=seed, seats=seats), level="easy")
                for seed in range(MATCHES)
            )
            firsts, wholes = zip(*(seconds(driver, match) for match in matches), strict=True)
            yield Figure(f"{what} for {players}, slowest of {MATCHES}", max(wholes), "s", at_most=target)
            yield Figure("  its first mistake", max(firsts), "s", at_most=FIRST_WITHIN)
