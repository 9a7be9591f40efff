"""Playing a finished match's deals again, and whether that is still a fair match."""

from game import Match

_HANDS_SEEN = "hands seen"  # The note of a match in whose deals somebody has seen another's cards.


def note_hands_seen(match: Match) -> None:
    match.notes[_HANDS_SEEN] = True


def hands_seen(match: Match) -> bool:
    return bool(match.notes.get(_HANDS_SEEN))


def same_deals(match: Match) -> Match:
    again = match.again()
    if hands_seen(match):
        again.assisted = True
        note_hands_seen(again)
    return again


def from_move(match: Match, moves: int) -> Match:
    """To try another way from there, knowing what came next."""
    branch = match.branch(moves)
    branch.assisted, branch.notes = True, {}
    if hands_seen(match):
        note_hands_seen(branch)
    return branch
