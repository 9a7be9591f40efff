"""Long work done a slice at a time, between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from game.bots import Hurry, Thinking

T = TypeVar("T")
SLICE = 0.004
PATIENCE = 1.5  # Seconds of work after which a slow machine settles for the answer so far.


class Thinker(Generic[T]):
    """Drives one `Thinking` by the clock, and tells it when to hurry."""

    def __init__(self, think: Callable[[Hurry], Thinking[T]]) -> None:
        self.answer: T | None = None
        self._spent = 0.0
        self._thinking = think(lambda: self._spent > PATIENCE)

    def advance(self, seconds: float = SLICE) -> T | None:
        """The answer, once there is one."""
        start = perf_counter()
        try:
            while self.answer is None:
                next(self._thinking)
                if perf_counter() - start >= seconds:
                    break
        except StopIteration as stop:
            self.answer = stop.value
        self._spent += perf_counter() - start
        return self.answer
