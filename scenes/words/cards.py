"""Cards in a line of text. The suit signs are drawn as pips: the fonts have none."""

from collections.abc import Iterable

from game.cards import JOKER, RANK_NAMES, Card
from scenes.system.language import _

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def card_name(card: Card) -> str:
    return _("joker") if card == JOKER else RANK_NAMES[card.rank] + SIGNS[card.suit]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))
