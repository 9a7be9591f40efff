"""Finding a stored match by its id."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import Match
from game.record import BadRecord
from scenes.play.library import Library, ending_for, load
from scenes.play.slot import Slot


class Found(NamedTuple):
    """A match, and where it is kept."""

    match: Match
    path: Path


class Finder:
    """It goes by the files' names when it was made, and reads only the match that is asked for."""

    def __init__(self, library: Library, slots: list[Slot]) -> None:
        self._library, self._files = library, library.by_ending()
        self._unsaved = {
            slot.match.identity.id: Found(slot.match, slot.path)
            for slot in slots
            if slot.behind and slot.path
        }

    def begun(self, match_id: str) -> bool:
        return match_id in self._unsaved or ending_for(match_id) in self._files

    def finished(self, match_id: str) -> bool:
        if unsaved := self._unsaved.get(match_id):
            return unsaved.match.outcome is not None
        return any(folder == self._library.finished for folder, _name in self._places(match_id))

    def find(self, match_id: str) -> Found | None:
        """Of several copies the first that was finished, or else the latest. A damaged one is passed over."""
        if match_id in self._unsaved:
            return self._unsaved[match_id]
        for folder, name in self._places(match_id):
            with suppress(OSError, BadRecord):
                if (match := load(folder / name)).identity.id == match_id:
                    return Found(match, folder / name)
        return None

    def _places(self, match_id: str) -> list[tuple[Path, str]]:
        return self._files.get(ending_for(match_id), [])
