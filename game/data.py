"""Checked reading of JSON data. Whatever is wrong, the ValueError names the key."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, cast

from game.cards import Card, Cards, read_cards

T = TypeVar("T")
Reader = Callable[[Any], T]
_REQUIRED: Any = object()
LARGEST = 10**6  # No count or score comes near it.


class Fields:
    def __init__(self, data: object, what: str = "it") -> None:
        if not isinstance(data, Mapping):
            raise ValueError(f"{what} must be an object with named keys")
        self.data = data

    def get(self, key: str, read: Reader[T], default: Any = _REQUIRED) -> T:
        """An absent key and a null are the same."""
        value = self.data.get(key)
        if value is None:
            if default is _REQUIRED:
                raise ValueError(f"{key} is missing")
            return cast(T, default)
        try:
            return read(value)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def of_type(kind: type[T], name: str) -> Reader[T]:
    def read(value: object) -> T:
        if type(value) is not kind:
            raise ValueError(f"must be {name}")
        return value

    return read


text = of_type(str, "text")
flag = of_type(bool, "true or false")
integer = of_type(int, "a whole number")
mapping: Reader[dict[str, Any]] = of_type(dict, "an object with named keys")


def number(low: int = 0, high: int = LARGEST) -> Reader[int]:
    def read(value: object) -> int:
        require(low <= integer(value) <= high, f"must be from {low} to {high}")
        return integer(value)

    return read


def word(*words: T) -> Reader[T]:
    def read(value: Any) -> T:
        require(text(value) in words, f"{value!r:.40} is not one of {', '.join(map(str, words))}")
        return words[words.index(value)]

    return read


def nullable(read: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else read(value)


def list_of(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    def read_all(value: Any) -> tuple[T, ...]:
        require(isinstance(value, list | tuple), "must be a list")
        require(length in (None, len(value)), f"must have {length} entries")
        return tuple(map(read, value))

    return read_all


def cards(value: object) -> Cards:
    return read_cards(text(value))


def card(value: object) -> Card:
    require(len(cards(value)) == 1, "must be one card")
    return cards(value)[0]


def unnamed(deck: Cards, named: Iterable[Cards]) -> Cards:
    """The cards of the deck that a position does not name: they lie under its stock."""
    left = Counter(deck)
    for group in named:
        for each in group:
            require(each in left, f"this game's deck has no {each}")
            require(left[each], f"one {each} too many")
            left[each] -= 1
    return tuple(left.elements())
