"""Reading within a limit, and writing all or nothing. Everything here raises OSError."""

import contextlib
import os
from itertools import count
from pathlib import Path

from game.record import MAX_BYTES

DRAFTS = ".*.part"


def read(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    if path.exists() and not path.is_file():  # A pipe would keep us waiting for ever.
        raise IsADirectoryError(path)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_if_there(path: Path) -> bytes | None:
    try:
        return read(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(path: Path, content: bytes, flush: bool = True) -> None:
    """Whenever the program is stopped, the file holds either the old content or the new.

    That holds through a power cut too, unless `flush` is false. Flushing may take a frame or two.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    if flush:
        _flush_folder(path.parent)


def keep_damaged(path: Path) -> Path:
    """Copies it under a name of its own, unless the same damage is kept already. Gives the copy."""
    content = path.read_bytes()
    marks = ("damaged" if number == 1 else f"damaged-{number}" for number in count(1))
    copies = (path.with_suffix(f".{mark}{path.suffix}") for mark in marks)
    copy = next(
        each for each in copies if not each.exists() or (each.is_file() and each.read_bytes() == content)
    )
    if not copy.exists():
        write(copy, content)
    return copy


def move(path: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    path.replace(target)
    _flush_folder(target.parent)


def _flush_folder(folder: Path) -> None:
    """A file's name is kept in its folder. Windows and some network disks have no way to flush that."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
