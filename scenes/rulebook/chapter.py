"""What a rulebook is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from game.options import OptionSet
from scenes.system.language import _
from scenes.words.options import HOUSE_RULES, explanation, labels

BACK = "?"  # Among the cards of a group, one that lies face down.


class Group(NamedTuple):
    """Cards that lie together over a caption."""

    cards: str
    caption: str = ""
    lit: str = ""
    meld: str = ""  # The kind of meld that they make,
    wrong: bool = False  # or fail to make. After a played card: it does not fit them.
    played: bool = (
        False  # The card is played on the next group, and takes what is lit there or joins the meld.
    )
    award: str = ""  # What that play scores.


Figure = tuple[Group, ...]


class Passage(NamedTuple):
    heading: str
    text: str = ""
    figure: Figure = ()


class Chapter(NamedTuple):
    title: str
    passages: Sequence[Passage]
    intro: str = ""  # A chapter that has one is a list, set in two columns.


def play(card: str, onto: Group, award: str = "") -> Figure:
    return Group(card, _("You play"), played=True, award=award), onto


def backs(count: int, caption: str) -> Group:
    return Group(" ".join(BACK * count), caption)


def in_force(options: OptionSet, *names: str) -> str:
    return " ".join(explanation(name, getattr(options, name)) for name in names)


def house_rules(options: OptionSet, *first: Passage) -> Chapter:
    passages = [
        Passage(f"{_(HOUSE_RULES[name].name)}: {labels(name)[value]}", explanation(name, value))
        for name, value in vars(options).items()
        if name in HOUSE_RULES
    ]
    intro = _("These pages follow the values below. You can change any of them before a match.")
    return Chapter(_("House rules"), [*first, *passages], intro)


def rulings(*passages: Passage) -> Chapter:
    intro = _("Where accounts of the game are silent, this is what we have decided.")
    return Chapter(_("House rulings"), passages, intro)


def tip(heading: str, text: str, cards: str) -> Passage:
    return Passage(heading, text, (Group(cards),))


def tips(*passages: Passage) -> Chapter:
    return Chapter(_("Tips"), passages, _("A few habits that win games."))


def glossary(*passages: Passage) -> Chapter:
    return Chapter(_("Glossary"), passages, _("The words that you will hear at the table."))
