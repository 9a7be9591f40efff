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

UNREADABLE = "null"
_SUMMARIES = "summaries"  # A shelf that is no folder.


class Entry(NamedTuple):
    """One file among the matches."""

    shelf: str  # The name of its folder.
    name: str
    order: int
    stamp: str  # Its size and times. They say only whether it is worth reading again.
    digest: str = ""  # Of its bytes.
    key: str = ""  # The same in every copy of a match. Empty if the file is no record.
    fingerprint: str = ""
    result: str = ""  # As JSON, once it has been replayed; UNREADABLE if it cannot be.


_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS matches (shelf, name, facts, checksum, PRIMARY KEY (shelf, name));
"""
_ON_SHELF = """
    SELECT name, facts, checksum FROM matches
    WHERE shelf = ? AND typeof(name) = 'blob' AND typeof(facts) = 'blob'
"""
_VERSION = crc32(
    repr((__version__, results.VERSION, results.Result._fields, results.Part._fields, Entry._fields)).encode()
)


def _row(entry: Entry) -> tuple[bytes, bytes, bytes, int]:
    """A file's name need not be valid text, so all is stored as bytes."""
    name = os.fsencode(entry.name)
    facts = "\n".join([str(entry.order), *entry[3:]]).encode()
    return entry.shelf.encode(), name, facts, _checksum(name, facts)


def _checksum(name: bytes, facts: bytes) -> int:
    """SQLite does not notice a changed byte. An entry of another version fails this check too."""
    return crc32(name + facts, _VERSION)


class Index:
    """The file of entries. It is open only while in use, so it may be deleted at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def on_shelf(self, shelf: str) -> list[Entry]:
        rows = []
        with suppress(sqlite3.Error, OSError):
            if self.path.is_file():
                with self._open() as database:
                    rows = database.execute(_ON_SHELF, (shelf.encode(),)).fetchall()
        entries = []
        for name, facts, checksum in rows:
            if checksum == _checksum(name, facts):
                order, *texts = facts.decode().split("\n")
                entries.append(Entry(shelf, os.fsdecode(name), int(order), *texts))
        return entries

    def update(self, entries: Iterable[Entry], gone: Iterable[Entry] = ()) -> None:
        rows, keys = list(map(_row, entries)), [_row(entry)[:2] for entry in gone]
        if rows or keys:
            with suppress(sqlite3.Error), self._open() as database:
                database.executemany("DELETE FROM matches WHERE shelf = ? AND name = ?", keys)
                database.executemany("REPLACE INTO matches VALUES (?, ?, ?, ?)", rows)

    def recall(self, name: str) -> str:
        """What was worked out from many matches, and kept under that name. Nothing, if it is gone."""
        return next((entry.result for entry in self.on_shelf(_SUMMARIES) if entry.name == name), "")

    def keep(self, name: str, line: str) -> None:
        self.update([Entry(_SUMMARIES, name, 0, "", result=line)])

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
