"""Drafts a country's form of a Spanish text, by the words of regions.toml."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_PLAIN = str.maketrans("áéíóú", "aeiou")
_STRESSED = {"ar": "á", "er": "é", "ir": "í"}
# "Juega" is an order or a third person, which only the English can tell.
_ENGLISH_ORDER = re.compile(
    r"(^(?=[A-Z])|[.!?:,;] |\n|\b([Tt]hen|[Oo]r|[Aa]nd|[Ff]irst|so|Please) )"
    r"(?i:add|be|capture|choose|clear|click|close|collect|count|discard|do|drag|draw|end|fill|find|finish"
    r"|get|give|hold|keep|lay|lead|learn|leave|let|look|make|match|mind|move|open|pick|play|point|press|put"
    r"|see|shed|start|take|try|turn|use|wait|watch|win|work|write)\b"
)
_CLAUSE = r"(?:^|(?<=[.!?:,;] )|(?<=[\n¡])|(?<=\b[yo] )|(?<=\bdespués )|(?<=\bprimero )|(?<=\basí que ))"
# These are nouns too, and are taken for verbs only after a word that no noun follows.
_NOUNS = "ayudas|bajas|cuentas|dudas|ganas|juntas|llenas|marcas|muestras|pruebas|sueltas|sumas|tomas"
_VERB = rf"(?:(?!{_NOUNS})|^(?=ganas)|(?<=\b(?:si|no|te|lo) )|(?<=\b(?:que|vos|así) )|(?<=\by )(?=ganas))"


def _swap(text: str, pattern: str, new: Callable[[re.Match[str]], str]) -> str:
    def capitalised(found: re.Match[str]) -> str:
        word = new(found)
        return word[0].upper() + word[1:] if found[0][0].isupper() else word

    return re.sub(rf"{pattern}\b", capitalised, text, flags=re.IGNORECASE)


def _swap_words(text: str, words: dict[str, str]) -> str:
    for old, new in words.items():
        text = _swap(text, rf"\b(?:{old})", lambda found: found.expand(new))  # noqa: B023
    return text


@cache
def _orders(region: str) -> dict[str, str]:
    """For each verb, tú's imperative and vos's: "juega" and "jugá"."""
    verbs: dict[str, Any] = dict(_TABLES[region].get("verbs", {}))
    for verb in verbs.pop("regular", "").split():
        verbs[verb] = verb[:-2] + ("a" if verb.endswith("ar") else "e")
    return {third: verb[:-2] + _STRESSED[verb[-2:]] for verb, third in verbs.items()}


def _with_vos(text: str, orders: dict[str, str], ordering: bool) -> str:
    def with_pronoun(found: re.Match[str]) -> str:
        order = orders.get(found[1].lower().translate(_PLAIN))
        return order.translate(_PLAIN) + found[2] if order else found[0]

    verbs = "|".join(orders)
    text = _swap(text, rf"\b{_VERB}({verbs})s", lambda found: orders[found[1].lower()] + "s")
    text = _swap(text, r"\b(\w*[áéíóú]\w*?[ae])(te|me|nos|l[aeo]s?)", with_pronoun)
    if ordering:
        text = _swap(text, rf"{_CLAUSE}({verbs})(?! quien)", lambda found: orders[found[1].lower()])
    return text


def localised(text: str, region: str, english: str = "", source: str = "") -> str:
    """The text itself, if it needs no change."""
    table = _TABLES[region]
    for cue, words in table.get("when", {}).items():
        if re.search(cue, f"{english} {source}"):
            text = _swap_words(text, words)
    text = _swap_words(text, table["always"])
    if orders := _orders(region):
        text = _with_vos(text, orders, ordering=bool(_ENGLISH_ORDER.search(english)))
    return text
