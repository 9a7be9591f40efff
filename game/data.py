"""Checked reading of JSON data. Whatever is wrong, the ValueError names the key."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, cast

from game.cards import Card, Cards, read_cards

T = TypeVar("T")
Reader = Callable[[Any], T]
_REQUIRED: Any = object()
LARGEST = 10**6  # No count or score comes near it.


class BadValue(ValueError):
    """A value that cannot be used: where it lies, and why not, in a form that any language can put in words.

    `path` leads to it by keys, and by places in lists counted from 1. `cause` is one of the codes
    of docs/interface.md, and `facts` are what its sentence needs.
    """

    def __init__(self, message: str, cause: str = "impossible", *path: str | int, **facts: Any) -> None:
        super().__init__(message)
        self.cause, self.path, self.facts = cause, path, facts

    @classmethod
    def of(cls, error: ValueError) -> "BadValue":
        return error if isinstance(error, BadValue) else cls(str(error))

    def under(self, *path: str | int, prefix: str = "") -> "BadValue":
        """The same fault, as seen from the data that holds the value."""
        return BadValue(f"{prefix}{self}", self.cause, *path, *self.path, **self.facts)


class Fields:
    """A JSON object whose values are checked as they are taken."""

    def __init__(self, data: object, what: str = "it") -> None:
        if not isinstance(data, Mapping):
            raise BadValue(f"{what} must be an object with named keys", "not_object")
        self.data = data

    def get(self, key: str, read: Reader[T], default: Any = _REQUIRED) -> T:
        """An absent key and a null are the same."""
        value = self.data.get(key)
        if value is None:
            if default is _REQUIRED:
                raise BadValue(f"{key} is missing", "missing", key)
            return cast(T, default)
        try:
            return read(value)
        except ValueError as error:
            raise BadValue.of(error).under(key, prefix=f"{key}: ") from None


def require(condition: object, complaint: str, key: str = "") -> None:
    """`key` is the one at fault, if any one is."""
    if condition:
        return
    if key:
        raise BadValue(f"{key}: {complaint}", "impossible", key)
    raise BadValue(complaint)


def of_type(kind: type[T], name: str, cause: str = "impossible") -> Reader[T]:
    def read(value: object) -> T:
        if type(value) is not kind:
            raise BadValue(f"must be {name}", cause)
        return value

    return read


text = of_type(str, "text", "not_text")
flag = of_type(bool, "true or false", "not_flag")
integer = of_type(int, "a whole number", "not_number")
mapping: Reader[dict[str, Any]] = of_type(dict, "an object with named keys", "not_object")


def number(low: int = 0, high: int = LARGEST) -> Reader[int]:
    def read(value: object) -> int:
        if not low <= integer(value) <= high:
            raise BadValue(f"must be from {low} to {high}", "out_of_range", low=low, high=high)
        return integer(value)

    return read


def word(*words: T) -> Reader[T]:
    """One of these, as it is spelt or in lower case."""

    def read(value: object) -> T:
        for each in words:
            if text(value) in (each, str(each).lower()):
                return each
        message = f"{value!r:.40} is not one of {', '.join(map(str, words))}"
        raise BadValue(message, "not_a_choice", choices=words)

    return read


def nullable(read: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else read(value)


def list_of(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    def read_all(value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise BadValue("must be a list", "not_list")
        if length not in (None, len(value)):
            raise BadValue(f"must have {length} entries", "wrong_length", length=length)
        entries = []
        for place, entry in enumerate(value, 1):
            try:
                entries.append(read(entry))
            except ValueError as error:
                raise BadValue.of(error).under(place) from None
        return tuple(entries)

    return read_all


def cards(value: object) -> Cards:
    written = text(value)
    try:
        return read_cards(written)
    except ValueError as error:
        raise BadValue(str(error), "not_cards") from None


def card(value: object) -> Card:
    if len(cards(value)) != 1:
        raise BadValue("must be one card", "not_cards")
    return cards(value)[0]


def unnamed(deck: Cards, named: Iterable[Cards]) -> Cards:
    """The cards of the deck that a position does not name: they lie under its stock."""
    left = Counter(deck)
    for group in named:
        for each in group:
            if each not in left:
                raise BadValue(f"this game's deck has no {each}", "extra_card", card=str(each))
            if not left[each]:
                raise BadValue(f"one {each} too many", "extra_card", card=str(each))
            left[each] -= 1
    return tuple(left.elements())


def as_meant(value: Any, verbatim: tuple[str, ...] = ("name",)) -> Any:
    """Data from a file that a person may have edited: in lower case, with numbers and flags unquoted.

    What lies under a key of `verbatim` is left as it was written.
    """
    if isinstance(value, dict):
        entries = {key.strip().lower(): each for key, each in value.items()}
        return {key: each if key in verbatim else as_meant(each, verbatim) for key, each in entries.items()}
    if isinstance(value, list):
        return [as_meant(each, verbatim) for each in value]
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:  # Above it, digits are lost.
        return int(value)
    if not isinstance(value, str):
        return value
    written = value.strip().lower()
    if re.fullmatch(r"[-+]?[0-9]{1,100}", written):
        return int(written)
    return {"true": True, "false": False}.get(written, written)
