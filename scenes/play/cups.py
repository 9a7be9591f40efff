"""The cups' files, one each."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game import Match, data
from game.bots import Thinking, conclude
from game.cups import FORMAT, Cup, cup_id_of
from game.json_text import BadRecord, read_json
from game.record import read_format
from scenes.play.finder import Finder
from scenes.system import files

NOTE = "cup"  # A person's match carries its cup as it then stood, from which a damaged file is rebuilt.
_MOST_STAGES = _MOST_TABLES = 4


class Damage(NamedTuple):
    """A cup's file that could not be read."""

    path: Path
    error: OSError | BadRecord
    kept_as: Path | None = None
    rebuilt: bool = False


class CupFiles:
    """It reads a cup each time that it is asked, since another copy of the program may have written it."""

    def __init__(self, folder: Path, finder: Callable[[], Finder]) -> None:
        self.folder, self._finder = folder / "cups", finder
        self.unsaved: dict[str, Cup] = {}
        self._damage: dict[Path, Damage] = {}
        self._told: set[Damage] = set()

    def all(self) -> list[Cup]:
        return conclude(self.read_all())

    def read_all(self) -> Thinking[list[Cup]]:
        """The latest first."""
        ids, cups = set(self.unsaved), []
        with suppress(OSError):
            ids |= {path.stem for path in self.folder.glob("*.json")}
        for cup_id in ids:
            cups.append(self.find(cup_id))
            yield
        return sorted(filter(None, cups), key=lambda cup: (cup.began, cup.id), reverse=True)

    def find(self, cup_id: str) -> Cup | None:
        if cup_id in self.unsaved or not (cup_id.isascii() and cup_id.isalnum()):
            return self.unsaved.get(cup_id)
        path = self._path(cup_id)
        try:
            content = files.read_if_there(path)
            return None if content is None else _loads(content, cup_id)
        except (OSError, BadRecord) as error:
            if isinstance(error, BadRecord) and error.code != "newer":
                return self._mend(path, error)
            self._damage.setdefault(path, Damage(path, error))
            return None

    def untold(self) -> Damage | None:
        """Each damage is given once."""
        damage = next((each for each in self._damage.values() if each not in self._told), None)
        if damage:
            self._told.add(damage)
        return damage

    def enter(self, match: Match) -> None:
        """The result of any finished match: most are no cup's."""
        if (cup := self.find(cup_id_of(match.identity.id))) and (later := cup.entering(match)) != cup:
            self.unsaved[cup.id] = later

    def caught_up(self, cup: Cup) -> Cup:
        """With any result that is only in its match: the program may stop between the two files."""
        finder = self._finder()
        for fixture in cup.due:
            if found := finder.find(cup.match_id(fixture)):
                cup = cup.entering(found.match)
        return cup

    def write(self) -> None:
        """Raises OSError. What is not written stays in `unsaved`."""
        for cup in list(self.unsaved.values()):
            text = json.dumps(cup.as_data(), indent=1, ensure_ascii=False) + "\n"
            files.write(self._path(cup.id), text.encode(errors="replace"))
            del self.unsaved[cup.id]

    def _path(self, cup_id: str) -> Path:
        return self.folder / f"{cup_id}.json"

    def _mend(self, path: Path, error: BadRecord) -> Cup | None:
        try:
            kept_as = files.keep_damaged(path)
            cup = self._from_matches(path.stem)
            if cup:
                self.unsaved[cup.id] = cup
            else:
                path.unlink()
        except OSError:
            self._damage.setdefault(path, Damage(path, error))
            return None
        self._damage[path] = Damage(path, error, kept_as, cup is not None)
        return cup

    def _from_matches(self, cup_id: str) -> Cup | None:
        finder = self._finder()
        for stage in range(_MOST_STAGES, 0, -1):
            for table in range(1, _MOST_TABLES + 1):
                with suppress(ValueError):
                    if found := finder.find(f"cup-{cup_id}-{stage}-{table}"):
                        return self.caught_up(replace(Cup.read(found.match.notes.get(NOTE)), id=cup_id))
        return None


def fresh_id() -> str:
    return os.urandom(8).hex()


@lru_cache(maxsize=1024)
def _loads(content: bytes, cup_id: str) -> Cup:
    entries = data.as_meant(read_json(content), ("name", "id", "began"))
    if not isinstance(entries, dict):
        raise BadRecord("foreign", "this is not a cup")
    return read_format(entries | {"id": cup_id}, FORMAT, Cup.read)
