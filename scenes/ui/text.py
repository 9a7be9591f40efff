"""Lines of text as surfaces, in pixels. Suit signs become pips, since the fonts have none."""

import math
import re
import unicodedata
from functools import lru_cache

import pygame
from pygame import Surface

from scenes.art.cache import SurfaceCache
from scenes.art.theme import RED, ROSE, Colour, Face, font
from scenes.art.vector import picture

NAME_WIDTH = 130  # In bold at size 16. Every screen leaves a name this much room, if in smaller type.
LONGEST_NAME = 24  # Letters.
_SIGNS = re.compile("([♣♦♥♠ ])")
_PIPS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
_PIP_WIDTH = 0.78
_SPACE_WIDTH = 0.25  # The font's own is so narrow that small words run together.
_lines = SurfaceCache(megabytes=3)


def _fineness(pixels: int) -> int:
    """Small type is set larger and shrunk: at its own size, hinting spaces the letters unevenly."""
    return 3 if pixels < 18 else 2 if pixels < 21 else 1


@lru_cache(maxsize=4096)  # Wrapping measures each word of a paragraph many times.
def _advance(part: str, face: Face, pixels: int) -> int:
    share = _SPACE_WIDTH if part == " " else _PIP_WIDTH if part in _PIPS else 0
    return round(pixels * share) or font(face, pixels).size(part)[0]


@lru_cache(maxsize=4096)
def width(text: str, face: Face, pixels: int) -> int:
    fine = _fineness(pixels)
    return math.ceil(sum(_advance(part, face, pixels * fine) for part in _SIGNS.split(text)) / fine)


@_lines
def line(text: str, face: Face, pixels: int, colour: Colour) -> Surface:
    fine = _fineness(pixels)
    large = pixels * fine
    letters = font(face, large)
    size = max(1, width(text, face, pixels)), math.ceil(letters.get_height() / fine)
    surface = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    # The baseline falls on a whole pixel of the result, which keeps it sharp.
    left, top, side = 0, -letters.get_ascent() % fine, round(large * _PIP_WIDTH)
    for part in filter(None, _SIGNS.split(text)):
        if part in _PIPS:
            red = ROSE if sum(colour) > 400 else RED
            pip = picture(f"pips/{_PIPS[part]}", (side, side)).copy()
            pip.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
            pip.fill(red if part in "♦♥" else colour, special_flags=pygame.BLEND_RGB_ADD)
            surface.blit(pip, (left, top + letters.get_ascent() - side + large // 14))
        elif part != " " and _advance(part, face, large):
            surface.blit(letters.render(part, True, colour), (left, top))
        left += _advance(part, face, large)
    return pygame.transform.smoothscale(surface, size)


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split(" "):
            if current and width(f"{current} {word}", face, pixels) > room:
                lines.append(current)
                current = ""
            current = f"{current} {word}" if current else word
            while len(current) > 1 and width(current, face, pixels) > room:  # A long path, say.
                cut = max(1, len(current) * room // width(current, face, pixels) - 1)
                lines.append(current[:cut])
                current = current[cut:]
        lines.append(current)
    return tuple(lines)


def shortened(text: str, face: Face, pixels: int, room: float) -> str:
    if width(text, face, pixels) <= room:
        return text
    while text and width(text + "…", face, pixels) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=1024)
def _glyph(sign: str) -> bytes:
    return pygame.image.tobytes(font("bold", 16).render(sign, True, RED), "RGBA")


def _has_glyph(sign: str) -> bool:
    """The font draws one and the same box for every sign that it lacks."""
    return sign.isascii() or (font("bold", 16).size(sign)[0] > 0 and _glyph(sign) != _glyph("\u0378"))


def printable(text: str) -> str:
    """Without control characters, nor signs that the font lacks, such as emoji."""
    text = unicodedata.normalize("NFC", re.sub(r"\s", " ", text))
    return "".join(sign for sign in text if sign.isprintable() and _has_glyph(sign))


@lru_cache(maxsize=256)
def fit_name(name: str) -> str:
    """If it is too long for the table, its last words give way to their initials."""
    words = printable(name[:60]).split()
    for whole in range(len(words), 0, -1):
        fitted = " ".join([*words[:whole], *(f"{word[0]}." for word in words[whole:] if word[0].isupper())])
        if width(fitted, "bold", 16) <= NAME_WIDTH:
            return fitted
    return shortened(" ".join(words), "bold", 16, NAME_WIDTH)
