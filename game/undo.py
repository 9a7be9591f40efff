"""How far a person may take a match back."""

from typing import NamedTuple

from game.match import Match
from game.moves import DEAL


class Undo(NamedTuple):
    length: int  # The number of moves that stay.
    free: bool  # Otherwise it is a take-back, and the match counts as assisted.


def undo_for(match: Match, seat: int) -> Undo | None:
    """Back to the seat's last decision, unless that would be unfair to another person."""
    history = match.history
    for step in range(match.length, 0, -1):
        mover, move = history[step - 1]
        if mover == seat and move != DEAL:
            same_turn = step == match.length and match.turn == seat and match.phase == "play"
            free = same_turn and match.events(seat, step) == match.events(start=step)
            alone = sum(each.human for each in match.seats) == 1
            return Undo(step - 1, free) if free or alone else None
    return None
