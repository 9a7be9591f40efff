"""The window, and the one place where points become pixels."""

import os
import sys
from collections.abc import Callable

import pygame
from pygame import Surface

from scenes.app.placement import Placement, Size, first_size, smallest_on
from scenes.art.vector import picture
from scenes.ui.controls import Point

AT_REST = 0.4  # Seconds. The news of one change comes in several events, in any order.
_LEAST_DRAWN = 480, 270  # A window manager may ignore the smallest size, and type cannot shrink for ever.
_USUAL_RATE, _FASTEST_RATE = 60, 240
_CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


def start_display() -> None:
    """Raises pygame.error when there is no screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    pygame.font.init()


def _refresh_rate(display: int) -> int:
    """A display may not say, or may be gone by now."""
    rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
    return min(rates.get(display) or _USUAL_RATE, _FASTEST_RATE)


class Window:
    """The system's window."""

    def __init__(
        self,
        size: Size | None,
        left_as: Placement | None,
        before_showing: Callable[[int], object] | None = None,
    ) -> None:
        """A `size` that was asked for comes before how it was left. `before_showing` gets its handle."""
        desktop = pygame.display.get_desktop_sizes()[0]
        placement = Placement(size or first_size(desktop))
        if left_as and not size:
            placement = left_as.fitted(desktop)
        corner = placement.corner or pygame.WINDOWPOS_CENTERED
        self.native = pygame.Window(
            "Sobremesa",
            placement.size,
            corner,
            resizable=True,
            allow_high_dpi=True,
            hidden=bool(before_showing),
        )
        if before_showing:
            before_showing(self.native.handle)
            self.native.show()
        self.native.minimum_size = smallest_on(desktop)
        if not (sys.platform == "darwin" and hasattr(sys, "frozen")):  # The bundle's own icon is sharper.
            self.native.set_icon(picture("icon", (512, 512) if sys.platform == "darwin" else (128, 128)))
        if placement.corner:  # Again, now that SDL knows the frame: on X11 it would creep by that much.
            self.native.position = placement.corner
        if placement.maximised:
            self.native.maximize()
        self.full, self.refresh_rate = False, _refresh_rate(0)
        self._placement, self._maximised = placement, placement.maximised
        self._at_rest_in: float | None = None
        self._stand_in: Surface | None = None
        self._resized, self._taking_text = False, True
        self.take_text(False)

    @property
    def surface(self) -> Surface:
        """What is drawn on. For a tiny window it is a larger one, which `flip` shrinks."""
        own = self.native.get_surface()
        size = max(own.width, _LEAST_DRAWN[0]), max(own.height, _LEAST_DRAWN[1])
        if size == own.size:
            self._stand_in = None
        elif self._stand_in is None or self._stand_in.size != size:
            self._stand_in = Surface(size, 0, own)
        return self._stand_in or own

    def flip(self) -> None:
        if self._stand_in:
            own = self.native.get_surface()
            pygame.transform.scale(self._stand_in, own.size, own)
        self.native.flip()

    def in_pixels(self, point: Point) -> Point:
        """On a scaled display the pointer comes in points, which are larger than pixels."""
        (wide, high), (width, height) = self.surface.size, self.native.size
        return point[0] * wide / max(1, width), point[1] * high / max(1, height)

    def take_text(self, wanted: bool) -> None:
        """Only while a field has the focus, or an input method would swallow the shortcuts."""
        if wanted != self._taking_text:
            self._taking_text = wanted
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()

    def fill_screen(self, full: bool) -> None:
        if full == self.full:
            return
        self.full, self._resized = full, False
        self.native.set_fullscreen(desktop=True)  # Also on the way out: SDL leaves only one that it knows of.
        if not full:
            self.native.set_windowed()
            if self._placement.corner and not self._maximised:
                self.native.position = self._placement.corner

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self.refresh_rate = _refresh_rate(event.display_index)
        if event.type in _CHANGES:
            self._at_rest_in = AT_REST
            self._resized |= event.type == pygame.WINDOWSIZECHANGED
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.full:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def settle(self, seconds: float) -> Placement | None:
        """Takes stock once the window has come to rest. Gives its placement, if that is new."""
        if self._at_rest_in is None:
            return None
        self._at_rest_in -= seconds
        if self._at_rest_in > 0:
            return None
        if self._resized:
            self._follow_full_screen()
        self._at_rest_in, self._resized = None, False
        if self.full:
            return None
        before = self._placement
        if self._maximised:
            self._placement = before._replace(maximised=True)
        else:
            self._placement = Placement(self.native.size, self.native.position)
        # Where the system first put it is nobody's choice.
        first_look = before.corner is None and self._placement._replace(corner=None) == before
        return None if first_look or self._placement == before else self._placement

    def _follow_full_screen(self) -> None:
        """SDL does not tell when a window manager switches it, so the size must."""
        covers = self.native.size in pygame.display.get_desktop_sizes()
        if self.full and not covers:
            self.fill_screen(False)
        elif covers and self.native.size != self._placement.size:
            self.full = True
