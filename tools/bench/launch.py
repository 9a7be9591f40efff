"""From the launch to the menu's first frame, by the clock, with SDL's dummy display."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench import Figure
from tools.release import ROOT, toolchains

LAUNCHES = 9
PATIENCE = 30
# With this, SDL writes each frame into the working folder, so the game needs no hook to be timed.
WATCHED = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}


def first_frame(command: list[str | Path]) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        arguments = [*command, "--size", "1280x720", "--data-dir", folder]
        start = time.perf_counter()
        with subprocess.Popen(arguments, cwd=folder, env=os.environ | WATCHED) as game:
            try:
                while not any(Path(folder).glob("*.bmp")):
                    if game.poll() is not None or time.perf_counter() - start > PATIENCE:
                        sys.exit(f"{command[-1]} drew nothing.")
                    time.sleep(0.005)
                return time.perf_counter() - start
            finally:
                game.terminate()


def _processor_seconds_of_children() -> float:
    return os.times().children_user + os.times().children_system


def figures(what: str, command: list[str | Path], target: float) -> Iterator[Figure]:
    before = _processor_seconds_of_children()
    times = [first_frame(command) for _ in range(LAUNCHES)]
    yield Figure(f"{what}, median of {LAUNCHES}", statistics.median(times), "s", at_most=target)
    yield Figure(f"{what}, slowest", max(times), "s")
    if used := _processor_seconds_of_children() - before:  # Windows does not count it.
        yield Figure(f"{what}, processor time with its exit", used / LAUNCHES, "s")


def measure() -> Iterator[Figure]:
    yield from figures("from source", [sys.executable, ROOT / "main.py"], 0.7)
    executable = toolchains.executable("linux")
    if sys.platform == "linux" and executable.exists():
        yield from figures("the Linux executable", [executable], 1.5)
    else:
        print("  The Linux executable is not in dist/, so it was not timed.")
