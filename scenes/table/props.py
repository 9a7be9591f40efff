"""What stands on the cloth and is no part of the game: the woven mat, the cups, the lamp."""

from itertools import product

import pygame
from pygame import FRect, Surface

from scenes.art.cache import SurfaceCache
from scenes.art.vector import render
from scenes.table.layout import Layout
from scenes.ui.canvas import Canvas

_PROP = "prop "
_mats = SurfaceCache(megabytes=12)


@_mats
def _quarter(size: tuple[int, int], right: bool, lower: bool) -> Surface:
    """Of the mat. Mirroring one is quicker than drawing it."""
    if right or lower:
        return pygame.transform.flip(_quarter(size, False, False), right, lower)
    return render("props/mat", size)


def _draw_quarter(ui: Canvas, mat: FRect, right: bool, lower: bool) -> None:
    width, height = size = ui.pixels(mat.width / 2), ui.pixels(mat.height / 2)
    x, y = ui.on_window(mat.center)
    ui.put_at(_quarter(size, right, lower), (x if right else x - width, y if lower else y - height))


def draw_props(ui: Canvas, places: Layout) -> None:
    """The place "prop cup" gets the picture props/cup, unless a later layer has left it no size."""
    if not ui.paints or ui.look.high_contrast:
        return
    if mat := places.get("mat"):
        for lower, right in product((False, True), repeat=2):
            ui.reuse_in(mat, _draw_quarter, right, lower)
    for name, box in places.items():
        if name.startswith(_PROP) and box.width:
            ui.picture(f"props/{name.removeprefix(_PROP)}", box)
