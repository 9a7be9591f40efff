"""Plays scripts in time. A script changes the stage, yields how long that should show, and goes on."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Beat(NamedTuple):
    """A pause in a script, and the sound that begins it."""

    seconds: float
    sound: str = ""


Script = Iterator[Beat]


class Director:
    """Runs one script at a time."""

    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self._play_sound = play_sound
        self._script: Script | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def start(self, script: Script) -> None:
        self.finish()
        self._script, self._wait = script, 0
        self.advance(0)

    def finish(self) -> None:
        self.advance(float("inf"))

    def advance(self, seconds: float) -> bool:
        """True if the script went on. Of several sounds that fall due at once, only the last is heard."""
        self._wait -= seconds
        went_on, sound = False, ""
        while self._script and self._wait <= 0:
            went_on = True
            if beat := next(self._script, None):
                self._wait += beat.seconds
                sound = beat.sound or sound
            else:
                self._script = None
        if sound:
            self._play_sound(sound)
        return went_on
