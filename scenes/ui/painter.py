"""Puts a frame's images on the window, but only where the frame differs from the one before."""

from pygame import Rect, Surface

# An image, its corner on the window, and the part of it to show. The images are cached and never altered,
# so equal strokes paint equal pixels.
Stroke = tuple[Surface, tuple[int, int], tuple[int, int, int, int] | None]


class Painter:
    """Remembers the last frame, to compare the next with it."""

    def __init__(self) -> None:
        self._painted: list[Stroke] = []

    def forget(self) -> None:
        """The window no longer holds just what was painted."""
        self._painted = []

    def paint(self, surface: Surface, strokes: list[Stroke]) -> None:
        """The first stroke covers the window."""
        for patch in _patches(self._painted, strokes) if self._painted else [surface.get_rect()]:
            surface.set_clip(patch)
            surface.blits(strokes, False)  # type: ignore[arg-type]
        surface.set_clip(None)
        self._painted = strokes


def _patches(before: list[Stroke], after: list[Stroke]) -> list[Rect]:
    changed = set(before) ^ set(after)
    kept = [[stroke for stroke in strokes if stroke not in changed] for strokes in (before, after)]
    if kept[0] != kept[1]:  # Some lie in another order.
        changed.add(after[0])
    patches: list[Rect] = []
    for image, corner, _part in changed:
        patch = image.get_rect(topleft=corner)
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        patches.append(patch)
    return patches
