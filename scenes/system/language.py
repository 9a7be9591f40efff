"""Translation by gettext. English is written in the code; assets/locale/<locale>/*.po holds the rest.

A regional catalogue, such as es_CL, holds only what differs from its language's. Each function translates
and then fills in the {values}, so what a player types is only ever a value, never the text.
"""

import gettext
import io
import os
import re
from functools import cache
from string import Formatter

import polib
import pygame

from scenes.system.paths import ASSETS

LANGUAGES = {"es": "Español", "en": "English"}
REGIONS = ("AR", "CL", "EC")  # Each has a catalogue. The further from the general one, the earlier.
LOCALES = ASSETS / "locale"
ARTICLES = ("the", "a", "to_the", "of_the")  # A translation may ask for a card with one: "{card:the}".
_language, _catalogue = "en", gettext.NullTranslations()


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Compiled as it is read, so the .po files are all there is to edit and to ship."""
    found = gettext.NullTranslations()
    if parts := [polib.pofile(path, encoding="utf-8") for path in sorted((LOCALES / locale).glob("*.po"))]:
        whole = polib.POFile()
        whole.metadata = parts[0].metadata
        whole.extend(entry for part in parts for entry in part)
        found = gettext.GNUTranslations(io.BytesIO(whole.to_binary()))
    language, _underscore, region = locale.partition("_")
    if region:
        found.add_fallback(catalogue(language))
    return found


def speak(language: str, region: str = "") -> None:
    global _language, _catalogue
    _language, _catalogue = language, catalogue(f"{language}_{region}" if region else language)


def spoken() -> str:
    return _language


def system_language() -> str:
    return next((language for language, _country in _preferred() if language in LANGUAGES), "en")


def system_country() -> str:
    """As "EC", or nothing if the system does not say."""
    return next((country.upper() for _language, country in _preferred() if country), "")


def _preferred() -> list[tuple[str, str]]:
    """Each language with its country. The environment comes first, in gettext's order, which SDL's is not."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    names = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    asked = [re.split("[.@]", name)[0].replace("-", "_").partition("_") for name in names if name]
    if asked:
        return [(language, country) for language, _underscore, country in asked]
    return [(each["language"], each.get("country") or "") for each in pygame.system.get_pref_locales()]


class _Lenient(Formatter):
    """A value that cannot agree as its text asks gets no article, or the last of the cases."""

    def format_field(self, value: object, form: str) -> str:
        try:
            return format(value, form)
        except (ValueError, KeyError, TypeError):
            last_case = "#" if form.lower() in ARTICLES else form.rpartition("|")[2]
            return last_case.replace("#", str(value))


def filled(text: str, /, **values: object) -> str:
    """A name that ends in an initial also ends its sentence, with no second full stop."""
    for name, value in values.items():
        if isinstance(value, str) and value.endswith("."):
            text = text.replace(f"{{{name}}}.", f"{{{name}}}")
    try:
        return text.format(**values)  # Many times faster, and texts are filled in every frame.
    except (ValueError, KeyError, TypeError):
        return _Lenient().format(text, **values)


def _(text: str, /, **values: object) -> str:
    return filled(_catalogue.gettext(text), **values) if text else ""


def pgettext(context: str, text: str, /, **values: object) -> str:
    """For an English text that translates in more than one way."""
    return filled(_catalogue.pgettext(context, text), **values)


def ngettext(one: str, many: str, number: int, /, **values: object) -> str:
    """Singular or plural, with the number as {n}."""
    return filled(_catalogue.ngettext(one, many, number), n=number, **values)


def N_(text: str) -> str:
    """Marks a text in a table for translation: `_` translates it when it is shown."""
    return text
