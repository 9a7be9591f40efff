"""JSON as any editor, and any person, may have saved it, within limits that keep reading quick."""

import json
import re
from itertools import accumulate
from typing import Any

from game.data import BadValue

MAX_BYTES = 2_000_000
MAX_DEPTH = 20

_SLIPS = re.compile(
    r"""
      (?:"(?:[^"\\]++|\\.)*+"?(?:,[ ](?="))?)++  # Texts are passed over: nothing within one is a slip.
    | [“”](?P<curly>[^"“”\n]*)["“”]
    | (?P<comment>//.*)
    | (?P<comma>,)(?=(?:\s|//.*)*+[]}])
    | (?P<constant>true|false|null)
    """,
    re.VERBOSE | re.IGNORECASE,
)


class BadRecord(ValueError):
    """A file that is refused.

    `code` is one of too_large, too_long, too_deep, empty, cut_short, foreign, newer, damaged, bad_move.
    With the last two, `fault` says more.
    """

    def __init__(self, code: str, message: str, place: str = "", fault: BadValue | None = None) -> None:
        super().__init__(code, message, place)
        self.code = code
        self.place = place  # The line, key or move at fault, in no language.
        self.fault = fault

    def __str__(self) -> str:
        return str(self.args[1])


def read_json(text: str | bytes) -> Any:
    """Raises BadRecord."""
    if not isinstance(text, str | bytes):
        raise BadRecord("foreign", "a record is text")
    check_size(text)
    text = (text if isinstance(text, str) else _decoded(text)).lstrip("\ufeff")
    text = _SLIPS.sub(_mend, text)
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    text = text.strip()
    if not text.strip("\0"):
        raise BadRecord("empty", "the record is empty")
    if not text.startswith(("{", "[")):
        raise BadRecord("foreign", "this is not the record of a match")
    check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        ran_out = error.pos == len(text) or error.msg.startswith("Unterminated") or not text.endswith("}")
        if _depths(text)[-1] > 0 and ran_out:
            raise BadRecord("cut_short", "the record is cut short") from None
        line = blank_lines + error.lineno
        fault = BadValue(error.msg, "syntax", line=line, column=error.colno)
        raise BadRecord("damaged", f"the record is damaged: {error}", f"#{line}", fault) from None
    except ValueError:
        fault = BadValue("a number has thousands of digits", "huge_number")
        raise BadRecord("damaged", f"the record is damaged: {fault}", "", fault) from None


def fits(text: str | bytes) -> bool:
    if len(text) > MAX_BYTES:
        return False
    return isinstance(text, bytes) or len(text.encode(errors="replace")) <= MAX_BYTES


def check_size(text: str | bytes) -> None:
    if not fits(text):
        raise BadRecord("too_large", f"a record is at most {MAX_BYTES // 10**6} MB")


def check_depth(text: str) -> None:
    if max(_depths(text)) > MAX_DEPTH:
        raise BadRecord("too_deep", f"a record is nested at most {MAX_DEPTH} deep")


def _mend(slip: re.Match[str]) -> str:
    """With as many characters as it had, so that a later fault keeps its line and column."""
    match slip.lastgroup:
        case "curly":
            return f'"{slip["curly"]}"'
        case "comma" | "comment":
            return " " * len(slip[0])
        case "constant":
            return slip[0].lower()
    return slip[0]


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
