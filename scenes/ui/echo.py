"""One gesture, one move: the second half of a double press does nothing."""

import math

Source = tuple[float, float] | int  # Where a click or a tap fell, or which key went down.
DOUBLE_PRESS = 0.5  # Seconds. The longest double click of the usual desktops.


class Echo:
    """Tells whether a press only repeats one that has just made a move or changed the scene."""

    def __init__(self) -> None:
        self._last: Source = math.inf, math.inf
        self._left = 0.0

    def expect(self, seconds: float = DOUBLE_PRESS) -> None:
        """The last press did something that must not be done twice."""
        self._left = max(self._left, seconds)

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def hears(self, press: Source, within: float = 0) -> bool:
        """Call it for every press. One elsewhere, or of another key, begins a new gesture."""
        last, self._last = self._last, press
        if isinstance(last, int) or isinstance(press, int):
            repeated = last == press
        else:
            repeated = math.dist(last, press) <= within
        if not repeated:
            self._left = 0
        return self.repeating

    @property
    def repeating(self) -> bool:
        """Of the press that it heard last."""
        return self._left > 0
