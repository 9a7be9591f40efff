"""Cuarenta's puzzles in words."""

from game.cuarenta.view import View
from scenes.system.language import N_, _
from scenes.words.cast import Seats
from scenes.words.names import name_of
from scenes.words.puzzles import PuzzleWords, Theme


def _shortfall(view: View, seats: Seats) -> str:
    if view.winner is not None:
        return _("Then {name} wins the chica, however you go on.", name=name_of(seats, view.winner))
    return _("Against that defence the cards run out, and you stand at {n}.", n=view.scores[view.side])


PUZZLE_WORDS = PuzzleWords[View](
    goal=N_("Win the chica in this deal"),
    terms=lambda view: _("Both hands are open, and the defence is perfect."),
    stakes=lambda view: _(
        "You have {ours} points, against {theirs}.", ours=view.scores[0], theirs=view.scores[1]
    ),
    themes={
        "lead": Theme(
            N_("Nothing can be taken. Work out the answer to each card that you could leave."),
            N_("The card that you leave decides what the other side can do next."),
        ),
        "choice": Theme(
            N_("There is more than one capture. Look at what each one leaves on the table."),
            N_("What a capture leaves behind matters as much as what it takes."),
        ),
        "quiet": Theme(
            N_("The capture can wait."),
            N_("Sometimes the best play takes nothing, and lets the table fill."),
        ),
        "patience": Theme(
            N_("The points on offer now are a trap."),
            N_("Two points now are worth less than the chica later."),
        ),
    },
    shortfall=_shortfall,
)
