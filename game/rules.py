"""What a game must supply to be played by `Match`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.data import BadValue, Fields, word
from game.events import Event, Outcome
from game.moves import Move
from game.options import OptionSet


class State(Protocol):
    """The whole truth at one moment. It never changes."""

    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def players(self) -> int: ...
    @property
    def options(self) -> OptionSet: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")
H = TypeVar("H", bound=OptionSet)


@dataclass(frozen=True)
class Rules(Generic[S, V, H]):
    """A game, as the functions that start it, advance it, show it and store it."""

    name: str
    player_counts: tuple[int, ...]
    presets: Mapping[str, H]
    start: Callable[[H, int, int], tuple[S, list[Event]]]  # From options, players and seed.
    read_move: Callable[[str], Move]
    apply: Callable[[S, Move], tuple[S, list[Event]]]  # Or raises IllegalMove.
    view: Callable[[S, int], V]
    moves: Callable[[V], list[Move]]
    read_position: Callable[[Fields, H, int], S]  # With the seed of later shuffles.
    write_position: Callable[[S], dict[str, Any]]
    end_early: Callable[[S], S] | None = None  # Between rounds, in a game that has a leader to crown.

    def options(self, preset: str, changes: Mapping[str, Any] | None = None) -> H:
        preset = Fields({"preset": preset}).get("preset", word(*self.presets))
        return self.presets[preset].changed({} if changes is None else changes)

    def check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.player_counts:
            counts = ", ".join(map(str, self.player_counts))
            message = f"{self.name} is not for {players!r:.20} players: choose from {counts}"
            raise BadValue(message, "players", "players", choices=self.player_counts)
