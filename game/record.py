"""The record: options, seed and moves. Saves, undo, replay and statistics all come from it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from game import data, first_release
from game.bots import LEVELS
from game.catalog import GAMES
from game.characters import LEVEL_OF
from game.data import BadValue, Fields
from game.json_text import MAX_BYTES, MAX_DEPTH, BadRecord, check_depth, check_size, fits, read_json

__all__ = [
    "FORMAT",
    "HUMAN",
    "MAX_BYTES",
    "MAX_DEPTH",
    "MAX_MOVES",
    "BadRecord",
    "Identity",
    "Record",
    "Replaced",
    "Seat",
    "damaged",
    "read_format",
    "read_json",
    "read_seat",
]

T = TypeVar("T")
FORMAT = 2  # The latest. A record is written in the earliest that can hold it.
MAX_MOVES = 100_000
HUMAN = "human"
_VERBATIM = ("name", "notes", "moves", "id", "began", "played", "branched_from", "repeats")


@dataclass(frozen=True)
class Seat:
    """Who plays a seat: a person, or a bot of some level."""

    name: str = ""
    level: str = HUMAN
    character: str = ""  # The id of the character who plays it, if one was chosen.

    @property
    def human(self) -> bool:
        return self.level == HUMAN

    @property
    def bot(self) -> str:
        """What `make_bot` is asked for, when the computer plays it."""
        return self.character or self.level

    def as_data(self) -> dict[str, str]:
        entries = {"name": self.name, "level": self.level}
        if self.character:
            entries["character"] = self.character
        return entries


def read_seat(value: object) -> Seat:
    seat = Fields(value, "a seat")
    name = seat.get("name", data.text, "")
    # Half a surrogate pair is valid JSON, but cannot be written as UTF-8.
    name = name.encode(errors="replace").decode()
    level, character = seat.get("level", data.word(HUMAN, *LEVELS)), seat.get("character", data.text, "")
    # A later version's character, or one left behind by a change of level, gives way to the level.
    return Seat(name, level, character if LEVEL_OF.get(character) == level else "")


class Replaced(NamedTuple):
    """A player who gave up a seat once the match had `until` moves."""

    seat: int
    until: int
    player: Seat

    def as_data(self) -> dict[str, Any]:
        return {"seat": self.seat, "until": self.until, **self.player.as_data()}


@dataclass(frozen=True)
class Identity:
    """Which match this is, and when it was played. The engine has no clock: its keeper fills this in."""

    id: str = ""  # A copy has the same.
    began: str = ""  # Times are in ISO 8601.
    played: str = ""
    order: int = 0  # Higher in a match played later, whatever the clock said.
    branched_from: str = ""  # The id of the match whose first moves it shares.
    repeats: str = ""  # The id of the match whose deals it plays again.

    def as_data(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value}

    @classmethod
    def read(cls, entries: dict[str, Any]) -> "Identity":
        """A spoilt value is left out: it is no reason to lose a match."""
        sound = (key.name for key in fields(cls) if type(entries.get(key.name)) is type(key.default))
        return cls(**{key: entries[key] for key in sound})


@dataclass
class Record:
    """A match as it is stored: how it began, who played it, and the text of each move."""

    game: str
    seats: tuple[Seat, ...]  # Those who play now.
    preset: str
    options: dict[str, Any]
    seed: int
    position: dict[str, Any] | None = None
    assisted: bool = False
    notes: dict[str, Any] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    identity: Identity = field(default_factory=Identity)
    replaced: tuple[Replaced, ...] = ()  # Oldest first.
    ended_early: bool = False

    @property
    def format(self) -> int:
        """1, unless the first release would misread it or call it damaged."""
        if self.replaced or self.ended_early:
            return 2
        known = first_release.knows(self.game, len(self.seats), self.preset, self.options, self.position)
        return 1 if known else 2

    @property
    def fingerprint(self) -> str:
        """Of who played what. A copy may differ in its notes and dates, and be marked as assisted."""
        bare = replace(self, assisted=False, notes={}, identity=Identity())
        entries = data.as_meant(bare._entries(), _VERBATIM)  # As its file is read.
        # Only what differs from the preset, so that a house rule added later changes no fingerprint.
        preset = GAMES[self.game].presets.get(self.preset) if self.game in GAMES else None
        usual = data.as_meant(preset.as_data()) if preset else {}
        entries["options"] = {
            name: value for name, value in entries["options"].items() if value != usual.get(name)
        }
        return sha256(json.dumps(entries, sort_keys=True).encode()).hexdigest()[:32]

    def dumps(self) -> str:
        """Raises BadRecord sooner than write what `loads` would refuse."""
        _check_length(self.moves)
        entries = self._entries()
        lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in entries.items())
        text = _escaped("{\n" + ",\n".join(lines) + "\n}\n")
        if not fits(text):
            text = _escaped(json.dumps(entries, ensure_ascii=False, separators=(",", ":")))
        check_size(text)
        check_depth(json.dumps([self.notes, self.position, self.options]))  # Nothing else can be deep.
        return text

    def _entries(self) -> dict[str, Any]:
        version, options, position = self.format, self.options, self.position
        if version == 1:
            options = first_release.options(self.game, options)
            if position and isinstance(position.get("options"), dict):
                position = position | {"options": first_release.options(self.game, position["options"])}
        entries = {
            "format": version,
            **self.identity.as_data(),
            "game": self.game,
            "seats": [seat.as_data() for seat in self.seats],
            "preset": self.preset,
            "options": options,
            "seed": self.seed,
            "position": position,
            "assisted": bool(self.assisted),
            "notes": self.notes,
            "moves": self.moves,
        }
        if self.replaced:
            entries["replaced"] = [each.as_data() for each in self.replaced]
        if self.ended_early:
            entries["ended_early"] = True
        return entries

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        """Checks its shape, but not yet its moves."""
        entries = data.as_meant(read_json(text), _VERBATIM)
        if not isinstance(entries, dict) or not {"format", "game", "moves"} & entries.keys():
            raise BadRecord("foreign", "this is not the record of a match")
        return read_format(entries, FORMAT, cls._read)

    @classmethod
    def _read(cls, entries: dict[str, Any]) -> "Record":
        record = Fields(entries)
        moves = record.get("moves", data.list_of(data.text))
        _check_length(moves)
        game, seats = record.get("game", data.text), record.get("seats", data.list_of(read_seat))

        def read_replaced(value: object) -> Replaced:
            seat = Fields(value).get("seat", data.number(0, len(seats) - 1))
            # Taking moves off the end of a file must not spoil it.
            until = min(Fields(value).get("until", data.number()), len(moves))
            return Replaced(seat, until, read_seat(value))

        replaced = record.get("replaced", data.list_of(read_replaced), ())
        return cls(
            game=game,
            seats=seats,
            preset=record.get("preset", data.text),
            options=record.get("options", data.mapping),
            seed=record.get("seed", data.integer),
            position=record.get("position", data.nullable(data.mapping), None),
            assisted=record.get("assisted", data.flag, False),
            notes=record.get("notes", data.mapping, {}),
            moves=list(moves),
            identity=Identity.read(entries),
            replaced=tuple(sorted(replaced, key=lambda each: each.until)),
            ended_early=record.get("ended_early", data.flag, False),
        )


def read_format(entries: dict[str, Any], latest: int, read: Callable[[dict[str, Any]], T]) -> T:
    """What a stored file holds, if it is of a format that is known. Raises BadRecord."""
    try:
        if (version := Fields(entries).get("format", data.number(1))) > latest:
            raise BadRecord("newer", f"format {version} needs a newer Sobremesa", str(version))
        return read(entries)
    except BadValue as error:
        raise damaged(error) from None


def damaged(error: ValueError) -> BadRecord:
    fault = BadValue.of(error)
    if not fault.path:  # Only a position's cards can be wrong with no one key at fault.
        fault = fault.under("position")
    return BadRecord("damaged", f"the record is damaged: {fault}", str(fault.path[0]), fault)


def _check_length(moves: list[str] | tuple[str, ...]) -> None:
    if len(moves) > MAX_MOVES:
        raise BadRecord("too_long", f"a record holds at most {MAX_MOVES:,} moves")


def _escaped(text: str) -> str:
    """Half a surrogate pair, as `notes` may hold, goes back to being a JSON escape."""
    return text.encode(errors="backslashreplace").decode()
