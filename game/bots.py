"""What the bots of both games have in common. They get views, and nothing else.

Thinking is a generator that yields after each slice of work (half a millisecond or so) and returns
its answer. Its budget is counted in work, so every machine reaches the same answer, unless `hurry`
tells it to answer now with what it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.cards import Card, Cards
from game.chance import Chance
from game.characters import LEVEL_OF
from game.events import Event
from game.moves import DEAL, Move
from game.view import View

T = TypeVar("T")
V = TypeVar("V", bound=View)
Thinking = Generator[None, None, T]
Hurry = Callable[[], bool]
Fact = int | str | Card | Cards | Move

LEVELS = ("easy", "normal", "hard")


def no_hurry() -> bool:
    return False


def conclude(thinking: Thinking[T]) -> T:
    """Think it through in one go."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


class Bot(ABC, Generic[V]):
    """A player that is a program. It keeps nothing: the same seed and view give the same move."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: V) -> Move:
        return conclude(self.think(view))

    def think(self, view: V, hurry: Hurry = no_hurry) -> Thinking[Move]:
        if view.turn != view.seat:
            raise ValueError(f"it is not the turn of seat {view.seat}")
        if view.phase == "between":
            return DEAL
        return (yield from self.decide(view, hurry))

    def chance(self, view: V) -> Chance:
        return Chance(self.seed, view.seat, view.phase, view.hand, view.hand_sizes, view.stock_size)

    @abstractmethod
    def decide(self, view: V, hurry: Hurry) -> Thinking[Move]:
        """The move to make while cards are in play."""


@dataclass(frozen=True)
class Character:
    """An opponent with a face, as it plays one game."""

    id: str
    rating: int  # On Elo's scale, for two players under classic rules, with `normal` at 1500.
    habit: str  # The code of what a regular would notice: the screen describes it, and the arena counts it.
    make_bot: Callable[[int], Bot[Any]] = field(repr=False, compare=False)  # From a seed.

    @property
    def level(self) -> str:
        """What its seat says in a record."""
        return LEVEL_OF[self.id]


@dataclass(frozen=True)
class Reason:
    """A true statement about a move, which the screen puts into words."""

    code: str
    facts: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    """One move of a line that a coach foresees."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    view: Any  # Afterwards, of the seat that is being advised.


@dataclass(frozen=True)
class Ending:
    """A solved ending: how it goes after the advised move and after another, with best play on both sides."""

    hand: Cards  # The rival's, deduced from the cards that have been seen.
    line: tuple[Step, ...]
    other_line: tuple[Step, ...]


@dataclass(frozen=True)
class Advice:
    """A hint: a move, and why."""

    move: Move
    reason: Reason
    ending: Ending | None = None


@dataclass(frozen=True)
class Verdict:
    """A decision reviewed. `cost` and `noise` are in the game's own points."""

    advice: Advice
    cost: float  # How much worse the move played was; 0 if it was as good.
    noise: float  # How large a cost the sampling alone could have produced.
    chances: tuple[float, float] | None = None  # Of winning the match: with the advice, and as played.

    @property
    def mistake(self) -> bool:
        return self.cost > self.noise


class Coach(Bot[V]):
    """A bot that can also say why, and judge the moves of others."""

    @abstractmethod
    def advise(self, view: V, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        """The move that it would make itself."""

    @abstractmethod
    def review(self, view: V, played: Move) -> Thinking[Verdict]:
        """Judge a move, knowing only what its player knew."""

    def suspicion(self, view: V, played: Move) -> Thinking[float]:
        """At a glance, how soon judging this move should show a mistake. A review begins with the highest."""
        yield
        return 0

    def plainly_sound(self, view: V, played: Move) -> Thinking[bool]:
        """Whether a quick look clears this move, so that the review of a match need not judge it."""
        yield
        return False

    def winning_chance(self, view: V) -> Thinking[float | None]:
        """Of the match, for the view's seat, whoever is to move. None in a game that is judged in points."""
        yield
        return None
