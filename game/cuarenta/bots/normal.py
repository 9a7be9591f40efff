"""A steady player, who counts cards and weighs the reply.

It takes the next seat's hand for a random draw of the unseen cards: it reads nothing into how the others
have played, and plans no further.
"""

from game.bots import Bot, Hurry, Thinking
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.steady import appeals
from game.cuarenta.view import View
from game.moves import Move


class Normal(Bot[View]):
    """The level `normal`."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        appeal = appeals(view, self.chance(view).shuffled(choices(view)))
        return max(appeal, key=appeal.__getitem__)
