"""What comes and goes over the table: banners, flying points, the ring of a slap."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from scenes.art.theme import BRICK, GOLD, INK, PANEL
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.widgets import pill

Place = Callable[[], FRect]  # Asked anew for each frame, since the window may change.


@dataclass
class _Effect:
    draw: Callable[[Canvas, float], object]  # With its age in seconds.
    life: float
    lively: float  # It moves for this long, and then stands.
    age: float = 0


class Effects:
    """One of each kind at a time."""

    def __init__(self) -> None:
        self._shown: dict[str, _Effect] = {}

    def banner(self, title: str, note: str, place: Place, life: float = 1.3, quiet: bool = False) -> None:
        def draw(ui: Canvas, age: float) -> None:
            wide = max(ui.measure(title, 36, "black"), ui.measure(note, 17, "semibold")) + 96
            grown = min(1, round(age / 0.04 + 1) / 4)
            box = FRect(0, 0, wide * grown, 88 + ui.gained(32) if note else 64 + ui.gained(8)).move_to(
                center=place().center
            )
            ui.panel(box, PANEL if quiet else BRICK, 255, 18, GOLD, 2.5)
            if grown == 1:
                ui.text(title, box.move_to(height=62 + ui.gained(8)), 36, "black", align="centre")
                ui.text(
                    note,
                    (box.left, box.top + 54 + ui.gained(16), box.width, ui.grown(24)),
                    17,
                    "semibold",
                    align="centre",
                )
                for x, angle in ((box.left + 24, 0), (box.right - 24, 180)):
                    ui.arrow((x, box.centery), angle, GOLD, 18)

        self._shown["banner"] = _Effect(draw, life, 0.16)

    def fly(self, words: str, start: Place, end: Place, life: float) -> None:
        def draw(ui: Canvas, age: float) -> None:
            gone = min(1, age / life) ** 2
            x, y = pygame.Vector2(start().center).lerp(end().center, gone)
            pill(ui, words, (x, y - 60 * math.sin(math.pi * gone)), 120, 26, GOLD, INK, "black")

        self._shown["points"] = _Effect(draw, life, life)

    def ring(self, centre: Point) -> None:
        def draw(ui: Canvas, age: float) -> None:
            reach, length = 106 + age * 270, 36 if age < 0.1 else 24 if age < 0.2 else 12
            for angle in range(0, 360, 24):
                x, y = centre + pygame.Vector2(reach, 0).rotate(-angle)
                ui.put(shapes.ray(ui.pixels(length), GOLD, angle), (x, y))

        self._shown["ring"] = _Effect(draw, 0.28, 0.28)

    @property
    def announcing(self) -> bool:
        return "banner" in self._shown

    def hush(self) -> None:
        self._shown.pop("banner", None)

    def clear(self) -> None:
        self._shown.clear()

    def advance(self, seconds: float) -> bool:
        """True if any moved."""
        moving = any(effect.age <= effect.lively for effect in self._shown.values())
        for effect in self._shown.values():
            effect.age += seconds
        return moving

    def expire(self) -> bool:
        """True if any has had its time."""
        before = len(self._shown)
        self._shown = {kind: effect for kind, effect in self._shown.items() if effect.age < effect.life}
        return len(self._shown) < before

    def draw(self, ui: Canvas, still: bool) -> None:
        for effect in self._shown.values():
            if not still:
                effect.draw(ui, effect.age)
            elif effect.lively < effect.life:
                effect.draw(ui, effect.life)
