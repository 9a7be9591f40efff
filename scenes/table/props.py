"""What stands on the cloth and is no part of the game: the woven mat, the cups, the lamp."""

import pygame
from pygame import Surface

from scenes.art.cache import SurfaceCache
from scenes.art.vector import render
from scenes.table.layout import Layout
from scenes.ui.canvas import Canvas

_PROP = "prop "
_mats = SurfaceCache(megabytes=16)


@_mats
def _mat(width: int, height: int) -> Surface:
    quarter = render("props/mat", (width // 2, height // 2))
    whole = Surface((quarter.width * 2, quarter.height * 2), pygame.SRCALPHA)
    for right, lower in ((False, False), (True, False), (False, True), (True, True)):
        corner = quarter.width * right, quarter.height * lower
        whole.blit(pygame.transform.flip(quarter, right, lower), corner, None, pygame.BLEND_RGBA_MAX)
    return whole


def draw_props(ui: Canvas, places: Layout) -> None:
    """The place "prop cup" gets the picture props/cup, unless a later layer has left it no size."""
    if not ui.paints or ui.look.high_contrast:
        return
    if mat := places.get("mat"):
        ui.put(_mat(ui.pixels(mat.width), ui.pixels(mat.height)), mat.center)
    for name, box in places.items():
        if name.startswith(_PROP) and box.width:
            ui.picture(f"props/{name.removeprefix(_PROP)}", box)
