"""What happens at a Cuarenta table."""

from dataclasses import dataclass

from game.cards import Card, Cards
from game.events import Event


@dataclass(frozen=True, slots=True)
class Played(Event):
    """A card was played, and took these cards or stayed on the table."""

    seat: int
    card: Card
    base: Cards = ()  # The match or the sum; nothing if the card stayed on the table.
    run: Cards = ()
    overlooked: Cards = ()  # The end of a run left behind: it goes to the other side.
    caida: bool = False


@dataclass(frozen=True, slots=True)
class Award(Event):
    """Points for the side of `seat`; for the count and the falla, `seat` is the first seat of that side."""

    kind: str  # caida, caida_en_ronda, limpia, ronda, four_of_a_kind, count or falla
    seat: int
    points: int
    limit: int | None = None  # The limit that blocked it, which leaves `points` at 0.

    @property
    def side(self) -> int:
        return self.seat % 2

    @property
    def unpaid(self) -> str | None:
        """Why it paid nothing: its `limit`, a `short` pile, or a limpia that is `included` in its caída."""
        if self.points:
            return None
        if self.limit is not None:
            return "limit"
        return "short" if self.kind == "count" else "included"

    def seen_by(self, seat: int) -> "Award | None":
        unannounced = self.limit is not None and self.kind in ("ronda", "four_of_a_kind")
        return None if unannounced and seat != self.seat else self


@dataclass(frozen=True, slots=True)
class FourShown(Event):
    """Four of a kind, which wins the chica."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """The hand is over, and each side has this many cards."""

    piles: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ChicaWon(Event):
    """A side has won a game to 40."""

    side: int
    zapatero: bool  # The other side was left under 10.
    by: str = "points"  # Or four_of_a_kind, or four_caidas.
