"""What a match came to, in a few plain values that can be stored, and added up without replaying it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import astuple
from functools import lru_cache
from typing import Any, NamedTuple

from game import names
from game.bots import LEVELS
from game.carioca.events import RoundEnded
from game.carioca.options import PRESETS
from game.cuarenta.events import Award, ChicaWon
from game.events import Event
from game.feats import bests_of
from game.match import Match
from game.moves import DEAL
from game.record import HUMAN, Identity, Seat

VERSION = 2  # Raise it when a stored result would come out otherwise: any index of them is then rebuilt.


class Person(NamedTuple):
    """Somebody who plays, as the statistics know them."""

    name: str
    number: int = 0  # One who gave no name is known by their place among the people, from 1.

    @property
    def key(self) -> "Person":
        """The same however the name was typed."""
        return _person(names.key(self.name), self.number)


class Part(NamedTuple):
    """What one person did in one seat. A seat that changed hands has a part for each person who held it."""

    person: Person
    seat: int
    whole: bool  # Nobody else moved for this seat, so the win or the loss is theirs.
    opponents: str  # The level of the strongest computer opponent, or HUMAN if there was none.
    # caidas, limpias, rondas and closed; and of the rounds played whole, points, zapaterias and zapatero.
    counts: dict[str, int]
    bests: dict[str, int]  # The seat's largest deed of each kind, whoever held it.


class Result(NamedTuple):
    """A match in brief, finished or not."""

    identity: Identity
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # Nobody, while it is unfinished.
    places: tuple[int, ...]  # By side: how many sides did better. The sides take the seats in turn.
    parts: tuple[Part, ...]
    # Plain values go from here on.
    fingerprint: str
    game: str
    preset: str
    length: int
    assisted: bool
    ended_early: bool
    fair: bool
    span: float  # Its length, where a whole match under the classic rules is 1.

    @property
    def id(self) -> str:
        return self.identity.id or self.fingerprint

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    def as_data(self) -> list[Any]:
        """Ready for JSON. It has no keys, since thousands are read at a time."""
        seats = [astuple(seat) for seat in self.seats]
        return [astuple(self.identity), seats, *self[2:]]

    @classmethod
    def from_data(cls, stored: list[Any]) -> "Result":
        """Trusts that `as_data` wrote it."""
        identity, seats, scores, winners, places, parts, *plain = stored
        return cls(
            Identity(*identity),
            tuple([_seat(*seat) for seat in seats]),
            tuple(scores),
            tuple(winners),
            tuple(places),
            tuple([Part(_person(*person), *rest) for person, *rest in parts]),
            *plain,
        )


# The same few players sit in most matches.
_seat, _person = lru_cache(maxsize=1024)(Seat), lru_cache(maxsize=1024)(Person)


def is_fair(match: Match) -> bool:
    """Played from its first deal by the same players, with no help and no foreknowledge of its cards."""
    seen_before = match.identity.branched_from or match.identity.repeats
    return not (match.assisted or match.replaced or match.began_from_position or seen_before)


def result_of(match: Match) -> Result:
    return Result(
        identity=match.identity,
        fingerprint=match.fingerprint,
        game=match.game,
        preset=match.preset,
        seats=tuple(match.seats),
        length=match.length,
        scores=match.public_view().scores,
        winners=match.outcome.winners if match.outcome else (),
        assisted=match.assisted,
        ended_early=match.ended_early,
        places=_places(match),
        parts=_parts(match),
        fair=is_fair(match),
        span=_span(match),
    )


def _places(match: Match) -> tuple[int, ...]:
    if not match.outcome:
        return ()
    if match.game == "cuarenta":
        return tuple(int(side not in match.outcome.winners) for side in range(2))
    scores = match.outcome.scores
    return tuple(sum(other < score for other in scores) for score in scores)


def _span(match: Match) -> float:
    view = match.public_view()
    if match.game == "cuarenta":
        return max(1, sum(view.chicas))
    return int(view.round) / len(PRESETS["classic"].contracts)


class Holder(NamedTuple):
    """A player in a seat. One who leaves and comes back is the same holder."""

    seat: int
    level: str
    name: str  # As `names.key` gives it.


class Ledger:
    """Who did what in a match: each deed is put down to whoever held the seat at the time."""

    def __init__(self, match: Match) -> None:
        self.counts: defaultdict[Holder, Counter[str]] = defaultdict(Counter)
        self._holders = _holders(match.seats_at(0))
        self._moved: set[Holder] = set()
        self._moved_this_round: set[Holder] = set()
        self._side_points: Counter[int] = Counter()
        changes = {each.until for each in match.replaced}
        self._enter(match.events(stop=1))
        for made, (seat, move) in enumerate(match.history):
            if made in changes:
                self._holders = _holders(match.seats_at(made))
            if move != DEAL:
                self._moved.add(self._holders[seat])
                self._moved_this_round.add(self._holders[seat])
            self._enter(match.events(start=made + 1, stop=made + 2))

    def played_whole(self, holder: Holder) -> bool:
        return self._only_mover(holder.seat, self._moved) == holder

    def _only_mover(self, seat: int, moved: set[Holder]) -> Holder | None:
        movers = [holder for holder in moved if holder.seat == seat] or [self._holders[seat]]
        return movers[0] if len(movers) == 1 else None

    def _enter(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case Award(kind, seat, points):
                    self._side_points[event.side] += points
                    # A caída en ronda of 4 replaces its caída; one of 10 is paid later, besides it.
                    if kind == "caida" or (kind, points) == ("caida_en_ronda", 4):
                        self.counts[self._holders[seat]]["caidas"] += 1
                    elif kind == "limpia":
                        self.counts[self._holders[seat]]["limpias"] += 1
                    elif kind == "ronda":
                        self.counts[self._holders[seat]]["rondas"] += 1
                case ChicaWon(side, zapatero):
                    if zapatero:
                        self._enter_zapateria(side)
                    self._end_round([self._side_points[holder.seat % 2] for holder in self._holders])
                case RoundEnded(closer=closer, points=costs):
                    if closer is not None:
                        self.counts[self._holders[closer]]["closed"] += 1
                    self._end_round(costs)

    def _enter_zapateria(self, winning_side: int) -> None:
        for seat in range(len(self._holders)):
            if holder := self._only_mover(seat, self._moved_this_round):
                self.counts[holder]["zapaterias" if seat % 2 == winning_side else "zapatero"] += 1

    def _end_round(self, points: Sequence[int]) -> None:
        for seat, earned in enumerate(points):
            if holder := self._only_mover(seat, self._moved_this_round):
                self.counts[holder].update(rounds=1, points=earned)
        self._moved_this_round.clear()
        self._side_points.clear()


def _holders(seats: tuple[Seat, ...]) -> list[Holder]:
    return [Holder(number, seat.level, names.key(seat.name)) for number, seat in enumerate(seats)]


def _parts(match: Match) -> tuple[Part, ...]:
    ledger, bests, sides = Ledger(match), bests_of(match), len(match.public_view().scores)
    steps = sorted({0, *(each.until for each in match.replaced if each.until < match.length)})
    tables = [match.seats_at(step) for step in steps]
    people: dict[Holder, Person] = {}
    for table in tables:
        for holder, seat in zip(_holders(table), table, strict=True):
            if seat.human and holder not in people:
                name = names.tidy(seat.name)
                people[holder] = Person(name, 0 if name else len(people) + 1)
    return tuple(
        Part(
            person,
            holder.seat,
            ledger.played_whole(holder),
            _opponents(sides, tables, holder),
            dict(ledger.counts[holder]),
            bests[holder.seat],
        )
        for holder, person in people.items()
    )


def _opponents(sides: int, tables: list[tuple[Seat, ...]], holder: Holder) -> str:
    """A partner is no opponent. Where the level changed on the way, the lowest counts."""
    strongest = []
    for table in tables:
        rivals = [each for other, each in enumerate(table) if other % sides != holder.seat % sides]
        levels = [each.level for each in rivals if not each.human]
        if levels and _holders(table)[holder.seat] == holder:
            strongest.append(max(levels, key=LEVELS.index))
    return min(strongest, key=LEVELS.index, default=HUMAN)
