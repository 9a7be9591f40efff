"""What the benchmarks share. docs/performance.md has their results.

To add one, put a module in this folder with a function `measure() -> Iterator[Figure]`.
"""

import math
import os
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

# Windows counts processor time in steps of 16 ms, too coarse to be of use.
_clock = time.perf_counter if os.name == "nt" else time.process_time


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        low = self.at_least is not None and self.value < self.at_least
        return low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(f"{words} {bound:,g}" for words, bound in bounds.items() if bound is not None)
        value = f"{self.value:,.{0 if self.value >= 100 else 2}f}"
        return f"  {self.what:<54}{value:>9} {self.unit:<9}{target}{'  MISSED' * self.missed}".rstrip()


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    """Processor time, which other programs disturb less than they do the clock."""
    start = _clock()
    work(*arguments)
    return _clock() - start


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]
