"""Where the window lies and how large it is: at first, and as it was left."""

from typing import Any, NamedTuple

from pygame import Rect

from game import data
from scenes.app.arguments import LARGEST, SMALLEST

Size = tuple[int, int]
_FRAME_AND_BAR = 72  # The height that a title and a task bar take at the least.


def smallest_on(desktop: Size) -> Size:
    return min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1] - _FRAME_AND_BAR)


def first_size(desktop: Size) -> Size:
    """As large as leaves room for the system's bars and the window's own frame."""
    scale = min(desktop[0] * 0.94 / 1280, (desktop[1] - 110) / 720, max(1, desktop[1] / 1080 * 1.15))
    width, height = smallest_on(desktop)
    return max(width, round(1280 * scale)), max(height, round(720 * scale))


class Placement(NamedTuple):
    """The size and corner are those of the window when it is not maximised."""

    size: Size
    corner: tuple[int, int] | None = None  # With none, it is centred.
    maximised: bool = False

    @classmethod
    def read(cls, stored: Any) -> "Placement | None":
        """None unless the settings hold one."""
        length, offset = data.number(1, LARGEST[0]), data.number(-(2**15), 2**15)
        try:
            stored = data.as_meant(stored)
            corner = (offset(stored["x"]), offset(stored["y"])) if "x" in stored else None
            size = length(stored["width"]), length(stored["height"])
        except (KeyError, TypeError, ValueError):
            return None
        return cls(size, corner, stored.get("maximised") is True)

    def as_data(self) -> dict[str, Any]:
        corner = {"x": self.corner[0], "y": self.corner[1]} if self.corner else {}
        return {"width": self.size[0], "height": self.size[1], **corner, "maximised": self.maximised}

    def fitted(self, desktop: Size) -> "Placement":
        """As much of it as suits this screen, which may not be the one that it was left on."""
        limits = zip(smallest_on(desktop), self.size, desktop, strict=True)
        if not all(least <= side <= most for least, side, most in limits):
            return Placement(first_size(desktop), None, self.maximised)
        if self.corner and not Rect((0, 0), desktop).contains(self.corner, self.size):
            return self._replace(corner=None)
        return self
