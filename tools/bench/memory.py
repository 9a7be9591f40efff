"""Resident memory over 50 matches through the scenes, each in a window of another size (Linux only)."""

import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from game import Match
from game.record import Seat
from tools.bench import Figure
from tools.driver import passing_driver

MATCHES = 50


def _megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure() -> Iterator[Figure]:
    if sys.platform != "linux":
        return
    chance, peaks = random.Random(0), []
    with passing_driver((1920, 1080)) as driver:
        for number in range(MATCHES):
            game, players, options = (
                ("carioca", 5, {"contracts": ["TTE"]}) if number % 2 else ("cuarenta", 4, {})
            )
            match = Match.new(
                game, players, options=options, seed=number, seats=[Seat(level="easy")] * players
            )
            driver.resize((chance.randint(960, 1920), chance.randint(600, 1080)))
            driver.app.sit(match)
            peaks.append(0.0)
            while driver.app.scene is driver.table or not match.outcome:
                driver.frame()
                peaks[-1] = max(peaks[-1], _megabytes())
    yield Figure("peak", max(peaks), "MB", at_most=200)
    for first in range(0, MATCHES, 10):
        yield Figure(f"peak in matches {first + 1} to {first + 10}", max(peaks[first : first + 10]), "MB")
