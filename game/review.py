"""A match looked back on: how its scores went, and the decisions that cost a player most."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.bots import Coach, Thinking, Verdict
from game.match import Match
from game.moves import DEAL, Move


class Mistake(NamedTuple):
    """A decision in which another move was clearly better."""

    step: int  # How many moves had been made before it.
    view: Any
    played: Move
    verdict: Verdict


class Report(NamedTuple):
    """The review of one seat's decisions."""

    decisions: int  # Moves that were not forced.
    mistakes: list[Mistake]  # The costliest first.


def review(
    match: Match, seat: int, coach: Coach[Any], progress: Callable[[float], object] = lambda share: None
) -> Thinking[Report]:
    """The coach gets that seat's views and nothing else, so it judges without hindsight."""
    own = [(step, move) for step, (mover, move) in enumerate(match.history) if mover == seat]
    decisions, mistakes = 0, []
    for done, (step, played) in enumerate(own, 1):
        before = match.moment(step)
        if before.moves() != [played]:
            decisions += 1
            view = before.view(seat)
            verdict = yield from coach.review(view, played)
            if verdict.mistake:
                mistakes.append(Mistake(step, view, played, verdict))
        progress(done / len(own))
        yield
    return Report(decisions, sorted(mistakes, key=lambda mistake: -mistake.verdict.cost))


def beginnings(match: Match) -> list[int]:
    """The step at which each hand or round has just been dealt."""
    return [0, *(step for step, (_, move) in enumerate(match.history, 1) if move == DEAL)]


def standings(match: Match) -> dict[int, tuple[int, ...]]:
    """The scores by step: at the start, wherever they changed, and at the end."""
    changes: dict[int, tuple[int, ...]] = {}
    last = None
    for step in range(match.length + 1):
        scores = match.moment(step).scores
        if scores != last or step == match.length:
            changes[step] = last = scores
    return changes
