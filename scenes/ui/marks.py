"""Smooth lines, stars, and a review's two marks: a cross on the move played, a tick on the better one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from scenes.art.theme import GOLD, INK, MINT, ROSE, Colour
from scenes.art.vector import rasterise
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, centred, columns

_UNLIT = (62, 84, 82)
_TICK = [[(-5, 0.5), (-1.5, 4), (5, -4)]]
_CROSS = [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]


class Curve(NamedTuple):
    """A line through points of the layout."""

    points: tuple[Point, ...]
    colour: Colour
    width: float


def curves(ui: Canvas, box: FRect, lines: Sequence[Curve]) -> None:
    """Lines that stay as they are from frame to frame, as one image of the box."""
    if ui.paints:
        size = ui.pixels(box.width), ui.pixels(box.height)
        ui.put(_traced(" ".join(map(str, box)), size, tuple(lines)), box.center)


@lru_cache(maxsize=1)
def _traced(view_box: str, size: tuple[int, int], lines: tuple[Curve, ...]) -> Surface:
    paths = ""
    for points, colour, width in lines:
        course = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        paths += f'<path d="M{course}" stroke="#{bytes(colour).hex()}" stroke-width="{width}"/>'
    pen = 'fill="none" stroke-linejoin="round" stroke-linecap="round"'
    return rasterise(f'<svg viewBox="{view_box}"><g {pen}>{paths}</g></svg>', size)


def disc(ui: Canvas, centre: Point, size: float, colour: Colour, alpha: int = 255) -> None:
    if ui.paints:
        ui.put(shapes.disc(ui.pixels(size), colour, alpha), centre)


def stroke(ui: Canvas, points: Sequence[Point], colour: Colour, width: float) -> None:
    for start, end in pairwise(map(ui.on_window, points)):
        pygame.draw.aaline(ui.surface, colour, start, end, ui.pixels(width))


def mark(ui: Canvas, centre: Point, better: bool) -> None:
    ui.panel(FRect(0, 0, 24, 24).move_to(center=centre), MINT if better else ROSE, 255, 12, INK, 1)
    for line in _TICK if better else _CROSS:
        stroke(ui, [(centre[0] + x, centre[1] + y) for x, y in line], INK, 3)


def stars(ui: Canvas, box: FRect, lit: int, count: int) -> None:
    for number, place in enumerate(columns(box, *[FILL] * count, gap=2)):
        colour = GOLD if number < lit else _UNLIT
        recolour = (f"#{bytes(INK).hex()}", f"#{bytes(colour).hex()}")
        ui.picture("pips/star", centred(place, height=place.width), (recolour,))
