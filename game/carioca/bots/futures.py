"""A few thousand imagined futures of a round, one to each bit of an integer.

A set of futures is then one number, and "this card comes, and that one or a joker" is worked out for
all of them in two operations. Futures differ in which cards come and in how many turns they last.
"""

import math
from functools import cache, lru_cache

from game.bots import Thinking
from game.cards import JOKER, PACK, SUITS, Card, Cards
from game.carioca.bots.drafts import RANKS
from game.carioca.bots.reading import Reading
from game.carioca.melds import deck_of

TURNS = (1, 3, 6, 13)  # The lengths of future.
EACH = 768  # Futures of each length.
FUTURES = EACH * len(TURNS)
ALL = (1 << FUTURES) - 1
_OF_LENGTH = [((1 << EACH) - 1) << EACH * place for place in range(len(TURNS))]
_STEPS = 1000  # Chances are rounded to a multiple of one in this many.
_PRIMES = [number for number in range(2, 1000) if all(number % each for each in range(2, min(number, 32)))]

Arrivals = dict[Card, list[int]]  # The futures in which at least 0, 1, 2... of a card come.


def any_suit(rank: int) -> Card:
    """Stands in `Arrivals` for the cards of a rank."""
    return Card(rank, "")


def share(futures: int) -> float:
    return futures.bit_count() / FUTURES


def shares_by_length(futures: int) -> list[float]:
    return [(futures & those).bit_count() / EACH for those in _OF_LENGTH]


@cache
def _lateness(stream: int) -> bytes:
    """Multiples of a prime's root cover the cases more evenly than random numbers do."""
    stride = math.sqrt(_PRIMES[stream])
    waits = (future * stride % 1 / TURNS[future // EACH] for future in reversed(range(FUTURES)))
    return bytes(min(255, int(_STEPS * wait)) for wait in waits)


@lru_cache(maxsize=8192)
def _comes(stream: int, steps: int) -> int:
    """The futures in which a copy's lateness is under `steps`."""
    binary_digit = b"1" * steps + b"0" * (256 - steps)  # For each lateness.
    return int(_lateness(stream).translate(binary_digit), 2)


@cache
def _first_copies(packs: int) -> dict[Card, int]:
    """Each copy of a card has a stream of luck, numbered by its place in the deck."""
    deck = deck_of(packs)
    return {card: deck.index(card) for card in deck}


def _count(copies: list[int], most: int) -> list[int]:
    at_least = [ALL] + [0] * most
    for counted, copy in enumerate(copies, 1):
        for number in range(min(counted, most), 0, -1):
            at_least[number] |= at_least[number - 1] & copy
    return at_least


def arrivals(reading: Reading, fitting: Cards, sample: int) -> Thinking[Arrivals]:
    """Each `sample` is another set of futures."""
    copies: dict[Card, list[int]] = {}
    packs = reading.view.options.packs
    deck = deck_of(packs)
    for card, first in _first_copies(packs).items():
        steps = _STEPS * reading.rate(card, fitting)
        rates = [steps] * reading.live[card]
        if reading.returning:
            rates += [steps * reading.returning] * reading.buried[card]
        copies[card] = [
            _comes((copy + 29 * sample) % len(deck), min(round(rate), 255))
            for copy, rate in enumerate(rates, first)
        ]
        yield
    found = {card: _count(copies[card], packs) for card in PACK} | {JOKER: _count(copies[JOKER], 4)}
    for rank in RANKS:
        found[any_suit(rank)] = _count([copy for suit in SUITS for copy in copies[Card(rank, suit)]], 4)
    return found
