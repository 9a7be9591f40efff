"""The window, and the one place where points become pixels."""

import os

import pygame
from pygame import Surface

from scenes.app.arguments import SMALLEST
from scenes.art.vector import picture
from scenes.ui.controls import Point


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """As large as leaves room for the system's bars and the window's own frame."""
    scale = min(desktop[0] * 0.94 / 1280, (desktop[1] - 110) / 720, max(1, desktop[1] / 1080 * 1.15))
    return max(SMALLEST[0], round(1280 * scale)), max(SMALLEST[1], round(720 * scale))


def start_display() -> None:
    """Raises pygame.error when there is no screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Sobremesa")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    pygame.font.init()


class Window:
    """The system's window."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window("Sobremesa", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.set_icon(picture("icon", (128, 128)))
        self._full = False

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    def in_pixels(self, point: Point) -> Point:
        """On a scaled display the pointer comes in points, which are larger than pixels."""
        density = self.surface.width / max(1, self.native.size[0])
        return point[0] * density, point[1] * density

    def fill_screen(self, full: bool) -> None:
        if full != self._full:
            self._full = full
            self.native.set_fullscreen(desktop=True) if full else self.native.set_windowed()
