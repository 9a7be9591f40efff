"""Finished matches added up, by person, game and opponents. Only the tallies are kept."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from game.bots import LEVELS
from game.match import Match
from game.record import HUMAN
from game.results import Ledger, Part, Person, Result, result_of

__all__ = ["ANYBODY", "OPPONENTS", "Person", "Tallies", "Tally"]

ANYBODY = "anybody"
OPPONENTS = (*LEVELS, HUMAN, ANYBODY)


@dataclass
class Tally:
    """One person's figures in one game, against one kind of opponent."""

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
        """All that was done in that seat, by whoever held it."""
        self.add_match(won)
        for holder, counts in Ledger(match).counts.items():
            if holder.seat == seat:
                self.add_counts(counts)

    def add_match(self, won: bool) -> None:
        self.matches += 1
        if won:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.streak = 0

    def add_counts(self, counts: Mapping[str, int]) -> None:
        self.caidas += counts.get("caidas", 0)
        self.limpias += counts.get("limpias", 0)
        self.closed += counts.get("closed", 0)
        self.rounds += counts.get("rounds", 0)
        self.points += counts.get("points", 0)


class Tallies:
    """Everybody's tallies. Give them the matches oldest first, for the streaks."""

    def __init__(self) -> None:
        self._spellings: defaultdict[Person, Counter[Person]] = defaultdict(Counter)
        self._tallies: defaultdict[tuple[Person, str, bool, str], Tally] = defaultdict(Tally)
        self._seen: set[str] = set()

    @property
    def played(self) -> Counter[Person]:
        """The matches that each person took part in, under their most usual spelling."""
        return Counter({each.most_common(1)[0][0]: each.total() for each in self._spellings.values()})

    def add(self, match: Match) -> None:
        self.add_result(result_of(match))

    def add_result(self, result: Result) -> None:
        """A match stored twice counts once, and a branch of it not at all."""
        if not result.finished or result.identity.branched_from or result.id in self._seen:
            return
        self._seen.add(result.id)
        by_person: defaultdict[Person, list[Part]] = defaultdict(list)
        for part in result.parts:  # One person may have changed seats, and old matches have namesakes.
            by_person[part.person.key].append(part)
        for person, parts in by_person.items():
            self._spellings[person][parts[0].person] += 1
            wins = [part.seat in result.winners for part in parts if part.whole]
            for opponents in (parts[0].opponents, ANYBODY):
                tally = self._tallies[person, result.game, result.assisted, opponents]
                if wins:
                    tally.add_match(any(wins))
                for part in parts:
                    tally.add_counts(part.counts)

    def of(self, person: Person, game: str, assisted: bool) -> dict[str, Tally]:
        """By opponents, in the order of OPPONENTS, leaving out those never met."""
        found = {each: self._tallies.get((person.key, game, assisted, each)) for each in OPPONENTS}
        return {opponents: tally for opponents, tally in found.items() if tally}
