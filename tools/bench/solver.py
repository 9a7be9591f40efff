"""The search for an opening in 13 cards, under every contract, in processor time."""

from collections.abc import Iterator
from random import Random

from game.cards import JOKER, SUITS, Card, Cards, in_order
from game.carioca.melds import DECK, rank_at
from game.carioca.options import CONTRACTS
from game.carioca.solver import find_opening
from tools.bench import Figure, cpu_seconds, percentile

HANDS = 2000


def dealt(rng: Random) -> Cards:
    return in_order(rng.sample(DECK, 13))


def crowded(rng: Random) -> Cards:
    """Few ranks and suits, with jokers: the most melds to choose from."""
    low, suits, jokers = rng.randrange(13), SUITS[: rng.randint(1, 4)], rng.randint(1, 4)
    pool = [Card(rank_at(low + step), suit) for step in range(12 // len(suits)) for suit in suits]
    return in_order(rng.sample(pool * 2, 13 - jokers) + [JOKER] * jokers)


def measure() -> Iterator[Figure]:
    rng = Random(1)
    for deal in (dealt, crowded):
        hands = [deal(rng) for _ in range(HANDS)]
        times = [cpu_seconds(find_opening, hand, contract, True) for hand in hands for contract in CONTRACTS]
        yield Figure(f"{deal.__name__} hands, p99", 1000 * percentile(times, 99), "ms", at_most=5)
        yield Figure(f"{deal.__name__} hands, slowest", 1000 * max(times), "ms")
