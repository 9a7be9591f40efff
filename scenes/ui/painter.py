"""Puts a frame's images on the window, but only where the frame differs from the one before."""

from collections.abc import Hashable
from itertools import zip_longest

from pygame import Rect, Surface

# An image, its corner on the window, and the part of it to show. The images are cached and never altered,
# so equal strokes paint equal pixels.
Stroke = tuple[Surface, tuple[int, int], tuple[int, int, int, int] | None]
Drawings = dict[Hashable, list[Stroke]]  # The strokes of each thing, by all that decides how it looks.


class Painter:
    """Remembers the last frame, to compare the next with it."""

    def __init__(self) -> None:
        self.drawings: Drawings = {}
        self._painted: list[Stroke] = []

    def forget(self) -> None:
        """The window no longer holds just what was painted, or things no longer look as they did."""
        self.drawings, self._painted = {}, []

    def paint(self, surface: Surface, strokes: list[Stroke]) -> None:
        """The first stroke covers the window."""
        patches = _patches(self._painted, strokes) if self._painted else [surface.get_rect()]
        boxes = [Rect(corner, image.size) for image, corner, _part in strokes] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blits([strokes[met] for met in patch.collidelistall(boxes)], False)  # type: ignore[misc]
        surface.set_clip(None)
        self._painted = strokes


def _patches(before: list[Stroke], after: list[Stroke]) -> list[Rect]:
    changed = set(before) ^ set(after)
    kept = [[stroke for stroke in strokes if stroke not in changed] for strokes in (before, after)]
    if kept[0] != kept[1]:  # Some lie in another order.
        changed.update(each for pair in zip_longest(*kept) if pair[0] != pair[1] for each in pair if each)
    patches: list[Rect] = []
    for patch in map(Rect, sorted((corner, image.size) for image, corner, _part in changed)):
        while others := [each for each in patch.collideobjectsall(patches) if _cheaper_as_one(patch, each)]:
            patches.remove(others[0])
            patch.union_ip(others[0])
        patches.append(patch)
    return patches


def _cheaper_as_one(patch: Rect, other: Rect) -> bool:
    both = patch.union(other)
    return both.width * both.height <= patch.width * patch.height + other.width * other.height
