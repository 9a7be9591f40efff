"""What covers the whole window. That may take 33 MB, so each backdrop is painted over the last."""

import zlib
from collections.abc import Callable
from functools import lru_cache

from pygame import Surface

_BAND = 64  # Rows that are packed together.
Paint = Callable[..., object]


@lru_cache(maxsize=1)
def backdrop(paint: Paint, size: tuple[int, int], *facts: object) -> Surface:
    """A new view of the same pixels, which tells the painter that they have changed."""
    paint(_sheet(size), *facts)
    return _sheet(size).subsurface((0, 0), size)


def dear_backdrop(paint: Paint, size: tuple[int, int], *facts: object) -> Surface:
    """One that is slow to paint. It is kept compressed, while another has its place."""
    return backdrop(_unpack, size, paint, *facts)


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int]) -> Surface:
    return Surface(size)


@lru_cache(maxsize=1)
def _packed(paint: Paint, size: tuple[int, int], *facts: object) -> list[bytes]:
    sheet = _sheet(size)
    paint(sheet, *facts)
    pixels = sheet.get_buffer().raw
    band = _BAND * sheet.get_pitch()
    return [zlib.compress(pixels[start : start + band], 1) for start in range(0, len(pixels), band)]


def _unpack(sheet: Surface, paint: Paint, *facts: object) -> None:
    for number, band in enumerate(_packed(paint, sheet.size, *facts)):
        sheet.get_buffer().write(zlib.decompress(band), number * _BAND * sheet.get_pitch())
