"""The Tiled maps of assets/tables: tile layers are the cloth, and named objects say where things lie.

A row of tiles is drawn only if it is full.
An object of type `spot` keeps its size; an `area` grows with the window. Objects come from the layer
"any number" and from the one named for the number of players.
"""

import math
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pytmx
from pygame import FRect, Surface

from scenes.art.vector import render
from scenes.system.paths import ASSETS
from scenes.ui.canvas import HEIGHT, WIDTH, Canvas

Layout = dict[str, FRect]
BAR = 64  # The title bar and its trim, which stay at the top of the window.
WIDEST, TALLEST = 1.3, 1.4  # How far things spread in a window of another shape.


@cache
def _map(game: str) -> pytmx.TiledMap:
    return pytmx.TiledMap(str(ASSETS / "tables" / f"{game}.tmx"))


@lru_cache(maxsize=4)
def places(
    game: str, players: int, width: float = WIDTH, height: float = HEIGHT, layers: tuple[str, ...] = ()
) -> Layout:
    """For a window of that size, in layout units. Further `layers` add places, or move them."""
    across, down = min(WIDEST, width / WIDTH), min(TALLEST, (height - BAR) / (HEIGHT - BAR))
    middle = (HEIGHT + BAR) / 2
    layout = {}
    for layer in ("any number", f"{players} players", *layers):
        for thing in _map(game).get_layer_by_name(layer):
            box = FRect(thing.x, thing.y, thing.width, thing.height)
            centre = WIDTH / 2 + (box.centerx - WIDTH / 2) * across, middle + (box.centery - middle) * down
            if thing.type == "area":
                box.size = box.width * across, box.height * down
            layout[thing.name] = box.move_to(center=centre)
    return layout


def draw_cloth(ui: Canvas, game: str) -> None:
    ui.backdrop(_cloth(game, ui.size, ui.scale))


@lru_cache(maxsize=1)
def _cloth(game: str, size: tuple[int, int], scale: float) -> Surface:
    tiled, surface = _map(game), Surface(size)
    tileset, side = tiled.tilesets[0], math.ceil(tiled.tilewidth * scale - 0.3)
    sheet = Surface((side * tileset.columns, side))
    sheet.blit(render(Path(tileset.source).stem, sheet.size))

    @cache
    def strip(tiles: tuple[int, ...]) -> Surface:
        band = Surface((size[0], side))
        for column in range(size[0] // side + 1):
            tile = tiled.tiledgidmap[tiles[column % tiled.width]] - tileset.firstgid
            band.blit(sheet, (column * side, 0), (tile * side, 0, side, side))
        return band

    light = pygame.transform.smoothscale(_lamplight(), (size[0] // 4, size[1] // 4))
    pygame.transform.scale(light, size, surface)
    for layer, blend in (("cloth", pygame.BLEND_RGB_MULT), ("trim", 0)):
        rows = tiled.get_layer_by_name(layer).data
        for row in range(size[1] // side + 1):
            # Beyond the map, its columns come round again and its last row goes on.
            if all(tiles := tuple(rows[min(row, tiled.height - 1)])):
                surface.blit(strip(tiles), (0, row * side), special_flags=blend)
    return surface


@cache
def _lamplight() -> Surface:
    light = Surface((33, 19))
    for x in range(33):
        for y in range(19):
            level = round(255 - 72 * (((x - 16) / 16) ** 2 + ((y - 9) / 9) ** 2))
            light.set_at((x, y), (level, level, level))
    return light
