"""`hard`: the strongest level, which also gives hints and reviews.

It weighs all its near plans by the chance that their cards come, reads what the others want from what
they take and throw, and searches the ways to lay down. `judge` turns all that into points.
"""

from math import sqrt
from statistics import fmean, stdev

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.carioca.bots.judge import Judge, best, trained_model
from game.carioca.bots.laying import Lay, view_after
from game.carioca.bots.race import Race
from game.carioca.bots.reasons import reason_for
from game.carioca.moves import Discard
from game.carioca.options import LONG
from game.carioca.view import View
from game.moves import DEAL, Move

SAMPLES = 4  # The sets of futures that a review is averaged over.
DOUBT = 4.0  # Points. The networks come from sampled rounds too, and cannot be trusted to less.


class Hard(Coach[View]):
    """The strongest player, and the coach."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        return best((yield from judge_of(view, hurry).choices())).move

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        move = yield from self.think(view, hurry)
        return Advice(move, Reason("deal") if move == DEAL else (yield from reason_for(view, move)))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        advice = yield from self.advise(view)
        if played == advice.move:
            return Verdict(advice, 0, DOUBT)
        costs = []
        for sample in range(SAMPLES):
            better = yield from _worth(view, advice.move, sample)
            costs.append(better - (yield from _worth(view, played, sample)))
        return Verdict(advice, max(fmean(costs), 0), DOUBT + 2 * stdev(costs) / sqrt(SAMPLES))


def judge_of(view: View, hurry: Hurry = no_hurry, sample: int = 0) -> Judge | Race:
    if view.contract in LONG and not view.opened[view.seat]:
        return Race(view)
    return Judge(view, trained_model(), hurry, sample)


def _worth(view: View, move: Move, sample: int) -> Thinking[float]:
    """Of any legal move, if the rest of the turn is played as well as can be."""
    if isinstance(move, Lay):
        view = view_after(view, move)
    judge = judge_of(view, sample=sample)
    if view.phase == "play" and len(view.hand) <= 1:
        return judge.prize()
    if isinstance(move, Discard):
        return (yield from judge.discarding(move.card)).worth
    choices = yield from judge.choices()
    return best(choices if isinstance(move, Lay) else [each for each in choices if each.move == move]).worth
