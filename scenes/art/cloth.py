"""The cloth: the tile layers of a Tiled map. Each game has its own, and assets/cloths holds the others.

The layer "cloth" repeats in both directions, and "trim" along the top. A row is drawn only if it is full.
"""

import math
from functools import cache

import pygame
import pytmx
from pygame import Surface

from scenes.art.backdrop import backdrop
from scenes.art.vector import render
from scenes.system.paths import ASSETS

OWN, PLAIN = "felt", "plain"  # Each game's own cloth, and that of the high-contrast table.


def tiled_map(game: str) -> pytmx.TiledMap:
    return _map(f"tables/{game}")


@cache
def _map(name: str) -> pytmx.TiledMap:
    return pytmx.TiledMap(str(ASSETS / f"{name}.tmx"))


def cloth(game: str, name: str, size: tuple[int, int], scale: float) -> Surface:
    """For the whole window."""
    return backdrop(_weave, size, _map_of(game, name), scale)


def woven(game: str, name: str, size: tuple[int, int], scale: float) -> Surface:
    """As `cloth`, but a new surface each time."""
    return _weave(Surface(size), _map_of(game, name), scale)


def _map_of(game: str, name: str) -> pytmx.TiledMap:
    return tiled_map(game) if name == OWN else _map(f"cloths/{name}")


def _weave(surface: Surface, tiled: pytmx.TiledMap, scale: float) -> Surface:
    size = surface.size
    tileset, side = tiled.tilesets[0], math.ceil(tiled.tilewidth * scale - 0.3)
    sheet = Surface((side * tileset.columns, side * tileset.tilecount // tileset.columns))
    sheet.blit(render(tileset.source.removeprefix("../art/").removesuffix(".svg"), sheet.size))

    @cache
    def strip(tiles: tuple[int, ...]) -> Surface:
        band = Surface((size[0], side))
        for column in range(size[0] // side + 1):
            y, x = divmod(tiled.tiledgidmap[tiles[column % tiled.width]] - tileset.firstgid, tileset.columns)
            band.blit(sheet, (column * side, 0), (x * side, y * side, side, side))
        return band

    light = pygame.transform.smoothscale(_lamplight(), (size[0] // 4, size[1] // 4))
    pygame.transform.scale(light, size, surface)
    layers = ("cloth", size[1] // side + 1, pygame.BLEND_RGB_MULT), ("trim", tiled.height, 0)
    for layer, count, blend in layers:
        rows = tiled.get_layer_by_name(layer).data
        for row in range(count):
            if all(tiles := tuple(rows[row % tiled.height])):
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
