"""One match's file, kept up to date through kills, power cuts and other programs.

Flushing takes a frame or two, so a move is written unflushed, and a power cut may leave that file empty.
Against that, a flushed copy lies in the library's `backups` for as long as the match is at the table.
"""

import os
from contextlib import suppress
from pathlib import Path

from game import Match
from game.record import BadRecord, Record
from scenes.play import dates
from scenes.play.library import Library
from scenes.system import files

_TORN = ("empty", "cut_short", "foreign")  # What a power cut makes of a file.


class Slot:
    """Where one match is kept. It never writes over what somebody else has put there.

    Its writing raises OSError, or BadRecord if the match has outgrown a record, and may then be tried again.
    """

    def __init__(self, library: Library, match: Match, path: Path | None = None, found: bytes = b"") -> None:
        self.library, self.match, self.path = library, match, path
        self.behind = False  # The match has changed since it was last written.
        self.unflushed = False
        self._written = found
        self._backup: Path | None = None

    def notice_loss(self) -> None:
        """The file may have been deleted, and its folder too."""
        if self.path and not self.match.outcome and not os.path.lexists(self.path):
            self.behind = True

    def write(self) -> None:
        if self.path is None or not self._is_ours(self.path):
            self.path, self._backup = self.library.new_path(self.match), None
        content = self.match.dumps().encode()
        if self.match.outcome:
            self._put(self.path, content, flush=True)
            if self.path.parent != self.library.finished:
                files.move(self.path, target := self.library.new_path(self.match))
                self.path = target
            self._drop_backup()
        else:
            if self._backup is None or not self._backup.exists():
                self._back_up(self.path, content)
            self._put(self.path, content, flush=False)
        self.behind = False

    def flush(self) -> None:
        """After this a power cut loses nothing that was written."""
        if self.path and self.unflushed:
            self._back_up(self.path, self._written)
            self.unflushed = False

    def close(self) -> None:
        """The file itself is flushed, and needs its backup no longer."""
        if self.path and self._backup and self._is_ours(self.path):
            self._put(self.path, self._written, flush=True)
            self._drop_backup()
        self.unflushed = False

    def _put(self, path: Path, content: bytes, flush: bool) -> None:
        files.write(path, content, flush)
        self._written, self.unflushed = content, not flush

    def _back_up(self, path: Path, content: bytes) -> None:
        files.write(self.library.backups / path.name, content)
        self._backup = self.library.backups / path.name

    def _drop_backup(self) -> None:
        if self._backup:
            self._backup.unlink(missing_ok=True)
            self._backup = None

    def _is_ours(self, path: Path) -> bool:
        """By what it holds: a sync tool may change its times, or write the same match in another way."""
        found = files.read_if_there(path)
        if found is None or found == self._written:
            return True
        try:
            return Record.loads(found).fingerprint == Record.loads(self._written).fingerprint
        except BadRecord:
            return False


def recover(library: Library) -> None:
    """Puts back, from its backup, each match that a power cut has left torn or out of date."""
    with suppress(OSError):
        for backup in list(library.backups.glob("[!.]*")):
            with suppress(OSError, BadRecord):
                _restore(backup, library.unfinished / backup.name)
        for folder in (library.unfinished, library.backups):
            for draft in list(folder.glob(files.DRAFTS)):
                draft.unlink()


def _restore(backup: Path, path: Path) -> None:
    kept, found = Record.loads(files.read(backup)), files.read_if_there(path)
    try:
        current = Record.loads(found or b"")
    except BadRecord as error:
        if error.code in _TORN:
            files.move(backup, path)
        return
    if dates.order_of(current.identity, path.name) < kept.identity.order:
        # Beside it, since it may have come from another machine with moves of its own.
        files.move(backup, path.with_stem(f"{path.stem}-{kept.identity.order}"))
