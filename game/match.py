"""A match: the only holder of the whole truth."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game import data
from game.catalog import rules_of
from game.chance import fresh_seed
from game.data import BadValue, Fields
from game.events import NOBODY, Event, Outcome
from game.moves import IllegalMove, Move
from game.record import BadRecord, Identity, Record, Replaced, Seat, damaged, read_seat
from game.rules import Rules, State


class Moment:
    """A match as it stood after some of its moves: to be looked at, and not played on."""

    def __init__(self, rules: Rules[Any, Any, Any], state: State, move: Move | None) -> None:
        self._rules, self._state = rules, state
        self.phase, self.turn, self.scores = state.phase, state.turn, state.scores
        self.move = move  # The one that was made next, if any was.

    def view(self, seat: int) -> Any:
        if type(seat) is not int or not 0 <= seat < self._state.players:
            raise ValueError(f"there is no seat {seat!r:.20} among {self._state.players} players")
        return self._rules.view(self._state, seat)

    def public_view(self) -> Any:
        return self._rules.view(self._state, NOBODY)

    def moves(self) -> list[Move]:
        return [] if self.turn is None else self._rules.moves(self.view(self.turn))


class Match:
    """A game from its first deal to its latest move. Make one with `new`, `from_position` or `loads`."""

    def __init__(self, record: Record) -> None:
        self._rules = rules = rules_of(record.game)
        rules.check_players(len(record.seats))
        options = rules.options(record.preset, record.options)
        self.game, self.preset, self.seed = record.game, record.preset, record.seed
        self.seats = record.seats  # Those who play now.
        self.replaced: tuple[Replaced, ...] = ()
        self.identity = record.identity
        self.ended_early = False
        self.assisted = record.assisted  # A hint or a take-back was used.
        self.notes = record.notes  # JSON-ready data of the caller's, stored with the match.
        self._position: dict[str, Any] | None = None
        if record.position is None:
            state, events = rules.start(options, len(self.seats), self.seed)
        else:
            state, events = rules.read_position(Fields(record.position), options, self.seed), []
            data.require(state.players == len(self.seats), "not as many as the position has hands", "seats")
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
                fault = BadValue(str(error), "refused", "moves", number, move=move, refusal=error.code)
                raise BadRecord("bad_move", message, str(number), fault) from None
        match.replaced = record.replaced
        if record.ended_early and match.can_end:  # If moves were taken off its end, it simply goes on.
            match.end()
        return match

    def dumps(self) -> str:
        """Raises BadRecord if the record would pass the limits of `loads`."""
        return self._record().dumps()

    def _record(self) -> Record:
        return Record(
            game=self.game,
            seats=self.seats,
            preset=self.preset,
            options=self.options.as_data(),
            seed=self.seed,
            position=self._position,
            assisted=self.assisted,
            notes=self.notes,
            moves=self._texts,
            identity=self.identity,
            replaced=self.replaced,
            ended_early=self.ended_early,
        )

    @property
    def fingerprint(self) -> str:
        """The same in two matches where the same players made the same moves from the same start."""
        return self._record().fingerprint

    @property
    def id(self) -> str:
        """A match that was never given one, as none was in the first release, is known by its play."""
        return self.identity.id or self.fingerprint

    def position(self) -> dict[str, Any]:
        return self._position_of(self._states[-1])

    def _position_of(self, state: State) -> dict[str, Any]:
        head = {"game": self.game, "preset": self.preset, "options": state.options.as_data()}
        return head | self._rules.write_position(state)

    @property
    def began_from_position(self) -> bool:
        return self._position is not None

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
        return self._now().view(seat)

    def public_view(self) -> Any:
        """What somebody who holds no cards can see."""
        return self._now().public_view()

    def moves(self) -> list[Move]:
        return self._now().moves()

    def _now(self) -> Moment:
        return Moment(self._rules, self._states[-1], None)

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

    def change_seat(self, seat: int, player: Seat) -> None:
        """From the next move on, somebody else plays that seat."""
        Fields({"seat": seat}).get("seat", data.number(0, self.players - 1))
        player = read_seat(vars(player))
        if self.turn is None:
            raise IllegalMove("match_over", "the match is over")
        if player != self.seats[seat]:
            self.replaced += (Replaced(seat, self.length, self.seats[seat]),)
            self.seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])

    def seats_at(self, moves: int) -> tuple[Seat, ...]:
        """Who sat where once that many moves had been made, and so who made the next."""
        seats = list(self.seats)
        for seat, until, player in reversed(self.replaced):
            if until <= moves:
                break
            seats[seat] = player
        return tuple(seats)

    @property
    def can_end(self) -> bool:
        return self._rules.end_early is not None and self.phase == "between"

    def end(self) -> list[Event]:
        """Makes the round just scored the last, as if no more had been planned. It is not a move."""
        if self.turn is None:
            raise IllegalMove("match_over", "the match is over")
        if self._rules.end_early is None:
            raise IllegalMove("no_early_end", f"{self.game} is played to its end")
        if self.phase != "between":
            raise IllegalMove("not_between", "the round is not over yet")
        state = self._rules.end_early(self._states[-1])
        self._states[-1] = state
        self._events[-1] = [*self._events[-1], state.outcome]
        self.ended_early = True
        return [state.outcome]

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

    def moment(self, moves: int) -> Moment:
        """As it stood after that many moves. Unlike `after` it copies nothing, so walk a match with this."""
        data.require(0 <= moves <= self.length, f"the match has {self.length} moves")
        return Moment(self._rules, self._states[moves], self._moves[moves] if moves < self.length else None)

    def after(self, moves: int) -> "Match":
        """A separate match: this one as it stood after that many moves."""
        data.require(0 <= moves <= self.length, f"the match has {self.length} moves")
        earlier = object.__new__(Match)
        vars(earlier).update(vars(self))
        earlier.notes = copy.deepcopy(self.notes)
        earlier._states, earlier._events = self._states[: moves + 1], self._events[: moves + 1]
        earlier._moves, earlier._texts = self._moves[:moves], self._texts[:moves]
        earlier.seats = self.seats_at(moves)
        earlier.replaced = tuple(each for each in self.replaced if each.until <= moves)
        earlier.ended_early = self.ended_early and moves == self.length
        return earlier

    def branch(self, moves: int) -> "Match":
        """Another match, which shares this one's first moves. The statistics never count it."""
        branch = self.after(moves)
        branch.identity = Identity(branched_from=self.id)
        return branch

    def again(self) -> "Match":
        """Another match from the same start, with the same deals, for those who are seated now."""
        start = replace(self._record(), assisted=False, notes={}, identity=Identity(repeats=self.id))
        return Match(start)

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
