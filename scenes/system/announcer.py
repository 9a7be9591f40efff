"""What is waiting to be said by a screen reader, and how long the last thing will take to say."""

import math

# Letters a second. No screen reader tells when it has finished, so the player says how fast theirs is.
READING_PACES = {"slow": 10, "normal": 14, "fast": 24, "instant": math.inf}
BREATH = 0.3  # Seconds between two announcements, however fast: a later one could overtake the first.


class Announcer:
    """While nobody is listening it keeps nothing, and is never busy."""

    def __init__(self) -> None:
        self.listening = False
        self.paced = True  # The game waits for the voice.
        self._lines: list[str] = []
        self._left = 0.0

    def say(self, *lines: str) -> None:
        if self.listening:
            self._lines += filter(None, lines)

    @property
    def speaking(self) -> bool:
        return self._left > 0

    @property
    def unfinished(self) -> bool:
        return self.speaking or bool(self._lines)

    @property
    def busy(self) -> bool:
        """The bots wait while it is."""
        return self.listening and self.paced and self.unfinished

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def take(self) -> list[str]:
        lines, self._lines = self._lines, []
        return lines

    def allow(self, seconds: float) -> None:
        """The voice will be free after that long."""
        self._left = seconds
