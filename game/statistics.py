"""Finished matches added up, by person, game and opponents. Only the tallies are kept."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from game.bots import LEVELS
from game.carioca.events import RoundEnded
from game.cuarenta.events import Award, ChicaWon
from game.match import Match
from game.record import HUMAN

ANYBODY = "anybody"
OPPONENTS = (*LEVELS, HUMAN, ANYBODY)


class Person(NamedTuple):
    name: str
    number: int = 0  # One who gave no name is known by their place among the people, from 1.


@dataclass
class Tally:
    matches: int = 0
    wins: int = 0
    streak: int = 0  # Wins in a row, up to the latest match.
    best_streak: int = 0
    caidas: int = 0
    limpias: int = 0
    closed: int = 0
    rounds: int = 0  # Chicas, at Cuarenta.
    points: int = 0

    @property
    def average(self) -> float:
        """By chica or round, since matches differ in length."""
        return self.points / max(1, self.rounds)

    def add(self, match: Match, seat: int, won: bool) -> None:
        self.matches += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        for event in match.events():
            match event:
                case Award(kind, earner, points) if event.side == seat % 2:
                    self.points += points
                    # A caída en ronda of 4 replaces its caída; one of 10 is paid later, besides it.
                    caida = kind == "caida" or (kind, points) == ("caida_en_ronda", 4)
                    self.caidas += caida and earner == seat
                    self.limpias += kind == "limpia" and earner == seat
                case ChicaWon():
                    self.rounds += 1
                case RoundEnded(closer=closer, points=costs):
                    self.rounds += 1
                    self.closed += closer == seat
                    self.points += costs[seat]


class Tallies:
    def __init__(self) -> None:
        self.played: Counter[Person] = Counter()
        self._tallies: defaultdict[tuple[Person, str, bool, str], Tally] = defaultdict(Tally)
        self._seen: set[bytes] = set()

    def add(self, match: Match) -> None:
        """Give them oldest first, for the streaks. A match stored twice counts once."""
        outcome, fingerprint = match.outcome, _fingerprint(match)
        if outcome is None or fingerprint in self._seen:
            return
        self._seen.add(fingerprint)
        for person, seat in _people(match).items():
            self.played[person] += 1
            for opponents in (_opponents(match, seat), ANYBODY):
                tally = self._tallies[person, match.game, match.assisted, opponents]
                tally.add(match, seat, seat in outcome.winners)

    def of(self, person: Person, game: str, assisted: bool) -> dict[str, Tally]:
        """By opponents, in the order of OPPONENTS, leaving out those never met."""
        found = {each: self._tallies.get((person, game, assisted, each)) for each in OPPONENTS}
        return {opponents: tally for opponents, tally in found.items() if tally}


def _fingerprint(match: Match) -> bytes:
    """Of who played what. A copy may differ in its notes, and be marked as assisted."""
    bare = match.after(match.length)
    bare.assisted, bare.notes = False, {}
    return sha256(bare.dumps().encode()).digest()


def _people(match: Match) -> dict[Person, int]:
    names = [(seat, each.name.strip()) for seat, each in enumerate(match.seats) if each.human]
    return {Person(name, 0 if name else number): seat for number, (seat, name) in enumerate(names, 1)}


def _opponents(match: Match, seat: int) -> str:
    """The level of the strongest computer opponent, or HUMAN if there was none. A partner is no opponent."""
    sides = 2 if match.game == "cuarenta" else match.players
    levels = {each.level for other, each in enumerate(match.seats) if (other - seat) % sides}
    return next((level for level in reversed(LEVELS) if level in levels), HUMAN)
