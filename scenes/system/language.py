"""Translation. English is written in the code; assets/locale/<language>/*.po holds the rest."""

import re
from functools import cache

import polib
import pygame

from scenes.system.paths import ASSETS

LANGUAGES = {"es": "Español", "en": "English"}
_spoken = "en"
# Spanish says "el 5♥" but "la Q♥", which no translation can know before its card is filled in.
_LETTER_CARD = re.compile(r"\b([Ee]l|al|del|un)(?= [JQK][♣♦♥♠])")
_FEMININE = {"el": "la", "El": "La", "al": "a la", "del": "de la", "un": "una"}


@cache
def catalogue(language: str) -> dict[str, str]:
    files = sorted((ASSETS / "locale" / language).glob("*.po"))
    return {entry.msgid: entry.msgstr for path in files for entry in polib.pofile(path, encoding="utf-8")}


def speak(language: str) -> None:
    global _spoken
    _spoken = language


def spoken() -> str:
    return _spoken


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), "en")


def _(text: str, /, **values: object) -> str:
    """Translate, then fill in the {values}. A player's name is only ever a value, never the text."""
    filled = (catalogue(_spoken).get(text) or text).format(**values)
    return _LETTER_CARD.sub(lambda found: _FEMININE[found[1]], filled) if _spoken == "es" else filled


def later(text: str) -> str:
    """Marks a text in a table for translation: `_` translates it when it is shown."""
    return text


def counted(number: int, one: str, many: str, /, **values: object) -> str:
    """Singular or plural, with the number as {n}."""
    return _(one if number == 1 else many, n=number, **values)
