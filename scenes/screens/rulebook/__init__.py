"""The rules of both games, illustrated."""

from scenes.screens.rulebook.scene import Rulebook

__all__ = ["Rulebook"]
