"""The share of a core that the real loop takes while it waits for a person."""

import time
from collections.abc import Iterator

import pygame

from game.record import Seat
from tools.bench import Figure, cpu_seconds
from tools.driver import passing_driver
from tools.examples import crowded_carioca

SECONDS = 8


def measure() -> Iterator[Figure]:
    with passing_driver((1920, 1080), speed="normal") as driver:
        driver.app.sit(crowded_carioca([Seat(), *[Seat(level="hard")] * 4]))
        driver.app.input.gamepads.start()
        driver.wait(1)
        pygame.time.set_timer(pygame.QUIT, SECONDS * 1000, 1)
        start = time.perf_counter()
        used = cpu_seconds(driver.app.run)
        yield Figure("at the five-player table", 100 * used / (time.perf_counter() - start), "%", at_most=3)
