"""What the arena counts in Carioca."""

from collections.abc import Iterator
from statistics import fmean

from game import Match
from game.carioca.events import RoundEnded
from tools.arena.referee import Counts, Referee, Seats


def margin(match: Match, seats: Seats) -> float:
    """Against the mean of the others. The lowest score wins."""
    scores = match.public_view().scores
    others = [score for seat, score in enumerate(scores) if seat not in seats]
    return fmean(others) - fmean(scores[seat] for seat in seats)


def count(match: Match, seats: Seats) -> Counts:
    rounds = [event for event in match.events() if isinstance(event, RoundEnded)]
    return Counts(rounds=len(rounds), closed=sum(ended.closer in seats for ended in rounds))


def report(counts: Counts) -> Iterator[str]:
    yield f"closes {counts['closed']} of {counts['rounds']} rounds"


REFEREE = Referee(
    sides=lambda players: players, margin=margin, habits={}, follies={}, count=count, report=report
)
