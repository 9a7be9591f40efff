"""Lists in a sentence. Spanish says "Lucho e Inés" and "7 u 8", where y or o would run into the next word."""

import re
from collections.abc import Iterable

from scenes.system.language import _, pgettext

_SOUNDS_I = re.compile("h?[ií](?![aeoáéó])", re.IGNORECASE)
_SOUNDS_O = re.compile(r"h?[oó]|8|11(?!\d)", re.IGNORECASE)


def all_of(items: Iterable[str]) -> str:
    *others, last = items
    if not others:
        return last
    if _SOUNDS_I.match(last):
        return pgettext("before an i", "{first} and {last}", first=", ".join(others), last=last)
    return _("{first} and {last}", first=", ".join(others), last=last)


def any_of(items: Iterable[str]) -> str:
    *others, last = items
    if not others:
        return last
    if _SOUNDS_O.match(last):
        return pgettext("before an o", "{first} or {last}", first=", ".join(others), last=last)
    return _("{first} or {last}", first=", ".join(others), last=last)


def against(sides: Iterable[str]) -> str:
    first, *others = sides
    return _("{first} against {second}", first=first, second=all_of(others)) if others else first
