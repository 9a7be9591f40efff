"""What one seat may know. Each game's view adds its own fields to these."""

from dataclasses import dataclass

from game.cards import Cards


@dataclass(frozen=True, slots=True)
class View:
    """The table as one seat sees it."""

    seat: int
    phase: str
    dealer: int
    turn: int | None
    hand: Cards  # In order of rank.
    hand_sizes: tuple[int, ...]
    stock_size: int
    scores: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def on_offer(self) -> Cards:
        """Cards that the next move will take or pass up without naming them."""
        return ()
