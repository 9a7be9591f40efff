"""The lines of assets/talk: a file for each voice. docs/talk.md gives the format."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scenes.system.language import filled, spoken
from scenes.system.paths import ASSETS
from scenes.words.cast import Seats
from scenes.words.names import name_of

FOLDER = ASSETS / "talk"
# The voices that are no character's own.
SAYINGS, ANYONE, PERSON = "sayings", "anyone", "person"
EVERY_GAME = "any"


class Line(NamedTuple):
    """Something that may be said."""

    spanish: str
    english: str  # Of a saying, only a gloss.
    voice: str
    detail: str  # The rank or the like that it needs, if any.

    def words(self, seats: Seats, speaker: int, hearer: int) -> tuple[str, str]:
        """In the language that is spoken, and any gloss. A saying is always in Spanish."""
        names = {"me": name_of(seats, speaker), "to": name_of(seats, hearer)}
        spanish, english = filled(self.spanish, **names), filled(self.english, **names)
        if spoken() == "es":
            return spanish, ""
        return (spanish, english) if self.voice == SAYINGS else (english, "")


@cache
def repertoire(voice: str, game: str) -> dict[str, list[Line]]:
    """By topic."""
    written = tomllib.loads((FOLDER / f"{voice}.toml").read_text(encoding="utf-8"))
    lines: dict[str, list[Line]] = {}
    for section in (EVERY_GAME, game):
        for key, pairs in written.get(section, {}).items():
            topic, _dash, detail = key.partition("-")
            lines.setdefault(topic, []).extend(Line(es, en, voice, detail) for es, en in pairs)
    return lines


def lines_for(voices: Sequence[str], game: str, topic: str, details: Sequence[str] = ()) -> Iterator[Line]:
    for voice in voices:
        yield from (line for line in repertoire(voice, game).get(topic, ()) if line.detail in ("", *details))
