"""What a rulebook is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import Card
from game.options import OptionSet
from scenes.system.language import _
from scenes.words.options import RuleWords

BACK = "?"  # Among the cards of a group, one that lies face down.


class Group(NamedTuple):
    """Cards that lie together over a caption."""

    cards: str
    caption: str = ""
    lit: str = ""
    meld: str = ""  # The kind of meld that they make,
    wrong: bool = False  # or fail to make. After a played card: it does not fit them.
    played: bool = False  # It is played on the next group: it takes what is lit there, or joins the meld.
    award: str = ""  # What that play scores.
    stand_ins: Sequence[Card | None] = ()  # By place, the card that a joker stands for.


Figure = tuple[Group, ...]


class Passage(NamedTuple):
    """One idea, with its picture."""

    heading: str
    text: str = ""
    figure: Figure = ()


class Chapter(NamedTuple):
    """One page of the rulebook."""

    title: str
    passages: Sequence[Passage]
    intro: str = ""  # A chapter that has one is a list, set in two columns.


def play(card: str, onto: Group, award: str = "") -> Figure:
    return Group(card, _("You play"), played=True, award=award), onto


def backs(count: int, caption: str) -> Group:
    return Group(" ".join(BACK * count), caption)


def house_rules(words: RuleWords, options: OptionSet, *first: Passage) -> Chapter:
    values = vars(options)
    passages = [
        Passage(f"{_(rule.name)}: {rule.labels()[values[name]]}", rule.explanation(values[name]))
        for name, rule in words.house_rules.items()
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
