"""All that is kept in the data folder: the matches and the settings."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import Match
from scenes.play.library import Library, Slot
from scenes.system.settings import SettingsFile


class Storage:
    """Writes them. A failure is reported once, and never stops the game."""

    def __init__(self, folder: Path, report: Callable[[OSError], object]) -> None:
        self.folder, self._report = folder, report
        self.library, self.settings_file = Library(folder), SettingsFile(folder)
        self.failing = False
        self.latest: Match | None = None  # The latest at the table, for the report of a fault.
        self.unreadable: set[Path] = set()  # Continue passes over those that have already been reported.

    def recall(self, key: str) -> object:
        return self.settings_file.entries.get(key)

    def remember(self, **entries: Any) -> None:
        try:
            self.settings_file.store(entries)
        except OSError as error:
            self._failed(error)

    def save(self, slot: Slot, match: Match) -> None:
        self.latest = match
        try:
            slot.save(match)
            self.failing = False
        except OSError as error:
            self._failed(error)

    def _failed(self, error: OSError) -> None:
        if not self.failing:
            self.failing = True
            self._report(error)
