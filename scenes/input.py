"""Takes each event of mouse, keyboard and controller to the control or scene that it is for."""

import math
from typing import TYPE_CHECKING

import pygame

from scenes.ui.controls import DRAG_AFTER, Control, Point
from scenes.ui.gamepad import Gamepads

if TYPE_CHECKING:
    from scenes.app import App

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
# SDL's own repeat would repeat Enter too, and play a card for whoever held it at the curtain.
REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07


class Input:
    def __init__(self, app: "App") -> None:
        self.app, self.controls = app, app.controls
        self.gamepads = Gamepads()
        self._repeating: int | None = None
        self._repeat_in = 0.0
        self._clicked_at: Point = (math.inf, math.inf)
        self.guard = 0.0  # Seconds left of the scene's.

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.controls.move_pointer(self.app.pointed_at(event.pos))
            if self.controls.settle() or self.controls.dragging:
                self.app.changed()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._click(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.app.scene.scroll(-event.y)
            self.app.changed()
        elif event.type == pygame.KEYDOWN:
            self._repeating, self._repeat_in = event.key if event.key in REPEATING else None, REPEAT_AFTER
            self._key(event.key, getattr(event, "mod", 0))
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.controls.let_go()
            self.app.changed()
        elif key := self.gamepads.key_for(event):
            self._key(key, 0)

    def update(self, seconds: float) -> None:
        self._repeat_in -= seconds
        self.guard -= seconds
        if self._repeating and not pygame.key.get_pressed()[self._repeating]:
            self._repeating = None
        elif self._repeating and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            self._key(self._repeating, pygame.key.get_mods())

    def _click(self, event: pygame.Event) -> None:
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return
        self.app.refresh_controls()
        controls, scene = self.controls, self.app.scene
        point = self.app.pointed_at(event.pos)
        controls.move_pointer(point)
        under = controls.at(point)
        if event.type == pygame.MOUSEBUTTONDOWN:
            scene.stir()
        if event.type == pygame.MOUSEBUTTONUP:
            if event.button == pygame.BUTTON_LEFT and (clicked := controls.release()):
                self._press(clicked)
        elif controls.held or self._is_echo(point):
            controls.let_go()
        elif scene.busy and not (under and under.anytime):
            scene.skip()
        elif under and event.button == pygame.BUTTON_LEFT:
            controls.held, controls.held_at = under, point
            controls.focus = under.key if under.focusable else controls.focus
        elif under and under.other:
            under.other()
        self.app.changed()

    def _is_echo(self, point: Point) -> bool:
        """The second half of a double click, whose first half changed the scene."""
        before, self._clicked_at = self._clicked_at, point
        return self.guard > 0 and math.dist(before, point) <= DRAG_AFTER

    def _key(self, key: int, modifiers: int) -> None:
        self.controls.let_go()
        self.app.refresh_controls()
        controls, scene, shift = self.controls, self.app.scene, bool(modifiers & pygame.KMOD_SHIFT)
        focused = controls.focused
        scene.stir()
        if key == pygame.K_F11 or (key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT):
            self.app.change(full_screen=not self.app.settings.full_screen)
        elif modifiers & (pygame.KMOD_ALT | pygame.KMOD_GUI) and key != pygame.K_z:
            return  # The system's own shortcuts, and AltGr.
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif focused and focused.typed and (key == pygame.K_BACKSPACE or pygame.K_SPACE <= key < 0x100):
            if key == pygame.K_BACKSPACE:
                focused.typed("\b")
        elif scene.key(key, shift):
            pass
        elif key in ARROWS or key == pygame.K_TAB:
            if controls.by_keys or (focused and focused.typed):
                controls.steer(*ARROWS[key]) if key in ARROWS else controls.tab(-1 if shift else 1)
            controls.by_keys = True
        elif key in CONFIRM and self.guard <= 0:
            self._confirm(focused)
        elif shortcut := next((each for each in controls.all.values() if key in each.shortcuts), None):
            self._press(shortcut)
        self.app.changed()

    def _confirm(self, focused: Control | None) -> None:
        shown, self.controls.by_keys = self.controls.by_keys, True
        if self.app.scene.busy and not (shown and focused and focused.anytime):
            self.app.scene.skip()
        elif focused and focused.typed:
            self.controls.tab(1)
        elif focused and (shown or not focused.is_card):
            self._press(focused)

    def _type(self, letters: str) -> None:
        self.app.refresh_controls()
        if (focused := self.controls.focused) and focused.typed:
            focused.typed(letters)
            self.app.changed()

    def _press(self, control: Control) -> None:
        scene = self.app.scene
        if scene.busy and not control.anytime:
            scene.skip()
        elif control.why_not:
            self.app.audio.play("refusal")
            scene.refuse(control.why_not)
        else:
            if not control.is_card:
                self.app.audio.play("tick")
            control.press()
