"""Speech bubbles, which find their own place beside any plate."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from scenes.art.theme import BLACK, CREAM, INK, TextStyle
from scenes.table.seats import face_in
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point

SPEECH, GLOSS = TextStyle(18, "serif", INK), TextStyle(14, "semibold", (88, 84, 92))
POP = 0.12  # The seconds that it takes to come out,
_TRAVEL = 10  # and how far it comes.
_MARGIN_X, _MARGIN_Y, _RADIUS, _TAIL = 13, 5, 14, 20
_REACH = 7  # Between the bubble and what its tail points at.
_WIDTHS = (420, 290, 210, 150)  # Of its text: the widest that finds room is taken.
_SLIDES = (0, 0.25, 0.5, 0.75, 1)
_PER_LINE, _PER_DISTANCE = 1200, 12  # These cost as much as covering that area, at a weight of 1.


class Obstacle(NamedTuple):
    """Something that is better left uncovered."""

    box: FRect
    weight: float


class Spot(NamedTuple):
    """Where a bubble lies."""

    box: FRect
    tail: Point
    way: tuple[int, int]  # From the bubble towards its speaker.


@dataclass
class Bubble:
    """Words on their way from a seat, for as long as they take to read."""

    seat: int
    words: str
    gloss: str
    age: float = 0
    spot: Spot | None = None

    @property
    def life(self) -> float:
        return reading_time(self.words, self.gloss)

    def place(self, ui: Canvas, plate: FRect, obstacles: Sequence[Obstacle]) -> None:
        face = face_in(plate)
        room = ui.bounds.inflate(-8, -8)
        reach = plate.inflate(2 * ui.grown(_WIDTHS[0]) + 80, ui.grown(280))
        near = [each for each in obstacles if each.box.colliderect(reach)]
        boxes = [each.box for each in near]

        def cost(spot: Spot) -> float:
            box = spot.box
            covered = sum(
                near[n].weight * math.prod(box.clip(boxes[n]).size) for n in box.collidelistall(boxes)
            )
            lines = box.height / ui.line(SPEECH)
            return covered + _PER_LINE * lines + _PER_DISTANCE * math.dist(spot.tail, face.center)

        sizes = dict.fromkeys(self._size(ui, ui.grown(width)) for width in _WIDTHS)
        spots = [spot for size in sizes for around in (plate, face) for spot in _spots(size, around, face)]
        self.spot = min(spots, key=lambda spot: (not room.contains(spot.box), cost(spot)))

    def _size(self, ui: Canvas, width: float) -> tuple[float, float]:
        parts = [(self.words, SPEECH), (self.gloss, GLOSS)]
        lines = [(line, style) for text, style in parts if text for line in ui.lines(text, width, style)]
        wide = max(ui.measure(line, style.size, style.face) for line, style in lines) + 3
        return wide + 2 * _MARGIN_X, sum(ui.line(style) for _line, style in lines) + 2 * _MARGIN_Y

    def draw(self, ui: Canvas, still: bool) -> None:
        if self.spot is None:
            return
        box, (x, y), (dx, dy) = self.spot
        left = 0 if still else _TRAVEL * max(0, 1 - self.age / POP) ** 2
        box = box.move(dx * left, dy * left)
        ui.panel(box.move(0, 3), BLACK, 80, _RADIUS)
        ui.arrow((x + dx * left, y + dy * left), round(math.degrees(math.atan2(-dy, dx))), CREAM, _TAIL)
        ui.panel(box, CREAM, 255, _RADIUS)
        inside = box.inflate(-2 * _MARGIN_X, -2 * _MARGIN_Y)
        high = len(ui.lines(self.words, inside.width, SPEECH)) * ui.line(SPEECH)
        ui.text(self.words, inside.move_to(height=high), *SPEECH, "centre")
        if self.gloss:
            ui.text(
                self.gloss,
                inside.move_to(height=inside.height - high, bottom=inside.bottom),
                *GLOSS,
                "centre",
            )


def reading_time(words: str, gloss: str) -> float:
    return 1.7 + (len(words) + len(gloss)) / 20


def _spots(size: tuple[float, float], around: FRect, face: FRect) -> Iterator[Spot]:
    """On each side of the box, slid along it as far as its tail allows."""
    box, corner = FRect((0, 0), size), _RADIUS + _TAIL / 2
    for slide in _SLIDES:
        left = face.centerx - corner - slide * (box.width - 2 * corner)
        above, below = around.top - _REACH, around.bottom + _REACH
        yield Spot(box.move_to(left=left, top=below), (face.centerx, below - 3), (0, -1))
        yield Spot(box.move_to(left=left, bottom=above), (face.centerx, above + 3), (0, 1))
    for slide in (0.5, 0, 1):
        top = face.centery - box.height / 2 + (slide - 0.5) * max(0, box.height - 2 * corner)
        before, after = around.left - _REACH, around.right + _REACH
        yield Spot(box.move_to(left=after, top=top), (after - 3, face.centery), (-1, 0))
        yield Spot(box.move_to(right=before, top=top), (before + 3, face.centery), (1, 0))
