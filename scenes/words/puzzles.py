"""What a game says of its puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.view import View
from scenes.system.language import N_, ngettext
from scenes.words.cast import NAMES, Seats

V = TypeVar("V", bound=View)
GRADE_NAMES = {1: N_("Warm-up"), 2: N_("Handy"), 3: N_("Tricky"), 4: N_("Tough"), 5: N_("Masterly")}


class Theme(NamedTuple):
    """The idea behind a puzzle."""

    hint: str
    lesson: str  # Told once it is solved.


@dataclass(frozen=True)
class PuzzleWords(Generic[V]):
    """Its plain strings are translated when they are shown."""

    goal: str
    terms: Callable[[V], str]  # What else the solver must know.
    stakes: Callable[[V], str]  # What the list's picture of the position leaves out.
    themes: Mapping[str, Theme]
    shortfall: Callable[[V, Seats], str]  # How a wrong try ends, from the solver's last view.


def who_misses(characters: Sequence[str]) -> str:
    """They are given weakest first. Nothing, if none does."""
    if not characters:
        return ""
    return ngettext(
        "Of the characters, only {name} misses this one.",
        "{n} characters miss this one, {name} among them.",
        len(characters),
        name=NAMES[characters[-1]],
    )
