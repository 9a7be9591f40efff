"""The executables that have been built into dist/."""

from collections.abc import Iterator

from tools.bench import Figure
from tools.release import checks, toolchains


def measure() -> Iterator[Figure]:
    built = [path for path in map(toolchains.executable, ("linux", "win32", "darwin")) if path.exists()]
    if not built:
        print("  There are none: python tools/run.py build")
    for path in built:
        yield Figure(
            checks.download(path).name, checks.megabytes(path), "MB", at_most=checks.LARGEST_MEGABYTES
        )
