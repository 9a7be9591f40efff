"""A game's puzzles: their list, and the tables at which they are tried."""

from scenes.screens.puzzles.scene import Puzzles

__all__ = ["Puzzles"]
