"""Opening the pages that read the matches, with many stored: processor time from the press to the page."""

import gc
import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game import Match
from game.record import Identity, Seat
from scenes.play.library import Library
from scenes.screens.score.scene import Score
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
    driver.wait_for(partial(_has, driver, shown), frames=10**6)


def _milliseconds(folder: Path, work: Callable[[Driver], object]) -> float:
    """In a program that has just started, and so has only the index to go by."""
    with Driver(folder) as driver:
        gc.collect()
        gc.freeze()  # As at launch.
        return 1000 * cpu_seconds(work, driver)


def _after(keys: tuple[str, ...], key: str, driver: Driver) -> float:
    for earlier in keys:
        driver.wait_for(partial(_has, driver, earlier))
        driver.click(earlier)
    driver.wait_for(partial(_has, driver, key))
    return cpu_seconds(driver.click, key)


def _has(driver: Driver, key: str) -> bool:
    return key in driver.controls


def _winner(driver: Driver) -> float:
    """From a table that is laid, until the change of rating shows."""

    def told() -> bool:
        scene = driver.app.scene
        return isinstance(scene, Score) and scene.epilogue is not None and bool(scene.epilogue.ratings)

    driver.app.resume(max(driver.app.storage.library.finished.iterdir()))
    return cpu_seconds(driver.wait_for, told)


def _people_pages(folder: Path, target: float) -> Iterator[Figure]:
    """Of the person who played every match."""
    pages: dict[str, Callable[[Driver], float]] = {
        "Who is playing?": partial(_after, ("cuarenta",), "who:0"),
        "A person's rating": partial(_after, ("statistics",), "person:0"),
        **{
            f"A person's {tab}": partial(_after, ("statistics", "person:0"), f"tab:{tab}")
            for tab in ("rivals", "bests", "shelf", "figures")
        },
        "The winner, with the ratings": _winner,
    }
    for page, seconds_for in pages.items():
        times = []
        for _ in range(3):
            with Driver(folder) as driver:
                times.append(1000 * seconds_for(driver))
        yield Figure(page, statistics.median(times), "ms", at_most=target)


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
            if count == min(TARGETS):
                yield from _people_pages(folder, target)
