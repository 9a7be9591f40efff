"""How `hard` plays a long contract, which closes the round at once and so is a plain race.

A hand is worth its chance of completing any pattern, from the copies of each missing card that can still
come. It never parts with a card of its best pattern, unless the round is about to end. Holding back what
a rival needs gains next to nothing, since a hand that is to close must let every spare card go first.
"""

from collections import Counter
from functools import cached_property
from math import fsum, prod

from game.bots import Thinking
from game.cards import JOKER, PACK, Card, Cards, in_order, without
from game.carioca.bots.collector import Collector, complete
from game.carioca.bots.drafts import RANKS, room_for_jokers
from game.carioca.bots.judge import Choice, best
from game.carioca.bots.laying import unseen
from game.carioca.melds import PATTERNS, Pattern, following, points
from game.carioca.moves import DRAW, TAKE, Discard, Open
from game.carioca.rules import MOST_REBUILDS
from game.carioca.solver import can_open, legal_openings
from game.carioca.view import View

RACE = "race"
# The chance that one copy of a card comes in good time: from the stock, from a rival who has kept it, and
# (for each rival) from the discards, which grows as their reshuffle nears.
LIVE, KEPT, BURIED, RESHUFFLED = 0.2, 0.005, 0.01, 0.03
# By players: how much a rival's need for a card counts against it. Between two, sharing a suit slows both
# alike, so there it makes up for the copies that the rival has been seen to take.
CROWDING = {2: -0.4, 3: 0.3, 4: 0.6, 5: 0.6, 6: 0.6}
A_DRAW = 0.3  # The share of a hand's chance that a card outside its best pattern must add, to be taken.
STAKE = 100  # Points: about what closing gains, and what the whole of a hand's chance is worth.
THRIFT = 0.15  # What a point in hand costs, while the end is far.
LATE_STAKE, LATE_THRIFT = 3, 0.5  # The same two, once it is too late to finish.
# By players: a round is about to end when it is likelier than not to end in so many turns each. Between two
# it never counts, for even a slim chance of closing is worth more than the points that could be shed.
SOON = {2: 0, 3: 2.5, 4: 2, 5: 1.5, 6: 1}
WITHIN_REACH = 2  # A hand that lacks no more cards races on, however near the rivals are.
LAST_CARD = 3  # Points: the cost of a discard that is sure to be the next player's last card.


class Race:
    """Puts a worth on the moves of one view, as `Judge` does in the other contracts."""

    def __init__(self, view: View) -> None:
        self.view, self.patterns = view, PATTERNS[view.contract]
        self.wild = room_for_jokers(view.contract, view.options)
        self.unseen = unseen(view)
        self.live = self.unseen & Counter(view.recycled) if view.recycled else self.unseen
        self._chances: dict[tuple[Pattern, Cards, bool], float] = {}

    def prize(self) -> float:
        return 2 * STAKE

    def choices(self) -> Thinking[list[Choice]]:
        view = self.view
        if view.phase == "draw":
            return (yield from self._piles())
        if opening := next(legal_openings(view.hand, view.contract, view.options), None):
            return [Choice(self.prize(), Open(opening))]
        return (yield from self._discards(view.hand))

    def discarding(self, card: Card) -> Thinking[Choice]:
        return next(each for each in (yield from self._discards(self.view.hand)) if each.discard == card)

    @cached_property
    def rivals(self) -> list[Collector]:
        """In order of play."""
        view = self.view
        seats = [(view.seat + step) % view.players for step in range(1, view.players)]
        return [Collector(view, seat, self.unseen, self.live) for seat in seats]

    def too_late(self, hand: Cards) -> bool:
        """Whether the last stock, or a rival who is about to close, leaves too few turns to finish in."""
        view, turns = self.view, SOON[self.view.players]
        missing = 13 - max(self.filled(hand, pattern) for pattern in self.patterns)
        if view.rebuilds == MOST_REBUILDS and view.stock_size < 2 * view.players * missing:
            return True
        if not turns or missing <= max(turns, WITHIN_REACH):
            return False
        return prod(1 - rival.closes_within(turns) for rival in self.rivals) < 0.5

    def filled(self, hand: Cards, pattern: Pattern) -> int:
        return len(following(hand, pattern)) + min(hand.count(JOKER), self.wild)

    def target(self, hand: Cards) -> Pattern:
        """The pattern that the hand is likeliest to complete."""
        return max(self.patterns, key=lambda pattern: self._chance_of(hand, pattern))

    def _piles(self) -> Thinking[list[Choice]]:
        view = self.view
        if not view.may_take or not view.stock_size:
            return [Choice(0, TAKE if view.may_take else DRAW)]
        offered, drawing = view.discard[0], Choice(0, DRAW, stage=RACE)
        hand = in_order((*view.hand, offered))
        if can_open(hand, view.contract, view.options):
            return [Choice(self.prize(), TAKE), drawing]
        helped = [each for each in self.patterns if self.filled(hand, each) > self.filled(view.hand, each)]
        gain = 0.0
        if helped:
            yield
            gain = 1 - self._chance(view.hand) / self._chance(hand)
        worth = STAKE * (gain - A_DRAW) / 2
        if helped and self.target(hand) in helped:
            worth = max(worth, 1)
        discard = best((yield from self._discards(hand))).discard if worth > 0 else None
        return [Choice(-1 if discard == offered else worth, TAKE, discard, RACE), drawing]

    def _discards(self, hand: Cards) -> Thinking[list[Choice]]:
        taker = self.rivals[0]
        yield
        target, whole, too_late = self.target(hand), self._chance(hand), self.too_late(hand)
        stake, thrift = (LATE_STAKE, LATE_THRIFT) if too_late else (STAKE, THRIFT)
        worths = {}
        for card in dict.fromkeys(hand):
            yield
            worths[card] = stake * self._chance(without(hand, [card])) / whole
            worths[card] += thrift * points([card], self.view.options) - LAST_CARD * taker.closes_with(card)
        filled = self.filled(hand, target)
        spare = [card for card in worths if self.filled(without(hand, [card]), target) == filled]
        if hand.count(JOKER) > self.wild:
            spare = [JOKER]
        if spare and not too_late:
            ceiling = max(worths[card] for card in spare) - 1
            worths = {card: worth if card in spare else min(worth, ceiling) for card, worth in worths.items()}
        return [Choice(worth, Discard(card), card, RACE) for card, worth in worths.items()]

    @cached_property
    def _stays_away(self) -> dict[Card, float]:
        """For each card, the chance that no copy comes in good time."""
        view, crowding = self.view, CROWDING[self.view.players]
        buried = Counter(view.discard[1:] if view.phase == "draw" else view.discard)
        returns = BURIED + RESHUFFLED * len(view.discard) / (len(view.discard) + view.stock_size + 1)
        returns *= 0 if view.rebuilds == MOST_REBUILDS else view.players - 1
        found = {}
        for card in (*PACK, JOKER):
            offered, loose = 1.0, 1.0
            if card == JOKER:
                offered = 0.5
            else:
                offered -= crowding * self.rivals[-1].needs(card)
            if crowding > 0:
                sought = fsum(rival.drawn * rival.collects(card) for rival in self.rivals)
                loose = (view.stock_size + 1) / (view.stock_size + 1 + 2 * crowding * sought)
            copies = [LIVE * offered * loose] * self.live[card] + [returns * offered] * buried[card]
            copies += [KEPT] * (self.unseen[card] - self.live[card])
            found[card] = prod([1 - chance for chance in copies], start=1.0)
        return found

    def _chance_of(self, hand: Cards, pattern: Pattern) -> float:
        held, away = following(hand, pattern), self._stays_away
        key = pattern, held, JOKER in hand
        if key not in self._chances:
            ranks = {card.rank for card in held}
            gaps = [[Card(rank, suit) for suit in pattern[rank - 1]] for rank in RANKS if rank not in ranks]
            # Even a card that a rival was seen to take may be let go.
            coming = [1 - 0.999 * prod(away[card] for card in gap) for gap in gaps]
            joker = 1 if JOKER in hand else 1 - away[JOKER]
            self._chances[key] = complete(coming, joker if self.wild else 0)
        return self._chances[key]

    def _chance(self, hand: Cards) -> float:
        return fsum(self._chance_of(hand, pattern) for pattern in self.patterns)
