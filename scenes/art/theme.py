"""Colours and type."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import pygame

Colour = tuple[int, int, int]

INK = (31, 36, 48)
RED = (192, 50, 43)
CREAM = (251, 245, 230)
GOLD = (233, 180, 76)
TEAL = (29, 122, 114)
CLAY = (200, 85, 61)
INDIGO = (39, 56, 107)
PANEL = (18, 32, 31)
MUTED = (208, 222, 216)  # Still 4.5:1 on the cloth.
EDGE = (104, 134, 128)
MINT = (143, 224, 176)
BRICK = (166, 58, 38)  # Clay, dark enough to carry cream text.
ROSE = (255, 170, 156)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
SEAT_COLOURS = (INDIGO, BRICK, TEAL, (110, 56, 146), (128, 92, 20), (150, 44, 98))

Face = Literal["regular", "semibold", "bold", "serif", "black"]


class TextStyle(NamedTuple):
    """In the order that `Canvas.text` takes: `ui.text(words, box, *HEADING)`."""

    size: float
    face: Face
    colour: Colour


TITLE = TextStyle(28, "serif", GOLD)
HEADING = TextStyle(22, "serif", GOLD)
SUBHEADING = TextStyle(20, "serif", CREAM)
LABEL = TextStyle(17, "bold", CREAM)
PROSE = TextStyle(19, "regular", CREAM)
BODY = TextStyle(17, "regular", CREAM)
SMALL = TextStyle(16, "regular", CREAM)
NOTE = TextStyle(15, "regular", MUTED)

_SANS = Path(font_source_sans_pro.__file__).parent / "files"
_SERIF = Path(font_source_serif_pro.__file__).parent / "files"
FONT_FILES: dict[Face, Path] = {
    "regular": _SANS / "SourceSansPro-Regular.ttf",
    "semibold": _SANS / "SourceSansPro-Semibold.ttf",
    "bold": _SANS / "SourceSansPro-Bold.ttf",
    "serif": _SERIF / "SourceSerifPro-Bold.ttf",
    "black": _SERIF / "SourceSerifPro-Black.ttf",
}


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(FONT_FILES[face], max(1, pixels))
