"""`hard`: plays as `normal` does, and says why."""

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.carioca.bots.normal import Normal
from game.carioca.moves import DRAW, TAKE, Discard
from game.carioca.view import View
from game.moves import Move


class Hard(Normal, Coach[View]):
    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        move = yield from self.think(view, hurry)
        if isinstance(move, Discard):
            return Advice(move, Reason("least_use"))
        return Advice(
            move, Reason("better_odds" if move == DRAW else "improves" if move == TAKE else "sheds")
        )

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        advice = yield from self.advise(view)
        return Verdict(advice, 0 if played == advice.move else 10 if played == DRAW else 2, 5)
