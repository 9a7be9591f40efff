"""What an exact search of a puzzle finds, in either game."""

from typing import NamedTuple

from game.moves import Move


class Line(NamedTuple):
    """The best play of every seat, from a state to the end of its puzzle."""

    succeeds: bool  # Whether the solver reaches the goal.
    moves: tuple[Move, ...]
