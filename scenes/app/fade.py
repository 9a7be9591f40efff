"""From one scene to the next."""

import math

from pygame import Surface

SECONDS = 0.2
MOST_PIXELS = 6_000_000  # Blending more takes longer than a frame, and another window's worth of memory.
NEW_STROKES = 60  # In a frame near the end. A hundred new faces and texts are too many for one frame.


class Fade:
    """The new scene is painted on a sheet of its own, and the window takes on more of it in each frame."""

    def __init__(self) -> None:
        self.sheet: Surface | None = None  # With none, only the time passes.
        self.left = self._left_at_blend = 0.0  # Of the way, from 1 to 0.

    def start(self, window: Surface) -> None:
        if self.sheet is None and window.width * window.height <= MOST_PIXELS:
            self.sheet = window.copy()
        self.left = self._left_at_blend = 1

    def stop(self) -> None:
        self.sheet, self.left = None, 0

    @property
    def allowance(self) -> float:
        """Of new strokes, in this frame."""
        return 1 + NEW_STROKES * (1 - self.left) ** 2 if self.left else math.inf

    def advance(self, seconds: float) -> bool:
        fading, self.left = self.left > 0, max(0, self.left - seconds / SECONDS)
        return fading

    def blend(self, window: Surface) -> None:
        if self.sheet:
            self.sheet.set_alpha(round(255 * (1 - self.left / self._left_at_blend)) if self.left else None)
            window.blit(self.sheet)
            self._left_at_blend = self.left
        if not self.left:
            self.stop()
