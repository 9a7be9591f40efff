"""What the arena needs to know of a game, and the counting of moves that both games share."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from game import Match
from game.moves import DEAL

# Whether a move shows a trait, from its player's view. None if the position gave no occasion for it.
Trait = Callable[[Any, Any], bool | None]
Seats = Collection[int]
Counts = Counter[Any]


@dataclass(frozen=True)
class Referee:
    """Judges finished matches of one game. `Seats` are those of the bot that is being judged."""

    sides: Callable[[int], int]  # From the number of players. A seat's side is `seat % sides`.
    margin: Callable[[Match, Seats], float]  # By how many points those seats did better than the rest.
    habits: Mapping[str, Trait]  # By the code in `Character.habit`.
    follies: Mapping[str, Trait]  # Moves that look foolish, by a few words that say why.
    count: Callable[[Match, Seats], Counts]  # Anything else worth adding up over the games,
    report: Callable[[Counts], Iterable[str]]  # and the totals in words.


def count_traits(match: Match, seats: Seats, traits: Mapping[str, Trait]) -> Counts:
    """By (name, shown): how often each trait was shown, and how often an occasion for it went by."""
    counts = Counts()
    for step, (seat, move) in enumerate(match.history):
        if seat in seats and move != DEAL:
            view = match.moment(step).view(seat)
            counts.update((name, trait(view, move)) for name, trait in traits.items())
    return counts


def share(counts: Counts, name: str) -> float:
    """Of the occasions for a trait, those on which it was shown."""
    return counts[name, True] / max(1, counts[name, True] + counts[name, False])


def report_traits(counts: Counts, names: Iterable[str]) -> Iterator[str]:
    for name in names:
        if occasions := counts[name, True] + counts[name, False]:
            yield f"{name}: {share(counts, name):.1%} ({counts[name, True]} of {occasions})"
