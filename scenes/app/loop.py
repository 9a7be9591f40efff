"""The program put together, and its loop."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import pygame

from game import Match
from game.record import BadRecord
from scenes.access.bridge import BEFORE_SHOWING, Bridge
from scenes.app.display import Display
from scenes.app.input import Input
from scenes.app.navigator import Navigator
from scenes.app.overlays import Toast
from scenes.app.placement import Placement
from scenes.app.reader import Reader
from scenes.app.speech import Speech
from scenes.app.unsaved import Alarm, Unsaved
from scenes.app.window import Window
from scenes.art.deck import DeckStyle
from scenes.art.look import Look
from scenes.play.slot import Slot
from scenes.play.storage import Storage
from scenes.screens.menu import Menu
from scenes.screens.playing import Playing
from scenes.shell.dialog import Dialog
from scenes.shell.scene import Answer, Scene
from scenes.system import log
from scenes.system.announcer import Announcer
from scenes.system.audio import Audio
from scenes.system.language import _
from scenes.ui.controls import Action, Controls
from scenes.words import people, troubles

RESTING_RATE = 60  # Frames a second while nothing is drawn. Otherwise they come at the display's own rate.
USABLE = 0.8  # The share of a frame that may be filled, since slow work overruns by a step.
LONGEST_STEP = 0.05  # After a stall, motion goes on from where it was.
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.VIDEORESIZE)


class App:
    """The `Shell` of every scene. It passes each job on to the part that does it."""

    def __init__(self, folder: Path, size: tuple[int, int] | None = None, spoken: str | None = None) -> None:
        self.storage = Storage(folder)
        people.introduce(lambda: self.storage.household)
        self.settings = self.storage.settings_file.settings.changed({"language": spoken} if spoken else {})
        self.announcer, self.bridge = Announcer(), Bridge(partial(log.report, folder))
        left_as = Placement.read(self.storage.recall("window"))
        self.window = Window(size, left_as, self.bridge.open if BEFORE_SHOWING else None)
        self.audio, self.controls, self.toast = Audio(), Controls(), Toast()
        self.navigator = Navigator(self.controls, self._start_fade)
        self.display = Display(self.window, self.navigator, self.controls, self.toast, Alarm(self.storage))
        self.input = Input(self, self.navigator, self.display)
        self.reader = Reader(self, self.navigator, self.display, self.window, self.input, self.bridge)
        self.running, self.rate = True, RESTING_RATE
        self.navigator.reset(Menu(self))
        self.apply_settings()
        file = self.storage.settings_file
        if file.trouble:
            self.notify(troubles.settings_unreadable(file.path, file.trouble, file.kept_as))
        elif file.bad_values:
            self.notify(troubles.bad_settings(file.path, file.bad_values))
        household = self.storage.people_file
        if household.trouble:
            self._tell(*troubles.people_unreadable(household.path, household.trouble, household.kept_as))

    @property
    def scene(self) -> Scene:
        return self.navigator.scene

    @property
    def still(self) -> bool:
        return self.settings.reduced_motion or self.settings.speed == "instant"

    @property
    def by_keys(self) -> bool:
        return self.controls.by_keys or (self.announcer.listening and self.announcer.paced)

    def push(self, scene: Scene) -> None:
        self._go([*self.navigator.stack, scene])

    def pop(self) -> None:
        self._go(self.navigator.stack[:-1] or self.navigator.stack)

    def home(self, *scenes: Scene) -> None:
        self._leave_table(lambda: self._go([self.navigator.stack[0], *scenes]))

    def _leave_table(self, then: Action) -> None:
        """Asks first, if the match there cannot be saved."""

        def leave() -> None:
            self.storage.leave()
            then()

        trouble = self.storage.catch_up()
        if trouble and self.storage.table and self.storage.table.behind:
            self.push(Unsaved(self, trouble, quitting=False, go_on=leave))
        else:
            leave()

    def _go(self, stack: list[Scene]) -> None:
        self.navigator.go(stack)
        self.input.scene_changed()
        self._speak()
        self.display.scene_changed()

    def _start_fade(self) -> None:
        if not self.still:
            self.display.start_fade()

    def ask(self, title: str, message: str, answers: Sequence[Answer]) -> None:
        dialog = Dialog(self, title, message, answers)
        dialog.aside = self.scene.secret
        self.push(dialog)

    def _tell(self, title: str, message: str) -> None:
        self.push(Dialog(self, title, message, [Answer("ok", _("OK"))]))

    def notify(self, notice: str) -> None:
        self.toast.show(notice)
        self.announcer.say(notice)
        self.display.changed()

    def sit(self, match: Match) -> None:
        self._leave_table(partial(self._sit, self.storage.slot_for(match)))

    def _sit(self, slot: Slot) -> None:
        self.storage.sit(slot)
        self._go([self.navigator.stack[0], Playing(self, slot)])

    def sit_again(self) -> None:
        if self.storage.table:
            self._go([self.navigator.stack[0], Playing(self, self.storage.table)])

    def resume(self, path: Path) -> None:
        self.open(path, in_place=True)

    def open(self, path: Path, in_place: bool = False) -> None:
        try:
            slot = self.storage.open(path, in_place)
        except (OSError, BadRecord) as error:
            self.storage.unreadable.add(path)
            self._tell(*troubles.unreadable(path, error))
        else:
            self._leave_table(partial(self._sit, slot))

    def change(self, **settings: Any) -> None:
        self.settings = self.settings.changed(settings)
        self.apply_settings()
        self.storage.remember(**settings)

    def apply_settings(self) -> None:
        settings = self.settings
        self._speech = Speech(settings, self.storage.settings_file)
        self._speak()
        self.audio.volume = settings.volume / 100
        self.window.fill_screen(settings.full_screen)
        self.display.style = DeckStyle(
            settings.four_colours, settings.large_indices, settings.card_back, settings.high_contrast
        )
        self.display.look = Look(settings.cloth, settings.high_contrast, settings.type_size / 100)
        self.display.exposed()

    def _speak(self) -> None:
        self._speech.follow(self.navigator.region)

    def quit(self) -> None:
        trouble = self.storage.catch_up()
        changes = (
            self.storage.settings_file.unsaved
            or self.storage.people_file.unsaved
            or self.storage.cups.unsaved
        )
        if not trouble or not (self.storage.unsaved_matches or changes):
            self._stop()
        elif not (isinstance(self.scene, Unsaved) and self.scene.quitting):  # One click may send two events.
            self.push(Unsaved(self, trouble, quitting=True, go_on=self._stop))

    def _stop(self) -> None:
        self.running = False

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
            self.bridge.open()
            seconds = min(LONGEST_STEP, clock.tick(self.rate) / 1000)
        self.close()

    def close(self) -> None:
        self._follow_window(math.inf)
        self.navigator.close()
        self.storage.leave()
        people.introduce()
        self.bridge.close()
        self.window.native.destroy()

    def report(self, error: Exception) -> Path | None:
        record = ""
        with suppress(BadRecord):
            record = self.storage.table.match.dumps() if self.storage.table else ""
        return log.report(self.storage.folder, error, record)

    def _recover(self, error: Exception) -> None:
        report = self.report(error)
        self.storage.leave()
        self.navigator.reset(Menu(self))
        self._tell(*troubles.fault(report, saved=not self.storage.unsaved_matches))

    def step(self, seconds: float) -> None:
        """One frame. What is left of its time goes to the scene's slow work."""
        start = perf_counter()
        self.rate = self.window.refresh_rate if self.respond(seconds) else RESTING_RATE
        self.use_spare(USABLE / self.rate - (perf_counter() - start))

    def use_spare(self, seconds: float) -> None:
        """The disk comes after the picture, and before any thinking."""
        due = perf_counter() + seconds
        self.storage.write_due()
        if self.scene.use_spare(due - perf_counter()):
            self.display.changed()

    def respond(self, seconds: float) -> bool:
        """From the input to the picture. True if there was a new one."""
        for event in pygame.event.get():
            self.handle(event)
        self.advance(seconds)
        drawn = self.display.needs_drawing and self.running
        if drawn:
            self.paint()
        return drawn

    def paint(self) -> None:
        self.display.paint()
        self.window.flip()

    def handle(self, event: pygame.Event) -> None:
        self.window.notice(event)
        self.reader.notice(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open(Path(event.file))
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.display.resized()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.audio.close()
        elif event.type in _EXPOSED:
            self.display.exposed()
        else:
            self.input.handle(event)
            self._speak()  # It may have chosen another country's rules.

    def advance(self, seconds: float) -> None:
        self.input.update(seconds)
        self._follow_window(seconds)
        if self.scene.move(seconds):
            self.display.moved()
        if self.scene.update(seconds):
            self.display.changed()
        self.storage.advance(seconds, still=not self.display.needs_drawing)
        self.display.advance(seconds)
        self.reader.advance(seconds)
        focused = self.controls.focused
        self.window.take_text(bool(focused and focused.typed))

    def _follow_window(self, seconds: float) -> None:
        """The settings follow whatever is done to the window from outside."""
        if placement := self.window.settle(seconds):
            self.storage.remember(window=placement.as_data())
        if self.window.full != self.settings.full_screen:
            self.change(full_screen=self.window.full)
