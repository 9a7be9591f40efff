"""A finished match gone through again."""

from dataclasses import replace

from game import Match
from game.cards import Card
from game.events import NOBODY, Dealt, Event
from game.moves import Move
from scenes.play.sitting import Sitting


class Rerun(Sitting):
    """It holds a copy of the match as it stood, and stores nothing. The anchor's hand is face up."""

    def __init__(self, whole: Match, step: int = 0) -> None:
        super().__init__(whole.after(step))
        self._whole, self.viewer, self.face_up = whole, NOBODY, False

    def go_to(self, step: int) -> None:
        self.start_over(self._whole.after(max(0, min(step, self._whole.length))))

    def hands(self) -> list[tuple[Card | None, ...]]:
        return [
            self._match.view(seat).hand if self.face_up or seat == self.anchor else backs
            for seat, backs in enumerate(super().hands())
        ]

    def play(self, move: Move, note: object = None) -> list[Event]:
        events, hands = super().play(move), tuple(self.hands())
        self.go_to(self.length)  # A seat may have changed hands here, or the match been ended.
        return [replace(event, hands=hands) if isinstance(event, Dealt) else event for event in events]
