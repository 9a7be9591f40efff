"""Starts Sobremesa. `python main.py --help` lists the arguments."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    # Installed, this file lies inside the package `sobremesa`, with `game` and `scenes` beside it.
    if (folder := str(Path(__file__).resolve().parent)) not in sys.path:
        sys.path.insert(0, folder)
    _make_printing_safe()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

    from scenes.arguments import parse

    given = parse(argv)
    try:
        import pygame

        if not getattr(pygame, "IS_CE", False):
            raise ImportError("plain pygame is installed over it", name="pygame")
        from scenes.launch import launch
    except ImportError as error:
        print(_lacking(error), file=sys.stderr)
        return 1
    return launch(given)


def _make_printing_safe() -> None:
    """A windowed program has no streams, and a console may lack a letter."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _lacking(error: ImportError) -> str:
    if (error.name or "").startswith("pygame"):
        cure = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        return f"Sobremesa needs pygame-ce, but {error}. To mend it: {cure}"
    return f"Sobremesa lacks a library ({error}). To mend it: python tools/run.py play"


if __name__ == "__main__":
    sys.exit(main())
