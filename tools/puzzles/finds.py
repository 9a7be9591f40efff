"""What both miners share: the choice of a varied set among their finds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from game.puzzles import Puzzle

NEAR_TWINS = 0.6  # Two puzzles that are this much alike are not both kept.

Traits = Counter[Hashable]


class Find(NamedTuple):
    """A puzzle that is worth keeping, if there is room for it."""

    puzzle: Puzzle
    kind: Hashable  # Finds of one kind feel alike, so the kinds take turns to be chosen.
    interest: float


def likeness(one: Traits, other: Traits) -> float:
    """Jaccard's index: what they share, out of all that either has."""
    shared = (one & other).total()
    return shared / (one.total() + other.total() - shared)


def choose(finds: Iterable[Find], count: int, traits: Callable[[Puzzle], Traits]) -> list[Puzzle]:
    """The most interesting of each kind, then the next of each, and so on, passing over near-twins."""
    kinds = defaultdict(list)
    for find in sorted(finds, key=lambda find: -find.interest):
        kinds[find.kind].append(find)
    queue = [(place, find) for kind in kinds.values() for place, find in enumerate(kind)]
    chosen: list[Puzzle] = []
    taken: list[Traits] = []
    for _, find in sorted(queue, key=lambda entry: (entry[0], -entry[1].interest)):
        own = traits(find.puzzle)
        if len(chosen) < count and all(likeness(own, other) < NEAR_TWINS for other in taken):
            chosen.append(find.puzzle)
            taken.append(own)
    return chosen
