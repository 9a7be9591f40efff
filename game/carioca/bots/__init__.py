"""The three levels, weakest first."""

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.carioca.view import View, legal_moves
from game.moves import Move


class FirstLegal(Coach[View]):
    """Makes the first legal move."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        moves = legal_moves(view)
        return moves[0] if not str(moves[0]).startswith("discard") else self.chance(view).shuffled(moves)[0]

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        return Advice((yield from self.think(view)), Reason("only_move"))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        return Verdict((yield from self.advise(view)), 0, 0)


BOTS = (FirstLegal, FirstLegal, FirstLegal)
