"""What saving costs a frame, and what many stored matches cost the menu. Both by the clock."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game import Match
from scenes.play.storage import Storage
from tools.bench import Figure, percentile
from tools.driver import Driver
from tools.examples import played_on


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _opening(folder: Path) -> float:
    return statistics.median(_milliseconds(lambda: Driver(folder).app.close()) for _ in range(9))


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder, match, times = Path(name), Match.new("carioca", 5, "chile", seed=1), []
        storage = Storage(folder)
        storage.sit(slot := storage.slot_for(match))
        while not match.outcome:
            played_on(match, 1)
            times.append(_milliseconds(partial(storage.save, slot, match)))
        yield Figure(
            f"a save, p99 over ten rounds ({len(times):,} moves)", percentile(times, 99), "ms", at_most=5
        )
        yield Figure("a save, p99 over their last 300 moves", percentile(times[-300:], 99), "ms", at_most=5)
        for number in range(1999):
            (storage.library.finished / f"{number}.json").write_text(match.dumps(), encoding="utf-8")
        extra = _opening(folder) - _opening(folder / "empty")
        yield Figure("the menu with 2,000 finished matches, extra time", extra, "ms", at_most=100)
