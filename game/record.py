"""The record: options, seed and moves. Saves, undo, replay and statistics all come from it."""

import json
import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from game import data
from game.bots import LEVELS
from game.characters import LEVEL_OF
from game.data import Fields

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_MOVES = 100_000
MAX_DEPTH = 20
HUMAN = "human"


class BadRecord(ValueError):
    """`code` is one of too_large, too_long, too_deep, empty, cut_short, foreign, newer, damaged, bad_move."""

    def __init__(self, code: str, message: str, place: str = "") -> None:
        super().__init__(code, message, place)
        self.code = code
        self.place = place  # The line, key or move at fault, in no language.

    def __str__(self) -> str:
        return str(self.args[1])


@dataclass(frozen=True)
class Seat:
    """Who plays a seat: a person, or a bot of some level."""

    name: str = ""
    level: str = HUMAN
    character: str = ""  # The id of the character who plays it, if one was chosen.

    @property
    def human(self) -> bool:
        return self.level == HUMAN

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


@dataclass
class Record:
    game: str
    seats: tuple[Seat, ...]
    preset: str
    options: dict[str, Any]
    seed: int
    position: dict[str, Any] | None = None
    assisted: bool = False
    notes: dict[str, Any] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)

    def dumps(self) -> str:
        entries = {"format": FORMAT, **vars(self), "seats": [seat.as_data() for seat in self.seats]}
        lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in entries.items())
        # Only `notes` can still hold half a surrogate pair: it goes back to being a JSON escape.
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace").decode()

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        """Checks its shape, but not yet its moves."""
        entries = read_json(text)
        if not isinstance(entries, dict) or not {"format", "game", "moves"} & entries.keys():
            raise BadRecord("foreign", "this is not the record of a match")
        record = Fields(entries)
        try:
            version = record.get("format", data.number(1))
            if version > FORMAT:
                raise BadRecord("newer", f"format {version} needs a newer Sobremesa", str(version))
            moves = record.get("moves", data.list_of(data.text))
            if len(moves) > MAX_MOVES:
                raise BadRecord("too_long", f"a record holds at most {MAX_MOVES:,} moves")
            return cls(
                game=record.get("game", data.text),
                seats=record.get("seats", data.list_of(read_seat)),
                preset=record.get("preset", data.text),
                options=record.get("options", data.mapping),
                seed=record.get("seed", data.integer),
                position=record.get("position", data.nullable(data.mapping), None),
                assisted=record.get("assisted", data.flag, False),
                notes=record.get("notes", data.mapping, {}),
                moves=list(moves),
            )
        except BadRecord:
            raise
        except ValueError as error:
            raise damaged(error) from None


def damaged(error: ValueError) -> BadRecord:
    key = re.search(r"^\w+(?=:| is missing)|\b(players|option)\b", str(error))
    # Only a position's cards can be wrong with no one key at fault.
    return BadRecord("damaged", f"the record is damaged: {error}", key[0] if key else "position")


def read_json(text: str | bytes) -> Any:
    """JSON as any editor may have saved it, within the limits."""
    if not isinstance(text, str | bytes):
        raise BadRecord("foreign", "a record is text")
    if len(text) > MAX_BYTES or (isinstance(text, str) and len(text.encode(errors="replace")) > MAX_BYTES):
        raise BadRecord("too_large", f"a record is at most {MAX_BYTES // 10**6} MB")
    text = (text if isinstance(text, str) else _decoded(text)).lstrip("\ufeff").strip()
    if not text.strip("\0"):
        raise BadRecord("empty", "the record is empty")
    if not text.startswith(("{", "[")):
        raise BadRecord("foreign", "this is not the record of a match")
    depths = _depths(text)
    if max(depths) > MAX_DEPTH:
        raise BadRecord("too_deep", f"a record is nested at most {MAX_DEPTH} deep")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        ran_out = error.pos == len(text) or error.msg.startswith("Unterminated") or not text.endswith("}")
        if depths[-1] > 0 and ran_out:
            raise BadRecord("cut_short", "the record is cut short") from None
        raise BadRecord("damaged", f"the record is damaged: {error}", f"#{error.lineno}") from None
    except ValueError:
        raise BadRecord("damaged", "the record is damaged: a number has thousands of digits") from None


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        # Older Windows editors save in their own code page. A file cut in mid-letter ends up here too.
        wide = json.detect_encoding(raw) in ("utf-16", "utf-16-le", "utf-16-be")
        return raw.decode(json.detect_encoding(raw) if wide else "cp1252", errors="replace")


def _depths(text: str) -> list[int]:
    """The nesting after each bracket, found without recursion."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    return list(accumulate(1 if sign in "[{" else -1 for sign in re.findall(r"[][{}]", outside_strings)))
