"""Takes each event of mouse, keyboard and controller to the control or scene that it is for."""

import math

import pygame

from scenes.app.display import Display
from scenes.app.gamepad import Gamepads
from scenes.app.navigator import Navigator
from scenes.shell.scene import Shell
from scenes.ui.controls import DRAG_AFTER, Control, Point

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
# SDL's own repeat would repeat Enter too, and play a card for whoever held it at the curtain.
REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07


class Input:
    """Turns events into presses, drags, typing and moves of the focus."""

    def __init__(self, shell: Shell, navigator: Navigator, display: Display) -> None:
        self.shell, self.navigator, self.display, self.controls = shell, navigator, display, shell.controls
        self.gamepads = Gamepads()
        self._repeating: int | None = None
        self._repeat_in = 0.0
        self._clicked_at: Point = (math.inf, math.inf)
        self.guard = 0.0  # Seconds left of the scene's.

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.controls.move_pointer(self.display.pointed_at(event.pos))
            if self.controls.settle() or self.controls.dragging:
                self.display.changed()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._click(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._repeating, self._repeat_in = event.key if event.key in REPEATING else None, REPEAT_AFTER
            self._key(event.key, getattr(event, "mod", 0))
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.controls.let_go()
            self.display.changed()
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
        self.display.refresh_controls()
        controls, scene = self.controls, self.navigator.scene
        point = self.display.pointed_at(event.pos)
        controls.move_pointer(point)
        under = controls.at(point)
        if event.type == pygame.MOUSEBUTTONDOWN:
            scene.before_input()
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
        elif under and under.right_click:
            under.right_click()
        self.display.changed()

    def _scroll(self, notches: int) -> None:
        self.display.refresh_controls()
        if scroll := next((each.scroll for each in self.controls.all.values() if each.scroll), None):
            scroll(notches)
            self.display.changed()

    def _is_echo(self, point: Point) -> bool:
        """The second half of a double click, whose first half changed the scene."""
        before, self._clicked_at = self._clicked_at, point
        return self.guard > 0 and math.dist(before, point) <= DRAG_AFTER

    def _key(self, key: int, modifiers: int) -> None:
        self.controls.let_go()
        self.display.refresh_controls()
        controls, scene, shift = self.controls, self.navigator.scene, bool(modifiers & pygame.KMOD_SHIFT)
        focused = controls.focused
        scene.before_input()
        if key == pygame.K_F11 or (key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT):
            self.shell.change(full_screen=not self.shell.settings.full_screen)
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
                self._move_focus(key, shift)
            controls.by_keys = True
            controls.reveal_focus()
        elif key in CONFIRM and self.guard <= 0:
            self._confirm(focused)
        elif shortcut := next((each for each in controls.all.values() if key in each.shortcuts), None):
            self._press(shortcut)
        self.display.changed()

    def _move_focus(self, key: int, shift: bool) -> None:
        if key in ARROWS:
            self.controls.steer(*ARROWS[key])
        else:
            self.controls.tab(-1 if shift else 1)

    def _confirm(self, focused: Control | None) -> None:
        shown, self.controls.by_keys = self.controls.by_keys, True
        if self.navigator.scene.busy and not (shown and focused and focused.anytime):
            self.navigator.scene.skip()
        elif focused and focused.typed:
            self.controls.tab(1)
        elif focused and focused.reveal:
            focused.reveal()
        elif focused and (shown or not focused.on_cloth):
            self._press(focused)

    def _type(self, letters: str) -> None:
        self.display.refresh_controls()
        if (focused := self.controls.focused) and focused.typed:
            focused.typed(letters)
            self.display.changed()

    def _press(self, control: Control) -> None:
        scene = self.navigator.scene
        if scene.busy and not control.anytime:
            scene.skip()
        elif control.why_not:
            self.shell.audio.play("refusal")
            scene.refuse(control.why_not)
        else:
            if not control.on_cloth:
                self.shell.audio.play("tick")
            control.press()
