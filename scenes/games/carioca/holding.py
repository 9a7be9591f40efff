"""How a person has laid out the cards that they hold. It is kept in the match's notes."""

from collections import Counter
from typing import Any, NamedTuple

from game.cards import JOKER, KING, Card, Cards, read_cards, write_cards
from game.carioca.options import kinds_of
from game.carioca.view import View

ANY_MELD = "meld"  # The slot, after opening, for a new meld of either kind.
_SUIT_ORDER = ("S", "H", "C", "D", JOKER.suit)  # Black and red by turns.


def by_rank(card: Card) -> tuple[int, int]:
    return KING + 1 if card == JOKER else card.rank, _SUIT_ORDER.index(card.suit)


def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card.suit), card.rank


SORTS = {"rank": by_rank, "suit": by_suit}


def sort_of(note: Any) -> str:
    """The one of SORTS that holds, if any. It outlasts the round, as the rest of the note does not."""
    sort = note.get("sort") if isinstance(note, dict) else None
    return sort if isinstance(sort, str) and sort in SORTS else ""


def slots_of(view: View) -> tuple[str, ...]:
    if not view.opened[view.seat]:
        return kinds_of(view.contract)
    return (ANY_MELD,) if view.options.new_melds else ()


class Holding(NamedTuple):
    """A person's cards: those in the hand, in order, and those in each slot of the tray."""

    hand: Cards
    tray: tuple[Cards, ...]
    sort: str = ""  # While there is one, every card that comes to the hand finds its place.

    def as_note(self, view: View) -> dict[str, Any]:
        tray = [write_cards(cards) for cards in self.tray]
        return {"round": view.round, "hand": write_cards(self.hand), "tray": tray, "sort": self.sort}

    def in_order(self) -> "Holding":
        return self._replace(hand=tuple(sorted(self.hand, key=SORTS[self.sort]))) if self.sort else self


def holding_of(view: View, note: Any) -> Holding:
    """The view says what is held, and the note only where. Cards that it lacks join the hand."""
    try:
        groups = list(map(read_cards, [note["hand"], *note["tray"]])) if note["round"] == view.round else []
    except (KeyError, TypeError, AttributeError, ValueError):
        groups = []
    unplaced = Counter(view.hand)

    def still_held(cards: Cards) -> Cards:
        kept = []
        for card in cards:
            if unplaced[card] > 0:
                unplaced[card] -= 1
                kept.append(card)
        return tuple(kept)

    hand, *tray = (still_held(cards) for cards in (groups + [()] * 5)[: len(slots_of(view)) + 1])
    return Holding((*hand, *unplaced.elements()), tuple(tray), sort_of(note)).in_order()
