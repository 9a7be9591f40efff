"""A match at the table, and who is looking. The screen learns of cards only through here."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game import IllegalMove, Match, make_bot
from game.bots import Advice
from game.cards import Card
from game.catalog import make_coach
from game.events import NOBODY, Event, Outcome
from game.moves import DEAL, Move
from game.options import OptionSet
from game.record import Seat
from game.undo import Undo, undo_for
from scenes.play.ratings import is_rated
from scenes.play.thinker import Thinker
from scenes.system.household import Household


@dataclass(frozen=True, slots=True)
class SeatChanged(Event):
    """In a log: somebody else took over that seat, from those who sat there `before`."""

    seat: int
    before: tuple[Seat, ...]


class Sitting:
    """It keeps the match to itself, and gives out what is public or what the viewer may know."""

    def __init__(self, match: Match, store: Callable[[Match], object] = lambda match: None) -> None:
        self._match, self._store = match, store
        self.game, self.preset, self.id = match.game, match.preset, match.identity.id
        self.people = [number for number, seat in enumerate(match.seats) if seat.human]
        self.viewer = self.people[0] if self._alone_throughout() else NOBODY  # Whose hand is face up.
        self.anchor = self.people[0] if self.people else 0  # The seat at the foot of the screen.
        self._notes_before: dict[int, dict[str, Any]] = {}
        self._undone: list[Match] = []  # As it stood before each undo.

    def _alone_throughout(self) -> bool:
        """Otherwise somebody else may be at the machine, and no hand is shown without the curtain."""
        others = (each.player.human or each.seat in self.people for each in self._match.replaced)
        return len(self.people) == 1 and not any(others)

    # What is public.

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match.seats

    @property
    def options(self) -> OptionSet:
        options: OptionSet = self._match.options
        return options

    @property
    def length(self) -> int:
        return self._match.length

    @property
    def mover(self) -> int | None:
        """The seat that is to play a card. None between hands, and at the end."""
        return None if self._match.phase == "between" else self._match.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def assisted(self) -> bool:
        return self._match.assisted

    def is_rated(self, household: Household) -> bool:
        return is_rated(self._match, household)

    @property
    def public_view(self) -> Any:
        return self._match.public_view()

    def public_events(self, start: int = 0) -> list[Event]:
        return self._match.events(start=start)

    def recent_events(self, moves: int) -> list[Event]:
        """Of so many moves at most. None is older than a change of seats, so the present names suit them."""
        changes = (each.until + 1 for each in self._match.replaced)
        return self.public_events(max(0, self.length - moves + 1, *changes))

    def public_step(self, step: int) -> tuple[list[Event], Any, tuple[Seat, ...]]:
        """What everybody saw of that move, the table that it left, and who sat there."""
        match = self._match
        return match.events(NOBODY, step, step + 1), match.moment(step).public_view(), match.seats_at(step)

    def log(self, start: int = 0) -> list[tuple[Event, tuple[Seat, ...]]]:
        """All that everybody saw, each with who sat where at the time."""
        match, log = self._match, []
        seats = match.seats_at(max(0, start - 1))
        changes = {each.until for each in match.replaced}
        for step in range(start, match.length + 1):
            log += [(event, seats) for event in match.events(start=step, stop=step + 1)]
            if step in changes and step > 0:
                before, seats = seats, match.seats_at(step)
                changed = (seat for seat, player in enumerate(seats) if player != before[seat])
                log += [(SeatChanged(seat, before), seats) for seat in changed]
        return log

    def missed(self, seat: int) -> list[tuple[Event, tuple[Seat, ...]]]:
        """The log since that seat last played."""
        since = self._last_play(seat)
        return self.log(since)[1:] if since else self.log()

    def _last_play(self, seat: int) -> int:
        steps = enumerate(self._match.history, 1)
        return max((step for step, (mover, move) in steps if mover == seat and move != DEAL), default=0)

    def finished_match(self) -> Match:
        """Only once it is over has it no secrets."""
        if self.outcome is None:
            raise ValueError("the match is still being played")
        return self._match

    # What the viewer knows.

    @property
    def view(self) -> Any:
        return self.public_view if self.viewer == NOBODY else self._match.view(self.viewer)

    @property
    def viewers_turn(self) -> bool:
        return self.mover == self.viewer

    def hands(self) -> list[tuple[Card | None, ...]]:
        """By seat, as they may be drawn. None is a card face down."""
        view = self.view
        return [
            view.hand if seat == view.seat else (None,) * size for seat, size in enumerate(view.hand_sizes)
        ]

    def first_deal(self) -> list[Event]:
        return self._match.events(self.viewer, 0, 1)

    def reveal(self, seat: int) -> list[Event]:
        """That seat becomes the viewer. Gives what only it may know, which was not told at the time."""
        self.viewer = seat
        events = self._match.events(seat, self._last_play(seat))
        return [event for event in events if event.seen_by(NOBODY) is None]

    @property
    def note(self) -> Any:
        """How the viewer has laid out their cards. Another's note would tell their hand."""
        return self._match.notes.get(f"seat {self.viewer}")

    def keep_note(self, note: object) -> None:
        self._write_note(note)
        self.store()

    def _write_note(self, note: object) -> None:
        if note is not None and self.viewer != NOBODY:
            self._match.notes[f"seat {self.viewer}"] = note

    # What changes the match.

    def store(self) -> None:
        self._store(self._match)

    def allows(self, move: Move) -> bool:
        """Whether the viewer could make that move now."""
        try:
            copy.copy(self._match).play(move)
        except IllegalMove:
            return False
        return self.viewers_turn

    def play(self, move: Move, note: object = None) -> list[Event]:
        """Plays and stores it, with the viewer's new note if there is one. Raises IllegalMove."""
        before = copy.deepcopy(self._match.notes)
        self._match.play(move)
        self._undone.clear()
        if move == DEAL:
            self._notes_before.clear()
        self._notes_before[self.length - 1] = before
        self._write_note(note)
        if len(self.people) > 1 and not self.viewers_turn:
            self.viewer = NOBODY
        self.store()
        return self._match.events(self.viewer, self.length)

    def start_over(self, match: Match) -> None:
        """The same people go on with another match."""
        self._match = match
        self._notes_before.clear()
        self._undone.clear()

    def change_seats(self, seats: Sequence[Seat]) -> None:
        """From the next move on. This sitting is then over: the table needs a new one."""
        match = self._match
        for seat, player in enumerate(seats):
            if player != match.seats[seat]:
                if self._only_looked(seat):
                    match.assisted = True
                match.change_seat(seat, player)
                match.notes.pop(f"seat {seat}", None)
        self.store()

    def _only_looked(self, seat: int) -> bool:
        """A person took this seat with cards in its hand, and leaves it without having moved."""
        match = self._match
        since = max((each.until for each in match.replaced if each.seat == seat), default=None)
        if since is None or not match.seats[seat].human or match.phase == "between":
            return False
        return self._last_play(seat) <= since

    @property
    def can_end(self) -> bool:
        return self._match.can_end

    def end(self) -> None:
        """The round just scored becomes the last."""
        self._match.end()
        self.store()

    @property
    def undo(self) -> Undo | None:
        return None if self.viewer == NOBODY else undo_for(self._match, self.viewer)

    def take_back(self, undo: Undo) -> None:
        self._undone.append(self._match)
        self._match = self._match.after(undo.length)
        self._match.assisted |= not undo.free
        self._match.notes.update(self._notes_before.get(undo.length, {}))
        self.store()

    @property
    def can_redo(self) -> bool:
        """Not once a seat has changed hands: the moves were its last player's."""
        return bool(self._undone) and self._undone[-1].seats == self.seats and self.viewers_turn

    def redo(self) -> None:
        """Plays again what the last undo took back. A match that became assisted stays so."""
        later = self._undone.pop()
        for _seat, move in later.history[self.length :]:
            self._match.play(move)
        self._match.notes.update(later.notes)
        self.store()

    def ask_bot(self, seat: int) -> Thinker[Move]:
        # Its seed is its seat: the match's own would tell the order of the cards.
        bot = make_bot(self.game, self.seats[seat].bot, seat)
        return Thinker(partial(bot.think, self._match.view(seat)))

    def ask_coach(self) -> Thinker[Advice]:
        """A hint for the viewer, which marks the match as assisted."""
        self._match.assisted = True
        self.store()
        return Thinker(partial(make_coach(self.game).advise, self.view))
