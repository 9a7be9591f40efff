"""All that a table is told of its match."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from game.cards import Card
from game.events import Event
from game.view import View
from scenes.words.cast import Seats

V_co = TypeVar("V_co", bound=View, covariant=True)


class Sight(Protocol[V_co]):
    """What is public, and what the viewer knows. `play.sitting.Sitting` supplies it."""

    id: str
    game: str
    preset: str
    people: list[int]
    viewer: int  # Whose hand is face up, or NOBODY.
    anchor: int  # The seat at the foot of the screen.

    @property
    def seats(self) -> Seats: ...

    @property
    def length(self) -> int: ...

    @property
    def view(self) -> V_co: ...

    @property
    def viewers_turn(self) -> bool: ...

    @property
    def note(self) -> Any:
        """Whatever the viewer's table last kept. It was read from a file, so it may be anything."""

    def keep_note(self, note: object) -> None: ...

    def public_step(self, step: int) -> tuple[Sequence[Event], Any, Seats]: ...

    def hands(self) -> list[tuple[Card | None, ...]]: ...

    def recent_events(self, moves: int) -> list[Event]: ...
