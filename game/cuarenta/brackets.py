"""Cuarenta's cups: a knock-out of chicas, whose final is a mesa."""

from dataclasses import replace

from game.brackets import Bracket, Standing
from game.cuarenta.view import View


def standings(view: View) -> list[Standing]:
    """Four of a kind wins with fewer points, so the score does not rank them."""
    scores = view.chicas if view.options.length == "mesa" else view.scores
    return [Standing(score, (side != view.winner,)) for side, score in enumerate(scores)]


_SINGLES = Bracket(
    "singles",
    entrants=8,
    team=1,
    table=2,
    advancing=1,
    early={"length": "chica"},
    final={"length": "mesa"},
    standings=standings,
)
BRACKETS = (_SINGLES, replace(_SINGLES, name="pairs", entrants=4, team=2))
