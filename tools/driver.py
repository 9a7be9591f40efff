"""Works the program with no screen, through the events that a mouse and a keyboard would post.

The tests, the screenshots and the benchmarks all use it.
"""

import math
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from game import Match
from game.cards import read_card
from scenes.app.loop import App
from scenes.app.window import start_display
from scenes.play.thinker import SLICE
from scenes.screens.playing import Playing
from scenes.screens.table import Table
from scenes.ui.canvas import Written
from scenes.ui.controls import Control, Point

FRAME = 1 / 60


class Driver:
    """The running program, and the events, waits and looks with which to work it."""

    def __init__(
        self, folder: Path, size: tuple[int, int] = (1280, 720), painting: bool = True, **settings: Any
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        start_display()
        self.app = App(folder, size)
        self.app.settings = self.app.settings.changed(
            {"language": "en", "speed": "instant", "volume": 0} | settings
        )
        self.app.apply_settings()
        pygame.event.clear()
        self.painting = painting  # Without it a match is played many times faster, with the same controls.
        self.frame()

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    def frame(self, seconds: float = FRAME) -> None:
        if self.painting:
            self.app.step(seconds)
            return
        for event in pygame.event.get():
            self.app.handle(event)
        self.app.advance(seconds)
        self.app.use_spare(SLICE)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def wait_for(self, done: Callable[[], object], frames: int = 20_000) -> None:
        for _ in range(frames):
            if done():
                return
            self.frame()
        raise TimeoutError(f"still at {type(self.app.scene).__name__}")

    @property
    def table(self) -> Table:
        return next(scene for scene in reversed(self.app.navigator.stack) if isinstance(scene, Table))

    @property
    def match(self) -> Match:
        """The whole truth, which no screen can reach."""
        return self.table.sitting._match

    @property
    def controls(self) -> dict[str, Control]:
        self.app.display.refresh_controls()
        return self.app.controls.all

    def card(self, name: str, *zones: str) -> str:
        """The key of that card's control, in the first of these kinds of zone that has it."""
        stage = self.table.board.stage
        lying = (
            sprite
            for kind in zones
            for zone, sprites in stage.zones.items()
            if zone.kind == kind
            for sprite in sprites
        )
        return next(sprite.key for sprite in lying if sprite.card == read_card(name))

    def spot(self, key: str) -> Point:
        """A point of the control that no other covers. One that is out of sight is scrolled in."""
        if reveal := self.controls[key].reveal:
            reveal()
            self.app.display.changed()
        box = self.controls[key].box
        for across in (0.5, 0.25, 0.1, 0.03, 0.97):
            for down in (0.5, 0.1, 0.97):
                point = box.left + box.width * across, box.top + box.height * down
                if (under := self.app.controls.at(point)) and under.key == key:
                    return point
        return box.center

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def _mouse(self, kind: int, where: str | Point, **fields: Any) -> None:
        point = self.spot(where) if isinstance(where, str) else where
        self.post(kind, pos=self.app.display.canvas().on_window(point), **fields)

    def look(self) -> None:
        """A person takes a moment before each deliberate press, which tells it from a double click."""
        self.app.input.update(1)

    def point(self, where: str | Point) -> None:
        self._mouse(pygame.MOUSEMOTION, where)
        self.frame()

    def click(self, where: str | Point, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        """Several fall in quick succession on one spot, whatever comes to lie there."""
        self.look()
        point = self.spot(where) if isinstance(where, str) else where
        for _ in range(times):
            self._mouse(pygame.MOUSEBUTTONDOWN, point, button=button)
            self._mouse(pygame.MOUSEBUTTONUP, point, button=button)
            self.frame()

    def tap(self, where: str | Point) -> None:
        """SDL passes a finger's tap on as a click."""
        self.look()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(kind, where, button=pygame.BUTTON_LEFT, touch=True)
        self.frame()

    def drag(self, start: str | Point, end: str | Point, release: bool = True) -> None:
        self.look()
        end = self.spot(end) if isinstance(end, str) else end
        self._mouse(pygame.MOUSEBUTTONDOWN, start, button=pygame.BUTTON_LEFT)
        x, y = self.spot(start) if isinstance(start, str) else start
        for point in ((x, y - 9), end, end):
            self.point(point)
        if release:
            self._mouse(pygame.MOUSEBUTTONUP, end, button=pygame.BUTTON_LEFT)
            self.frame()

    def key(self, key: int, modifiers: int = 0, scancode: int = 0) -> None:
        self.look()
        self.post(pygame.KEYDOWN, key=key, mod=modifiers, scancode=scancode)
        self.frame()

    def type(self, letters: str) -> None:
        self.post(pygame.TEXTINPUT, text=letters)
        self.frame()

    def hint(self) -> None:
        """Asks for one, and waits for all of it, however busy the machine is."""
        self.click("hint")
        table = self.table
        assert isinstance(table, Playing)
        with mock.patch("scenes.play.thinker.PATIENCE", math.inf):
            self.wait_for(lambda: table.advice)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame()

    def written(self) -> list[Written]:
        """Every line of text of the scene on top."""
        ui = self.app.display.rehearsal()
        ui.written = []
        self.app.display.draw(ui)
        self.app.display.changed()  # Nothing has been painted.
        return ui.written

    def lines(self) -> list[str]:
        return [line.text for line in self.written()]

    def says(self, words: str) -> bool:
        return words in " ".join(self.lines())

    def picture(self) -> pygame.Surface:
        self.app.display.changed()
        self.app.display.paint()
        return self.app.window.surface.copy()


@contextmanager
def passing_driver(size: tuple[int, int] = (1280, 720), **settings: Any) -> Iterator[Driver]:
    """One whose matches and settings are thrown away afterwards."""
    with tempfile.TemporaryDirectory() as folder, Driver(Path(folder), size, **settings) as driver:
        yield driver
