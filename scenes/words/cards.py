"""Cards in a line of text. The suit signs are drawn as pips: the fonts have none."""

from collections.abc import Iterable
from functools import lru_cache

from game.cards import JACK, JOKER, RANK_NAMES, Card, Cards
from scenes.system.language import _, pgettext

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class CardName(str):
    """A card's name, which a translation can ask for with its article: "Botar {card:the}".

    Spanish says "el 5♥" but "la Q♥", and a sentence cannot know which until its card is filled in.
    The forms are those of `ARTICLES`, and `The` begins a sentence.
    """

    court: bool

    def __format__(self, form: str) -> str:
        if not form:
            return str(self)
        articles = _court_articles() if self.court else _number_articles()
        article = articles[form.lower()]
        return f"{article.capitalize() if form.istitle() else article} {self}"


class CardRow(str):
    """Several cards' names. They take no article, so "{cards:the}" suits one card or many."""

    def __format__(self, form: str) -> str:
        return str(self)


def _number_articles() -> dict[str, str]:
    return {
        "the": pgettext("before a number card", "the"),
        "a": pgettext("before a number card", "a"),
        "to_the": pgettext("before a number card", "to the"),
        "of_the": pgettext("before a number card", "of the"),
    }


def _court_articles() -> dict[str, str]:
    return {
        "the": pgettext("before J, Q or K", "the"),
        "a": pgettext("before J, Q or K", "a"),
        "to_the": pgettext("before J, Q or K", "to the"),
        "of_the": pgettext("before J, Q or K", "of the"),
    }


def card_name(card: Card) -> CardName:
    name = CardName(_("joker") if card == JOKER else RANK_NAMES[card.rank] + SIGNS[card.suit])
    name.court = card.rank >= JACK
    return name


def card_names(cards: Iterable[Card], between: str = " ") -> str:
    return _joined(tuple(cards), between, _("joker"))


@lru_cache(maxsize=256)
def _joined(cards: Cards, between: str, joker: str) -> str:
    """Every meld on the table is named in every frame, as its control's label."""
    if len(cards) == 1:
        return card_name(cards[0])
    return CardRow(between.join(joker if card == JOKER else card_name(card) for card in cards))
