"""The rules of both games, illustrated."""

from scenes.rulebook.scene import Rulebook

__all__ = ["Rulebook"]
