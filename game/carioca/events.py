"""What happens at a Carioca table."""

from dataclasses import dataclass

from game.cards import Card, Cards
from game.carioca.melds import Meld
from game.events import Event


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    """The card that starts the discard pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """A card left the stock. Only the seat that drew it sees which."""

    seat: int
    card: Card | None

    def seen_by(self, seat: int) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, None)


@dataclass(frozen=True, slots=True)
class Took(Event):
    """The top discard went into a hand."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class LaidDown(Event):
    """New melds came onto the table: an opening, or one more meld."""

    seat: int
    first: int  # The number of the first of these melds.
    melds: tuple[Meld, ...]
    opening: bool


@dataclass(frozen=True, slots=True)
class Added(Event):
    """A card went into a meld on the table."""

    seat: int
    card: Card
    number: int
    meld: Meld  # As it now stands.
    swap: bool  # The card took a joker's place.


@dataclass(frozen=True, slots=True)
class JokerTaken(Event):
    """The joker that the swap just before this freed went from that meld to the seat's hand."""

    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """A card was thrown, which ends the turn."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Rebuilt(Event):
    """All the discards but the top one were shuffled into a new stock."""

    size: int


@dataclass(frozen=True, slots=True)
class Bonus(Event):
    """Points come off the closer's score. The `RoundEnded` that follows already counts them."""

    seat: int
    kind: str  # closing or one_go
    points: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    """The round is over, and these points go onto the scores."""

    ending: str  # closed, dead_table, no_draws or no_stock
    closer: int | None
    hands: tuple[Cards, ...]  # Turned up for all to see.
    points: tuple[int, ...]
