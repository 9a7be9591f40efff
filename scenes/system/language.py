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
_CHILEAN = {
    "escalera": "escala",
    "Escalera": "Escala",
    "un solo palo": "una sola pinta",
    "del mismo palo": "de la misma pinta",
    "cualquier palo": "cualquier pinta",
    "Palo": "Pinta",
}
_NOT_CHILEAN = re.compile(rf"\b({'|'.join(_CHILEAN)})(?=\b|(?<=era)s)")
_in_chile = False


@cache
def catalogue(language: str) -> dict[str, str]:
    files = sorted((ASSETS / "locale" / language).glob("*.po"))
    return {entry.msgid: entry.msgstr for path in files for entry in polib.pofile(path, encoding="utf-8")}


def speak(language: str) -> None:
    global _spoken
    _spoken = language


def use_chilean_words(wanted: bool) -> None:
    global _in_chile
    _in_chile = wanted


def spoken() -> str:
    return _spoken


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), "en")


def _(text: str, /, **values: object) -> str:
    """Translate, then fill in the {values}. A player's name is only ever a value, never the text."""
    if _spoken != "es":
        return text.format(**values)
    text = catalogue(_spoken).get(text) or text
    if _in_chile and not re.search(r"\bescala\b", text):  # One that has the word already explains it.
        text = _NOT_CHILEAN.sub(lambda found: _CHILEAN[found[1]], text)
    return _LETTER_CARD.sub(lambda found: _FEMININE[found[1]], text.format(**values))


def later(text: str) -> str:
    """Marks a text in a table for translation: `_` translates it when it is shown."""
    return text


def counted(number: int, one: str, many: str, /, **values: object) -> str:
    """Singular or plural, with the number as {n}."""
    return _(one if number == 1 else many, n=number, **values)
