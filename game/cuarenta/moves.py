"""Cuarenta's one move, and its text."""

from dataclasses import dataclass
from functools import lru_cache

from game.cards import Card, Cards, in_order, write_cards
from game.moves import DEAL, Move, cards_of_move, unreadable


@dataclass(frozen=True, slots=True)
class Play(Move):
    """Play a card from the hand."""

    card: Card
    taken: Cards = ()  # Every table card taken, the run included, in order of rank.

    def __str__(self) -> str:
        return f"{self.card} x {write_cards(self.taken)}" if self.taken else str(self.card)


@lru_cache(maxsize=4096)
def read_move(text: str) -> Move:
    match text.lower().split():
        case ["deal"]:
            return DEAL
        case [card]:
            return Play(cards_of_move(card)[0])
        case [card, "x", *taken] if taken:
            return Play(cards_of_move(card)[0], in_order(cards_of_move(" ".join(taken))))
    raise unreadable(text)
