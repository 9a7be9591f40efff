"""Cards, and their text: `AS 7H 10D QC *`."""

from collections.abc import Iterable
from typing import NamedTuple

SUITS = "CDHS"
RANK_NAMES = ("*", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Card(NamedTuple):
    """A playing card: rank 1 (ace) to 13 (king), and a letter of SUITS. Cards sort by rank."""

    rank: int
    suit: str

    def __repr__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit


Cards = tuple[Card, ...]

JOKER = Card(0, "")
PACK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
_BY_NAME = {str(card): card for card in (*PACK, JOKER)}


def read_card(text: str) -> Card:
    card = _BY_NAME.get(text.upper()) if text.isascii() else None
    if card is None:
        raise ValueError(f"{text[:12]!r} is not a card")
    return card


def read_cards(text: str) -> Cards:
    return tuple(map(read_card, text.split()))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """`cards` less one copy for each card of `gone`. Raises ValueError if one is not there."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
