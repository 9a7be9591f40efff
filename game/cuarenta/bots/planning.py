"""Choosing among plays by search, with the budget spent on those that are hard to tell apart."""

from math import sqrt
from statistics import variance
from typing import NamedTuple

from game.bots import Hurry, Thinking
from game.chance import Chance
from game.cuarenta.bots.board import Board
from game.cuarenta.bots.ranks import tally
from game.cuarenta.bots.reading import holds_no_secrets, reader_for
from game.cuarenta.bots.search import POINT, Search
from game.cuarenta.bots.steady import Steady, appeals
from game.cuarenta.moves import Play
from game.cuarenta.view import View

# By the number of players: with four, the worlds are dearer to deal.
FIRST_LOOK = {2: 64, 4: 48}  # Worlds.
BUDGET = {2: 14_000, 4: 10_000}  # Plays made in thought, after the first look.
MOST_WORLDS = 600
TIE_BREAK = 0.03  # The weight of a play's appeal: where the search sees no difference, play as people do.
BATCHES = 12


class Lead(NamedTuple):
    """How many points better one play is than another, and the standard error of that."""

    points: float
    error: float

    @classmethod
    def of(cls, values: list[int], others: list[int], view: View) -> "Lead":
        """On a walk one world resembles the next, so the error is taken from batches and not from each."""
        leads = [value - other for value, other in zip(values, others, strict=True)]
        mean, size = sum(leads) / len(leads) / POINT, len(leads) // BATCHES
        if not size:
            return cls(mean, abs(mean))
        if view.players == 2:  # A census comes in order, so each batch takes from all along it.
            batches = [sum(leads[batch::BATCHES][:size]) for batch in range(BATCHES)]
        else:
            batches = [sum(leads[batch * size :][:size]) for batch in range(BATCHES)]
        return cls(mean, sqrt(variance(batches) / BATCHES) / size / POINT)


def best_play(view: View, chance: Chance, appeal: dict[Play, float], hurry: Hurry) -> Thinking[Play]:
    """Of the plays in `appeal`. If hurried, the best so far."""
    ranking = sorted(appeal, key=appeal.__getitem__, reverse=True)
    if len(ranking) > 1:
        for _ in _narrow(view, chance, appeal, ranking):
            if hurry():
                break
            yield
    return ranking[0]


def solved(view: View, plays: list[Play]) -> Thinking[dict[Play, int]]:
    """What each play makes sure of, in a view that holds no secrets."""
    search, sure = Search(view), {}
    yield from search.outlook.prepare()
    for play in plays:
        sure[play] = yield from search.solve(play)
    return sure


def _narrow(view: View, chance: Chance, appeal: dict[Play, float], ranking: list[Play]) -> Thinking[None]:
    """Sorts `ranking` and drops plays from it as it learns more, so that it can be cut short."""
    search, reader = Search(view), reader_for(view, chance)
    first_look, budget = FIRST_LOOK[view.players], BUDGET[view.players]
    yield from search.outlook.prepare()

    def look(wanted: int) -> Thinking[dict[Play, list[int]]]:
        worlds = yield from reader.worlds(wanted)
        values = {}
        for play in ranking:
            values[play] = yield from search.values(play, worlds)
        ranking.sort(key=lambda play: -sum(values[play]) / len(worlds) / POINT - TIE_BREAK * appeal[play])
        return values

    if holds_no_secrets(view):
        sure = yield from solved(view, ranking)
        # Among plays that make sure of as much, go on to find the one that a person may answer worst,
        # and failing that, the one that takes most.
        ranking[:] = [play for play in ranking if sure[play] == max(sure.values())]
        if len(ranking) > 1:
            gains = appeals(view, ranking, Steady(view).plays(Board.of(view), tally(view.hand)))
            appeal = {play: gains[play] + TIE_BREAK * appeal[play] for play in ranking}
            yield from look(first_look // 2)
        return
    values = yield from look(first_look)
    work_each = max(1, search.work // len(ranking))
    leads = {play: Lead.of(values[ranking[0]], values[play], view) for play in ranking}
    ranking[:] = [play for play, lead in leads.items() if lead.points <= 2.5 * lead.error + 0.05]
    if len(ranking) > 1:
        affordable = first_look * budget // (work_each * len(ranking))
        yield from look(max(2 * first_look, min(affordable, MOST_WORLDS)))
