"""The match about to be played, as the set-up screens have it so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from game import Match, data
from game.catalog import rules_of
from game.options import OptionSet
from game.record import Seat, read_seat
from scenes.play.our_rules import OurRules
from scenes.play.seating import character_for
from scenes.words.cast import named, seat_for


@dataclass
class Plan:
    """Who will play, and by which rules."""

    game: str
    players: int
    seats: list[Seat]  # More than are in use, so that a seat taken away is remembered.
    preset: str
    options: OptionSet
    faults: list[data.BadValue] = field(default_factory=list)  # What could not be read of the last set-up.

    @classmethod
    def remembered(cls, game: str, players: int, stored: object, preset: str = "classic") -> "Plan":
        """The last set-up. Whatever part of it cannot be read is the usual."""
        rules = rules_of(game)
        seats = [Seat(), *[Seat(level="normal")] * (max(rules.player_counts) - 1)]
        plan = cls(game, players, seats, preset, rules.presets[preset])
        fields = data.Fields(data.as_meant(stored) if isinstance(stored, dict) else {})
        with plan._noting_fault():
            rules.check_players(players := fields.get("players", data.integer, players))
            plan.players = players
        with plan._noting_fault():
            for number, seat in enumerate(
                fields.get("seats", data.list_of(lambda each: each), ())[: len(seats)]
            ):
                with plan._noting_fault("seats", number + 1):
                    seats[number] = read_seat(seat)
        with plan._noting_fault():
            plan.choose_preset(fields.get("preset", data.word(*rules.presets), plan.preset))
        with plan._noting_fault():
            plan.options, faults = plan.options.changed_as_meant(fields.get("options", data.mapping, {}))
            plan.faults += faults
        return plan

    @contextmanager
    def _noting_fault(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except data.BadValue as fault:
            self.faults.append(fault.under(*path))

    def as_data(self) -> dict[str, Any]:
        seats = [seat.as_data() for seat in self.seats]
        return {
            "players": self.players,
            "seats": seats,
            "preset": self.preset,
            "options": self.options.as_data(),
        }

    def merged(self, before: dict[str, Any], stored: object) -> dict[str, Any]:
        """What has changed here since `before`, over what another copy of the program has stored."""
        ours = self.as_data()
        theirs = self.remembered(self.game, before["players"], stored, before["preset"]).as_data()
        changed = {key for key in ours if ours[key] != before.get(key)}
        if changed & {"preset", "options"}:  # The one means nothing without the other.
            changed |= {"preset", "options"}
        seats = zip(before["seats"], ours["seats"], theirs["seats"], strict=True)
        ours["seats"] = [other if seat == old else seat for old, seat, other in seats]
        return theirs | {key: ours[key] for key in changed}

    @property
    def seated(self) -> list[Seat]:
        """Each bot is a character. A bare level, or a character who already sits, gives way to a free one."""
        seats = self.seats[: self.players]
        for number, seat in enumerate(seats):
            if seat.human:
                continue
            free = seat.character and all(other.character != seat.character for other in seats[:number])
            seats[number] = seat_for(seat.character if free else character_for(self.game, seat.level, seats))
        return named(seats)

    @property
    def usual(self) -> OptionSet:
        """The preset's own options."""
        options: OptionSet = rules_of(self.game).presets[self.preset]
        return options

    def choose_preset(self, preset: str) -> None:
        self.preset = preset
        self.options = self.usual

    def follow(self, rules: OurRules) -> None:
        self.preset, self.options = rules.preset, rules.options

    def follows(self, rules: OurRules) -> bool:
        return (self.preset, self.options) == (rules.preset, rules.options)

    def change(self, option: str, value: object) -> None:
        self.options = self.options.changed({option: value})

    def match(self) -> Match:
        return Match.new(self.game, self.players, self.preset, self.options.as_data(), seats=self.seated)
