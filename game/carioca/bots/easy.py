"""`easy`: a beginner.

It knows what the contract needs and lays down what it can, as `normal` does, and makes a beginner's
mistakes. It overlooks a discard that would only be a step towards a meld. It waits for cards that are
gone. It throws any card that it has no use for, with no thought for its points or for the next player.
"""

from game.bots import Thinking
from game.cards import JOKER, Card, Cards, in_order
from game.carioca.bots.drafts import Plan, nearest
from game.carioca.bots.laying import just_taken
from game.carioca.bots.normal import Normal
from game.carioca.options import LONG
from game.carioca.view import View


class Easy(Normal):
    """A beginner."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        useful = yield from super().wants(view, card)
        if view.opened[view.seat] or card == JOKER or view.contract in LONG:
            return useful
        return useful and finishes_a_meld(view, card)

    def plan(self, view: View, hand: Cards) -> Plan:
        return nearest(hand, view.contract, view.options)

    def throw(self, view: View) -> Card:
        """The first that comes to hand, with the cards held by suit."""
        return min(self.spare(view), key=lambda card: (card == just_taken(view), card.suit, card.rank))


def finishes_a_meld(view: View, card: Card) -> bool:
    """Whether it is the last card of one of the contract's melds, or the last but for a joker in hand."""
    hand = in_order((*view.hand, card))
    drafts = nearest(hand, view.contract, view.options).drafts
    return any(card in draft.held and draft.gaps <= min(hand.count(JOKER), 1) for draft in drafts)
