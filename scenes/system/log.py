"""The log file, where a report of an unexpected fault goes."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from game import __version__

LARGEST = 4_000_000


def report(folder: Path, error: BaseException, record: str = "") -> Path | None:
    """Where it was written: in the data folder, or failing that among the temporary files."""
    heading = f"--- {time.strftime('%Y-%m-%d %H:%M:%S')} Sobremesa {__version__} on {platform.platform()}\n"
    entry = heading + "".join(traceback.format_exception(error)) + record
    for place in (lambda: folder, tempfile.gettempdir):
        try:
            path = Path(place()) / "sobremesa.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > LARGEST:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(entry)
        except OSError:
            continue
        return path
    return None
