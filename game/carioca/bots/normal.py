"""`normal`: a sound player of the family table.

It follows one plan: the one nearest to the contract, and among equals the one with the most cards
still to be had. It takes a discard only if that brings it a card nearer, and lays down all it can as
soon as it can. It throws the loneliest card that the plan can spare, the dearest first, but not one
that the next player could add. It reads nothing into what the others take or pass over.
"""

from collections import Counter

from game.bots import Bot, Hurry, Thinking
from game.cards import JOKER, Card, Cards, in_order
from game.carioca.bots.drafts import Draft, Plan, apart, nearest
from game.carioca.bots.laying import (
    Laying,
    discardable,
    feeds,
    has_use_for_jokers,
    lightest,
    sheds_more,
    wanted_by,
)
from game.carioca.melds import points
from game.carioca.moves import DRAW, TAKE, Discard
from game.carioca.options import ESCALERA, TRIO, kinds_of
from game.carioca.view import View
from game.moves import Move


class Normal(Bot[View]):
    """A sound player, who follows one plan."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        if view.phase == "draw":
            if not view.may_take or not view.stock_size:
                return TAKE if view.may_take else DRAW
            return TAKE if (yield from self.wants(view, view.discard[0])) else DRAW
        laying = yield from self.lay(view)
        return laying.moves[0] if laying.moves else Discard(self.throw(view))

    def lay(self, view: View) -> Thinking[Laying]:
        return (yield from lightest(view, view.hand))

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        hand = in_order((*view.hand, card))
        if view.opened[view.seat]:
            return (yield from sheds_more(view, card))
        if card == JOKER and has_use_for_jokers(view, hand):
            return True
        worth = self.plan(view, view.hand).worth
        yield
        return self.plan(view, hand).worth > worth + 0.6

    def plan(self, view: View, hand: Cards) -> Plan:
        # A card is lost for good on the table, and as good as lost in the hand of one who took it.
        lost = Counter(card for meld in view.melds for card in meld.cards)
        lost.update(card for seat, cards in enumerate(view.known) if seat != view.seat for card in cards)

        def promise(draft: Draft) -> float:
            if lost and not any(
                all(any(lost[c] < view.options.packs for c in gap) for gap in way) for way in draft.ways
            ):
                return -len(draft.held) / 2
            return len(draft.ways) / 32

        return nearest(hand, view.contract, view.options, promise)

    def throw(self, view: View) -> Card:
        gifts = feeds(view)

        def reluctance(card: Card) -> tuple[int, int]:
            danger = 3 if card in gifts else 0
            return company(view, card) + danger, -points([card], view.options)

        return min(self.spare(view), key=reluctance)

    def spare(self, view: View) -> list[Card]:
        """The cards to choose the discard from: never none."""
        allowed = discardable(view, view.hand)
        if JOKER in allowed and not has_use_for_jokers(view, view.hand):
            return [JOKER]
        if view.opened[view.seat]:
            addable = wanted_by(view.melds, view.options)
            idle = [card for card in allowed if card not in addable]
        else:
            idle = [card for card in self.plan(view, view.hand).spare if card in allowed]
        return [card for card in idle if card != JOKER] or [c for c in allowed if c != JOKER] or allowed


def company(view: View, card: Card) -> int:
    """How well a card goes with the rest of the hand, in the melds that are still to be made."""
    kinds = kinds_of(view.contract)
    if view.opened[view.seat]:
        kinds = (TRIO, ESCALERA) if view.options.new_melds and len(view.hand) > 2 else ()
    score = -2 if TRIO in kinds else 0  # A card is no company for itself.
    for other in view.hand:
        ranks = apart(card, other, view.options.wrap)
        if ranks == 0 and TRIO in kinds:
            score += 2
        elif 0 < ranks < 3 and other.suit == card.suit and ESCALERA in kinds:
            score += 1
    return score
