"""The cloth: the tile layers of a map in assets/tables. A row of tiles is drawn only if it is full."""

import math
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pytmx
from pygame import Surface

from scenes.art.vector import render
from scenes.system.paths import ASSETS


@cache
def tiled_map(game: str) -> pytmx.TiledMap:
    return pytmx.TiledMap(str(ASSETS / "tables" / f"{game}.tmx"))


@lru_cache(maxsize=1)
def cloth(game: str, size: tuple[int, int], scale: float) -> Surface:
    tiled, surface = tiled_map(game), Surface(size)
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
