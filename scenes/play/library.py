"""The stored matches: a file each, the finished ones in a folder apart so that the menu never lists them."""

import contextlib
import os
import time
from pathlib import Path

from game import Match
from scenes.system import files


def load(path: Path) -> Match:
    """Raises OSError or BadRecord."""
    return Match.loads(files.read(path))


class Library:
    """The two folders of matches."""

    def __init__(self, folder: Path) -> None:
        self.unfinished, self.finished = folder / "matches", folder / "finished"

    def paths(self, finished: bool) -> list[Path]:
        """The latest first."""
        dated = []
        with (
            contextlib.suppress(OSError),
            os.scandir(self.finished if finished else self.unfinished) as entries,
        ):
            for entry in entries:
                if entry.name.lower().endswith(".json"):
                    with contextlib.suppress(OSError):  # Another copy of the program has just moved it.
                        dated.append((entry.stat().st_mtime_ns, entry.path))
        return [Path(path) for _, path in sorted(dated, reverse=True)]


class Slot:
    """Where one match is kept. It never writes over a file that is not as it left it."""

    def __init__(self, library: Library, path: Path | None = None) -> None:
        self.library, self.path = library, path
        self._stamp = _stamp(path)
        self._flushed = True
        self.behind = False  # The last save failed.

    def save(self, match: Match) -> None:
        """Raises OSError. If another copy of the program has moved this match on, the two part ways."""
        self.behind = True
        folder = self.library.finished if match.outcome else self.library.unfinished
        old = self.path if self._stamp and self._stamp == _stamp(self.path) else None
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{match.game}-{os.urandom(4).hex()}.json"
        path = old or folder / name
        files.write(path, match.dumps())
        self.path, self._stamp, self._flushed = path, _stamp(path), False
        if path.parent != folder:
            folder.mkdir(exist_ok=True)
            self.path = path.rename(folder / name)
        self.behind = False

    def flush(self) -> None:
        if self.path and not self._flushed:
            files.flush(self.path)
            self._flushed = True


def _stamp(path: Path | None) -> tuple[int, int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size, status.st_ino)
