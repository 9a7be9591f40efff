"""What the player has chosen, and its file."""

import contextlib
import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game import data
from game.options import OptionSet, one_of, read_by
from game.record import BadRecord, read_json
from scenes.system import files

FORMAT = 1
PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": float("inf")}


@dataclass(frozen=True)
class Settings(OptionSet):
    """Each setting, with its default first."""

    language: str = one_of("system", "es", "en")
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


class SettingsFile:
    """Keeps whatever it does not understand, so that a newer version finds its own settings again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.trouble: OSError | BadRecord | None = None
        self.entries = self._read()

    @property
    def settings(self) -> Settings:
        return Settings().changed_where_valid(self.entries)

    def store(self, changes: dict[str, Any]) -> None:
        """Raises OSError. It reads first, since another copy of the program may have written."""
        self.entries = {"format": FORMAT} | self.entries | self._read() | changes
        files.write(self.path, json.dumps(self.entries, indent=1) + "\n")

    def _read(self) -> dict[str, Any]:
        try:
            entries = read_json(files.read(self.path))
            if isinstance(entries, dict):
                return entries
            raise BadRecord("foreign", "these are not settings")
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, BadRecord) as error:
            self.trouble = error
            with contextlib.suppress(OSError):
                if self.path.is_file():
                    shutil.copyfile(self.path, self.path.with_name("settings.damaged.json"))
            return {}
