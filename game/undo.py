"""How far a person may take a match back."""

from typing import NamedTuple

from game.match import Match
from game.moves import DEAL


class Undo(NamedTuple):
    """A way back to an earlier decision."""

    length: int  # The number of moves that stay.
    free: bool  # Otherwise it is a take-back, and the match counts as assisted.


def undo_for(match: Match, seat: int) -> Undo | None:
    """Back to the seat's last decision, unless that would be unfair to another person.

    What was played before a seat changed hands stays played: some of it was somebody else's.
    """
    settled = max((each.until for each in match.replaced), default=0)
    for length in reversed(range(settled, match.length)):
        before = match.moment(length)
        if before.turn == seat and before.move != DEAL:
            same_turn = length == match.length - 1 and match.turn == seat and match.phase == "play"
            # It is free only if it showed the seat nothing that the others did not see.
            free = same_turn and match.events(seat, length + 1) == match.events(start=length + 1)
            alone = sum(each.human for each in match.seats) == 1
            return Undo(length, free) if free or alone else None
    return None
