"""What happened, in order. Each game adds its own events to these."""

from dataclasses import dataclass, replace

from game.cards import Card

NOBODY = -1  # The seat of an onlooker, who knows only what is public.


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at the table."""

    def seen_by(self, seat: int) -> "Event | None":
        """As much of it as that seat may know, or None if that is nothing."""
        return self


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    """All the cards were gathered for hand or round `number`, counted from 1."""

    dealer: int
    number: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """Every seat was given cards."""

    dealer: int
    hands: tuple[tuple[Card | None, ...], ...]  # By seat. None is a card face down.

    def seen_by(self, seat: int) -> "Dealt":
        hands = (hand if owner == seat else (None,) * len(hand) for owner, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))


@dataclass(frozen=True, slots=True)
class Outcome(Event):
    """The end of the match. Partners win together, and so do those who tie."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
