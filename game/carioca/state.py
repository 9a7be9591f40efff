"""The whole truth of a match of Carioca."""

from typing import NamedTuple

from game.cards import Card, Cards
from game.carioca.melds import Meld
from game.carioca.options import Options
from game.events import Outcome

RECALL = 200  # Turns remembered. A usual round has a few dozen, but the rules allow thousands.


class Turn(NamedTuple):
    """What everybody saw of a turn."""

    seat: int
    offered: Card | None  # The top discard when it began.
    took: bool
    discarded: Card | None = None


class Trail(NamedTuple):
    """The turns of a round, linked backwards: a match keeps every state, and so they share their past."""

    last: Turn
    earlier: "Trail | None"


class State(NamedTuple):
    """One moment of a match, with every card in its place."""

    options: Options
    seed: int
    round: int
    phase: str
    dealer: int
    turn: int | None
    hands: tuple[Cards, ...]  # Each in order of rank.
    opened: tuple[bool, ...]
    melds: tuple[Meld, ...]
    discard: Cards  # Top first, as the stock is.
    stock: Cards
    scores: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]  # The points of each round played, by seat.
    known: tuple[Cards, ...]  # By seat, the cards seen to come into the hand and not yet seen to leave.
    trail: Trail | None = None
    just_opened: bool = False
    takes: int = 0  # Turns in a row that began by taking the discard.
    rebuilds: int = 0
    recycled: Cards = ()  # The cards that the stock was last rebuilt from.
    ending: str | None = None

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def contract(self) -> str:
        return self.options.contracts[self.round - 1]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The latest of this round, oldest first."""
        turns: list[Turn] = []
        trail = self.trail
        while trail and len(turns) < RECALL:
            turn, trail = trail
            turns.append(turn)
        return tuple(reversed(turns))

    @property
    def outcome(self) -> Outcome | None:
        if self.phase != "over":
            return None
        lowest = min(self.scores)
        return Outcome(tuple(seat for seat, score in enumerate(self.scores) if score == lowest), self.scores)
