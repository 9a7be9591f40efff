"""A steady player, who counts cards and weighs the reply.

It takes the next seat's hand for a random draw of the unseen cards: it reads nothing into how the others
have played, and plans no further.
"""

from game.bots import Bot, Hurry, Thinking
from game.cuarenta.bots.board import Board, choices
from game.cuarenta.bots.ranks import tally
from game.cuarenta.bots.steady import Steady, appeals
from game.cuarenta.view import View
from game.moves import Move


class Normal(Bot[View]):
    """The level `normal`."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        weighed = Steady(view).weigh(Board.of(view), tally(view.hand))
        appeal = appeals(view, self.chance(view).shuffled(choices(view)), weighed)
        return max(appeal, key=appeal.__getitem__)
