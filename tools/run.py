"""Make .venv, install the pinned requirements if they have changed, and run a task.

python tools/run.py play  [arguments of the game]
python tools/run.py test  [arguments of pytest]
python tools/run.py lint  [arguments of ruff check]
python tools/run.py build [--portable | --windows] [--check]
python tools/run.py bench [NAME ...]
"""

from __future__ import annotations  # So that an old Python gets as far as being told it is old.

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.txt"
OLDEST = (3, 11)

# For each task: how many paragraphs of requirements.txt it needs, and its commands.
# Further arguments go to the first command.
TASKS = {
    "play": (1, [[str(ROOT / "main.py")]]),
    "build": (2, [["-m", "tools.release"]]),
    "test": (3, [["-m", "pytest", "-n", "auto", "--dist", "worksteal"]]),
    "bench": (3, [["-m", "tools.bench"]]),
    "lint": (
        3,
        [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint(['--no-logo'])"],
        ],
    ),
}


def requirements(paragraphs: int) -> list[str]:
    text = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    lines = "\n".join(text.split("\n\n")[:paragraphs]).splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def has_venv() -> bool:
    """False also for one left half made, or whose Python has since been removed."""
    try:
        probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(wanted: list[str]) -> None:
    if not has_venv():
        print(f"Making {VENV}", flush=True)
        try:
            venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {VENV}: {error}\nDebian and Ubuntu need: sudo apt install python3-venv")
    installed = INSTALLED.read_text(encoding="utf-8").splitlines() if INSTALLED.exists() else []
    if not set(wanted) <= set(installed):
        print("Installing the requirements", flush=True)
        INSTALLED.unlink(missing_ok=True)
        if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted]):
            sys.exit("The requirements could not be installed: pip says why above.")
        INSTALLED.write_text("\n".join(wanted), encoding="utf-8")


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    if task not in TASKS:
        asked = task in ("-h", "--help")
        print(__doc__, file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    if sys.version_info < OLDEST:
        sys.exit(f"Sobremesa needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    paragraphs, (first, *others) = TASKS[task]
    prepare(requirements(paragraphs))
    folder = None if task == "play" else ROOT  # A saved match is named from where the player stands.
    commands = [first + arguments[1:], *others]
    codes = [subprocess.call([PYTHON, *command], cwd=folder) for command in commands]
    return next(filter(None, codes), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
