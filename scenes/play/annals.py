"""All that the finished matches say of the people of the house."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import cache, cached_property

from game.bots import Thinking, conclude
from game.catalog import GAMES, cast
from game.results import Person, Result
from game.statistics import Tallies
from scenes.play import dates
from scenes.play.careers import Career
from scenes.play.library import Progress, Results
from scenes.play.ratings import MODEL, Bout, Player, Ratings, players_of, rate
from scenes.play.storage import Storage

LONGEST_BREAK = timedelta(hours=5)  # Between the ends of two matches of one evening.


class Annals:
    """What the ranking shows is worked out as it is read, and kept. The rest waits until it is asked for."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self.household = storage, storage.household
        self.unreadable = 0
        self.played: Counter[Person] = Counter()  # With the matches that do not count.
        self.ratings: dict[str, Ratings] = {}
        self.career, self.tallies = cache(self._career), cache(self._tallies)
        self._person = cache(self._person_now)

    @classmethod
    def read(cls, storage: Storage, progress: Progress = lambda share: None) -> Thinking["Annals"]:
        matches = yield from storage.library.digest(lambda share: progress(share / 10))
        annals = cls(storage)
        if not annals._recall(matches):
            results = yield from storage.results(lambda share: progress(max(share, 0.1)))
            annals = cls(storage)  # The house may have new people now.
            yield from annals._work_out(results)
            if not annals.unreadable:  # A file that was only locked will be read next time.
                annals._keep(matches)
        return annals

    @cached_property
    def results(self) -> list[Result]:
        return conclude(self._storage.library.results()).finished

    @cached_property
    def _rated(self) -> dict[str, list[tuple[Result, tuple[Player, ...]]]]:
        players_at = cache(lambda game, seats: players_of(game, seats, self.household))
        rated: dict[str, list[tuple[Result, tuple[Player, ...]]]] = {game: [] for game in GAMES}
        for result in self.results:
            if result.fair and (players := players_at(result.game, result.seats)):
                rated[result.game].append((result, players))
        return rated

    def _work_out(self, results: Results) -> Thinking[None]:
        self.results, self.unreadable = results
        for result in self.results:
            if not result.identity.branched_from:
                self.played.update({self._person(part.person) for part in result.parts})
        for game, rated in self._rated.items():
            bouts = [Bout(players, result.places, result.span) for result, players in rated]
            self.ratings[game] = yield from rate(game, bouts, self._storage.library.index)

    def _source(self, matches: str) -> str:
        """All that the kept figures depend on."""
        return ascii((matches, self.household, MODEL, [cast(game) for game in GAMES]))

    def _keep(self, matches: str) -> None:
        histories = {game: ratings.history for game, ratings in self.ratings.items()}
        kept = [self._source(matches), list(self.played.items()), histories]
        self._storage.library.index.keep("annals", json.dumps(kept))

    def _recall(self, matches: str) -> bool:
        """False if nothing was kept of these same matches and people."""
        kept = json.loads(self._storage.library.index.recall("annals") or "[null]")
        if kept[0] != self._source(matches):
            return False
        _source, played, histories = kept
        self.played = Counter({Person(*person): count for person, count in played})
        self.ratings = {game: Ratings.from_data(history) for game, history in histories.items()}
        return True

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
