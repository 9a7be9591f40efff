"""`hard`: the strongest level, which also gives hints and reviews.

It weighs all its near plans by the chance that their cards come, reads what the others want from what
they take and throw, and searches the ways to lay down. `judge` turns all that into points.
"""

from math import sqrt
from statistics import fmean, stdev

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.carioca.bots.judge import Choice, Judge, best, model_for
from game.carioca.bots.laying import Lay, discardable, view_after
from game.carioca.bots.normal import Normal
from game.carioca.bots.race import Race
from game.carioca.bots.reasons import reason_for
from game.carioca.moves import Add, Discard, Swap
from game.carioca.options import LONG
from game.carioca.view import View, placings
from game.moves import Move

SAMPLES = 4  # The sets of futures that a review is averaged over.
COMPARED = 3  # The other moves that a hint looks through for a difference.
DOUBT = 4.0  # Points. The networks come from sampled rounds too, and cannot be trusted to less.


class Hard(Coach[View]):
    """The strongest player, and the coach."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        return best(self.reconsider(view, (yield from judge_of(view, hurry, self.seed).choices()))).move

    def reconsider(self, view: View, choices: list[Choice]) -> list[Choice]:
        """Where a character's habit has its say."""
        return choices

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        return (yield from self._advise(view, hurry, None))

    def _advise(self, view: View, hurry: Hurry, played: Move | None) -> Thinking[Advice]:
        if view.phase == "between" or view.turn != view.seat:
            return Advice((yield from self.think(view)), Reason("deal"))
        choices = yield from judge_of(view, hurry, self.seed).choices()
        chosen = best(choices)
        if played and played != chosen.move:
            others = [played]
        else:
            others = yield from _alternatives(view, chosen.move, choices)
        return Advice(chosen.move, (yield from reason_for(view, chosen.move, others, chosen.discard)))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        advice = yield from self._advise(view, no_hurry, played)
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
    return Judge(view, model_for(view), hurry, sample)


def _alternatives(view: View, move: Move, choices: list[Choice]) -> Thinking[list[Move]]:
    """What a player might do instead: the meld's other end, `normal`'s move, or the next best."""
    if view.phase == "draw":
        return []
    others: list[Move] = []
    if isinstance(move, Add | Swap):
        others += [each for each in placings(view, move.card) if each.meld == move.meld]
    others.append((yield from Normal().think(view)))
    others += [each.move for each in sorted(choices, key=lambda choice: -choice.worth)]
    others = [other for other in dict.fromkeys(others) if other != move][:COMPARED]
    if isinstance(move, Lay) or not others:
        others += [each for each in map(Discard, discardable(view, view.hand)) if each != move][-1:]
    return others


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
