"""The match about to be played, as the set-up screens have it so far."""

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
        """The last set-up, or the usual one if that cannot be read."""
        rules, seats = rules_of(game), [Seat(), *[Seat(level="normal")] * (MOST_SEATS - 1)]
        try:
            fields = data.Fields(stored)
            players, preset = fields.get("players", data.integer), fields.get("preset", data.text)
            rules.check_players(players)
            options = rules.options(preset, fields.get("options", data.mapping))
            chosen = [
                Seat(fit_name(seat.name), seat.level) for seat in fields.get("seats", data.list_of(read_seat))
            ]
            return cls(game, players, [*chosen, *seats[len(chosen) :]][:MOST_SEATS], preset, options)
        except ValueError:
            return cls(game, 2 if game == "cuarenta" else 3, seats, "classic", rules.presets["classic"])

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
