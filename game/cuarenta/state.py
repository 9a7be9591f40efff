"""The whole truth of a game of Cuarenta."""

from typing import NamedTuple

from game.cards import Card, Cards
from game.cuarenta.events import Award, FourShown, Played
from game.cuarenta.options import Options
from game.events import Outcome

HAND_SIZE = 5


class State(NamedTuple):
    """A moment of a match, with every card in its place."""

    options: Options
    seed: int
    number: int  # Of this hand, counted from 1 through the whole match.
    phase: str
    dealer: int
    turn: int | None
    hands: tuple[Cards, ...]  # Each in order of rank, as the table is.
    table: Cards
    last: Card | None  # The card open to a caída.
    piles: tuple[Cards, ...]
    stock: Cards
    scores: tuple[int, ...]
    chicas: tuple[int, ...]  # Games won by each side.
    rondas: tuple[int | None, ...]  # By seat, the rank of this deal's ronda, announced or not.
    announced: tuple[bool, ...]
    claims: tuple[int, ...] = ()  # Seats whose caída en ronda is paid when the hand ends.
    plays: tuple[Played, ...] = ()  # Of this hand, as the awards are.
    awards: tuple[Award, ...] = ()
    four: FourShown | None = None
    winner: int | None = None  # The side that has just won the chica.

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def outcome(self) -> Outcome | None:
        if self.phase != "over":
            return None
        return Outcome(tuple(seat for seat in range(self.players) if seat % 2 == self.winner), self.scores)
