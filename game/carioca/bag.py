"""A bag (multiset) of cards packed into one integer, for searches that try thousands of melds on a hand.

Each kind of card has four bits: three count its copies, and the top one is a guard. Taking a meld out is
then one subtraction, and a guard that is borrowed from shows that a card was lacking.
"""

from collections.abc import Iterable

from game.cards import JOKER, PACK, Card

_GUARD = 0b1000
_ONE = {card: 1 << 4 * place for place, card in enumerate((JOKER, *PACK))}
_ONE_OF_EACH = sum(_ONE.values())
_GUARDS = _GUARD * _ONE_OF_EACH

Bag = int
CardSet = int  # Guard bits alone, so `&`, `|` and `bit_count` are those of sets.


def packed(cards: Iterable[Card]) -> Bag:
    return sum(map(_ONE.__getitem__, cards))


def holds(bag: Bag, part: Bag) -> bool:
    """Whether `part` can be subtracted."""
    return ((bag | _GUARDS) - part) & _GUARDS == _GUARDS


def at_least(copies: int, bag: Bag) -> CardSet:
    """The cards of which the bag has that many."""
    return ((bag | _GUARDS) - copies * _ONE_OF_EACH) & _GUARDS


def card_set(cards: Iterable[Card]) -> CardSet:
    return _GUARD * packed(set(cards))
