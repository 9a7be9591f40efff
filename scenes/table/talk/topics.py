"""What there is to talk about. Each game lists its topics, and finds them in its public events."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.events import Event, Outcome
from game.view import View
from scenes.art.portraits import Mood
from scenes.words.cast import Seats

V = TypeVar("V", bound=View)

# The tones in which a person can answer, for each kind of moment.
GREETING, BOASTING = ("hello", "luck", "dare"), ("boast", "modest", "laugh")
SUFFERING, CHEERING = ("praise", "sigh", "dare"), ("praise", "cheer")
BANTER = ("laugh", "hush")  # To a remark that is made to them out of the blue.
TONES = frozenset((*GREETING, *BOASTING, *SUFFERING, *CHEERING, *BANTER))


class Topic(NamedTuple):
    """A kind of moment, as those whom it concerns take it."""

    odds: float  # That one of them says something.
    mood: Mood = "calm"
    tones: tuple[str, ...] = ()  # What a person among them may answer.
    call: bool = False  # It is said even at a quiet table, and however lately somebody spoke.
    details: Collection[str] = ()  # What else its lines may depend on, such as a rank.


class Cue(NamedTuple):
    """A topic has come up for these seats."""

    topic: str
    seats: Sequence[int]
    to: int | None = None  # Who is spoken to. Otherwise it is the speaker's next rival.
    details: tuple[str, ...] = ()

    def hearer(self, speaker: int, players: int) -> int:
        return (speaker + 1) % players if self.to is None or self.to == speaker else self.to


@dataclass(frozen=True, eq=False, repr=False)
class Step(Generic[V]):
    """A move, or the first deal, as an onlooker saw it. Talk and faces are made from nothing else."""

    events: Sequence[Event]
    view: V  # Afterwards.
    seats: Seats
    previous: "Step[V] | None"

    @property
    def over(self) -> bool:
        """It has ended a hand or a round."""
        return self.view.phase in ("between", "over")

    def backwards(self) -> Iterator[Event]:
        """All that has happened, the latest first."""
        step: Step[V] | None = self
        while step:
            yield from reversed(step.events)
            step = step.previous

    def others(self, seat: int) -> list[int]:
        return [other for other in range(len(self.seats)) if other != seat]


@dataclass(frozen=True)
class Talk(Generic[V]):
    """One game's table talk."""

    topics: Mapping[str, Topic]
    cues: Callable[[Event, Step[V]], Iterable[Cue]]  # In the order in which they may be spoken.
    spell: Callable[[V], int]  # The number of the chica or round, within which no line is repeated.
    rest: int  # The moves that must pass between a remark and the next small talk.


COMMON_TOPICS = {
    "hello": Topic(1, "pleased", GREETING),
    "ahead": Topic(0.3, "pleased"),
    "behind": Topic(0.35, "dismayed"),
    "won": Topic(1, "triumphant", call=True),
    "lost": Topic(0.9, "dismayed"),
}


def greetings(seats: Seats) -> list[Cue]:
    """Two of them say hello, to a person if there is one."""
    person = next((seat for seat, player in enumerate(seats) if player.human), None)
    return [Cue("hello", range(len(seats)), person)] * 2


def farewells(outcome: Outcome, players: int) -> list[Cue]:
    losers = [seat for seat in range(players) if seat not in outcome.winners]
    return [Cue("won", outcome.winners), Cue("lost", losers, outcome.winners[0])]
