"""What a key means, whatever the layout, and keys that repeat while they are held."""

from collections.abc import Callable

import pygame

from scenes.ui import chords
from scenes.ui.chords import Chord

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
# SDL's own repeat would repeat Enter too, and play a card for whoever held it at the curtain.
REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07

_MODIFIERS = {
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT),
    *(pygame.K_LGUI, pygame.K_RGUI, pygame.K_MODE, pygame.K_CAPSLOCK, pygame.K_NUMLOCK),
}
_KEYPAD = {pygame.K_KP_1 + n: pygame.K_1 + n for n in range(9)} | {pygame.K_KP_ENTER: pygame.K_RETURN}
# By their place on the keyboard.
_DIGITS = {pygame.KSCAN_1 + n: pygame.K_1 + n for n in range(9)}
_LETTERS = {pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)}
_ASCII = range(1, 128)
_NAMED = 1 << 30  # SDL sets this bit in a key that writes nothing, such as an arrow.


def chord_of(event: pygame.Event) -> Chord | None:
    """None for a modifier alone, and for the shortcuts of the system."""
    down = getattr(event, "mod", 0)
    command, system = pygame.KMOD_CTRL, pygame.KMOD_GUI
    if chords.MAC:
        command, system = system, command
    if event.key in _MODIFIERS or down & (system | pygame.KMOD_MODE):
        return None
    key = _usual_key(event.key, getattr(event, "scancode", 0))
    return Chord(key, bool(down & pygame.KMOD_SHIFT), bool(down & command), bool(down & pygame.KMOD_ALT))


def _usual_key(key: int, scancode: int) -> int:
    """A French top row has no digits and a Russian keyboard no Latin letters: those go by their place."""
    if scancode in _DIGITS:
        return _DIGITS[scancode]
    if scancode in _LETTERS and key not in _ASCII and not key & _NAMED:
        return _LETTERS[scancode]
    return _KEYPAD.get(key, key)


class Repeater:
    """The key or the controller's direction that is being held."""

    def __init__(self) -> None:
        self._chord: Chord | None = None
        self._still_down: Callable[[], bool] = bool
        self._wait = 0.0

    def start(self, chord: Chord, still_down: Callable[[], bool]) -> None:
        self._chord = chord if chord.key in REPEATING else None
        self._still_down, self._wait = still_down, REPEAT_AFTER

    def stop(self) -> None:
        self._chord = None

    def advance(self, seconds: float) -> Chord | None:
        """The chord, each time that it falls due."""
        self._wait -= seconds
        if self._chord and not self._still_down():
            self.stop()
        if self._wait > 0:
            return None
        self._wait = REPEAT_EVERY
        return self._chord
