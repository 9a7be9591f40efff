"""Smooth lines, and the two marks of a review: a cross on the move played, a tick on the better one."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from scenes.art.theme import INK, MINT, ROSE, Colour
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point

_TICK = [[(-5, 0.5), (-1.5, 4), (5, -4)]]
_CROSS = [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]


def stroke(ui: Canvas, points: Sequence[Point], colour: Colour, width: float) -> None:
    for start, end in pairwise(map(ui.on_window, points)):
        pygame.draw.aaline(ui.surface, colour, start, end, ui.pixels(width))


def mark(ui: Canvas, centre: Point, better: bool) -> None:
    ui.panel(FRect(0, 0, 24, 24).move_to(center=centre), MINT if better else ROSE, 255, 12, INK, 1)
    for line in _TICK if better else _CROSS:
        stroke(ui, [(centre[0] + x, centre[1] + y) for x, y in line], INK, 3)
