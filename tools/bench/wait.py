"""How long a person waits for `hard` or a hint, from the table coming to rest, by the clock."""

import time
from collections.abc import Callable, Iterator
from random import Random

import pygame

from game import Match
from game.record import Seat
from scenes.screens.playing import Playing
from scenes.words.cast import named
from tools.bench import Figure, percentile
from tools.driver import Driver, passing_driver
from tools.examples import played_on

TABLES = (("cuarenta", 2), ("cuarenta", 4), ("carioca", 2), ("carioca", 4))
MOVES, HINTS = 100, 25  # At each table.


def decisions(game: str, players: int, count: int) -> list[Match]:
    matches = [played_on(Match.new(game, players, seed=seed)) for seed in range(4)]
    moments = [match.after(length) for match in matches for length in range(match.length)]
    return Random(1).sample([match for match in moments if len(match.moves()) > 1], count)


def seconds_until(driver: Driver, done: Callable[[], object]) -> float:
    clock, start = pygame.Clock(), time.perf_counter()
    while not done():
        driver.frame(clock.tick(driver.app.rate) / 1000)
    return time.perf_counter() - start


def sit(driver: Driver, match: Match, person: int) -> Match:
    seats = named([Seat() if seat == person else Seat(level="hard") for seat in range(match.players)])
    match = Match.from_position(match.position(), match.seed, seats)
    driver.app.sit(match)
    driver.table.skip()
    return match


def wait_for_move(driver: Driver, match: Match) -> float:
    """It includes the pause that lets a person follow the play."""
    match = sit(driver, match, ((match.turn or 0) + 1) % match.players)
    return seconds_until(driver, lambda: match.length)


def wait_for_hint(driver: Driver, match: Match) -> float:
    sit(driver, match, match.turn or 0)
    driver.click("hint")
    table = driver.table
    assert isinstance(table, Playing)
    return seconds_until(driver, lambda: table.advice)


def measure() -> Iterator[Figure]:
    with passing_driver(speed="normal") as driver:
        for what, wait, count in (("a move", wait_for_move, MOVES), ("a hint", wait_for_hint, HINTS)):
            for game, players in TABLES:
                waits = [wait(driver, match) for match in decisions(game, players, count)]
                who = f"{what}, {game} for {players}"
                yield Figure(f"{who}: median of {count}", percentile(waits, 50), "s")
                yield Figure(f"{who}: p99", percentile(waits, 99), "s", at_most=1.5)
