"""People's ratings in one game, on the characters' scale. docs/people.md gives the model."""

import json
import math
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from game import Match, cast
from game.bots import Character, Thinking
from game.record import Seat
from game.results import is_fair
from scenes.play.index import Index
from scenes.play.library import BATCH
from scenes.play.seating import character_for
from scenes.system.household import Household

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

LUCK = 400 / math.log(10) / math.sqrt(2)  # The model's beta, at which its odds are Elo's.
DRIFT = 10  # How much a person may have changed from one match to the next.
SETTLED = 110  # A rating with more doubt is provisional.

Player = str | int | None  # A person's name, a bot's fixed rating, or a guest.


class Rating(NamedTuple):
    """A person's strength, and the standard deviation of that guess."""

    value: float
    doubt: float

    @property
    def provisional(self) -> bool:
        return self.doubt > SETTLED


UNKNOWN = Rating(1400, 300)
MODEL = LUCK, DRIFT, UNKNOWN  # Kept ratings hold only while these do.


class Bout(NamedTuple):
    """A match as the ratings see it."""

    players: tuple[Player, ...]  # By seat. The sides take the seats in turn.
    places: tuple[int, ...]  # By side.
    span: float


@cache
def _model(luck: float) -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # Only now, so that it costs the launch nothing.

    # Its own gamma would keep a rating in doubt for hundreds of matches.
    return BradleyTerryFull(beta=luck, tau=DRIFT, gamma=lambda *_facts: 1.0)


@cache
def fixed_rating(game: str, seat: Seat) -> int:
    """A bot that is only a level is rated as the most typical character of that level."""
    character = seat.character or character_for(game, seat.level, ())
    return next(each.rating for each in cast(game) if each.id == character)


def next_opponent(game: str, rating: Rating) -> Character:
    """The next step up, or the strongest."""
    return next((each for each in cast(game) if each.rating >= rating.value), cast(game)[-1])


class Ratings:
    """Each person's rating after each of their bouts, given oldest first."""

    def __init__(self) -> None:
        self.history: dict[str, list[Rating]] = {}

    @classmethod
    def from_data(cls, history: dict[str, list[list[float]]]) -> "Ratings":
        """From a history that has been through JSON."""
        ratings = cls()
        ratings.history = {name: [Rating(*each) for each in past] for name, past in history.items()}
        return ratings

    def of(self, name: str) -> Rating:
        return self.history[name][-1] if name in self.history else UNKNOWN

    def add(self, bout: Bout) -> None:
        count = len(bout.places)
        sides = [bout.players[side::count] for side in range(count)]
        # The model adds partners up, where a pair is as strong as its mean. A short match is luckier.
        model = _model(LUCK * len(sides[0]) / math.sqrt(bout.span))
        teams = [[model.rating(*self._before(player)) for player in side] for side in sides]
        for side, team in zip(sides, model.rate(teams, list(bout.places)), strict=True):
            for player, after in zip(side, team, strict=True):
                if isinstance(player, str):
                    self.history.setdefault(player, []).append(Rating(after.mu, after.sigma))

    def _before(self, player: Player) -> tuple[float, float]:
        if isinstance(player, int):
            return float(player), 0.0
        value, doubt = UNKNOWN if player is None else self.of(player)
        return float(value), float(doubt)


def players_of(game: str, seats: Sequence[Seat], household: Household) -> tuple[Player, ...]:
    """Nobody, unless a person sits there, and only once: two who met may since have been merged."""
    members = [household.member_in(seat) for seat in seats]
    names = [member.name for member in members if member]
    if not names or len(set(names)) < len(names):
        return ()
    return tuple(
        member.name if member else None if seat.human else fixed_rating(game, seat)
        for seat, member in zip(seats, members, strict=True)
    )


def is_rated(match: Match, household: Household) -> bool:
    """Whether it will count for somebody, if it ends as it stands. By then every name is somebody's."""
    household = household.welcoming(seat.name for seat in match.seats if seat.human)
    return is_fair(match) and bool(players_of(match.game, match.seats, household))


def rate(game: str, bouts: Sequence[Bout], index: Index) -> Thinking[Ratings]:
    """It goes on from the ratings kept in the index, if they came from the first of these same bouts."""
    ratings, done = Ratings(), 0
    if kept := index.recall(game):
        count, digest, history = json.loads(kept)
        if digest == _digest(bouts[:count]):
            ratings, done = Ratings.from_data(history), count
    for number, bout in enumerate(bouts[done:], 1):
        ratings.add(bout)
        if number % (BATCH // 4) == 0:
            yield
    if done < len(bouts):
        index.keep(game, json.dumps([len(bouts), _digest(bouts), ratings.history]))
    return ratings


def _digest(bouts: Sequence[Bout]) -> str:
    return sha256(json.dumps([MODEL, bouts]).encode()).hexdigest()
