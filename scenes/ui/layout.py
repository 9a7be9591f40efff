"""Cutting a box into rows, columns and grids."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

TIGHT, GAP, WIDE = 6, 12, 24  # The spacings.
CHOICE, BUTTON, MAIN_BUTTON = 38, 46, 56  # The heights of controls.


class Share(NamedTuple):
    """A size that takes its part of whatever the fixed sizes leave."""

    weight: float


FILL = Share(1)
Size = float | Share


@lru_cache(maxsize=256)
def _spans(start: float, length: float, sizes: tuple[Size, ...], gap: float) -> list[tuple[float, float]]:
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    spare = max(0, length - fixed - gap * (len(sizes) - 1))
    spans = []
    for size in sizes:
        extent = spare * size.weight / weights if isinstance(size, Share) else size
        spans.append((start, extent))
        start += extent + gap
    return spans


def rows(box: FRect, *heights: Size, gap: float = GAP) -> list[FRect]:
    return [FRect(box.left, y, box.width, high) for y, high in _spans(box.top, box.height, heights, gap)]


def columns(box: FRect, *widths: Size, gap: float = GAP) -> list[FRect]:
    return [FRect(x, box.top, wide, box.height) for x, wide in _spans(box.left, box.width, widths, gap)]


def grid(box: FRect, count: int, across: int, gap: float = GAP) -> list[FRect]:
    """Equal cells, in the order of reading."""
    lines = rows(box, *[FILL] * math.ceil(count / across), gap=gap)
    return [cell for line in lines for cell in columns(line, *[FILL] * across, gap=gap)][:count]


def abreast(box: FRect, count: int, width: float, gap: float = GAP) -> list[FRect]:
    """So many side by side in the middle of the box, narrower if they must be."""
    whole = min(box.width, count * width + (count - 1) * gap)
    return columns(centred(box, width=whole), *[FILL] * count, gap=gap)


def centred(box: FRect, width: float | None = None, height: float | None = None) -> FRect:
    size = box.width if width is None else width, box.height if height is None else height
    return FRect((0, 0), size).move_to(center=box.center)


def inset(box: FRect, across: float, down: float | None = None) -> FRect:
    return box.inflate(-2 * across, -2 * (across if down is None else down))
