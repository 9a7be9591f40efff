"""Fitting melds into an area: in rows, with the largest cards that leave every index in sight."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

STEP = 0.56  # Of a card's width: what a plain face needs to show its rank and suit.
GAP = 7
SMALLEST = 16
MELD_CARD = 62  # The widest that a meld's cards get.


def pack(area: FRect, sizes: Sequence[int], widest: int) -> list[FRect]:
    """A box for each meld of so many cards."""
    return [box.move(area.topleft) for box in _pack(area.width, area.height, tuple(sizes), widest)]


@lru_cache(maxsize=32)
def _pack(room: float, height: float, sizes: tuple[int, ...], widest: int) -> list[FRect]:
    for width in range(widest, SMALLEST - 1, -2):
        boxes = []
        ends: list[float] = []  # Of each row.
        for size in sizes:
            span = 1 + STEP * (size - 1)
            card = min(width, room // span)  # A meld too long for a row shrinks alone.
            box = FRect(0, 0, card * span, card * 1.4)
            line = next((line for line, end in enumerate(ends) if end + box.width <= room), len(ends))
            if line == len(ends):
                ends.append(0)
            boxes.append(box.move(ends[line], line * (width * 1.4 + GAP)))
            ends[line] += box.width + GAP + width / 8
        if all(box.bottom <= height for box in boxes):
            break
    return boxes
