"""Starts Sobremesa. `python main.py --help` lists the arguments."""

from __future__ import annotations  # So that an old Python gets as far as being told it is old.

import contextlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def main(argv: Sequence[str] | None = None) -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("Sobremesa needs Python {}.{} or later.".format(*OLDEST_PYTHON), file=sys.stderr)
        return 1
    # Installed, this file lies inside the package `sobremesa`, with `game` and `scenes` beside it.
    if (folder := str(Path(__file__).resolve().parent)) not in sys.path:
        sys.path.insert(0, folder)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Sobremesa")  # Or importing pygame makes it main.py.
    unseen = _make_printing_safe()

    from scenes.app.arguments import parse

    try:
        given = parse(argv)
    except SystemExit as stop:
        if words := unseen.getvalue():
            _show(words, failed=bool(stop.code))
        raise
    try:
        import pygame

        if not getattr(pygame, "IS_CE", False):
            raise ImportError("plain pygame is installed over it", name="pygame")
        from scenes.app.launch import launch
    except ImportError as error:
        print(_lacking(error), file=sys.stderr)
        return 1
    return launch(given)


def _make_printing_safe() -> io.StringIO:
    """A windowed program has no streams, and a console may lack a letter. Gives what stands in for them."""
    unseen = io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or unseen, sys.stderr or unseen
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    return unseen


def _show(words: str, failed: bool) -> None:
    """In place of the console that the Windows executable lacks."""
    with contextlib.suppress(ImportError, AttributeError, RuntimeError):  # No pygame-ce, or no screen.
        import pygame

        pygame.display.message_box("Sobremesa", words, "error" if failed else "info")


def _lacking(error: ImportError) -> str:
    if (error.name or "").startswith("pygame"):
        cure = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        return f"Sobremesa needs pygame-ce, but {error}. To mend it: {cure}"
    return f"Sobremesa lacks a library ({error}). To mend it: python tools/run.py play"


if __name__ == "__main__":
    sys.exit(main())
