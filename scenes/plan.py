"""The match about to be played, as the set-up screens have it so far."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game import Match, data
from game.catalog import rules_of
from game.record import Seat, read_seat
from scenes.people import named
from scenes.ui.text import fit_name

MOST_SEATS = 5


@dataclass
class Plan:
    game: str
    players: int
    seats: list[Seat]  # More than are in use, so that a seat taken away is remembered.
    preset: str
    options: Any

    @classmethod
    def remembered(cls, game: str, stored: object) -> "Plan":
        """The last set-up. Whatever part of it cannot be read is the usual."""
        rules, seats = rules_of(game), [Seat(), *[Seat(level="normal")] * (MOST_SEATS - 1)]
        plan = cls(game, 2 if game == "cuarenta" else 3, seats, "classic", rules.presets["classic"])
        fields = data.Fields(stored if isinstance(stored, dict) else {})
        with suppress(ValueError):
            rules.check_players(players := fields.get("players", data.integer))
            plan.players = players
        with suppress(ValueError):
            for number, seat in enumerate(fields.get("seats", data.list_of(read_seat))[:MOST_SEATS]):
                seats[number] = Seat(fit_name(seat.name), seat.level)
        with suppress(ValueError):
            plan.choose_preset(fields.get("preset", data.word(*rules.presets)))
        with suppress(ValueError):
            plan.options = plan.options.changed_where_valid(fields.get("options", data.mapping))
        return plan

    def as_data(self) -> dict[str, Any]:
        seats = [vars(seat) for seat in self.seats]
        return {
            "players": self.players,
            "seats": seats,
            "preset": self.preset,
            "options": self.options.as_data(),
        }

    @property
    def seated(self) -> list[Seat]:
        return named([seat if seat.human else Seat(level=seat.level) for seat in self.seats[: self.players]])

    @property
    def usual(self) -> Any:
        """The preset's own options."""
        return rules_of(self.game).presets[self.preset]

    def choose_preset(self, preset: str) -> None:
        self.preset = preset
        self.options = self.usual

    def change(self, option: str, value: object) -> None:
        self.options = self.options.changed({option: value})

    def match(self) -> Match:
        return Match.new(self.game, self.players, self.preset, self.options.as_data(), seats=self.seated)
