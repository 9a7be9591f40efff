"""The sets of house rules that a family has saved under a name. They are kept among the settings."""

from contextlib import suppress
from typing import Any, NamedTuple

from game import data, names
from game.catalog import rules_of
from game.options import OptionSet
from scenes.play.storage import Storage


class OurRules(NamedTuple):
    """A preset with its changes, and what the family calls it."""

    name: str
    preset: str
    options: OptionSet


class RuleShelf:
    """One game's saved sets. An entry that cannot be read is passed over, and stays in the file."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._storage, self._rules, self._key = storage, rules_of(game), f"{game}_rules"
        self.sets = self._read()

    def find(self, name: str) -> OurRules | None:
        return next((each for each in self.sets if names.key(each.name) == names.key(name)), None)

    def name_of(self, preset: str, options: OptionSet) -> str:
        """What the family calls these rules, if anything. A preset with no change keeps its own name."""
        if options == self._rules.presets[preset]:
            return ""
        return next((each.name for each in self.sets if (each.preset, each.options) == (preset, options)), "")

    def save(self, rules: OurRules) -> None:
        """In place of any of that name."""
        entry = {"name": names.tidy(rules.name), "preset": rules.preset, "options": rules.options.as_data()}
        self._store([*self._entries_but(rules.name), entry])

    def forget(self, name: str) -> None:
        self._store(self._entries_but(name))

    def _entries(self) -> list[Any]:
        stored = self._storage.recall(self._key)
        return stored if isinstance(stored, list) else []

    def _entries_but(self, name: str) -> list[Any]:
        def is_it(rules: OurRules | None) -> bool:
            return rules is not None and names.key(rules.name) == names.key(name)

        return [entry for entry in self._entries() if not is_it(self._parse(entry))]

    def _store(self, entries: list[Any]) -> None:
        self._storage.remember(**{self._key: entries})
        self.sets = self._read()

    def _read(self) -> list[OurRules]:
        return [rules for entry in self._entries() if (rules := self._parse(entry))]

    def _parse(self, entry: object) -> OurRules | None:
        with suppress(ValueError):
            fields = data.Fields(data.as_meant(entry))
            preset = fields.get("preset", data.word(*self._rules.presets))
            options = self._rules.presets[preset].changed_where_valid(fields.get("options", data.mapping, {}))
            return OurRules(fields.get("name", data.text), preset, options)
        return None
