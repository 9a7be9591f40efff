"""`hard`'s reading of the table: what may still come, how the rivals stand, and what a discard gives them."""

from collections import Counter
from itertools import takewhile
from math import fsum, sqrt  # `sum` rounds differently from one Python to the next.

from game.cards import JOKER, PACK, Card, Cards
from game.carioca.bots.drafts import OF_RANK, neighbours
from game.carioca.bots.laying import unseen
from game.carioca.bots.network import Features
from game.carioca.bots.tells import Tells, wants
from game.carioca.melds import points
from game.carioca.options import ESCALERA, TRIO, cards_needed, kinds_of
from game.carioca.rules import may_take, one_go_bonus
from game.carioca.view import View

OFFERS = 1.0  # The discards that one is offered, for each card that one could draw.
HOARDING = 1.3  # How much less often a card comes if the previous player wants it.
GIFTS = 0.4  # OFFERS, for a card that fits the table, from a player who cannot add it yet.
FAR = 12  # The turns from now at which a rebuilt stock begins to matter.
HELD, HELD_IF_WANTED = (
    0.08,
    0.4,
)  # The chance that the next player has an unseen card, and what wanting it adds.


class Reading:
    """What `hard` works out from a view before it weighs any move."""

    def __init__(self, view: View, tells: Tells) -> None:
        self.view = view
        self.rivals = [(view.seat + step) % view.players for step in range(1, view.players)]
        self.taker, self.giver = self.rivals[0], self.rivals[-1]
        self.wants = {seat: wants(view, seat, tells) for seat in {self.taker, self.giver}}
        self.offering = may_take(view.opened[self.taker], view.stock_size, view.options)
        self.wanted = self.wants[self.taker] if self.offering else dict.fromkeys((*PACK, JOKER), 0.0)
        self.points = {card: points([card], view.options) for card in (*PACK, JOKER)}
        self.taken = [card for seat in self.rivals for card in view.known[seat]]
        # What the next player has picked up towards the contract.
        self.ranks_taken = Counter(
            card.rank for card in view.known[self.taker] if not view.opened[self.taker]
        )
        self.unseen = unseen(view)
        self.live = self.unseen & Counter(view.recycled) if view.recycled else self.unseen
        # The discards come round again if the round outlasts the stock.
        self.buried = Counter(view.discard[1:] if view.phase == "draw" else view.discard)
        self.returning = max(0, 1 - view.stock_size / view.players / FAR) / 2
        self.pool = max(self.live.total() + self.returning * self.buried.total(), 1)
        kept = len(view.hand) - 1 if view.phase == "play" else len(view.hand)
        self.spare = kept - cards_needed(view.contract)
        self.one_go = one_go_bonus(view.contract, view.options)
        self._uses: dict[Card, Features] = {}
        self.situation = self._round() | self._house_rules() | self._rivals()

    def rate(self, card: Card, fitting: Cards, opened: bool = False) -> float:
        """The chance on each turn of getting one particular copy of the card, from either pile."""
        if card == JOKER or (opened and not self.view.options.take_when_open):
            return 1 / self.pool
        if card in fitting:
            return (1 if self.view.opened[self.giver] else 1 + GIFTS) / self.pool
        return (1 + OFFERS) / (1 + HOARDING * self.wants[self.giver][card]) / self.pool

    def copies(self, card: Card) -> float:
        return self.live[card] + self.returning * self.buried[card]

    def prize(self) -> float:
        """What closing now is worth: the points that a rival is likely to hold, and any bonus."""
        view = self.view
        hidden = sum(view.hand_sizes[seat] for seat in self.rivals) - len(self.taken)
        usual = points(self.unseen.elements(), view.options) / max(self.unseen.total(), 1)
        bonus = view.options.closing_bonus
        if view.just_opened or not view.opened[view.seat]:
            bonus += self.one_go
        return (points(self.taken, view.options) + hidden * usual) / len(self.rivals) + bonus

    def exposure(self, fitting: Cards) -> Features:
        """What a table that takes these cards offers the rivals."""
        outs = fsum(map(self.copies, fitting)) / self.pool
        wanted = fsum(self.wanted[card] * self.unseen[card] for card in fitting if card != JOKER)
        held = sum(card in fitting for card in self.taken) / len(self.rivals)
        return {
            "table_outs": 3 * outs,
            "table_wanted": wanted / (2 * self.view.options.packs),
            "table_held": held,
        }

    def gift(self, card: Card, fitting: Cards) -> Features:
        """What a discard offers the next player."""
        fits, adds = self.offering and card in fitting, self.view.opened[self.taker]
        size = self.view.hand_sizes[self.taker]
        wanted = self.wanted[card]
        return {
            "gift_wanted": wanted,
            "gift_wanted_per_rival": wanted / len(self.rivals),
            "gift_fits_later": fits and not adds,
            "gift_fits_now": fits and adds,
            "gift_closes": fits and adds and size == 1,
            "gift_points": self.points[card] / 10,
            **self._use_to_taker(card),
        }

    def _use_to_taker(self, card: Card) -> Features:
        """How a card would go with those that the next player may be collecting."""
        if card not in self._uses:
            taken, left, runs = 0, 0, []
            if card != JOKER and not self.view.opened[self.taker]:
                taken, left = (
                    self.ranks_taken[card.rank],
                    sum(self.unseen[each] for each in OF_RANK[card.rank]),
                )
                runs = [
                    list(map(self._taker_holds, others))
                    for others in neighbours(card, self.view.options.wrap)
                ]
            self._uses[card] = {
                "gift_rank_taken": min(taken, 3) / 2,
                "gift_rank_unseen": left / 6,
                "gift_finishes_run": sqrt(fsum([a * b * c for a, b, c in runs])),
                "gift_joins_run": sqrt(fsum([a * b + a * c + b * c for a, b, c in runs])) / 2,
            }
        return self._uses[card]

    def _taker_holds(self, card: Card) -> float:
        if card in self.view.known[self.taker]:
            return 1
        return self.unseen[card] * (HELD + HELD_IF_WANTED * self.wanted[card])

    def hidden_outs(self, fitting: Cards) -> float:
        """The share of the cards to come that fit these hidden melds, less what the next player keeps."""
        return fsum(self.copies(card) * (1 - self.wanted[card]) for card in fitting) / self.pool

    def _round(self) -> Features:
        view, options, kinds = self.view, self.view.options, kinds_of(self.view.contract)
        played = sum(turn.seat == self.taker for turn in view.turns)
        spare = max(options.deal - cards_needed(view.contract), 0)
        return {
            "per_rival": 1 / len(self.rivals),
            "rivals": len(self.rivals) / 4,
            "trios": kinds.count(TRIO) / 3,
            "escaleras": kinds.count(ESCALERA) / 2,
            "spare": spare / 4,
            "no_spare": spare == 0,
            "turns_played": 2 * played / (played + 8),
            "stock": min(view.stock_size / view.players / 20, 1),
            "unseen_jokers": self.unseen[JOKER] / (2 * options.packs),
        }

    def _house_rules(self) -> Features:
        options = self.view.options
        return {
            "same_turn": options.same_turn,
            "new_melds": options.new_melds,
            "many_jokers": options.jokers != "one",
            "joker_points": options.joker_points / 50,
            "three_packs": options.packs == 3,
            "no_take_when_open": not options.take_when_open,
            "no_twin_trios": not options.twin_trios,
            "joker_to_hand": options.joker_swap and options.swapped_joker == "hand",
            "fives": options.card_points == "fives",
            "closing_bonus": options.closing_bonus / 10,
            "one_go_bonus": self.one_go / 30,
        }

    def _rivals(self) -> Features:
        view, count = self.view, len(self.rivals)
        closing = [view.hand_sizes[seat] for seat in self.rivals if view.opened[seat]]
        collected = [min(len(view.known[seat]), 6) for seat in self.rivals if not view.opened[seat]]
        latest = [turn for turn in reversed(view.turns) if turn.seat == self.taker][:8]
        return {
            "share_opened": len(closing) / count,
            "rivals_opened": len(closing) / 2,
            "rivals_at_one": closing.count(1) / 2,
            "rivals_at_two": closing.count(2) / 2,
            "nearest_rival": 1 / min(closing) if closing else 0,
            "rivals_cards": min(sum(view.hand_sizes[seat] for seat in self.rivals) / count, 13) / 10,
            "rivals_taken": sum(collected) / count / 3,
            "most_taken": max(collected, default=0) / 3,
            "taker_near": view.opened[self.taker] / view.hand_sizes[self.taker],
            "taker_stalled": len(list(takewhile(lambda turn: not turn.took, latest))) / 8,
            "giver_opened": view.opened[self.giver],
            "taker_wants": 4 * fsum(self.wanted.values()) / len(self.wanted),
        }
