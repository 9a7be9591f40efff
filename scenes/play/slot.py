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
        self._backed_up = False

    def notice_loss(self) -> None:
        """The file may have been deleted, and its folder too."""
        if self.path and not self.match.outcome and not os.path.lexists(self.path):
            self.behind = True

    def write(self) -> None:
        if self.path is None or not self._is_ours(self.path):
            self.path, self._backed_up = self.library.new_path(self.match), False
        content = self.match.dumps().encode()
        if self.match.outcome:
            self._write_for_good(self.path, content)
            if self.path.parent != self.library.finished:
                target = self.library.new_path(self.match)
                files.move(self.path, target)
                self.path = target
        else:
            if not (self._backed_up and os.path.lexists(self._backup_of(self.path))):
                self._back_up(self.path, content)
            files.write(self.path, content, flush=False)
            self._written, self.unflushed = content, True
        self.behind = False

    def flush(self) -> None:
        """After this a power cut loses nothing that was written."""
        if self.path and self.unflushed:
            self._back_up(self.path, self._written)
            self.unflushed = False

    def close(self) -> None:
        if self.path and self._backed_up and self._is_ours(self.path):
            self._write_for_good(self.path, self._written)

    def _backup_of(self, path: Path) -> Path:
        return self.library.backups / path.name

    def _back_up(self, path: Path, content: bytes) -> None:
        files.write(self._backup_of(path), content)
        self._backed_up = True

    def _write_for_good(self, path: Path, content: bytes) -> None:
        """The file itself is flushed, and needs a backup no longer."""
        files.write(path, content)
        self._written, self.unflushed = content, False
        with suppress(FileNotFoundError, NotADirectoryError):
            self._backup_of(path).unlink()
        self._backed_up = False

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
