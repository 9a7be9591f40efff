"""What the arena counts in Cuarenta."""

from collections.abc import Iterator
from functools import partial

from game import Match
from game.cuarenta.bots.habits import HABITS, shown
from game.cuarenta.events import Award, Counted
from game.cuarenta.moves import Play
from game.cuarenta.view import View, plays_of, preview, wins_by
from tools.arena.referee import Counts, Referee, Seats


def _awards(match: Match) -> list[Award]:
    return [event for event in match.events() if isinstance(event, Award)]


def margin(match: Match, seats: Seats) -> float:
    """Over all the chicas of a mesa."""
    return sum(award.points if award.seat in seats else -award.points for award in _awards(match))


def count(match: Match, seats: Seats) -> Counts:
    counts: Counts = Counts(games=1, hands=sum(isinstance(event, Counted) for event in match.events()))
    for award in _awards(match):
        if award.seat in seats:
            counts["points", award.kind] += award.points
    return counts


def report(counts: Counts) -> Iterator[str]:
    kinds = sorted(key[1] for key in counts if key[0] == "points")
    yield "points a game: " + ", ".join(
        f"{kind} {counts['points', kind] / counts['games']:.1f}" for kind in kinds
    )
    yield f"counts a game: {counts['hands'] / counts['games']:.1f}"


def _points(view: View, play: Play) -> int:
    return sum(award.points for award in preview(view, play)[1])


def _most_points(view: View) -> int:
    return max(_points(view, play) for card in view.hand for play in plays_of(view, card))


def passes_a_win(view: View, play: Play) -> bool | None:
    if not any(wins_by(view, each) for card in view.hand for each in plays_of(view, card)):
        return None
    return not wins_by(view, play)


def passes_points(view: View, play: Play) -> bool | None:
    return not _points(view, play) if _most_points(view) else None


REFEREE = Referee(
    sides=lambda players: 2,
    margin=margin,
    habits={code: partial(shown, habit) for code, habit in HABITS.items()},
    follies={"passes a win": passes_a_win, "passes a caída or a limpia": passes_points},
    count=count,
    report=report,
)
