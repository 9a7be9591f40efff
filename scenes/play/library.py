"""The stored matches: a file each, the finished ones in a folder apart so that the menu never lists them."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Container
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from game import Match
from game.bots import Thinking, conclude
from game.record import BadRecord, Identity, Record
from game.results import Result, result_of
from scenes.play import dates
from scenes.play.index import UNREADABLE, Entry, Index
from scenes.system import files

Progress = Callable[[float], object]
BATCH = 100  # Files between two writes of the index, so that a first reading can be left half done.
_UNFINISHED = "matches"
_ENDING = len("-0123abcd.json")


def load(path: Path) -> Match:
    """Raises OSError or BadRecord."""
    return Match.loads(files.read(path))


class Results(NamedTuple):
    """What all the stored matches came to."""

    finished: list[Result]  # Oldest first, and a copy once.
    unreadable: int


def _no_progress(share: float) -> None:
    pass


class Library:
    """Lists the matches of a data folder. What has to read many files is a generator, to be run in slices."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unfinished, self.finished = folder / _UNFINISHED, folder / "finished"
        self.backups = folder / "backup"
        self.index = Index(folder / "index.sqlite")
        self._known: dict[str, dict[str, Entry]] = {}  # By shelf and name.

    def path(self, entry: Entry) -> Path:
        return self.folder / entry.shelf / entry.name

    def paths(self, finished: bool) -> list[Path]:
        return [self.path(entry) for entry in conclude(self.shelf(finished))]

    def shelf(self, finished: bool, progress: Progress = _no_progress) -> Thinking[list[Entry]]:
        """The latest first, without the copies that hold nothing of their own."""
        entries = yield from self._scan(self.finished if finished else self.unfinished, progress)
        kept = defaultdict[str, list[Entry]](list)
        for entry in [] if finished else self._endings(entries):
            kept[entry.key].append(entry)
        shown = []
        for entry in sorted(entries, key=_age, reverse=True):
            if not entry.key or not any(self._covers(later, entry) for later in kept[entry.key]):
                kept[entry.key].append(entry)
                shown.append(entry)
        return shown

    def latest(self, passed_over: Container[Path] = ()) -> Path | None:
        """The match to continue."""
        for entry in conclude(self.shelf(finished=False)):
            if self.path(entry) in passed_over:
                continue
            if not entry.result:
                entry = self._replayed(entry)
                self._remember([entry])
            result = _result(entry)
            if not (result and result.finished):
                return self.path(entry)
            self._put_away(entry)
        return None

    def digest(self, progress: Progress = _no_progress) -> Thinking[str]:
        """The same for as long as the stored matches are."""
        entries = yield from self._scan(self.unfinished, _no_progress)
        entries += yield from self._scan(self.finished, progress)
        return sha256(repr(sorted((entry.order, entry.digest) for entry in entries)).encode()).hexdigest()

    def results(self, progress: Progress = _no_progress) -> Thinking[Results]:
        """It replays only the records that are new or changed."""
        entries = yield from self._scan(self.unfinished, _no_progress)
        entries += yield from self._scan(self.finished, lambda share: progress(share / 10))
        finished: dict[str, Result] = {}
        replayed, unreadable = [], 0
        for done, entry in enumerate(sorted(entries, key=_age), 1):
            if not entry.result:
                entry = self._replayed(entry)
                replayed.append(entry)
            if len(replayed) == BATCH:
                self._remember(replayed)
                replayed.clear()
            result = _result(entry)
            if result is None:
                unreadable += 1
            elif result.finished:
                finished.setdefault(entry.key, result)
                self._put_away(entry)
            if replayed or done % BATCH == 0:
                progress(0.1 + 0.9 * done / len(entries))
                yield
        self._remember(replayed)
        return Results(list(finished.values()), unreadable)

    def delete(self, entry: Entry) -> None:
        """With the copies that it hid, which would otherwise take its place. Raises OSError."""
        known = [each for shelf in self._known.values() for each in shelf.values()]
        copies = [each for each in known if entry.key and each.key == entry.key and self._covers(entry, each)]
        for each in (*copies, entry):
            self.path(each).unlink(missing_ok=True)
            with suppress(FileNotFoundError, NotADirectoryError):
                (self.backups / each.name).unlink()

    def new_path(self, match: Match) -> Path:
        """Where a match that has no file yet belongs. Its name tells when it was played, and which it is."""
        folder = self.finished if match.outcome else self.unfinished
        stem = f"{dates.for_name(match.identity.order)}-{match.game}"
        stems = chain([stem], (f"{stem}-{copy}" for copy in count(2)))
        paths = (folder / f"{each}{ending_for(match.id)}" for each in stems)
        return next(path for path in paths if not os.path.lexists(path))

    def by_ending(self) -> dict[str, list[tuple[Path, str]]]:
        """Each file's folder and name: the finished from the oldest, then the others from the latest."""
        places = defaultdict(list)
        for folder in (self.finished, self.unfinished):
            for name in sorted(_names(folder), reverse=folder is self.unfinished):
                places[name[-_ENDING:]].append((folder, name))
        return dict(places)

    def highest_order(self) -> int:
        """Of any stored match, or a little more."""
        unfinished = conclude(self._scan(self.unfinished, _no_progress))
        return max([dates.latest_order(_names(self.finished)), *(entry.order for entry in unfinished)])

    def _scan(self, folder: Path, progress: Progress) -> Thinking[list[Entry]]:
        """An entry for each file, from the index wherever that is up to date."""
        shelf, names = folder.name, _names(folder)
        if shelf not in self._known:
            self._known[shelf] = {entry.name: entry for entry in self.index.on_shelf(shelf)}
        known, within = self._known[shelf], f"{folder}{os.sep}"
        entries, changed = [], []
        for done, name in enumerate(names, 1):
            entry, stamp = known.get(name), _stamp(within + name)
            if entry is None or entry.stamp != stamp:
                entry = _read(folder / name, stamp, entry)
                changed.append(entry)
            entries.append(entry)
            if len(changed) == BATCH:
                self._remember(changed)
                changed.clear()
            if changed or done % BATCH == 0:
                progress(done / len(names))
                yield
        self._remember(changed)
        self.index.update((), gone=[known.pop(name) for name in known.keys() - names])
        return entries

    def _remember(self, entries: list[Entry]) -> None:
        lasting = [entry for entry in entries if entry.stamp]
        for entry in lasting:
            self._known[entry.shelf][entry.name] = entry
        self.index.update(lasting)

    def _replayed(self, entry: Entry) -> Entry:
        try:
            return entry._replace(
                result=json.dumps(result_of(load(self.path(entry))).as_data(), separators=(",", ":"))
            )
        except BadRecord:
            return entry._replace(result=UNREADABLE)
        except OSError:
            return entry._replace(stamp="", result=UNREADABLE)

    def _endings(self, unfinished: list[Entry]) -> list[Entry]:
        """The finished matches of which these may be stale copies, found by name to keep the menu quick."""
        endings = {_ending(entry.key) for entry in unfinished if entry.key}
        names = [name for name in _names(self.finished) if name[-_ENDING:] in endings] if endings else []
        return [_read(self.finished / name, "", None) for name in names]

    def _covers(self, entry: Entry, copy: Entry) -> bool:
        """Whether it holds all that a copy of the same match does. Two that went different ways both stay."""
        if entry.fingerprint == copy.fingerprint:
            return True
        try:
            whole, part = load(self.path(entry)), load(self.path(copy))
        except (OSError, BadRecord):
            return False
        return part.length <= whole.length and whole.after(part.length).fingerprint == part.fingerprint

    def _put_away(self, finished: Entry) -> None:
        """The program may have been stopped between writing a match's last move and moving its file."""
        if finished.shelf == _UNFINISHED and not os.path.lexists(self.finished / finished.name):
            with suppress(OSError):
                files.move(self.path(finished), self.finished / finished.name)


def _age(entry: Entry) -> tuple[int, str]:
    return entry.order, entry.name


def _key(identity: str) -> str:
    """An id may be any text that was typed into a file. This is fit for a file's name."""
    return sha256(identity.encode(errors="replace")).hexdigest()[:32]


def _ending(key: str) -> str:
    return f"-{key[:8]}.json"


def ending_for(match_id: str) -> str:
    """How the name of that match's file ends."""
    return _ending(_key(match_id))


def _names(folder: Path) -> list[str]:
    """Hidden files are not ours: a Mac leaves a `._` beside each file that it copies."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each of 20,000 would take ten times as long)
    except OSError:
        return []
    return [name for name in names if name.lower().endswith(".json") and not name.startswith(".")]


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116 (likewise)
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _read(path: Path, stamp: str, before: Entry | None) -> Entry:
    """Without replaying it. An entry has no stamp if the trouble may pass, and is then not kept."""
    shelf, name = path.parent.name, path.name
    # A file that was spoilt keeps its place, so that Continue names it and does not quietly open another.
    order = before.order if before else dates.order_of(Identity(), name)
    try:
        content = files.read(path)
    except OSError:
        return Entry(shelf, name, order, "", result=UNREADABLE)
    digest = sha256(content).hexdigest()[:32]
    if before and before.digest == digest:
        return before._replace(stamp=stamp)
    try:
        record = Record.loads(content)
    except BadRecord:
        return Entry(shelf, name, order, stamp, digest, result=UNREADABLE)
    fingerprint, identity = record.fingerprint, record.identity
    key = _key(identity.id or fingerprint)
    return Entry(shelf, name, dates.order_of(identity, name), stamp, digest, key, fingerprint)


def _result(entry: Entry) -> Result | None:
    return None if entry.result == UNREADABLE else Result.from_data(json.loads(entry.result))
