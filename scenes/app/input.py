"""Takes each event of mouse, touch, keyboard and controller to the control or scene that it is for."""

from collections.abc import Callable

import pygame

from scenes.app.display import Display
from scenes.app.gamepad import Gamepads
from scenes.app.keyboard import ARROWS, Repeater, chord_of
from scenes.app.navigator import Navigator
from scenes.shell.scene import Shell
from scenes.ui.chords import Chord, full_screen_chords
from scenes.ui.controls import Control
from scenes.ui.echo import DOUBLE_PRESS

CONFIRM = (pygame.K_RETURN, pygame.K_SPACE)


class Input:
    """Turns events into presses, drags, typing and moves of the focus."""

    def __init__(self, shell: Shell, navigator: Navigator, display: Display) -> None:
        self.shell, self.navigator, self.display, self.controls = shell, navigator, display, shell.controls
        self.gamepads, self._repeater = Gamepads(), Repeater()
        self.first_look: Callable[[Chord], bool] = lambda chord: False  # True if it used the key.
        self._guard = 0.0  # Seconds left of the scene's.
        self._echoing = False  # The press under way only repeats the one before.
        self._clicked = ""  # The key of the control that the last click pressed, if it pressed one.

    def scene_changed(self) -> None:
        self._guard = self.navigator.scene.guard
        self.controls.echo.expect(max(self._guard, DOUBLE_PRESS))
        self._repeater.stop()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            ringed = self.controls.by_keys
            self.controls.move_pointer(self.display.pointed_at(event.pos))
            if self.controls.settle() or self.controls.dragging or ringed:
                self.display.changed()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._click(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            if chord := chord_of(event):
                self._repeater.start(chord, lambda: pygame.key.get_pressed()[event.key])
                self._key(chord)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._look_away()
        elif key := self.gamepads.key_for(event):
            self._repeater.start(Chord(key), lambda: self.gamepads.holds(key))
            self._key(Chord(key))

    def update(self, seconds: float) -> None:
        self._guard -= seconds
        self.controls.echo.advance(seconds)
        if chord := self._repeater.advance(seconds):
            self._key(chord)

    def activate(self, control: Control) -> None:
        """A press that came by neither pointer nor key, and is no echo of one."""
        self._echoing = self.controls.by_touch = False
        self.navigator.scene.before_input()
        self._press(control)
        self.display.changed()

    def _look_away(self) -> None:
        self.controls.let_go()
        self._repeater.stop()
        if self.navigator.scene.aside:
            self.shell.pop()
        self.navigator.scene.conceal()
        self.display.changed()

    def _click(self, event: pygame.Event) -> None:
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return
        self.display.refresh_controls()
        self.controls.by_touch = getattr(event, "touch", False)
        self.controls.move_pointer(self.display.pointed_at(event.pos))
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._button_down(event.button)
        elif event.button == pygame.BUTTON_LEFT:
            self._button_up()
        self.display.changed()

    def _button_up(self) -> None:
        """Only a control that took the first half of a double click gets the second."""
        first, self._clicked = self._clicked, ""
        clicked = self.controls.release()
        if clicked and clicked.double_click and self._echoing and clicked.key == first:
            clicked.double_click()
        elif clicked:
            self._clicked = "" if self._echoing else clicked.key
            self._press(clicked)

    def _button_down(self, button: int) -> None:
        controls, scene, point = self.controls, self.navigator.scene, self.controls.pointer
        assert point
        under = controls.at(point)
        self._echoing = controls.echo.hears(point, within=2 * controls.tremor)
        if not self._echoing:
            self._clicked = ""
            scene.before_input()
        if controls.held:
            controls.let_go()
        elif scene.busy and not (under and under.anytime):
            self._skip()
        elif under and button == pygame.BUTTON_LEFT:
            # Even an echo is held, since it may yet become a drag.
            controls.held, controls.held_at = under, point
            if under.focusable and not self._echoing:
                controls.focus = under.key
        elif under and under.right_click and not self._echoing:
            under.right_click()

    def _scroll(self, notches: int) -> None:
        self.display.refresh_controls()
        # Each list has its bar on its right, so the first bar beyond the pointer is the one meant.
        across = self.controls.pointer[0] if self.controls.pointer else 0
        bars = sorted(
            (each for each in self.controls.all.values() if each.scroll), key=lambda each: each.box.right
        )
        bar = next((each for each in bars if each.box.right >= across), bars[-1] if bars else None)
        if bar and bar.scroll:
            bar.scroll(notches)
            self.display.changed()

    def _key(self, chord: Chord) -> None:
        controls = self.controls
        if not controls.dragging:
            controls.let_go()
            self.display.refresh_controls()
            controls.by_touch = False
            self._echoing = controls.echo.hears(pygame.K_RETURN if chord.key in CONFIRM else chord.key)
            if not self._echoing:
                self.navigator.scene.before_input()
            if not self.first_look(chord):
                self._obey(chord)
        elif chord.key == pygame.K_ESCAPE:  # It puts the card back. Other keys wait for the drop.
            controls.let_go()
        self.display.changed()

    def _obey(self, chord: Chord) -> None:
        controls, scene, focused, key = self.controls, self.navigator.scene, self.controls.focused, chord.key
        if chord in full_screen_chords():
            self.shell.change(full_screen=not self.shell.settings.full_screen)
        elif chord.command or chord.alt:
            self._shortcut(chord)
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif focused and focused.typed and (key == pygame.K_BACKSPACE or pygame.K_SPACE <= key < 0x100):
            if key == pygame.K_BACKSPACE:
                focused.typed("\b")
        elif chord.shift and key not in (*ARROWS, pygame.K_TAB):
            self._shortcut(chord)
        elif scene.key(key, chord.shift):
            pass
        elif key in ARROWS or key == pygame.K_TAB:
            if controls.by_keys or (focused and focused.typed):
                self._move_focus(key, chord.shift)
            controls.by_keys = True
            controls.reveal_focus()
        elif key in CONFIRM and self._guard <= 0:
            self._confirm(focused)
        else:
            self._shortcut(chord)

    def _shortcut(self, chord: Chord) -> None:
        if control := next((each for each in self.controls.all.values() if each.answers(chord)), None):
            self._press(control)

    def _move_focus(self, key: int, shift: bool) -> None:
        if key in ARROWS:
            self.controls.steer(*ARROWS[key])
        else:
            self.controls.tab(-1 if shift else 1)

    def _confirm(self, focused: Control | None) -> None:
        shown, self.controls.by_keys = self.controls.by_keys, True
        if self.navigator.scene.busy and not (shown and focused and focused.anytime):
            self._skip()
        elif focused and focused.typed:
            self.controls.tab(1)
        elif focused and focused.reveal:
            focused.reveal()
        elif focused and (shown or not focused.on_cloth):
            self._press(focused)
        else:
            self.controls.echo.expect()  # It has only shown where the focus is.

    def _type(self, letters: str) -> None:
        self.display.refresh_controls()
        if (focused := self.controls.focused) and focused.typed:
            focused.typed(letters)
            self.display.changed()

    def _skip(self) -> None:
        """Pressing twice to hurry an animation must not play the card that happens to lie there."""
        self.navigator.scene.skip()
        self.controls.echo.expect()

    def _press(self, control: Control) -> None:
        scene = self.navigator.scene
        if scene.busy and not control.anytime:
            self._skip()
        elif self._echoing:
            return
        elif control.why_not:
            self.shell.audio.play("refusal")
            scene.refuse(control.why_not)
        else:
            if control.on_cloth:
                self.controls.echo.expect()
            else:
                self.shell.audio.play("tick")
            control.press()
