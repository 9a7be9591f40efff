"""The strongest level, which also gives hints and reviews.

It deals itself worlds that fit what it has seen, plays the deal out in them after each play that it could
make, and takes the play with the best chance of winning the game. A first look at a few worlds drops the
plainly worse plays, and the budget goes to the rest. Two players' last deal it solves exactly.
"""

from math import sqrt
from statistics import variance

from game.bots import Advice, Coach, Hurry, Reason, Thinking, Verdict, no_hurry
from game.chance import Chance
from game.cuarenta.bots.board import alike, choices
from game.cuarenta.bots.reading import Reader, holds_no_secrets
from game.cuarenta.bots.reasons import reason_for
from game.cuarenta.bots.search import POINT, Search
from game.cuarenta.bots.steady import appeals
from game.cuarenta.moves import Play
from game.cuarenta.view import View
from game.moves import Move

FIRST_LOOK = 48  # Worlds.
BUDGET = 10_000  # Plays made in thought, after the first look.
MOST_WORLDS = 500
REVIEW_WORLDS = 800
TIE_BREAK = 0.03  # The weight of a play's appeal: where the search sees no difference, play as people do.
BATCHES = 12
MARGIN = 0.2  # In points. The outlook is too rough to call a smaller loss a mistake.


class Hard(Coach[View]):
    """The level `hard`, and the coach."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        appeal = appeals(view, choices(view))
        ranking = sorted(appeal, key=appeal.__getitem__, reverse=True)
        if len(ranking) > 1:
            for _ in _narrow(view, self.chance(view), appeal, ranking):
                if hurry():
                    break
                yield
        return ranking[0]

    def advise(self, view: View, hurry: Hurry = no_hurry) -> Thinking[Advice]:
        move = yield from self.think(view, hurry)
        if not isinstance(move, Play):
            return Advice(move, Reason("only_move"))
        return Advice(move, reason_for(view, move, solved=holds_no_secrets(view) and not hurry()))

    def review(self, view: View, played: Move) -> Thinking[Verdict]:
        advice = yield from self.advise(view)
        best = advice.move
        if not isinstance(best, Play) or not isinstance(played, Play) or alike(best, played):
            return Verdict(advice, 0, 0)
        # New worlds, for the advice may have been lucky in those that chose it.
        search, reader = Search(view), Reader(view, Chance(self.chance(view).random()))
        yield from search.outlook.prepare()
        if holds_no_secrets(view):
            (world,) = yield from reader.worlds(1)
            best_value = yield from search.solve(best, world)
            played_value = yield from search.solve(played, world)
            return Verdict(advice, max(0, (best_value - played_value) / POINT), MARGIN)
        worlds = yield from reader.worlds(REVIEW_WORLDS)
        best_values = yield from search.values(best, worlds)
        played_values = yield from search.values(played, worlds)
        lead, noise = _lead(best_values, played_values)
        return Verdict(advice, max(0, lead), max(noise, MARGIN))


def _narrow(view: View, chance: Chance, appeal: dict[Play, float], ranking: list[Play]) -> Thinking[None]:
    """Sorts `ranking` and drops plays from it as it learns more, so that it can be cut short."""
    search, reader = Search(view), Reader(view, chance)
    yield from search.outlook.prepare()

    def look(wanted: int) -> Thinking[dict[Play, list[int]]]:
        worlds = yield from reader.worlds(wanted)
        values = {}
        for play in ranking:
            values[play] = yield from search.values(play, worlds)
        ranking.sort(key=lambda play: -sum(values[play]) / len(worlds) / POINT - TIE_BREAK * appeal[play])
        return values

    if holds_no_secrets(view):
        (world,) = yield from reader.worlds(1)
        sure = {}
        for play in ranking:
            sure[play] = yield from search.solve(play, world)
        # Among plays that make sure of as much, go on to find the one that a person may answer worst.
        ranking[:] = [play for play in ranking if sure[play] == max(sure.values())]
        if len(ranking) > 1:
            yield from look(FIRST_LOOK)
        return
    values = yield from look(FIRST_LOOK)
    work_each = max(1, search.work // len(ranking))
    leads = {play: _lead(values[ranking[0]], values[play]) for play in ranking}
    ranking[:] = [play for play, (lead, noise) in leads.items() if lead <= noise + MARGIN]
    if len(ranking) > 1:
        affordable = FIRST_LOOK * BUDGET // (work_each * len(ranking))
        yield from look(max(2 * FIRST_LOOK, min(affordable, MOST_WORLDS)))


def _lead(values: list[int], others: list[int]) -> tuple[float, float]:
    """How many points better the first values are, and three standard errors of that.

    One world resembles the next, so the error is taken from batches of them and not from each.
    """
    leads = [value - other for value, other in zip(values, others, strict=True)]
    mean, size = sum(leads) / len(leads) / POINT, len(leads) // BATCHES
    if not size:
        return mean, abs(mean)
    batches = [sum(leads[batch * size :][:size]) for batch in range(BATCHES)]
    return mean, 3 * sqrt(variance(batches) / BATCHES) / size / POINT
