"""The strongest level, which also gives hints and reviews.

It deals itself worlds that fit what it has seen, plays the deal out in them after each play that it could
make, and takes the play with the best chance of winning the game. Two players' last deal it solves exactly.
"""

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.chance import Chance
from game.cuarenta.bots import forecast
from game.cuarenta.bots.board import Board, alike, choices
from game.cuarenta.bots.ending import can_be_shown, ending_of, ending_reason
from game.cuarenta.bots.judging import compared, holds_up, noise
from game.cuarenta.bots.outlook import outlook_for
from game.cuarenta.bots.planning import best_play, solved
from game.cuarenta.bots.policy import Policy
from game.cuarenta.bots.ranks import tally
from game.cuarenta.bots.reading import holds_no_secrets, reader_for
from game.cuarenta.bots.reasons import STOCK, evident_reason, likely_reason
from game.cuarenta.bots.search import POINT, WIN, Search
from game.cuarenta.bots.steady import CARD, Steady, appeals
from game.cuarenta.moves import Play
from game.cuarenta.view import View, wins_by
from game.moves import Move


class Hard(Coach[View]):
    """The level `hard`, and the coach."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        return (yield from best_play(view, self.chance(view), _at_a_glance(view), hurry))

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        move = yield from self.think(view, hurry)
        if not isinstance(move, Play) or not (others := _obvious_others(view, move)):
            return Advice(move, Reason("only_move"))
        return (yield from self._compare(view, move, others, hurry))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        best = yield from self.think(view)
        if not isinstance(best, Play) or not isinstance(played, Play):
            return Verdict(Advice(best, Reason("only_move")), 0, 0)
        if alike(best, played):
            code = "same_move" if len(choices(view)) > 1 else "only_move"
            return Verdict(Advice(best, Reason(code)), 0, 0)
        # New worlds, for the best play may have been lucky in those that chose it.
        value, lead = yield from compared(view, Chance(self.chance(view).random()), best, played)
        advice = yield from self._compare(view, best, [played], no_hurry)
        cost = max(0, lead.points)
        chances = _chance(view, value / WIN), _chance(view, (value - cost * POINT) / WIN)
        return Verdict(advice, cost, noise(lead.error), chances)

    def plainly_sound(self, view: View, played: Move) -> Thinking[bool]:
        """The policy's own choice, if a glimpse ahead bears it out."""
        if not isinstance(played, Play) or holds_no_secrets(view):
            return False
        appeal = _at_a_glance(view)
        first, *others = sorted(appeal, key=appeal.__getitem__, reverse=True)
        return alike(first, played) and (yield from holds_up(view, self.chance(view), first, others))

    def suspicion(self, view: View, played: Move) -> Thinking[float]:
        if not isinstance(played, Play):
            return 0
        outlook, appeal = outlook_for(view), _at_a_glance(view)
        yield from outlook.prepare()
        # An overlooked run makes a play that the policy does not weigh.
        own = next((appeal[play] for play in appeal if alike(play, played)), min(appeal.values()) - CARD)
        # Little can be lost in a chica that is all but decided, and each card in hand slows the search.
        at_stake = max(0, 1 - outlook.value_for(view) ** 2)
        return (max(appeal.values()) - own) * at_stake / len(view.hand) ** 2

    def winning_chance(self, view: View) -> Thinking[float | None]:
        if view.winner is not None:
            if view.phase == "over":
                return 1 if view.winner == view.side else 0
            return 0.5 + (view.chicas[view.side] - view.chicas[1 - view.side]) / 4
        search = Search(view)
        yield from search.outlook.prepare()
        if view.phase == "play" and holds_no_secrets(view):
            value = yield from search.solve()
            return _chance(view, value / WIN)
        return _chance(view, search.outlook.value_for(view))

    def _compare(self, view: View, play: Play, others: list[Play], hurry: Hurry) -> Thinking[Advice]:
        """With the first of the others from which it plainly differs."""
        if hurry():
            other = others[0]
            return Advice(play, evident_reason(view, play, other) or likely_reason(view, play, other, None))
        if can_be_shown(view):
            return (yield from _compare_endings(view, play, others))
        return Advice(play, (yield from _plainest_reason(view, play, others)))


def _at_a_glance(view: View) -> dict[Play, float]:
    return appeals(view, choices(view), Policy(view).weigh(Board.of(view), tally(view.hand)))


def _plainest_reason(view: View, play: Play, others: list[Play]) -> Thinking[Reason]:
    if reason := evident_reason(view, play, others[0]):
        return reason
    worlds = yield from reader_for(view, Chance("forecast", view.hand)).worlds(forecast.WORLDS)
    ours = yield from forecast.forecast(view, play, worlds)
    reasons = []
    for other in others:
        theirs = yield from forecast.forecast(view, other, worlds)
        edge = {topic: ours[topic] - theirs[topic] for topic in ours}
        reasons.append(evident_reason(view, play, other) or likely_reason(view, play, other, edge))
        if reasons[-1].code not in STOCK:
            return reasons[-1]
    return reasons[0]


def _obvious_others(view: View, play: Play) -> list[Play]:
    """What a player might do instead, the likeliest first. A declined capture must be answered for."""
    others = [other for other in choices(view) if not alike(other, play)]
    if not play.taken and any(other.taken for other in others):
        others = [other for other in others if other.taken]
    appeal = appeals(view, others, Steady(view).weigh(Board.of(view), tally(view.hand)))
    return sorted(others, key=appeal.__getitem__, reverse=True)


def _compare_endings(view: View, play: Play, others: list[Play]) -> Thinking[Advice]:
    sure = yield from solved(view, [play, *others])
    if worse := [other for other in others if sure[other] < sure[play]]:
        ending = yield from ending_of(view, play, worse[0])
        evident = evident_reason(view, play, worse[0]) if wins_by(view, play) else None
        return Advice(play, evident or ending_reason(view, ending, better=True), ending)
    # Against best play they are all alike, but one may do better against a person.
    reason = yield from _plainest_reason(view, play, others)
    other = next(other for other in others if other == reason.facts["other"])
    ending = yield from ending_of(view, play, other)
    return Advice(play, ending_reason(view, ending, better=False) if reason.code in STOCK else reason, ending)


def _chance(view: View, value: float) -> float:
    """Of winning the match, from a value of this chica. Later chicas are taken for even."""
    if view.options.length == "chica" or view.chicas == (1, 1):
        chance = 0.5 + value / 2
    else:
        chance = 0.5 + (view.chicas[view.side] - view.chicas[1 - view.side] + value) / 4
    return min(1, max(0, chance))
