"""A match: the only holder of the whole truth."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from game import data
from game.catalog import rules_of
from game.chance import fresh_seed
from game.data import Fields
from game.events import NOBODY, Event, Outcome
from game.moves import IllegalMove, Move
from game.record import BadRecord, Record, Seat, damaged, read_seat
from game.rules import State


class Match:
    """Make one with `new`, `from_position` or `loads`."""

    def __init__(self, record: Record) -> None:
        self._rules = rules = rules_of(record.game)
        rules.check_players(len(record.seats))
        options = rules.options(record.preset, record.options)
        self.game, self.preset, self.seed = record.game, record.preset, record.seed
        self.seats = record.seats
        self.assisted = record.assisted  # A hint or a take-back was used.
        self.notes = record.notes  # JSON-ready data of the caller's, stored with the match.
        self._position: dict[str, Any] | None = None
        if record.position is None:
            state, events = rules.start(options, len(self.seats), self.seed)
        else:
            state, events = rules.read_position(Fields(record.position), options, self.seed), []
            data.require(state.players == len(self.seats), "seats: not as many as the position has hands")
            self._position = self._position_of(state)
        # States share most of their parts, so keeping them all makes undo and replay cost nothing.
        self._states: list[State] = [state]
        self._events: list[list[Event]] = [events]
        self._moves: list[Move] = []
        self._texts: list[str] = []

    @classmethod
    def new(
        cls,
        game: str,
        players: int = 2,
        preset: str = "classic",
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        seats: Sequence[Seat] | None = None,
    ) -> "Match":
        """Dealt and ready. `options` overrides the preset."""
        rules = rules_of(game)
        rules.check_players(players)
        every_option = rules.options(preset, options).as_data()
        return cls(Record(game, _seated(players, seats), preset, every_option, _seed(seed)))

    @classmethod
    def from_position(
        cls, position: Mapping[str, Any], seed: int | None = 0, seats: Sequence[Seat] | None = None
    ) -> "Match":
        fields = Fields(position, "a position")
        rules = rules_of(fields.get("game", data.text))
        players = len(fields.get("hands", data.list_of(data.text)))
        rules.check_players(players)
        preset, options = fields.get("preset", data.text, "classic"), fields.get("options", data.mapping, {})
        return cls(Record(rules.name, _seated(players, seats), preset, options, _seed(seed), dict(position)))

    @classmethod
    def loads(cls, text: str | bytes) -> "Match":
        """A bad record raises BadRecord, a ValueError."""
        record = Record.loads(text)
        try:
            match = cls(record)
        except ValueError as error:
            raise damaged(error) from None
        for number, move in enumerate(record.moves, 1):
            try:
                match.play(move)
            except IllegalMove as error:
                message = f"move {number}, {move!r:.60}, is illegal: {error}"
                raise BadRecord("bad_move", message, str(number)) from None
        return match

    def dumps(self) -> str:
        start = (self.game, self.seats, self.preset, self.options.as_data(), self.seed, self._position)
        return Record(*start, self.assisted, self.notes, self._texts).dumps()

    def position(self) -> dict[str, Any]:
        return self._position_of(self._states[-1])

    def _position_of(self, state: State) -> dict[str, Any]:
        head = {"game": self.game, "preset": self.preset, "options": state.options.as_data()}
        return head | self._rules.write_position(state)

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def options(self) -> Any:
        return self._states[-1].options

    @property
    def phase(self) -> str:
        return self._states[-1].phase

    @property
    def turn(self) -> int | None:
        return self._states[-1].turn

    @property
    def outcome(self) -> Outcome | None:
        return self._states[-1].outcome

    def view(self, seat: int) -> Any:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {seat!r:.20} among {self.players} players")
        return self._rules.view(self._states[-1], seat)

    def public_view(self) -> Any:
        """What somebody who holds no cards can see."""
        return self._rules.view(self._states[-1], NOBODY)

    def moves(self) -> list[Move]:
        return [] if self.turn is None else self._rules.moves(self.view(self.turn))

    def play(self, move: Move | str) -> list[Event]:
        """The events are the whole truth: pass on only `event.seen_by(seat)`."""
        # Only what its own text says counts, so the record can never differ from the play.
        if not isinstance(move, Move | str):
            raise IllegalMove("unreadable", f"{move!r:.60} is neither a move nor its text")
        move = self._rules.read_move(str(move))
        if self.turn is None:
            raise IllegalMove("match_over", "the match is over")
        state, events = self._rules.apply(self._states[-1], move)
        self._states.append(state)
        self._events.append(events)
        self._moves.append(move)
        self._texts.append(str(move))
        return list(events)

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move so far, with the seat that made it."""
        return [(state.turn or 0, move) for state, move in zip(self._states, self._moves, strict=False)]

    @property
    def length(self) -> int:
        return len(self._moves)

    def events(self, seat: int = NOBODY, start: int = 0, stop: int | None = None) -> list[Event]:
        """What a seat saw happen in those steps. Step 0 is the first deal, and step n is move n."""
        seen = (event.seen_by(seat) for step in self._events[start:stop] for event in step)
        return [event for event in seen if event is not None]

    def after(self, moves: int) -> "Match":
        """A separate match: this one as it stood after that many moves."""
        data.require(0 <= moves <= self.length, f"the match has {self.length} moves")
        earlier = object.__new__(Match)
        vars(earlier).update(vars(self))
        earlier.notes = copy.deepcopy(self.notes)
        earlier._states, earlier._events = self._states[: moves + 1], self._events[: moves + 1]
        earlier._moves, earlier._texts = self._moves[:moves], self._texts[:moves]
        return earlier

    def __reduce__(self) -> tuple[Any, ...]:
        return Match.loads, (self.dumps(),)

    def __copy__(self) -> "Match":
        return self.after(self.length)


def _seed(seed: int | None) -> int:
    return fresh_seed() if seed is None else Fields({"seed": seed}).get("seed", data.integer)


def _seated(players: int, seats: Sequence[Seat] | None) -> tuple[Seat, ...]:
    if seats is None:
        return (Seat(),) * players
    data.require(len(seats) == players, f"{players} players need {players} seats")
    return tuple(read_seat(vars(seat)) for seat in seats)
