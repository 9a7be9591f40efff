"""The file of the people of the house."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from game import data
from game.json_text import BadRecord, check_size, read_json
from game.record import read_format
from scenes.system import files
from scenes.system.household import FORMAT, Household

Change = Callable[[Household], Household]


class PeopleFile:
    """It reads the file before each change, since another copy of the program may have written it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "people.json"
        self.unsaved: list[Change] = []
        self.trouble: OSError | BadRecord | None = None  # Why it could not be read.
        self.kept_as: Path | None = None  # The copy of a damaged file.
        self.household = self._stored = Household()
        try:
            self._read()
        except OSError as error:
            self.trouble = self.trouble or error

    def change(self, change: Change) -> None:
        with contextlib.suppress(OSError):
            self._read()
        if (changed := change(self.household)) != self.household:
            self.household = changed
            self.unsaved.append(change)

    def write(self) -> None:
        """Raises OSError, or BadRecord if they have outgrown a file. The changes then stay in `unsaved`."""
        self._read()
        text = json.dumps(self.household.as_data(), indent=1, ensure_ascii=False) + "\n"
        check_size(text)
        files.write(self.path, text.encode(errors="replace"))
        self._stored, self.unsaved = self.household, []

    def _read(self) -> None:
        """A file that is gone or damaged leaves the people as they were."""
        content = files.read_if_there(self.path)
        if content is None:
            return
        try:
            self._stored = _loads(content)
        except BadRecord as error:
            self.trouble = error
            self.kept_as = files.keep_damaged(self.path)
        self.household = self._stored
        for change in self.unsaved:
            self.household = change(self.household)


def _loads(content: bytes) -> Household:
    entries = data.as_meant(read_json(content), ("name", "other_names"))
    if not isinstance(entries, dict):
        raise BadRecord("foreign", "these are not people")
    return read_format(entries, FORMAT, Household.read)
