"""How a game's presets and house rules are put into words. Each game fills these in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.options import OptionSet
from game.rules import Rules
from scenes.system.language import N_, _

CLASSIC = "classic"
Values = dict[Any, tuple[str, str]]  # For each value its label, and the line that explains it.


class Preset(NamedTuple):
    """A preset's name and description."""

    name: str
    about: str
    region: str = ""  # Its country: the set-up begins with it there, and that catalogue is spoken under it.


class Wording(NamedTuple):
    """One house rule's name, and the words for each of its values, where {n} is the value."""

    name: str
    values: Values

    def labels(self) -> dict[Any, str]:
        return {value: _(label, n=value) for value, (label, _line) in self.values.items()}

    def explanation(self, value: object) -> str:
        _label, line = self.values[value]
        return _(line, n=value)


def numbers(line: str, *values: int) -> Values:
    return dict.fromkeys(values, ("{n}", line))


def yes_no(yes: str, no: str) -> Values:
    return {True: (N_("Yes"), yes), False: (N_("No"), no)}


@dataclass(frozen=True)
class RuleWords:
    """All of one game's presets and house rules."""

    rules: Rules[Any, Any, Any]
    presets: Mapping[str, Preset]
    house_rules: Mapping[str, Wording]
    groups: Mapping[str, Sequence[str]]  # The house rules under their headings, the common ones first.
    length: str  # The option that says how long a match is,
    lengths: Callable[[], dict[Any, str]]  # and the values of it that the set-up offers.

    def preset_of(self, country: str) -> str:
        """The first of that country."""
        return next(
            (name for name, preset in self.presets.items() if country and preset.region == country), CLASSIC
        )

    def in_force(self, options: OptionSet, *names: str) -> str:
        return " ".join(self.house_rules[name].explanation(getattr(options, name)) for name in names)

    def name(self, preset: str, options: OptionSet) -> str:
        name = _("Classic rules")
        if preset != CLASSIC:
            name = _("{place} rules", place=_(self.presets[preset].name))
        # A shorter or longer match is still played by the same rules.
        changes = options.differences(self.rules.presets[preset]) - {self.length}
        return _("{rules}, with changes", rules=name) if changes else name
