"""Smooth shapes as surfaces, in pixels."""

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from scenes.art.cache import SurfaceCache
from scenes.art.cloth import woven
from scenes.art.theme import WHITE, Colour
from scenes.art.vector import render

_TITLE_BAR = 48  # The top of a cloth, which its swatch leaves out.
_VEIL_HEIGHT = 64
_shapes = SurfaceCache(megabytes=6)
_small_shapes = SurfaceCache(megabytes=4)  # Slow to draw for their size, so no panel may push them out.


def _fineness(pixels: int) -> int:
    """Shapes are drawn this much larger, then shrunk, which smooths their edges. A large one needs less."""
    return 4 if pixels < 48 else 2


def _clear(size: tuple[int, int], colour: Colour) -> Surface:
    """Transparent, but of that colour, so that scaling leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@_small_shapes
def _corners(radius: int, fill: Colour, alpha: int, edge: Colour | None, line: int) -> Surface:
    side, times = 2 * radius + 1, _fineness(radius)
    fine = _clear((side * times, side * times), edge or fill)
    pygame.draw.rect(
        fine, (*fill, alpha) if alpha or not edge else (*edge, 0), fine.get_rect(), 0, radius * times
    )
    if edge:
        pygame.draw.rect(fine, edge, fine.get_rect(), line * times, radius * times)
    return smoothscale(fine, (side, side))


@_shapes
def rounded(
    size: tuple[int, int], radius: int, fill: Colour, alpha: int, edge: Colour | None, line: int
) -> Surface:
    """Only the corners are drawn finely: the middle row and column are stretched."""
    width, height = size
    radius = min(max(radius, line) if edge else radius, (min(size) - 1) // 2)
    corners = _corners(radius, fill, alpha, edge, line)
    surface = Surface(size, pygame.SRCALPHA)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        return [
            (0, radius, 0, radius),
            (radius, 1, radius, length - 2 * radius),
            (radius + 1, radius, length - radius, radius),
        ]

    for x, wide, left, stretched_wide in thirds(width):
        for y, high, top, stretched_high in thirds(height):
            if wide and high:
                part = surface.subsurface(left, top, stretched_wide, stretched_high)
                pygame.transform.scale(corners.subsurface(x, y, wide, high), part.size, part)
    return surface


@_shapes
def veil(width: int, alpha: int) -> Surface:
    surface = Surface((width, _VEIL_HEIGHT), pygame.SRCALPHA)
    surface.fill((0, 0, 0, alpha))
    return surface


@_small_shapes
def _small_halo(colour: Colour, alpha: int) -> Surface:
    surface = _clear((56, 72), colour)
    pygame.draw.rect(surface, (*colour, alpha), (7, 7, 42, 58), 0, 4)
    return pygame.transform.gaussian_blur(surface, 2)


@_shapes
def halo(card_width: int, colour: Colour, alpha: int) -> Surface:
    """The blurred outline of a card: its shadow or its glow. Blurring small and enlarging costs far less."""
    return smoothscale(_small_halo(colour, alpha), (card_width * 1.4, card_width * 1.8)).subsurface(
        pygame.Rect(0, 0, card_width * 1.4, card_width * 1.8).inflate(-card_width * 0.1, -card_width * 0.1)
    )


@_small_shapes
def arrow(size: int, colour: Colour, angle: int) -> Surface:
    """A triangle that points right, turned anticlockwise by `angle`."""
    side = size * _fineness(size)
    fine = _clear((side, side), colour)
    pygame.draw.polygon(
        fine, colour, [(side * 0.2, side * 0.05), (side * 0.9, side / 2), (side * 0.2, side * 0.95)]
    )
    return smoothscale(pygame.transform.rotate(fine, angle), (size, size))


@_small_shapes
def disc(size: int, colour: Colour, alpha: int) -> Surface:
    times = _fineness(size)
    fine = _clear((size * times, size * times), colour)
    pygame.draw.ellipse(fine, (*colour, alpha), fine.get_rect())
    return smoothscale(fine, (size, size))


@_small_shapes
def ray(length: int, colour: Colour, angle: int) -> Surface:
    """A thin wedge that widens towards the right, turned anticlockwise by `angle`."""
    side, way = length * _fineness(length), pygame.Vector2(1, 0).rotate(-angle)
    fine, middle = _clear((side, side), colour), pygame.Vector2(side / 2)
    far, across = middle + way * side * 0.48, way.rotate(90) * side / 9
    pygame.draw.polygon(fine, colour, [middle - way * side / 2, far + across, far - across])
    return smoothscale(fine, (length, length))


@_shapes
def framed(name: str, size: tuple[int, int], radius: int, cut: int) -> Surface:
    """A picture with its corners cut round, which the SVG renderer cannot do."""
    whole = render(name, (size[0], size[1] + cut))
    return _cut_round(whole.subsurface((0, cut // 2), size).copy(), radius)


@_shapes
def swatch(game: str, name: str, size: tuple[int, int], scale: float, radius: int) -> Surface:
    """A piece of a cloth, from its trim down."""
    bar = round(_TITLE_BAR * scale)
    surface = Surface(size, pygame.SRCALPHA)
    surface.blit(woven(game, name, (size[0], size[1] + bar), scale), (0, -bar))
    return _cut_round(surface, radius)


def _cut_round(surface: Surface, radius: int) -> Surface:
    surface.blit(rounded(surface.size, radius, WHITE, 255, None, 1), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
