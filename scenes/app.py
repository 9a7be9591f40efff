"""The loop and the scene stack. A frame is drawn only when something has changed."""

from pathlib import Path
from typing import Any

import pygame

from game import Match
from game.record import BadRecord
from scenes.art.cache import forget_all
from scenes.art.deck import DeckStyle
from scenes.dialog import tell
from scenes.input import Input
from scenes.menu import Menu
from scenes.playing import Playing
from scenes.scene import Scene
from scenes.system import language, log
from scenes.system.audio import Audio
from scenes.system.library import Library, Slot, load
from scenes.system.settings import SettingsFile
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Controls, Point
from scenes.ui.painter import Painter
from scenes.ui.theme import CREAM, GOLD, INK, font
from scenes.ui.widgets import pill
from scenes.window import Window
from scenes.words import troubles

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.05  # After a stall, motion goes on from where it was.
FADE = 0.2
TIP_AFTER = 0.45
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.VIDEORESIZE)


class App:
    def __init__(self, folder: Path, size: tuple[int, int] | None = None, spoken: str | None = None) -> None:
        self.folder, self.library = folder, Library(folder)
        self.settings_file = SettingsFile(folder)
        self.settings = self.settings_file.settings.changed({"language": spoken} if spoken else {})
        self.window, self.audio, self.controls = Window(size), Audio(), Controls()
        self.input, self.painter = Input(self), Painter()
        self.match: Match | None = None  # The latest at the table, for the report of a fault.
        self.running = True
        self._notice, self._notice_left = "", 0.0
        self._fading: pygame.Surface | None = None
        self._fade_left = 0.0
        self._dwelt_on, self._dwelt = self.controls.pointed, 0.0
        self.unpainted = self._stale = True
        self.cannot_store = False
        self.unreadable: set[Path] = set()  # Continue passes over those that it has already reported.
        self.stack: list[Scene] = [Menu(self)]
        self.apply_settings()
        if self.settings_file.trouble:
            self.notify(troubles.settings_unreadable(self.settings_file.trouble))

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.stack, scene])

    def pop(self) -> None:
        self._restack(self.stack[:-1] or self.stack)

    def home(self, *scenes: Scene) -> None:
        """Back to the menu, with these on top of it."""
        self._restack([self.stack[0], *scenes])

    def _restack(self, stack: list[Scene]) -> None:
        self.controls.let_go()
        self.scene.focus = self.controls.focus
        # A fade shows the last frame, so the table puts every hand away before it brings the curtain.
        if not self.still and self.controls.all:
            self._fading, self._fade_left = self.window.surface.copy(), FADE
        gone, self.stack = [scene for scene in self.stack if scene not in stack], stack
        self.controls.focus, self.controls.all = self.scene.focus, {}
        for scene in gone:
            scene.leave()
        self.input.guard = self.scene.guard
        self.scene.arrive()
        self.changed()

    def sit(self, match: Match, path: Path | None = None) -> None:
        """To the table. The match is stored at `path` if it came from there, and otherwise in a new file."""
        self.match = match
        self.home(Playing(self, match, Slot(self.library, path)))

    def resume(self, path: Path) -> None:
        self.open(path, in_place=True)

    def open(self, path: Path, in_place: bool = False) -> None:
        try:
            match = load(path)
        except (OSError, BadRecord) as error:
            self.unreadable.add(path)
            tell(self, *troubles.unreadable(path, error))
        else:
            self.sit(match, path if in_place else None)

    def quit(self) -> None:
        self.running = False

    @property
    def still(self) -> bool:
        """Nothing should glide or fade."""
        return self.settings.reduced_motion or self.settings.speed == "instant"

    @property
    def faded_in(self) -> float:
        """How much of the scene on top shows yet, from 0 to 1."""
        return 1 - self._fade_left / FADE if self._fading else 1

    def change(self, **settings: Any) -> None:
        self.settings = self.settings.changed(settings)
        self.apply_settings()
        self.remember(**settings)

    def remember(self, **entries: Any) -> None:
        try:
            self.settings_file.store(entries)
        except OSError as error:
            self._storing_failed(error)

    def save(self, slot: Slot, match: Match) -> None:
        self.match = match
        try:
            slot.save(match)
            self.cannot_store = False
        except OSError as error:
            self._storing_failed(error)

    def _storing_failed(self, error: OSError) -> None:
        if not self.cannot_store:
            self.cannot_store = True
            self.notify(troubles.cannot_store(error, self.folder))

    def apply_settings(self) -> None:
        chosen = self.settings.language
        language.speak(language.system_language() if chosen == "system" else chosen)
        self.audio.volume = self.settings.volume / 100
        self.window.fill_screen(self.settings.full_screen)
        self.changed()

    def notify(self, notice: str) -> None:
        self._notice, self._notice_left = notice, 2.5 + len(notice) / 20
        self.changed()

    def run(self) -> None:
        clock = pygame.Clock()
        seconds, failed_last = 0.0, False
        while self.running:
            try:
                self.step(seconds)
                failed_last = False
            except Exception as error:
                if failed_last:  # Not even the menu works: the launcher will say so.
                    raise
                failed_last = True
                self._recover(error)
            self.input.gamepads.start()  # Looking for them is slow, so the first frame comes first.
            seconds = min(LONGEST_STEP, clock.tick(FRAMES_A_SECOND) / 1000)
        self.close()

    def close(self) -> None:
        for scene in reversed(self.stack):
            scene.leave()
        self.window.native.destroy()

    def _recover(self, error: Exception) -> None:
        path = log.report(self.folder, error, self.match.dumps() if self.match else "")
        self.stack, self.controls.held, self.controls.all = [Menu(self)], None, {}
        tell(self, *troubles.fault(path))

    def step(self, seconds: float) -> None:
        """One frame."""
        for event in pygame.event.get():
            self.handle(event)
        self.advance(seconds)
        if self.unpainted and self.running:
            self.draw(self.canvas())
            self.window.native.flip()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open(Path(event.file))
        elif event.type == pygame.WINDOWSIZECHANGED:
            forget_all()
            font.cache_clear()
            self.painter.forget()
            self.changed()
        elif event.type in _REDRAW:
            self.painter.forget()
            self.changed()
        else:
            self.input.handle(event)

    def advance(self, seconds: float) -> None:
        self.input.update(seconds)
        if self.scene.update(seconds) or self._fading:
            self.changed()
        if self._dwelt_on != self.controls.pointed:
            self._dwelt_on, self._dwelt = self.controls.pointed, 0
        if self._dwelt < TIP_AFTER <= self._dwelt + seconds:
            self.changed()
        self._dwelt += seconds
        self._fade_left -= seconds
        self._notice_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        if self._notice and self._notice_left <= 0:
            self._notice = ""
            self.changed()

    def changed(self) -> None:
        language.use_chilean_words(any(scene.preset == "chile" for scene in self.stack))
        self.unpainted = self._stale = True

    def canvas(self) -> Canvas:
        style = DeckStyle(self.settings.four_colours, self.settings.large_indices)
        return Canvas(self.window.surface, self.painter, self.controls, style)

    def pointed_at(self, point: Point) -> Point:
        return self.canvas().in_layout(self.window.in_pixels(point))

    def refresh_controls(self) -> None:
        """Two inputs may come within one frame: the second must meet the controls that the first left."""
        if self._stale:
            ui = self.canvas()
            self.window.surface.set_clip((0, 0, 0, 0))
            self.controls.all = {}
            try:
                self.scene.draw(ui)
            finally:
                self.window.surface.set_clip(None)
            self.controls.settle()
            self._stale = False

    def draw(self, ui: Canvas) -> None:
        ground = max(place for place, scene in enumerate(self.stack) if not scene.overlay)
        pointed, self.controls.pointed = self.controls.pointed, None
        if self.scene.overlay:
            self.stack[ground].draw(ui)
            ui.dim(self.scene.light)
            ui.written = None if ui.written is None else []
        self.controls.all, self.controls.pointed = {}, pointed
        self.scene.draw(ui)
        self._stale, self.unpainted = False, self.controls.settle()
        self._draw_pointing(ui)
        if self._notice:
            pill(ui, self._notice, (640, ui.bounds.top + 100), 1000, 17, GOLD, INK)
        if self._fading and self._fading.size == ui.size:
            self._fading.set_alpha(round(255 * (1 - self.faded_in)))
            ui.surface.blit(self._fading)
        ui.finish()

    def _draw_pointing(self, ui: Canvas) -> None:
        control = self.controls.all.get(self.controls.pointed or "")
        if control is None or self.controls.dragging:
            return
        if self.controls.by_keys and control.radius:
            ui.outline(control.box.inflate(12, 12), INK, control.radius + 6, 6)
            ui.outline(control.box.inflate(10, 10), CREAM, control.radius + 5, 3)
        lingering = self._dwelt_on == control.key and self._dwelt >= TIP_AFTER
        if lingering and (tip := control.why_not or control.tip):
            x, y = control.box.midtop if control.box.top > 150 else control.box.move(0, 64).midbottom
            pill(ui, tip, (x, y - 32), 440, 14)
