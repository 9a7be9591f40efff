"""All that is kept in the data folder: the matches, the people, the cups and the settings."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game import Match
from game.bots import Thinking
from game.cups import Cup
from game.record import BadRecord, Seat
from scenes.play import dates, repeats
from scenes.play.cups import CupFiles
from scenes.play.exhibitions import Exhibitions
from scenes.play.finder import Finder
from scenes.play.index import Entry
from scenes.play.library import Library, Progress, Results
from scenes.play.people import Change, PeopleFile
from scenes.play.reviews import Reviews
from scenes.play.slot import Slot, recover
from scenes.system import files
from scenes.system.household import Household
from scenes.system.settings import SettingsFile

Trouble = OSError | BadRecord

# In seconds.
RETRY_EVERY = 0.5
GRACE = 1.2  # A virus scanner holds a new file for a moment, which is no cause for alarm.
LULL = 0.3  # The screen has been still for so long, so nobody will notice a flush.
FLUSH_WITHIN = 10.0  # Even with no lull.


class Storage:
    """The one owner of saving. It knows what is not yet on disk, and keeps trying until it is.

    Nothing here raises because a write failed: `trouble` says so, for as long as it is true.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.library, self.settings_file = Library(folder), SettingsFile(folder)
        self.reviews = Reviews(folder)
        self.people_file = PeopleFile(folder)
        self.cups, self.exhibitions = CupFiles(folder, self.finder), Exhibitions(folder)
        self.table: Slot | None = None  # The match at the table.
        self.unreadable: set[Path] = set()  # Continue passes over those that have already been reported.
        self._left: list[Slot] = []  # Matches that left the table before they could be saved.
        self._error: Trouble | None = None
        self._order, self._played = 0, False
        self._failing_for = self._since_retry = self._still_for = self._unflushed_for = 0.0
        recover(self.library)

    # How things stand.

    @property
    def trouble(self) -> Trouble | None:
        """Why something is not saved, once that is worth telling."""
        if isinstance(self._error, PermissionError) and self._failing_for < GRACE:
            return None
        return self._error

    @property
    def all_saved(self) -> bool:
        return self._error is None

    @property
    def unsaved_matches(self) -> int:
        return sum(slot.behind for slot in self._slots())

    def _slots(self) -> list[Slot]:
        return [*self._left, self.table] if self.table else list(self._left)

    def latest(self) -> Path | None:
        """The match to continue, which may be one that is still waiting to be saved."""
        for slot in self._left:
            if slot.behind and not slot.match.outcome and slot.match.identity.order == self._order:
                return slot.path
        return self.library.latest(self.unreadable)

    # Settings.

    def recall(self, key: str) -> Any:
        return self.settings_file.recall(key)

    def remember(self, **entries: Any) -> None:
        self.settings_file.unsaved |= entries
        self._write()

    # People.

    @property
    def household(self) -> Household:
        return self.people_file.household

    def change_people(self, change: Change) -> None:
        self.people_file.change(change)
        self._write()

    def welcome(self, seats: Iterable[Seat]) -> None:
        """Whoever sits down with a name is one of the house from now on, even if they had been removed."""
        players = [seat.name for seat in seats if seat.human and seat.name]

        def welcomed(household: Household) -> Household:
            for name in players:
                household = household.welcoming([name]).changing(name, removed=False)
            return household

        if welcomed(self.household) != self.household:
            self.change_people(welcomed)

    def results(self, progress: Progress = lambda share: None) -> Thinking[Results]:
        """Of the finished matches. Every name in them is then somebody's, in its most usual spelling."""
        results = yield from self.library.results(progress)
        spellings = Counter(part.person.name for result in results.finished for part in result.parts)
        self.change_people(
            lambda household: household.welcoming(name for name, _times in spellings.most_common())
        )
        return results

    # Cups.

    def keep_cup(self, cup: Cup) -> None:
        self.cups.unsaved[cup.id] = cup
        self._write()

    # Matches.

    def finder(self) -> Finder:
        return Finder(self.library, self._slots())

    def slot_for(self, match: Match) -> Slot:
        """For a match that has no file. Unless it is over, it gets one as soon as it is at the table."""
        if not match.identity.began:
            match.identity = replace(
                match.identity, id=match.identity.id or os.urandom(16).hex(), began=_now()
            )
        slot = Slot(self.library, match)
        slot.behind = not match.outcome
        return slot

    def open(self, path: Path, in_place: bool) -> Slot:
        """Raises OSError or BadRecord. Unless it is opened in place, the file is left as it is."""
        for slot in self._slots():
            if in_place and slot.path == path and slot.behind:
                return slot
        content = files.read(path)
        match = Match.loads(content)
        if not match.identity.id:  # The first release kept only a date, in the file's name.
            date = dates.written(dates.last_played(match.identity, path.name))
            match.identity = replace(match.identity, id=match.id, began=date, played=date)
        return Slot(self.library, match, path, content) if in_place else Slot(self.library, match)

    def sit(self, slot: Slot) -> None:
        self.leave()
        if slot in self._left:
            self._left.remove(slot)
        self.table = slot
        if not slot.match.outcome:
            self._order = max(self._order, self.library.highest_order())
        if slot.behind:
            self.save(slot, slot.match)
        if slot.match.length == 0:
            self.welcome(slot.match.seats)

    def save(self, slot: Slot, match: Match) -> None:
        self.note_played(slot, match)
        self._write()

    def note_played(self, slot: Slot, match: Match) -> None:
        """It is written before this frame ends, by `write_due`."""
        self._order = max(self._order + 1, int(dates.now() * 1000))
        match.identity = replace(match.identity, played=_now(), order=self._order)
        slot.match, slot.behind = match, True
        if slot not in self._slots():
            self._left.append(slot)
        if match.outcome:
            self.cups.enter(match)
        self._played = True

    def note_hands_seen(self, match: Match) -> None:
        """If the match is stored, so is this. It keeps its dates and its place among the others."""
        if not repeats.hands_seen(match):
            repeats.note_hands_seen(match)
            if self.table and self.table.match is match and self.table.path:
                self.table.behind = True
                self._write()

    def leave(self) -> None:
        """The match is off the table. If it cannot be saved yet, it waits here."""
        if self.table:
            self.table.notice_loss()
            self._left.append(self.table)
            self.table = None
            self._write()

    def delete(self, entry: Entry) -> None:
        """Raises OSError."""
        self.library.delete(entry)
        self.reviews.forget(entry.fingerprint)
        self._left = [slot for slot in self._left if slot.path != self.library.path(entry)]
        self._write()

    # Keeping at it.

    def catch_up(self, flush: bool = False) -> Trouble | None:
        """Writes whatever is due now, or says why it could not."""
        if self.table:
            self.table.notice_loss()
        self._write(flush)
        return self._error

    def advance(self, seconds: float, still: bool) -> None:
        """Call it every frame, wherever the player is. `still` says that the frame is not drawn."""
        unflushed = self.table is not None and self.table.unflushed
        self._unflushed_for = self._unflushed_for + seconds if unflushed else 0
        self._still_for = self._still_for + seconds if still else 0
        self._failing_for = self._failing_for + seconds if self._error else 0
        self._since_retry += seconds

    def write_due(self) -> None:
        """Call it every frame too, once that is shown."""
        if self._played:
            self._write()
        flush = self._unflushed_for > 0 and (self._still_for >= LULL or self._unflushed_for >= FLUSH_WITHIN)
        if self._since_retry >= RETRY_EVERY or (flush and not self._error):
            self._since_retry = 0
            self.catch_up(flush)

    def _write(self, flush: bool = False) -> None:
        """Everything that is due. One failure does not hold up the rest."""
        jobs: list[Callable[[], None]] = [partial(self._write_left, slot) for slot in self._left]
        if self.table:
            jobs.append(partial(self._write_table, self.table, flush or self._error is not None))
        if self.settings_file.unsaved:
            jobs.append(self.settings_file.write)
        if self.people_file.unsaved:
            jobs.append(self.people_file.write)
        if self.cups.unsaved:
            jobs.append(self.cups.write)
        self._error, self._played = None, False
        for job in jobs:
            try:
                job()
            except (OSError, BadRecord) as error:
                self._error = error

    def _write_table(self, slot: Slot, flush: bool) -> None:
        if slot.behind:
            slot.write()
        if flush:
            slot.flush()

    def _write_left(self, slot: Slot) -> None:
        if slot.behind:
            slot.write()
        slot.close()
        self._left.remove(slot)


def _now() -> str:
    return dates.written(dates.local(dates.now()))
