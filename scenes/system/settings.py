"""What the player has chosen, and its file."""

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game import data
from game.json_text import BadRecord, check_size, fits, read_json
from game.options import OptionSet, one_of, read_by
from scenes.system import files

FORMAT = 1
PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": float("inf")}


@dataclass(frozen=True)
class Settings(OptionSet):
    """Each setting, with its default first."""

    language: str = one_of("system", "es", "en")
    region: str = one_of("auto", "neutral", "EC", "CL", "AR")
    speed: str = one_of("normal", "slow", "fast", "instant")
    volume: int = read_by(data.number(0, 100), 75)
    full_screen: bool = one_of(False, True)
    four_colours: bool = one_of(False, True)
    large_indices: bool = one_of(False, True)
    reduced_motion: bool = one_of(False, True)
    table_talk: bool = one_of(True, False)
    previews: bool = one_of(True, False)
    confirmations: bool = one_of(True, False)
    cuarenta_tutorial_offered: bool = one_of(False, True)
    carioca_tutorial_offered: bool = one_of(False, True)
    confirm_plays: str = one_of("auto", "always", "never")
    cuarenta_expert_table: bool = one_of(False, True)
    cloth: str = one_of("felt", "aguayo", "poncho", "alpaca")
    card_back: str = one_of("chakana", "volcano", "hummingbird", "tocapu")
    high_contrast: bool = one_of(False, True)
    type_size: int = one_of(100, 125, 150)
    quiet_talk: bool = one_of(False, True)
    reading_pace: str = one_of("normal", "slow", "fast", "instant")

    @property
    def talk(self) -> str:
        """One choice in two keys, since the first release takes only true or false for `table_talk`."""
        return ("quiet" if self.quiet_talk else "lively") if self.table_talk else "off"


class SettingsFile:
    """Keeps whatever it does not understand, so that a newer version finds its own settings again.

    It reads the file before each use, since another copy of the program may have written it.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.unsaved: dict[str, Any] = {}
        self.trouble: OSError | BadRecord | None = None  # Why it could not be read at the start.
        self.kept_as: Path | None = None  # The copy of a damaged file.
        self._entries: dict[str, Any] = {}
        try:
            self._read()
        except OSError as error:
            self.trouble = self.trouble or error
        self.settings, self.bad_values = Settings().changed_as_meant(self._entries)

    def recall(self, key: str) -> Any:
        with contextlib.suppress(OSError):
            self._read()
        return self.last_read(key)

    def last_read(self, key: str) -> Any:
        """With no look at the file."""
        entries = {name.strip().lower(): value for name, value in self._entries.items()}
        return (entries | self.unsaved).get(key)

    def write(self) -> None:
        """Raises OSError, or BadRecord if they have outgrown a file. The changes then stay in `unsaved`."""
        self._read()
        entries = {"format": FORMAT} | self._entries | self.unsaved
        # One spelling of each key that has changed: the other would be read as its rival.
        entries = {
            key: value
            for key, value in entries.items()
            if key in self.unsaved or key.strip().lower() not in self.unsaved
        }
        text = json.dumps(entries, indent=1) + "\n"
        if not fits(text):
            text = json.dumps(entries, separators=(",", ":"))
        check_size(text)
        files.write(self.path, text.encode())
        self._entries, self.unsaved = entries, {}

    def _read(self) -> None:
        """A file that is gone or damaged leaves the entries as they were."""
        content = files.read_if_there(self.path)
        if content is None:
            return
        try:
            entries = read_json(content)
            if not isinstance(entries, dict):
                raise BadRecord("foreign", "these are not settings")
            self._entries = entries
        except BadRecord as error:
            self.trouble = error
            self.kept_as = files.keep_damaged(self.path)
