"""Reading within a limit, and writing all or nothing."""

import contextlib
import os
from pathlib import Path

from game.record import MAX_BYTES


def read(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    if path.exists() and not path.is_file():  # A pipe would keep us waiting for ever.
        raise IsADirectoryError(path)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def write(path: Path, text: str) -> None:
    """Whenever the program is stopped, the file holds either the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(text.encode())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def flush(path: Path) -> None:
    """Push it to the disk itself, against a power cut. That takes a frame or two, so call it in a lull."""
    with contextlib.suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
