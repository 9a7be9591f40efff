"""The strongest level, which also gives hints and reviews."""

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.normal import worth
from game.cuarenta.bots.reasons import reason_for
from game.cuarenta.moves import Play
from game.cuarenta.view import View
from game.moves import Move


class Hard(Coach[View]):
    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        return max(choices(view), key=lambda play: worth(view, play))

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        move = yield from self.think(view, hurry)
        return Advice(move, reason_for(view, move) if isinstance(move, Play) else Reason("only_move"))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        advice = yield from self.advise(view)
        if not isinstance(advice.move, Play) or not isinstance(played, Play):
            return Verdict(advice, 0, 0)
        return Verdict(advice, max(0, worth(view, advice.move) - worth(view, played)), 1)
