"""`easy`: a beginner.

It knows what the contract needs and lays down what it can, as `normal` does, and makes a beginner's
mistakes. It overlooks a discard that it needed, and picks up another just because it goes with
something. It waits for cards that are gone. It throws any card that it has no use for, with no
thought for its points or for the next player.
"""

from game.bots import Thinking
from game.cards import JOKER, Card, Cards
from game.carioca.bots.drafts import Plan, nearest
from game.carioca.bots.normal import Normal, company
from game.carioca.view import View

OVERLOOKS = 0.3  # The share of useful discards that it misses.
TEMPTED = 0.3  # The share of those that only go with something that it picks up.


class Easy(Normal):
    """A beginner."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        luck = self.chance(view).random()
        if (yield from super().wants(view, card)):
            return card == JOKER or luck > OVERLOOKS
        # Not straight after somebody else's take, or two beginners could pass a card to and fro.
        return not view.takes and company(view, card) > 0 and luck < TEMPTED

    def plan(self, view: View, hand: Cards) -> Plan:
        return nearest(hand, view.contract, view.options)

    def throw(self, view: View) -> Card:
        taken = [turn.offered for turn in view.turns[-1:] if turn.took]
        return min(self.chance(view).shuffled(self.spare(view)), key=taken.count)
