"""All that the finished matches say of the people of the house."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import cache

from game.bots import Thinking
from game.catalog import GAMES
from game.results import Person, Result
from game.statistics import Tallies
from scenes.play import dates
from scenes.play.careers import Career
from scenes.play.library import Progress, Results
from scenes.play.ratings import Bout, Player, Ratings, players_of, rate
from scenes.play.storage import Storage
from scenes.system.household import Household

LONGEST_BREAK = timedelta(hours=5)  # Between the ends of two matches of one evening.


class Annals:
    """The ratings are worked out as it is read, and the rest when it is first asked for."""

    def __init__(self, results: Results, household: Household) -> None:
        self.results, self.unreadable = results
        self.household = household
        self.ratings: dict[str, Ratings] = {}
        self.career, self.tallies = cache(self._career), cache(self._tallies)
        self._person = cache(self._person_now)
        players_at = cache(lambda game, seats: players_of(game, seats, household))
        self._rated: dict[str, list[tuple[Result, tuple[Player, ...]]]] = {game: [] for game in GAMES}
        self.played: Counter[Person] = Counter()  # With the matches that do not count.
        for result in self.results:
            if result.fair and (players := players_at(result.game, result.seats)):
                self._rated[result.game].append((result, players))
            if not result.identity.branched_from:
                for person in {self._person(part.person) for part in result.parts}:
                    self.played[person] += 1

    @classmethod
    def read(cls, storage: Storage, progress: Progress = lambda share: None) -> Thinking["Annals"]:
        results = yield from storage.results(progress)
        annals = cls(results, storage.household)
        for game, rated in annals._rated.items():
            bouts = [Bout(players, result.places, result.span) for result, players in rated]
            annals.ratings[game] = yield from rate(game, bouts, storage.library.index)
        return annals

    def _person_now(self, person: Person) -> Person:
        member = self.household.find(person.name)
        return Person(member.name) if member else person

    def rated_matches(self, name: str, game: str) -> list[Result]:
        """One for each rating in that person's history."""
        return [result for result, players in self._rated[game] if name in players]

    def feats_first_earned(self, name: str, result: Result) -> list[str]:
        """Those that the person had in no game before that match."""
        others = {feat for game in GAMES if game != result.game for feat in self.career(name, game).feats}
        earned = self.career(name, result.game).feats
        return [feat for feat, first in earned.items() if first is result and feat not in others]

    def _career(self, name: str, game: str) -> Career:
        career = Career(name, game)
        for result, players in self._rated[game]:
            if name in players:
                career.add(result, players)
        return career

    def _tallies(self, person: Person) -> Tallies:
        """Of that person alone, under all their names."""
        tallies = Tallies()
        for result in self.results:
            theirs = (part for part in result.parts if self._person(part.person) == person)
            if parts := tuple(part._replace(person=person) for part in theirs):
                tallies.add_result(result._replace(parts=parts))
        return tallies

    def evening(self, last: Result) -> Sequence[Result]:
        """The latest first: the matches that this same table has played since its last long break."""

        def table(result: Result) -> object:
            return result.game, [self.household.up_to_date(seat) for seat in result.seats]

        evening = [last]
        for result in reversed(self.results[: self.results.index(last)]):
            ended, next_ended = (dates.last_played(each.identity, "") for each in (result, evening[-1]))
            if not ended or not next_ended or abs(next_ended - ended) > LONGEST_BREAK:
                break
            if table(result) == table(last) and not result.identity.branched_from:
                evening.append(result)
        return evening
