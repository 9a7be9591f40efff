"""From the arguments to the first scene, and the last word if nothing works."""

import contextlib
import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

import pygame

from game import Match
from scenes.app.loop import App
from scenes.app.window import start_display
from scenes.system import language, log
from scenes.system.language import _
from scenes.system.paths import usual_data_folder
from scenes.words import troubles
from scenes.words.cast import named, seat_for

_UNSEEN = ("offscreen", "dummy")  # With no screen, SDL falls back on these without a word.


def launch(given: Namespace) -> int:
    if given.self_test:
        return _self_test(given)
    language.speak(given.lang or language.system_language())
    if cause := _no_display():
        print(_("Sobremesa cannot open a window: {cause}.", cause=cause), file=sys.stderr)
        return 1
    folder: Path = given.data_dir or usual_data_folder()
    app = None
    try:
        app = App(folder, given.size, given.lang)
        if given.game:
            seats = named([seat_for(level) for level in given.seats])
            app.sit(Match.new(given.game, len(seats), given.preset, seed=given.seed, seats=seats))
        elif given.file:
            app.open(given.file)
        gc.freeze()  # Or each full collection would walk all that was imported, and cost a frame.
        app.run()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        title, message = troubles.fault(app.report(error) if app else log.report(folder, error, ""))
        print(f"{title}. {message}", file=sys.stderr)
        if pygame.display.get_driver() not in _UNSEEN:
            with contextlib.suppress(pygame.error):
                pygame.display.message_box(title, message, "error")
        return 1
    return 0


def _no_display() -> str:
    """Why there is none; nothing if there is one."""
    try:
        start_display()
    except pygame.error as error:
        return str(error)
    unasked = pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER")
    return _("no display was found") if unasked else ""


def _self_test(given: Namespace) -> int:
    from scenes.app.selftest import self_test

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    try:
        start_display()
        lines = self_test(given.size, given.lang)
    except Exception as error:
        print(f"Self-test failed: {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    print(*lines, "Self-test passed.", sep="\n")
    return 0
