"""The tutorials: prepared positions, played on the real table."""

from scenes.screens.lessons.scene import Lesson

__all__ = ["Lesson"]
