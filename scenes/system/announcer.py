"""What is waiting to be said by a screen reader, and how long the last thing will take to say."""

import math

# Letters a second. No screen reader tells when it has finished, so the player says how fast theirs is.
READING_PACES = {"slow": 10, "normal": 14, "fast": 24, "instant": math.inf}
BREATH = 0.15  # Seconds between two announcements, however fast: a later one could replace the first.


class Announcer:
    """While nobody is listening it keeps nothing, and is never busy."""

    def __init__(self) -> None:
        self.listening = False
        self._lines: list[str] = []
        self._left = 0.0

    def say(self, *lines: str) -> None:
        if self.listening:
            self._lines += filter(None, lines)

    @property
    def speaking(self) -> bool:
        return self._left > 0

    @property
    def busy(self) -> bool:
        """The bots wait while it is."""
        return self.listening and (self.speaking or bool(self._lines))

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def take(self) -> list[str]:
        lines, self._lines = self._lines, []
        return lines

    def allow(self, seconds: float) -> None:
        """The voice will be free after that long."""
        self._left = seconds
