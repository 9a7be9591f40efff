"""Opening Statistics and Matches with many matches stored, in processor time, from the press to the page."""

import gc
import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game import Match
from game.record import Identity, Seat
from scenes.play.library import Library
from tools.bench import Figure, cpu_seconds
from tools.driver import Driver
from tools.examples import played_on

TARGETS = {2_000: 300, 20_000: 1000}  # Milliseconds, by the number of matches.
NAMES = ("Ana", "Beto", "Caro", "Dani", "Eli")


def family_matches() -> list[Match]:
    """Four chicas to each three-round Carioca; in a third of them two people play."""
    matches = []
    for seed in range(30):
        rival = Seat(NAMES[seed % 4 + 1]) if seed % 3 == 0 else Seat(level="normal")
        if seed % 5:
            match = Match.new("cuarenta", seed=seed, seats=[Seat(NAMES[0]), rival])
        else:
            seats = [Seat(NAMES[0]), rival, Seat(level="easy")]
            match = Match.new("carioca", 3, options={"contracts": ["TT", "TE", "EE"]}, seed=seed, seats=seats)
        matches.append(played_on(match))
    return matches


def fill(library: Library, matches: list[Match], numbers: range) -> None:
    library.finished.mkdir(exist_ok=True)
    for number in numbers:
        match = matches[number % len(matches)]
        match.identity = Identity(f"{number:032x}", order=1_700_000_000_000 + number * 600_000)
        library.new_path(match).write_text(match.dumps(), encoding="utf-8")


def _open(driver: Driver, page: str, shown: str) -> None:
    driver.click(page)
    driver.wait_for(lambda: shown in driver.controls, frames=10**6)


def _milliseconds(folder: Path, work: Callable[[Driver], object]) -> float:
    """In a program that has just started, and so has only the index to go by."""
    with Driver(folder) as driver:
        gc.collect()
        gc.freeze()  # As at launch.
        return 1000 * cpu_seconds(work, driver)


def measure() -> Iterator[Figure]:
    pages = {
        "Matches": partial(_open, page="matches", shown="resume:5"),
        "Statistics": partial(_open, page="statistics", shown="person:0"),
    }
    matches = family_matches()
    for count, target in TARGETS.items():
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fill(Library(folder), matches, range(count))
            for page, work in pages.items():
                yield Figure(f"{page} with {count:,}, the first time", _milliseconds(folder, work), "ms")
                later = statistics.median(_milliseconds(folder, work) for _ in range(5))
                yield Figure(f"{page} with {count:,}, once indexed", later, "ms", at_most=target)
