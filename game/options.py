"""House rules, and settings too: a frozen dataclass whose fields describe their own values."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self, TypeVar

from game.data import BadValue, as_meant

T = TypeVar("T")


def one_of(default: T, *others: T) -> T:
    """An option with a few values. The first is the default."""
    choices = (default, *others)

    def read(value: object) -> T:
        for choice in choices:
            if value == choice and type(value) is type(choice):
                return choice
        raise BadValue(f"must be one of {', '.join(map(repr, choices))}", "not_a_choice", choices=choices)

    return field(default=default, metadata={"choices": choices, "read": read})


def read_by(read: Callable[[object], T], default: T) -> T:
    """An option with too many values to list. `read` checks one, or raises ValueError."""
    return field(default=default, metadata={"choices": (), "read": read})


@dataclass(frozen=True)
class OptionSet:
    """A set of named choices, each of which checks its own value."""

    @classmethod
    def choices(cls) -> dict[str, tuple[Any, ...]]:
        return {rule.name: rule.metadata["choices"] for rule in fields(cls)}

    def changed(self, changes: Mapping[str, Any]) -> Self:
        if not isinstance(changes, Mapping):
            raise BadValue("options must map names to values", "not_object", "options")
        readers = {rule.name: rule.metadata["read"] for rule in fields(self)}
        values = {}
        for name, value in changes.items():
            if name not in readers:
                message = f"unknown option {name!r:.40}: choose from {', '.join(readers)}"
                raise BadValue(message, "unknown_key", "option", name)
            try:
                values[name] = readers[name](value)
            except ValueError as error:
                raise BadValue.of(error).under("option", name, prefix=f"option {name} ") from None
        return replace(self, **values)

    def changed_where_valid(self, changes: Mapping[str, Any]) -> Self:
        """One bad value falls back alone."""
        options = self
        for name, value in changes.items():
            with suppress(ValueError):
                options = options.changed({name: value})
        return options

    def changed_as_meant(self, entries: Mapping[str, Any]) -> tuple[Self, list[BadValue]]:
        """From a file that a person may have edited; and the bad values. Other keys are passed over."""
        options, faults = self, []
        for key, value in entries.items():
            name = key.strip().lower()
            if name in vars(self) and value is not None:
                try:
                    options = options.changed({name: self._as_spelt(name, as_meant(value))})
                except ValueError as error:
                    faults.append(BadValue.of(error))
        return options, faults

    def _as_spelt(self, name: str, meant: object) -> object:
        """A choice that has capitals gets them back."""
        words = (each for each in self.choices()[name] if isinstance(each, str))
        return next((word for word in words if word.lower() == meant), meant)

    def differences(self, other: Self) -> set[str]:
        return {name for name, value in vars(self).items() if value != getattr(other, name)}

    def as_data(self) -> dict[str, Any]:
        return {name: list(value) if type(value) is tuple else value for name, value in vars(self).items()}
