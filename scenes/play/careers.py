"""What one person has done in one game, over the matches that count."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from game import feats
from game.catalog import champion
from game.record import Seat
from game.results import Result
from scenes.play.ratings import Player
from scenes.words.cast import face_of, seat_for


@dataclass
class Balance:
    """Matches won and lost, against somebody or beside them."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def matches(self) -> int:
        return self.won + self.tied + self.lost

    def add(self, place: int, other_place: int) -> None:
        self.won += place < other_place
        self.tied += place == other_place
        self.lost += place > other_place


class Career:
    """Give it the person's matches oldest first."""

    def __init__(self, name: str, game: str) -> None:
        self.name, self._strongest = name, champion(game).rating
        self.matches = 0
        self.rivals: defaultdict[Seat, Balance] = defaultdict(Balance)  # By who finished ahead.
        self.partners: defaultdict[Seat, Balance] = defaultdict(Balance)
        self.counts: Counter[str] = Counter()
        self.bests: dict[str, int] = {}
        self.feats: dict[str, Result] = {}  # With the match in which each was first earned.
        self._streak = 0

    def add(self, result: Result, players: tuple[Player, ...]) -> None:
        self.matches += 1
        seat, sides = players.index(self.name), len(result.places)
        won, place = seat in result.winners, result.places[seat % sides]
        self._streak = self._streak + 1 if won else 0
        beat_the_best = False
        for other, player in enumerate(players):
            if other == seat or player is None:
                continue
            who = Seat(player) if isinstance(player, str) else seat_for(face_of(result.seats, other))
            if other % sides == seat % sides:
                self.partners[who].add(place, result.places[(seat + 1) % sides])
            else:
                self.rivals[who].add(place, result.places[other % sides])
                beat_the_best |= won and player == self._strongest
        part = next(part for part in result.parts if part.seat == seat)
        self.counts.update(part.counts)
        deeds = part.bests | {feats.WINS_IN_A_ROW: self._streak, feats.BEAT_THE_BEST: int(beat_the_best)}
        if better := {kind: size for kind, size in deeds.items() if size > self.bests.get(kind, 0)}:
            self.bests |= better
            for feat in feats.earned(better):
                self.feats.setdefault(feat, result)
