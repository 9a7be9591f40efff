"""What is known of each stored match, kept in SQLite so that no record is read twice.

It is only a cache. Whatever is wrong with it, it answers with fewer entries, and the records are read again.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game import __version__, results


class Entry(NamedTuple):
    """One file among the matches."""

    shelf: str  # The name of its folder.
    name: str
    stamp: str  # Its size and times. They say only whether it is worth reading again.
    digest: str  # Of its bytes.
    order: int
    key: str = ""  # The same in every copy of a match. Empty if the file is no record.
    fingerprint: str = ""
    result: str | None = None  # As JSON. None until it has been replayed; empty if it cannot be.


_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS matches (
        shelf, name, stamp, digest, "order", key, fingerprint, result, checksum, PRIMARY KEY (shelf, name)
    );
"""
_VERSION = crc32(repr((__version__, results.VERSION, results.Result._fields, results.Part._fields)).encode())


def _checksum(values: Iterable[object]) -> int:
    """SQLite does not notice a changed byte. An entry of another version fails this check too."""
    return crc32("\n".join(map(str, values)).encode(errors="replace"), _VERSION)


def _row(entry: Entry) -> tuple[object, ...]:
    values = (entry.shelf, os.fsencode(entry.name), *entry[2:])  # A file's name need not be valid text.
    return (*values, _checksum(values))


class Index:
    """The file of entries. It is open only while in use, so it may be deleted at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def on_shelf(self, shelf: str) -> list[Entry]:
        rows = []
        with suppress(sqlite3.Error, OSError):
            if self.path.is_file():
                with self._open() as database:
                    rows = database.execute("SELECT * FROM matches WHERE shelf = ?", (shelf,)).fetchall()
        sound = (row for row in rows if row[-1] == _checksum(row[:-1]))
        return [Entry(row[0], os.fsdecode(row[1]), *row[2:-1]) for row in sound]

    def update(self, entries: Iterable[Entry], gone: Iterable[Entry] = ()) -> None:
        rows, keys = list(map(_row, entries)), [_row(entry)[:2] for entry in gone]
        if rows or keys:
            with suppress(sqlite3.Error), self._open() as database:
                database.executemany("DELETE FROM matches WHERE shelf = ? AND name = ?", keys)
                database.executemany("REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=0)) as database, database:
                database.executescript(_SCHEMA)
                yield database
        except (sqlite3.Error, UnicodeError) as error:  # SQLite's complaint may quote the damaged bytes.
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                with suppress(OSError):
                    self.path.unlink()
            raise sqlite3.Error from error
