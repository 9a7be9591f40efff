"""A shower of paper diamonds, in the colours of the woven trim."""

import math
import random

import pygame

from scenes.art.theme import CLAY, CREAM, GOLD, MINT, RED
from scenes.ui.canvas import Canvas

SECONDS, PIECES = 5, 140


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
            wide, lean = 7 * math.cos(sway), 4 * math.sin(sway)
            corners = [(x - wide, y), (x + lean, y - 10), (x + wide, y), (x - lean, y + 10)]
            pygame.draw.polygon(
                ui.surface, (GOLD, RED, CREAM, MINT, CLAY)[number % 5], list(map(ui.on_window, corners))
            )
