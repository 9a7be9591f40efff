"""The SVG files of assets/art as surfaces.

SDL's renderer knows shapes, strokes and gradients. It silently skips text, `use`, clipping and patterns.
"""

import io
import re
from functools import lru_cache

import pygame
from pygame import Surface

from scenes.art.cache import SurfaceCache
from scenes.system.paths import ASSETS

Recolour = tuple[tuple[str, str], ...]

_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_CLASSED = re.compile(r'<g class="(\w+)"[^>]*>')
_BACKDROP_PIXELS = 1_000_000
_pictures = SurfaceCache(megabytes=6)


def picture(name: str, size: tuple[int, int], recolour: Recolour = ()) -> Surface:
    """assets/art/<name>.svg stretched to `size` pixels, with each ("#rrggbb", "#rrggbb") pair's first
    colour replaced by its second. The surface is cached and shared: copy it before drawing on it."""
    fills_a_window = size[0] * size[1] > _BACKDROP_PIXELS
    return (_backdrop if fills_a_window else _ornament)(name, size, recolour)


def render(name: str, size: tuple[int, int], recolour: Recolour = (), variant: str = "") -> Surface:
    """As `picture`, but a new surface each time, for callers that keep something made from it.

    With a `variant`, the groups of that class are shown, and those of every other class are hidden.
    """

    def shown_or_hidden(match: re.Match[str]) -> str:
        return "<g>" if match[1] == variant else '<g display="none">'

    text = _CLASSED.sub(shown_or_hidden, _source(name)) if variant else _source(name)
    return rasterise(text, size, recolour)


def rasterise(text: str, size: tuple[int, int], recolour: Recolour = ()) -> Surface:
    """The text of an SVG file, stretched to `size` pixels."""
    size = max(1, size[0]), max(1, size[1])
    replacements = {old.lower(): new for old, new in recolour}

    def as_bgr(match: re.Match[str]) -> str:
        colour = replacements.get(match[0], match[0])
        return f"#{colour[5:7]}{colour[3:5]}{colour[1:3]}"

    # SDL draws RGBA bytes, but only BGRA blits quickly on a window. Swapping red and blue in the
    # text, then reading the bytes the other way round, spares converting every pixel.
    text = _COLOUR.sub(as_bgr, text)
    text = text.replace("<svg ", f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" ', 1)
    drawn = pygame.image.load(io.BytesIO(text.encode()), "picture.svg")
    return pygame.image.frombuffer(drawn.get_buffer(), size, "BGRA")  # type: ignore[arg-type]


@lru_cache(maxsize=64)
def _source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


@_pictures
def _ornament(name: str, size: tuple[int, int], recolour: Recolour) -> Surface:
    return render(name, size, recolour)


@lru_cache(maxsize=1)  # Kept apart, or it would push every ornament out of the cache.
def _backdrop(name: str, size: tuple[int, int], recolour: Recolour) -> Surface:
    return render(name, size, recolour)
