"""Smooth lines, stars, and a review's two marks: a cross on the move played, a tick on the better one."""

from typing import NamedTuple

from pygame import FRect, Surface

from scenes.art.cache import SurfaceCache
from scenes.art.theme import GOLD, INK, MINT, ROSE, Colour
from scenes.art.vector import rasterise
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, centred, columns

_images = SurfaceCache(megabytes=1)
_UNLIT = (62, 84, 82)
_TICK = [[(-5, 0.5), (-1.5, 4), (5, -4)]]
_CROSS = [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]


class Curve(NamedTuple):
    """A line through points of the layout."""

    points: tuple[Point, ...]
    colour: Colour
    width: float


def curves(ui: Canvas, *lines: Curve) -> None:
    """As one image, the later over the earlier."""
    lines = tuple(line for line in lines if len(line.points) > 1)
    if ui.paints and lines:
        across, down = zip(*(point for line in lines for point in line.points), strict=True)
        margin = max(line.width for line in lines) + 2
        box = FRect(min(across), min(down), max(across) - min(across), max(down) - min(down))
        box.inflate_ip(margin, margin)
        size = ui.pixels(box.width), ui.pixels(box.height)
        ui.put(_traced(" ".join(map(str, box)), size, lines), box.center)


@_images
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


def mark(ui: Canvas, centre: Point, better: bool) -> None:
    ui.panel(FRect(0, 0, 24, 24).move_to(center=centre), MINT if better else ROSE, 255, 12, INK, 1)
    strokes = _TICK if better else _CROSS
    curves(ui, *(Curve(tuple((centre[0] + x, centre[1] + y) for x, y in each), INK, 3) for each in strokes))


def stars(ui: Canvas, box: FRect, lit: int, count: int) -> None:
    for number, place in enumerate(columns(box, *[FILL] * count, gap=2)):
        colour = GOLD if number < lit else _UNLIT
        recolour = (f"#{bytes(INK).hex()}", f"#{bytes(colour).hex()}")
        ui.picture("pips/star", centred(place, height=place.width), (recolour,))
