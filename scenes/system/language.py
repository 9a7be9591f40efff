"""Translation. English is written in the code; assets/locale/<language>/*.po holds the rest."""

from functools import cache

import polib
import pygame

from scenes.system.paths import ASSETS

LANGUAGES = {"es": "Español", "en": "English"}
_spoken = "en"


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
    return (catalogue(_spoken).get(text) or text).format(**values)


def later(text: str) -> str:
    """Marks a text in a table for translation: `_` translates it when it is shown."""
    return text


def counted(number: int, one: str, many: str, /, **values: object) -> str:
    """Singular or plural, with the number as {n}."""
    return _(one if number == 1 else many, n=number, **values)
