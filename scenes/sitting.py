"""A match at the table, and who is looking. The screen learns of cards only through here."""

import copy
from collections.abc import Callable
from typing import Any

from game import Match
from game.cards import Card
from game.events import NOBODY, Event
from game.moves import DEAL, Move
from game.undo import Undo, undo_for


class Sitting:
    def __init__(self, match: Match, store: Callable[[Match], object] = lambda match: None) -> None:
        self.match, self._store = match, store
        self.people = [number for number, seat in enumerate(match.seats) if seat.human]
        self.viewer = self.people[0] if len(self.people) == 1 else NOBODY  # Whose hand is face up.
        self.anchor = self.people[0] if self.people else 0  # The seat at the foot of the screen.
        self._notes_before: dict[int, dict[str, Any]] = {}

    @property
    def view(self) -> Any:
        return self.match.public_view() if self.viewer == NOBODY else self.match.view(self.viewer)

    @property
    def viewers_turn(self) -> bool:
        return self.match.turn == self.viewer and self.match.phase != "between"

    def hands(self) -> list[tuple[Card | None, ...]]:
        """By seat, as they may be drawn. None is a card face down."""
        view = self.view
        return [
            view.hand if seat == view.seat else (None,) * size for seat, size in enumerate(view.hand_sizes)
        ]

    def play(self, move: Move, notes: dict[str, Any] | None = None) -> list[Event]:
        """Plays and stores it, with these changes to the notes. Raises IllegalMove."""
        before = copy.deepcopy(self.match.notes)
        self.match.play(move)
        if move == DEAL:
            self._notes_before.clear()
        self._notes_before[self.match.length - 1] = before
        if len(self.people) > 1 and not self.viewers_turn:
            self.viewer = NOBODY
        self.note(notes or {})
        return self.match.events(self.viewer, self.match.length)

    def note(self, notes: dict[str, Any]) -> None:
        self.match.notes.update(notes)
        self._store(self.match)

    def mark_assisted(self) -> None:
        self.match.assisted = True
        self._store(self.match)

    @property
    def undo(self) -> Undo | None:
        return None if self.viewer == NOBODY else undo_for(self.match, self.viewer)

    def take_back(self, undo: Undo) -> None:
        self.match = self.match.after(undo.length)
        self.match.assisted |= not undo.free
        self.note(self._notes_before.get(undo.length, {}))
