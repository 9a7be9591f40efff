"""Puts a frame's images on the window, but only where the frame differs from the one before."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

from pygame import Rect, Surface

# An image, its corner on the window, and the part of it to show. The images are cached and never altered,
# so equal strokes paint equal pixels.
Stroke = tuple[Surface, tuple[int, int], tuple[int, int, int, int] | None]


@dataclass
class Frame:
    """One picture as strokes, of which the first covers the window, and what the next may reuse of it."""

    strokes: list[Stroke] = field(default_factory=list)
    # The strokes of each thing, by all that decides how it looks.
    drawings: dict[Hashable, list[Stroke]] = field(default_factory=dict)
    moving: list[tuple[slice, Callable[..., object]]] = field(default_factory=list)  # And what drew each.


class Painter:
    """Remembers the last frame, to compare the next with it."""

    def __init__(self) -> None:
        self.last = Frame()

    def forget(self) -> None:
        """The window no longer holds just what was painted, or things no longer look as they did."""
        self.last = Frame()

    def paint(self, surface: Surface, frame: Frame) -> None:
        strokes = frame.strokes
        patches = _patches(self.last.strokes, strokes) if self.last.strokes else [surface.get_rect()]
        boxes = _boxes(strokes) if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blits([strokes[met] for met in patch.collidelistall(boxes)], False)  # type: ignore[misc]
        surface.set_clip(None)
        self.last = frame


def _boxes(strokes: Iterable[Stroke]) -> list[Rect]:
    return [Rect(corner, part[2:] if part else image.size) for image, corner, part in strokes]


def _patches(before: list[Stroke], after: list[Stroke]) -> list[Rect]:
    changed = set(before) ^ set(after)
    kept = [[stroke for stroke in strokes if stroke not in changed] for strokes in (before, after)]
    if kept[0] != kept[1]:  # Some lie in another order.
        changed.update(each for pair in zip_longest(*kept) if pair[0] != pair[1] for each in pair if each)
    patches: list[Rect] = []
    for patch in sorted(_boxes(changed), key=tuple):
        while others := [each for each in patch.collideobjectsall(patches) if _cheaper_as_one(patch, each)]:
            patches.remove(others[0])
            patch.union_ip(others[0])
        patches.append(patch)
    return patches


def _cheaper_as_one(patch: Rect, other: Rect) -> bool:
    both = patch.union(other)
    return both.width * both.height <= patch.width * patch.height + other.width * other.height
