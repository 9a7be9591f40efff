"""A disk that misbehaves on cue, for the tests and the monkey.

    with Disk(folder) as disk:
        disk.fault = full            # Or `flaky(random.Random(1))`, or None again.

It stands between Python and the real files of one folder, so the program runs its own code throughout.
"""

import errno
import io
import os
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Self
from unittest.mock import patch

Fault = Callable[[str, Path], OSError | None]  # From the name of an operation, and its file.


def full(operation: str, path: Path) -> OSError | None:
    return OSError(errno.ENOSPC, "No space left on device") if operation == "write" else None


def flaky(chance: Random, share: float = 0.2) -> Fault:
    """That share of all operations fails, each in one of the usual ways."""

    def fault(operation: str, path: Path) -> OSError | None:
        code = chance.choice((errno.ENOSPC, errno.EACCES, errno.EIO, errno.EROFS))
        return OSError(code, os.strerror(code)) if chance.random() < share else None

    return fault


def any_fault(chance: Random) -> Fault | None:
    """For the monkey to set now and then. Half of the time the disk is sound."""
    return chance.choice((None, None, full, flaky(chance)))


@dataclass
class _File:
    flushed: bytes = b""


class Disk:
    """Asks `fault` before each read, write, flush, rename, delete and mkdir. It knows what was flushed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.fault: Fault | None = None
        self._patches = ExitStack()
        self._open = io.open
        self._files = {path: _File(content) for path, content in self.after_kill().items()}
        self._flushed_names = dict(self._files)
        self._last_written: deque[Path] = deque(maxlen=8)  # Among which to look for a file that is flushed.

    def __enter__(self) -> Self:
        for module, name, stand_in in (
            (io, "open", self._opening),
            (os, "fsync", self._flushing),
            (os, "replace", self._renaming),
            (os, "unlink", self._deleting),
            (os, "mkdir", self._making),
        ):
            self._patches.enter_context(patch.object(module, name, partial(stand_in, getattr(module, name))))
        return self

    def __exit__(self, *_: object) -> None:
        self._patches.close()

    def after_kill(self) -> dict[Path, bytes]:
        """The files as they are."""
        paths = (path for path in self.folder.rglob("*") if path.is_file() and path.suffix != ".sqlite")
        return {path: self._content(path) for path in paths}

    def after_power_cut(self, names_kept: bool) -> dict[Path, bytes]:
        """The files hold only what was flushed. Unflushed renames and deletions may be kept, or not."""
        files = self._files if names_kept else self._flushed_names
        return {path: file.flushed for path, file in files.items()}

    def _content(self, path: Path) -> bytes:
        with self._open(path, "rb") as file:
            return file.read()

    def _is_here(self, path: object) -> bool:
        return isinstance(path, str | Path) and Path(path).is_relative_to(self.folder)

    def _ask(self, operation: str, path: Any) -> None:
        if self.fault and self._is_here(path) and (error := self.fault(operation, Path(path))):
            raise error

    def _opening(self, real: Any, path: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if not self._is_here(path) or mode.startswith("r"):
            self._ask("read", path)
            return real(path, mode, *more, **named)
        file = real(path, mode, *more, **named)
        self._files.setdefault(Path(path), _File()).flushed = b""
        self._last_written.append(Path(path))
        try:
            self._ask("write", path)
        except OSError:
            file.close()  # As on a full disk, the file is there, and empty.
            raise
        return file

    def _flushing(self, real: Any, handle: int) -> None:
        status = os.fstat(handle)
        places = (*self._last_written, self.folder, *self.folder.glob("*/"))
        path = next(
            (path for path in places if path.exists() and os.path.samestat(status, path.stat())), None
        )
        if path is None:
            real(handle)
            return
        self._ask("flush", path)
        if path.is_file():
            self._files.setdefault(path, _File()).flushed = self._content(path)
            return
        elsewhere = {name: file for name, file in self._flushed_names.items() if name.parent != path}
        self._flushed_names = elsewhere | {
            name: file for name, file in self._files.items() if name.parent == path
        }

    def _renaming(self, real: Any, path: Any, target: Any, **named: Any) -> None:
        self._ask("rename", target)
        real(path, target, **named)
        if Path(path) in self._files:
            self._files[Path(target)] = self._files.pop(Path(path))

    def _deleting(self, real: Any, path: Any, **named: Any) -> None:
        self._ask("delete", path)
        real(path, **named)
        self._files.pop(Path(path), None)

    def _making(self, real: Any, path: Any, *more: Any, **named: Any) -> None:
        self._ask("mkdir", path)
        real(path, *more, **named)
