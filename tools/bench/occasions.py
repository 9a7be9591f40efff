"""Opening the cups and the daily deal with 2,000 matches stored, in processor time, from a new start."""

import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

from game.record import Seat
from scenes.games import FRONT_ENDS
from scenes.play import daily
from scenes.play.storage import Storage
from scenes.screens.daily.page import deals_of
from tools.bench import Figure, cpu_seconds
from tools.bench.library import NAMES, family_matches, fill
from tools.driver import Driver
from tools.examples import played_on
from tools.gallery_occasions import example_cup, played_through, store

MATCHES, CUPS, DAYS, TARGET = 2_000, 300, 31, 300
WAYS = {
    "The set-up": (),
    "The towns": ("cups",),
    "The entry": ("cups", "town:home"),
    "A bracket": ("cups", "town:mendoza"),
    "The daily deal": ("daily",),
}


def _fill(storage: Storage) -> None:
    """Carioca's, whose records are the longer: cups that are over, one under way, and a month of deals."""
    people = [Seat(name) for name in NAMES]
    fill(storage.library, family_matches(), range(MATCHES - DAYS))
    storage.welcome(people)
    storage.remember(carioca_setup={"seats": [people[0].as_data()]})
    cup = played_through(example_cup("carioca", people), 3)
    for number in range(CUPS):
        storage.keep_cup(replace(cup, id=f"{number}"))
    storage.keep_cup(played_through(example_cup("carioca", people, town=1), 1))
    deals = deals_of(FRONT_ENDS["carioca"])
    for ago in range(DAYS):
        store(storage, played_on(deals.match(daily.today() - timedelta(ago), people[0])))


def _milliseconds(folder: Path, keys: tuple[str, ...]) -> float:
    """From the last press to the page's first frame."""
    with Driver(folder) as driver:
        for key in keys[:-1]:
            driver.click(key)
        return 1000 * cpu_seconds(partial(driver.click, keys[-1]))


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        _fill(Storage(Path(name)))
        for page, keys in WAYS.items():
            median = statistics.median(_milliseconds(Path(name), ("carioca", *keys)) for _ in range(5))
            yield Figure(page, median, "ms", at_most=TARGET)
