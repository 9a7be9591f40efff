"""A cup: who entered, what has been played, and from those, who meets whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from game import data
from game.brackets import Bracket
from game.catalog import brackets_of, rules_of
from game.chance import Chance
from game.match import Match
from game.options import OptionSet
from game.record import Identity, Seat, read_seat

FORMAT = 1
Team = tuple[Seat, ...]


class Played(NamedTuple):
    """What a match came to, by side."""

    scores: tuple[int, ...]
    ranking: tuple[int, ...]  # The sides, the best first.
    assisted: bool = False  # Or somebody else took over a seat.


class Fixture(NamedTuple):
    """One match of a cup, played or to come."""

    stage: int
    table: int
    sides: tuple[int | None, ...]  # Entrants, by number. None is still to be decided.
    played: Played | None

    @property
    def name(self) -> str:
        return f"{self.stage + 1}-{self.table + 1}"

    @property
    def ranked(self) -> list[int | None]:
        """The entrants, the best first. Nobody, until it is played."""
        return [self.sides[side] for side in self.played.ranking] if self.played else [None] * len(self.sides)


@dataclass(frozen=True)
class Cup:
    """It never changes: entering a result gives another."""

    id: str
    game: str
    bracket: Bracket
    town: str  # Empty in a family's own.
    preset: str
    options: OptionSet
    seed: int
    entrants: tuple[Team, ...]  # In the order of the draw.
    began: str = ""  # In ISO 8601.
    results: Mapping[str, Played] = field(default_factory=dict)  # By the fixture's name.
    abandoned: bool = False

    def drawn(self) -> "Cup":
        """With its entrants in the order that the lots give."""
        return replace(self, entrants=tuple(Chance(self.seed, "draw").shuffled(self.entrants)))

    @cached_property
    def stages(self) -> list[list[Fixture]]:
        size, stages = self.bracket.table, []
        left: list[int | None] = list(range(len(self.entrants)))
        for stage, tables in enumerate(self.bracket.stages):
            fixtures = []
            for table in range(tables):
                fixture = Fixture(stage, table, tuple(left[table * size : (table + 1) * size]), None)
                if None not in fixture.sides:
                    fixture = fixture._replace(played=self.results.get(fixture.name))
                fixtures.append(fixture)
            stages.append(fixtures)
            left = [entrant for fixture in fixtures for entrant in fixture.ranked[: self.bracket.advancing]]
        return stages

    @property
    def fixtures(self) -> list[Fixture]:
        return [fixture for stage in self.stages for fixture in stage]

    @property
    def final(self) -> Fixture:
        return self.stages[-1][0]

    @cached_property
    def due(self) -> list[Fixture]:
        """What can be played now: a stage waits for the whole of the one before."""
        unplayed = [fixture for fixture in self.fixtures if not fixture.played and not self.abandoned]
        return [fixture for fixture in unplayed if fixture.stage == unplayed[0].stage]

    @property
    def champions(self) -> Team:
        """Nobody, until the final is played."""
        winner = self.final.ranked[0]
        return () if winner is None else self.entrants[winner]

    @property
    def assisted(self) -> bool:
        """Whether the champions had help in any of their matches."""
        winner = self.final.ranked[0]
        return any(each.played.assisted for each in self.fixtures if each.played and winner in each.sides)

    def through(self, fixture: Fixture) -> list[int | None]:
        """Those who go on from it; from the final, the champion."""
        return fixture.ranked[: 1 if fixture == self.final else self.bracket.advancing]

    def seats(self, fixture: Fixture) -> list[Seat]:
        """Partners sit opposite, so the first seats are one of each side."""
        teams = [self.entrants[entrant] for entrant in fixture.sides if entrant is not None]
        return [seat for one_of_each in zip(*teams, strict=True) for seat in one_of_each]

    def has_people(self, fixture: Fixture) -> bool:
        return any(seat.human for seat in self.seats(fixture))

    def options_of(self, fixture: Fixture) -> OptionSet:
        return self.options.changed(self.bracket.final if fixture == self.final else {})

    def match_id(self, fixture: Fixture) -> str:
        return f"cup-{self.id}-{fixture.name}"

    def fixture_of(self, match_id: str) -> Fixture | None:
        return next((each for each in self.fixtures if self.match_id(each) == match_id), None)

    def match(self, fixture: Fixture) -> Match:
        """Always with the same deals, so that beginning it again gains no better ones."""
        seats, seed = self.seats(fixture), Chance(self.seed, fixture.name).below(10**9)
        match = Match.new(self.game, len(seats), self.preset, self.options_of(fixture).as_data(), seed, seats)
        match.identity = Identity(self.match_id(fixture))
        return match

    def entering(self, match: Match) -> "Cup":
        """With that match's result, if it is finished and was due. The first result stands."""
        fixture = self.fixture_of(match.identity.id)
        if fixture is None or fixture not in self.due or not match.outcome:
            return self
        if (match.game, match.players) != (self.game, len(self.seats(fixture))):
            return self
        standings = self.bracket.standings(match.public_view())
        lots = Chance(self.seed, fixture.name, "lots").shuffled(range(len(standings)))
        played = Played(
            tuple(each.score for each in standings),
            tuple(sorted(lots, key=lambda side: standings[side].rank)),
            match.assisted or bool(match.replaced),
        )
        return replace(self, results={**self.results, fixture.name: played})

    def as_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "id": self.id,
            "game": self.game,
            "bracket": self.bracket.name,
            "town": self.town,
            "preset": self.preset,
            "options": self.options.as_data(),
            "seed": self.seed,
            "began": self.began,
            "entrants": [[seat.as_data() for seat in team] for team in self.entrants],
            "results": {
                name: {"scores": list(scores), "ranking": list(ranking), "assisted": assisted}
                for name, (scores, ranking, assisted) in self.results.items()
            },
            "abandoned": self.abandoned,
        }

    @classmethod
    def read(cls, value: object) -> "Cup":
        """Raises BadValue."""
        fields = data.Fields(value, "a cup")
        rules = rules_of(fields.get("game", data.text))
        brackets = {each.name: each for each in brackets_of(rules.name)}
        bracket = brackets[fields.get("bracket", data.word(*brackets))]
        preset = fields.get("preset", data.text)
        teams = data.list_of(data.list_of(read_seat, bracket.team), bracket.entrants)
        return cls(
            id=fields.get("id", data.text),
            game=rules.name,
            bracket=bracket,
            town=fields.get("town", data.text, ""),
            preset=preset,
            options=rules.options(preset, fields.get("options", data.mapping, {})),
            seed=fields.get("seed", data.integer),
            entrants=fields.get("entrants", teams),
            began=fields.get("began", data.text, ""),
            results=fields.get("results", lambda results: _read_results(results, bracket.table), {}),
            abandoned=fields.get("abandoned", data.flag, False),
        )


def teams_of(bracket: Bracket, players: Sequence[Seat]) -> tuple[Team, ...]:
    """Partners are next to each other in the list."""
    data.require(len(players) == bracket.players, f"this cup is for {bracket.players} players")
    return tuple(
        tuple(players[first : first + bracket.team]) for first in range(0, len(players), bracket.team)
    )


def cup_id_of(match_id: str) -> str:
    """Empty if it is no cup's match."""
    kind, *parts = match_id.split("-")
    return parts[0] if kind == "cup" and len(parts) == 3 and parts[0].isalnum() else ""


def _read_results(value: object, sides: int) -> dict[str, Played]:
    def read(result: object) -> Played:
        fields = data.Fields(result, "a result")
        ranking = fields.get("ranking", data.list_of(data.integer, sides))
        data.require(sorted(ranking) == list(range(sides)), "must name each side once", "ranking")
        scores = fields.get("scores", data.list_of(data.number(-data.LARGEST), sides))
        return Played(scores, ranking, fields.get("assisted", data.flag, False))

    results = data.Fields(value)
    return {name: results.get(name, read) for name in results.data}
