"""Long work done a slice at a time, between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from game.bots import Hurry, Thinking

T = TypeVar("T")

# In seconds. Input is read once in each frame of 16.7 ms, so work that ends within the frame never delays it.
SLICE = 0.013  # Of a frame that is not drawn.
HEAD_START = 0.025  # Before a page's first frame, so that a little work is never seen unfinished.
PATIENCE = 1.2  # Of waiting, after which it settles for the answer so far.
LONGEST_GAP = 0.1  # Any longer between two frames, and the person was in a menu, not waiting.


class Thinker(Generic[T]):
    """Drives one `Thinking` by the clock, and tells it when to hurry."""

    def __init__(self, think: Callable[[Hurry], Thinking[T]]) -> None:
        self.answer: T | None = None
        self._waited, self._last_look = 0.0, perf_counter()
        self._thinking = think(lambda: self._waited > PATIENCE)

    def think_ahead(self, seconds: float) -> None:
        """Nobody waits for the answer yet."""
        self.advance(seconds)
        self._waited = 0

    def advance(self, seconds: float) -> T | None:
        """The answer, once there is one. It takes a step at least, however little time it is given."""
        start = self._look_at_clock()
        try:
            while self.answer is None:
                next(self._thinking)
                if self._look_at_clock() - start >= seconds:
                    break
        except StopIteration as stop:
            self.answer = stop.value
        return self.answer

    def _look_at_clock(self) -> float:
        now = perf_counter()
        self._waited += min(now - self._last_look, LONGEST_GAP)
        self._last_look = now
        return now
