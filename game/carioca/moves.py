"""Carioca's moves, and their text."""

from dataclasses import dataclass
from functools import lru_cache

from game.cards import Card, Cards, write_cards
from game.moves import DEAL, Move, cards_of_move, unreadable

LOW, HIGH = "low", "high"


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Begin the turn with the top card of the stock."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Begin the turn with the top discard."""

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Open(Move):
    """Lay the whole contract down."""

    melds: tuple[Cards, ...]

    def __str__(self) -> str:
        return "open " + " / ".join(map(write_cards, self.melds))


@dataclass(frozen=True, slots=True)
class NewMeld(Move):
    """Lay down a meld beyond the contract."""

    cards: Cards

    def __str__(self) -> str:
        return f"meld {write_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class Add(Move):
    """Put a card into the meld of that number."""

    card: Card
    meld: int
    end: str | None = None

    def __str__(self) -> str:
        return f"add {self.card} {self.meld} {self.end or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """Put a card in the place of the joker that stands for it."""

    card: Card
    meld: int
    end: str | None = None  # Where the joker moves to, unless it goes to the hand.

    def __str__(self) -> str:
        return f"swap {self.card} {self.meld} {self.end or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class Discard(Move):
    """End the turn."""

    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


DRAW, TAKE = Draw(), Take()


@lru_cache(maxsize=4096)
def read_move(text: str) -> Move:
    match text.lower().split():
        case ["deal"]:
            return DEAL
        case ["draw"]:
            return DRAW
        case ["take"]:
            return TAKE
        case ["discard", card]:
            return Discard(cards_of_move(card)[0])
        case ["open", *words] if words:
            return Open(tuple(map(cards_of_move, " ".join(words).split("/"))))
        case ["meld", *words] if words:
            return NewMeld(cards_of_move(" ".join(words)))
        case ["add" | "swap" as verb, card, meld] if _is_number(meld):
            return (Add if verb == "add" else Swap)(cards_of_move(card)[0], int(meld))
        case ["add" | "swap" as verb, card, meld, "low" | "high" as end] if _is_number(meld):
            return (Add if verb == "add" else Swap)(cards_of_move(card)[0], int(meld), end)
    raise unreadable(text)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 6
