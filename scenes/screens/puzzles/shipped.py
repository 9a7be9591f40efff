"""The puzzles that come with each game."""

import json
from collections.abc import Sequence
from functools import cache

from game.puzzles import Puzzle
from scenes.system.paths import ASSETS


@cache
def puzzles_of(game: str) -> Sequence[Puzzle]:
    """Easiest first."""
    return [Puzzle.read(each) for each in json.loads((ASSETS / "puzzles" / f"{game}.json").read_bytes())]
