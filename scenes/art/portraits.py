"""The faces of the characters and of the people, and the shadows on a shelf."""

from typing import Literal

import pygame
from pygame import Surface

from scenes.art.cache import SurfaceCache
from scenes.art.vector import picture, render

# A character's drawing has groups of each class. A person's animal looks the same in all.
Mood = Literal["calm", "thinking", "pleased", "dismayed", "triumphant"]

_portraits = SurfaceCache(megabytes=10)


@_portraits
def portrait(name: str, size: int, mood: Mood = "calm") -> Surface:
    """The round avatar of assets/art/faces/<name>.svg, `size` pixels across. Cached and shared."""
    surface = render(f"faces/{name}", (size, size), variant=mood)
    # The renderer cannot clip, so the square drawing is cut round here.
    surface.blit(picture("disc", (size, size)), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@_portraits
def shadow(name: str, size: int) -> Surface:
    """A picture with its colours gone, and most of its light."""
    surface = pygame.transform.grayscale(render(name, (size, size)))
    surface.fill((150, 160, 190, 80), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
