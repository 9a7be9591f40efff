"""Words that agree with whoever they are said of, or said to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from scenes.system.language import ARTICLES

MASCULINE, FEMININE, PLURAL, NONE, YOU = TRAITS = ("m", "f", "pl", "none", "you")
_GENDERS = {"masculine": MASCULINE, "feminine": FEMININE}


class Case(NamedTuple):
    """Some words, and the traits of those whom they suit."""

    traits: frozenset[str]
    words: str


def cases(form: str) -> list[Case]:
    parts = (case.rpartition("=") for case in form.split("|"))
    return [Case(frozenset(traits.split()), words) for traits, _equals, words in parts]


class Name(str):
    """One name or several, for which a text can choose its words: "{who:m=Listo|f=Lista|Ya está}".

    The first case whose traits all hold is taken, and # in it stands for the name. The last case has no
    traits: it is for those whose gender is not known.
    """

    traits: frozenset[str]

    def __new__(cls, text: str, traits: Iterable[str] = ()) -> Self:
        name = super().__new__(cls, text)
        name.traits = frozenset(traits)
        return name

    def __format__(self, form: str) -> str:
        if not form:
            return str(self)
        if form.lower() in ARTICLES:
            raise ValueError(f"{self!r} takes no article")
        return next(case.words for case in cases(form) if case.traits <= self.traits).replace("#", self)


def person(name: str, address: str, you: bool = False) -> Name:
    """`address` is one of the household's ADDRESSES."""
    traits = {_GENDERS[address]} if address in _GENDERS else set()
    return Name(name, traits | {YOU} if you else traits)


def group(text: str, names: Sequence[Name]) -> Name:
    """As Spanish has it: feminine if all are, and masculine if one is."""
    traits = {trait for name in names for trait in name.traits}
    if not all(FEMININE in name.traits for name in names):
        traits.discard(FEMININE)
    return Name(text, traits | {PLURAL} if len(names) > 1 else traits)


def amount(number: int) -> Name:
    """For a sentence with several numbers, where `ngettext` takes one: "{outs:pl=# cartas|una carta}"."""
    return Name(str(number), {0: (NONE, PLURAL), 1: ()}.get(number, (PLURAL,)))
