"""How soon the cards that are left after opening can be got rid of.

Each part of the hand gets a speed, from those of the smaller parts that a lucky card would leave. The
table is taken to stay as it is.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import fsum

from game.cards import JOKER, Card, Cards
from game.carioca.bots.drafts import drafts
from game.carioca.bots.laying import wanted_by
from game.carioca.bots.network import Features
from game.carioca.bots.reading import Reading
from game.carioca.melds import Meld, added, fits, naturals, swapped
from game.carioca.options import ESCALERA, TRIO, Options

MOST_CARDS = 7  # No deal leaves more. Of a larger hand, only the points and what fits are counted.
DELAY = 0.8  # A speed is 1 for closing now, and this much less for each turn that it takes.
GROWTH = 0.04  # The chance on each turn of a card that fits a meld which is yet to be laid.


@lru_cache(maxsize=4096)
def _grown(meld: Meld, options: Options) -> dict[Card, list[Meld]]:
    """What each card that fits can make of the meld."""
    grown = defaultdict(list)
    for card, end, swap in fits(meld, options):
        grown[card].append((swapped if swap else added)(meld, card, end, options))
    return dict(grown)


@lru_cache(maxsize=4096)
def _chains(meld: Meld, options: Options) -> list[tuple[Card, Card]]:
    """The pairs of cards of which the second fits the meld only after the first."""
    grown = _grown(meld, options)
    pairs = ((card, then) for card in grown for longer in grown[card] for then in _grown(longer, options))
    return [(card, then) for card, then in pairs if then not in grown]


@lru_cache(maxsize=8192)
def _finishers(cards: Cards, wrap: bool) -> Cards:
    """The cards that make a new meld of these two or three."""
    plain = tuple(naturals(cards))
    if len(cards) - len(plain) > 1:
        return ()
    found = drafts(plain, TRIO if len(cards) == 2 else ESCALERA, wrap)
    outs = next((draft.outs for draft in found if draft.held == plain), ())
    return (*outs, JOKER) if outs and plain == cards else outs


class Closing:
    """The outlook of a hand that has opened. A part of it is a bit mask, with a bit for each card."""

    def __init__(self, reading: Reading, hand: Cards, melds: tuple[Meld, ...]) -> None:
        self.reading, self.hand, self.options = reading, hand, reading.view.options
        self.fitting = wanted_by(melds, self.options)
        self.held = [(1 << place, card) for place, card in enumerate(hand)]
        self.whole = (1 << len(hand)) - 1
        self.ready = self._ready(list(melds))
        self.outs = self._outs(melds)
        alike = defaultdict(list)
        for card, groups in self.outs.items():
            alike[tuple(groups)].append(reading.copies(card) * reading.rate(card, self.fitting, opened=True))
        self.luck = [(fsum(rates), groups) for groups, rates in alike.items()]
        self._speeds: dict[int, float] = {}
        self._laid: dict[int, float] = {}

    def _ready(self, melds: list[Meld]) -> int:
        """The cards that can be added now. Two that want the same place count as one."""
        ready = 0
        for bit, card in reversed(self.held):  # Jokers last.
            for number, meld in enumerate(melds if card in self.fitting else ()):
                if grown := _grown(meld, self.options).get(card):
                    melds[number], ready = grown[0], ready | bit
                    break
        return ready

    def _outs(self, melds: tuple[Meld, ...]) -> dict[Card, list[int]]:
        """The cards that could be laid down if they came, each with the parts that could go with it."""
        outs = defaultdict(list, {card: [0] for card in self.fitting})
        if len(self.hand) > MOST_CARDS:
            return outs
        for first, second in dict.fromkeys(pair for meld in melds for pair in _chains(meld, self.options)):
            for bit, card in self.held:
                if card in (first, second):
                    outs[first if card == second else second].append(bit)
        for size in (2, 3) if self.options.new_melds else ():
            for some in combinations(self.held, size):
                bits, cards = zip(*some, strict=True)
                for card in _finishers(cards, self.options.wrap):
                    outs[card].append(sum(bits))
        return outs

    def features(self, discard: Card | None) -> Features:
        part = self.whole
        if discard is not None:
            part -= 1 << self.hand.index(discard)
        kept = [(bit & self.ready, card) for bit, card in self.held if part & bit]
        stuck = [card for ready, card in kept if not ready]
        lucky, points = self._lucky(part), self.reading.points
        return {
            "cards": min(len(kept), MOST_CARDS) / 3,
            "stuck": min(len(stuck), MOST_CARDS) / 3,
            "one_card": len(kept) == 1,
            "one_stuck": len(stuck) == 1,
            "none_stuck": not stuck,
            "speed": 2 * self._speed(part),
            "lays_next_turn": 2 * min(fsum(rate for rate, _ in lucky), 1),
            "closes_next_turn": 2 * min(fsum(rate for rate, speed in lucky if speed == 1), 1) if stuck else 2,
            "own_outs": 3 * fsum(map(self.reading.copies, self.fitting)) / self.reading.pool,
            "points": sum(points[card] for _, card in kept) / 20,
            "stuck_points": sum(points[card] for card in stuck) / 20,
            "cheapest_stuck": min((points[card] for card in stuck), default=0) / 10,
            "stuck_wanted": fsum(self.reading.wanted[card] for card in stuck if card != JOKER),
            "stuck_taken": sum(card.rank in self.reading.ranks_taken for card in naturals(stuck)) / 2,
            "jokers": sum(card == JOKER for _, card in kept),
            "joker_fits": JOKER in self.fitting,
        }

    def _speed(self, part: int) -> float:
        """Of these cards, held at the end of a turn."""
        if part not in self._speeds:
            self._speeds[part] = self._waiting(part) if part.bit_count() < MOST_CARDS else 0
        return self._speeds[part]

    def _waiting(self, part: int) -> float:
        if not part & ~self.ready:
            return DELAY
        lucky = [*self._lucky(part), (GROWTH, self._after_laying(part))]
        luck, gain = fsum([rate for rate, _ in lucky]), fsum([rate * speed for rate, speed in lucky])
        if luck > 1:
            luck, gain = 1.0, gain / luck
        holding = DELAY * gain / (1 - DELAY * (1 - luck))
        if not part & self.ready:
            return holding
        return max(holding, DELAY * (gain + (1 - luck) * self._speed(part & ~self.ready)))

    def _lucky(self, part: int) -> list[tuple[float, float]]:
        """The chance of each kind of card that would let something be laid down, and the speed then."""
        found = []
        for rate, groups in self.luck:
            if speeds := [self._after_laying(part - group) for group in groups if group & part == group]:
                found.append((rate, max(speeds)))
        return found

    def _after_laying(self, part: int) -> float:
        """With all that fits added, and the best discard made."""
        stuck = part & ~self.ready
        if stuck.bit_count() <= 1:
            return 1
        if stuck not in self._laid:
            self._laid[stuck] = max(self._speed(stuck - bit) for bit, _ in self.held if stuck & bit)
        return self._laid[stuck]
