"""The daily deal: a match made from the date alone, and each person's first try at it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import Any

from game import Match, names
from game.chance import Chance
from game.record import Identity, Seat
from scenes.play import dates
from scenes.play.finder import Finder, Found
from scenes.system.household import Household
from scenes.words.cast import named, seat_for

FIRST_DAY, LAST_DAY = date(2026, 1, 1), date(9998, 12, 31)  # Of the calendar.
STRONGEST = "ramon"
# Who may be met, from Monday to Sunday. Changing this changes every day's deal.
_RIVALS = (
    ("nico", "vale", "tomi"),
    ("vale", "tomi", "cami"),
    ("cami", "rosa", "pancho"),
    ("rosa", "pancho", "ines"),
    ("pancho", "ines", "lucho"),
    ("lucho", "carmen", "efrain"),
    ("carmen", "efrain", "chela"),
)
_ID = re.compile(r"daily-[a-z]+-([0-9]{4}-[0-9]{2}-[0-9]{2})-[0-9a-z]+")


def today() -> date:
    """Where the machine is. A clock that is far out gives an end of the calendar."""
    try:
        return min(max(dates.local(dates.now()).date(), FIRST_DAY), LAST_DAY)
    except (ValueError, OverflowError, OSError):
        return FIRST_DAY


def day_of(match_id: str) -> date | None:
    """None if it is no daily deal."""
    with suppress(ValueError):
        if found := _ID.fullmatch(match_id):
            return min(max(date.fromisoformat(found[1]), FIRST_DAY), LAST_DAY)
    return None


@dataclass(frozen=True)
class DailyDeals:
    """One game's. Whoever tries a deal sits in its first seat."""

    game: str
    players: int
    options: Mapping[str, Any]  # Changes to the classic rules.

    def rivals(self, day: date) -> list[Seat]:
        drawn = Chance("daily", self.game, day, "rivals").shuffled(_RIVALS[day.weekday()])
        return named([seat_for(character) for character in drawn[: self.players - 1]])

    def match(self, day: date, player: Seat) -> Match:
        seed, seats = Chance("daily", self.game, day).below(10**9), named([player, *self.rivals(day)])
        match = Match.new(self.game, self.players, "classic", self.options, seed, seats)
        match.identity = Identity(self.match_id(day, player))
        return match

    def par(self, day: date) -> Match:
        """For the strongest character to play."""
        return self.match(day, seat_for(STRONGEST))

    def match_id(self, day: date, player: Seat) -> str:
        """The same on any machine, so a person has one try that counts even in a folder that is shared."""
        who = player.character or sha256(names.key(player.name).encode(errors="replace")).hexdigest()[:12]
        return f"daily-{self.game}-{day}-{who}"


class Tries:
    """The tries that are stored, known by their ids. A person keeps those made under an earlier name."""

    def __init__(self, deals: DailyDeals, finder: Finder, household: Household) -> None:
        self._deals, self._finder, self._household = deals, finder, household

    def _ids(self, day: date, player: Seat) -> list[str]:
        member = self._household.member_in(player)
        return [self._deals.match_id(day, Seat(name)) for name in (member.names if member else [player.name])]

    def begun(self, day: date, player: Seat) -> bool:
        return any(map(self._finder.begun, self._ids(day, player)))

    def finished(self, day: date, player: Seat) -> bool:
        return any(map(self._finder.finished, self._ids(day, player)))

    def first(self, day: date, player: Seat) -> Found | None:
        """Two people who were merged may have had one each."""
        found = filter(None, map(self._finder.find, self._ids(day, player)))
        tries = [each for each in found if each.match.game == self._deals.game]
        return min(tries, key=lambda each: (not each.match.outcome, each.match.identity.order), default=None)

    def streak(self, day: date, player: Seat) -> int:
        """The days in a row that are played, up to that one or, while it is still to play, the one before."""
        last = first = day.toordinal() - (not self.finished(day, player))
        while self.finished(date.fromordinal(first), player):
            first -= 1
        return last - first
