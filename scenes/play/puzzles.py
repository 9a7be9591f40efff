"""Who has solved which puzzles, and one being tried."""

from typing import Any

from game import Match, data, names
from game.cards import Card
from game.data import BadValue, Fields
from game.events import Event
from game.proof import Line
from game.puzzles import best_line
from game.undo import Undo
from scenes.play.sitting import Sitting
from scenes.play.storage import Storage


class Solved:
    """The ids of the puzzles that one person has solved in one game. They are kept among the settings."""

    def __init__(self, storage: Storage, game: str, name: str) -> None:
        self._storage, self._setting, self._person = storage, f"{game}_puzzles", names.key(name)
        member = storage.household.find(name)
        self.keys = set(map(names.key, member.names if member else [name]))  # Of all their names.
        self.ids: set[str] = set()
        self.fault: BadValue | None = None  # Why what is stored cannot be read.
        self._read()

    def add(self, *ids: str) -> None:
        everybody = self._read()  # Another copy of the program may have added some.
        self.ids.update(ids)
        entries: dict[str, Any] = {self._setting: everybody | {self._person: sorted(self.ids)}}
        if self.fault:
            entries[f"{self._setting}_damaged"] = self._storage.recall(self._setting)
        self._storage.remember(**entries)

    def _read(self) -> dict[str, Any]:
        """Gives everybody's lists. Those of the others are passed on as they are."""
        stored = Fields({self._setting: self._storage.recall(self._setting)})
        everybody: dict[str, Any] = {}
        self.fault = None
        try:
            everybody = stored.get(self._setting, data.mapping, {})
            self.ids.update(stored.get(self._setting, self._own_ids, []))
        except BadValue as fault:
            self.fault = fault
        return everybody

    def _own_ids(self, everybody: object) -> list[str]:
        lists = (Fields(everybody).get(key, data.list_of(data.text), ()) for key in self.keys)
        return [each for ids in lists for each in ids]


class PuzzleSitting(Sitting):
    """A position being tried by the seat whose turn it is. Nothing of it is stored."""

    def __init__(self, match: Match, open_hands: bool = False) -> None:
        super().__init__(match)
        assert match.turn is not None
        self.solver = self.viewer = self.anchor = match.turn
        self.people = [self.solver]  # Nobody else is at the machine, whoever sat at the match.
        self.open_hands = open_hands

    def hands(self) -> list[tuple[Card | None, ...]]:
        if self.open_hands:
            return [self._match.view(seat).hand for seat in range(self._match.players)]
        return super().hands()

    def best_line(self) -> Line:
        return best_line(self._match, self.solver)

    def answer_to(self, step: int) -> Event | None:
        """What an opponent did straight after the move that was made at that step."""
        following = self._match.moment(step + 1)
        if following.move is None or following.turn == self.solver:
            return None
        return self.public_events(step + 2)[0]

    def go_back(self, length: int) -> None:
        self.take_back(Undo(length, free=True))
