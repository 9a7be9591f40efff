"""Carioca's cups: two heats of four, from each of which two reach the final."""

from game.brackets import Bracket, Standing
from game.carioca.view import View


def standings(view: View) -> list[Standing]:
    """A tie goes to the better last round, then to the round before."""
    return [
        Standing(total, (total, *(points[seat] for points in reversed(view.sheet))))
        for seat, total in enumerate(view.scores)
    ]


BRACKETS = (
    Bracket(
        "heats",
        entrants=8,
        team=1,
        table=4,
        advancing=2,
        early={"contracts": ("TT", "TE", "EE")},
        final={},
        standings=standings,
    ),
)
