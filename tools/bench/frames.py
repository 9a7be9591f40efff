"""The work of a drawn frame at three sizes of window, with `hard` bots thinking and the pointer moving."""

import gc
import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pygame

from game import Match, make_bot
from game.record import Seat
from game.undo import Undo
from scenes.app.loop import USABLE
from scenes.words.cast import named
from tools.bench import Figure, cpu_seconds, percentile
from tools.driver import FRAME, Driver, passing_driver
from tools.examples import crowded_carioca

SECONDS = 40
P99_BY_SIZE = {(1920, 1080): 6, (2880, 1800): 9, (3840, 2160): 12}


def _seats(players: int) -> list[Seat]:
    return named([Seat("Ana"), *[Seat(level="hard")] * (players - 1)])


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """A real window is timed by the clock, since another process does part of the presenting."""
    if pygame.display.get_driver() == "dummy":
        return 1000 * cpu_seconds(work, *arguments)
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def _frames(driver: Driver, match: Match) -> Iterator[tuple[float, float]]:
    """Each drawn frame's time until it is shown, and with its spare work. A round that ends begins again."""
    app, drawn = driver.app, []
    app.home()
    driver.click(match.game)  # A new match is reached through its set-up.
    driver.wait(0.5)
    app.sit(match)
    table = driver.table
    for number in range(round(SECONDS / FRAME)):
        if table.sitting.mover is None:
            table.director.finish()
            table.sitting.take_back(Undo(0, free=True))
            table.show_match()
            app.display.changed()
        elif table.sitting.viewers_turn and not table.busy and number % 40 == 39:
            table.attempt(make_bot(match.game, "easy").choose(table.sitting.view))
            app.display.changed()
        point = app.display.canvas().on_window((640 + 260 * math.sin(number / 25), 630))
        driver.post(pygame.MOUSEMOTION, pos=point)
        shown = _milliseconds(lambda: drawn.append(app.respond(FRAME)))
        spare = _milliseconds(app.use_spare, USABLE * FRAME - shown / 1000)
        if drawn.pop():
            yield shown, shown + spare


def _at_size(size: tuple[int, int], p99: float) -> Iterator[Figure]:
    matches = {
        "a deal for five": Match.new("carioca", 5, seed=1, seats=_seats(5)),
        "twenty melds": crowded_carioca(_seats(5)),
        "Cuarenta for four": Match.new("cuarenta", 4, seed=1, seats=_seats(4)),
    }
    with passing_driver(size, speed="normal") as driver:
        gc.freeze()  # As the launcher does.
        for name, match in matches.items():
            shown, whole = zip(*_frames(driver, match), strict=True)
            what = f"{size[0]}x{size[1]}, {name}"
            yield Figure(f"{what}: median of {len(shown)}", percentile(shown, 50), "ms")
            yield Figure(f"{what}: p99", percentile(shown, 99), "ms", at_most=p99)
            yield Figure(f"{what}: worst whole frame", max(whole), "ms", at_most=33)
        yield from _peak_memory()
        window = driver.app.window.surface
        cloth = window.copy()
        blits = [_milliseconds(window.blit, cloth) for _ in range(100)]
        yield Figure("a bare full-window blit, median", percentile(blits, 50), "ms")
        flips = [_milliseconds(driver.app.window.flip) for _ in range(100)]
        yield Figure("presenting alone, median", percentile(flips, 50), "ms")


def _peak_memory() -> Iterator[Figure]:
    if sys.platform == "linux":
        import resource

        kibibytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        yield Figure("peak memory", kibibytes * 1024 / 1e6, "MB", at_most=300)


def _figures(size: tuple[int, int]) -> list[Figure]:
    return list(_at_size(size, P99_BY_SIZE[size]))


def measure() -> Iterator[Figure]:
    """A process for each size, since the peak of memory is a process's."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for figures in pool.map(_figures, P99_BY_SIZE):
            yield from figures
