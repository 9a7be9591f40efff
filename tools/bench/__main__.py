"""Run the benchmarks that are named, or all. The exit status is 1 if a target was missed."""

import argparse
import importlib
import os
import pkgutil
import subprocess
import sys

from tools import bench

NAMES = [module.name for module in pkgutil.iter_modules(bench.__path__) if module.name != "__main__"]


def run(name: str) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    module = importlib.import_module(f"tools.bench.{name}")
    print(f"{name}: {(module.__doc__ or '').splitlines()[0]}", flush=True)
    missed = False
    for figure in module.measure():
        print(figure, flush=True)
        missed |= figure.missed
    return int(missed)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("python tools/run.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args(arguments).names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}: choose from {', '.join(NAMES)}")
    if len(names) == 1:
        return run(names[0])
    # A process for each, so that none inherits another's caches or memory.
    codes = [subprocess.call([sys.executable, "-m", "tools.bench", name]) for name in names]
    return int(any(codes))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
