"""A shower of paper diamonds, in the colours of the woven trim."""

import math
import random

from pygame import Surface

from scenes.art.cache import SurfaceCache
from scenes.art.theme import CLAY, CREAM, GOLD, MINT, RED, Colour
from scenes.art.vector import rasterise
from scenes.ui.canvas import Canvas

SECONDS, PIECES = 5, 140
_COLOURS, _SIZE, _PHASES = (GOLD, RED, CREAM, MINT, CLAY), 20, 12
_images = SurfaceCache(megabytes=2)


class Confetti:
    """It falls for a few seconds, the same way every time."""

    def __init__(self) -> None:
        self.age = 0.0
        chance = random.Random(0)
        self._pieces = [(chance.random(), chance.random(), chance.random()) for _ in range(PIECES)]

    def advance(self, seconds: float) -> bool:
        falling = self.age < SECONDS
        self.age += seconds
        return falling

    def draw(self, ui: Canvas) -> None:
        for number, (across, late, weight) in enumerate(self._pieces if self.age < SECONDS else ()):
            fallen = (self.age - late * 1.8) / (3.1 - weight * 1.2)
            sway = self.age * (3 + 4 * weight) + number
            x = ui.bounds.left + across * ui.bounds.width + 22 * math.sin(sway / 2)
            y = ui.bounds.top - 12 + fallen * (ui.bounds.height + 24)
            phase = int(sway / math.pi * _PHASES) % _PHASES
            if ui.bounds.inflate(0, 2 * _SIZE).collidepoint(x, y):
                ui.put(_piece(ui.pixels(_SIZE), _COLOURS[number % len(_COLOURS)], phase), (x, y))


@_images
def _piece(size: int, colour: Colour, phase: int) -> Surface:
    """A diamond, that far through half a turn."""
    turn = math.pi * phase / _PHASES
    wide, lean = 7 * math.cos(turn), 4 * math.sin(turn)
    outline = f"M{-wide:.1f} 0L{lean:.1f} -10L{wide:.1f} 0L{-lean:.1f} 10Z"
    diamond = f'<path d="{outline}" fill="#{bytes(colour).hex()}"/>'
    return rasterise(f'<svg viewBox="-10 -10 20 20">{diamond}</svg>', (size, size))
