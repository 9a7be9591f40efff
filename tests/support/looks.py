"""Checks of what a scene has written."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations
from unittest import mock

import pygame

from scenes.system import language
from scenes.ui.canvas import SMALLEST_TYPE, Canvas, Rehearsal

SIZES = [(960, 600), (1920, 1080)]
LONG_NAMES = [
    "Wenceslao Muñoz W",
    "María de los Ángeles",
    "WWWWWWWWWWWWWW",
    "Ñusta 😀\x07 {name} %s",
    "M" * 500,
    "Juan Sebastián",
]
AA = 4.5  # The contrast that WCAG asks of ordinary text.


class Unlettered(Canvas):
    """Paints all but the letters, so that whatever lies behind them, or over them, can be measured."""

    def text(self, *args, **kwargs):
        before = len(self._strokes)
        super().text(*args, **kwargs)
        del self._strokes[before:]


class Unscrolled(Rehearsal):
    """Also takes down the lines that are scrolled out of sight."""

    @contextmanager
    def out_of_sight(self, reveal):
        before = len(self.written)
        with super().out_of_sight(reveal):
            self._hidden = False
            yield
        self.scrolled += self.written[before:]
        del self.written[before:]


def _drawn(driver, kind):
    display = driver.app.display
    ui = kind(driver.app.window.surface, display.painter, driver.app.controls, display.style, display.look)
    ui.written, ui.scrolled = [], []
    display.draw(ui)
    ui.finish()
    display.exposed()
    return ui


@cache
def _luminance(colour):
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (each / 255 for each in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def colours_of(surface):
    pixels = set(memoryview(pygame.image.tobytes(surface, "RGBX")).cast("I"))
    return {tuple(pixel.to_bytes(4, "little")[:3]) for pixel in pixels}


def contrasts(driver):
    """Each line, with its contrast to the least favourable of the painted pixels among its letters."""
    ui, window = _drawn(driver, Unlettered), driver.app.window.surface
    for line in ui.written:
        area = pygame.Rect(ui.on_window(line.box.topleft), tuple(map(ui.pixels, line.box.size)))
        if area := area.inflate(-2, -2).clip(window.get_rect()):
            yield line.text, min(contrast(line.colour, each) for each in colours_of(window.subsurface(area)))


@contextmanager
def type_size(driver, percent):
    app, before = driver.app, driver.app.settings
    app.settings = before.changed({"type_size": percent})
    app.apply_settings()
    yield
    app.settings = before
    app.apply_settings()


def every_line(driver):
    ui = _drawn(driver, Unscrolled)
    return ui.written + ui.scrolled


def layout_faults(driver):
    ui, percent = _drawn(driver, Unscrolled), driver.app.settings.type_size
    found = [] if ui.written else ["nothing is written"]
    for line in ui.written + ui.scrolled:
        if not line.fits:
            found.append(f"clipped: {line.text}")
        if line.size < SMALLEST_TYPE * percent / 100:
            found.append(f"type of {line.size}: {line.text}")
    found += [f"outside the window: {line.text}" for line in ui.written if not ui.bounds.contains(line.box)]
    for one, other in combinations(ui.written, 2):
        if one.box.inflate(-1, -1).colliderect(other.box.inflate(-1, -1)):
            found.append(f"overlapping: {one.text} / {other.text}")
    return [f"at {percent}%, {fault}" for fault in found]


def regional_faults(driver):
    """In the largest type alone, where they have the least room."""
    found = []
    with type_size(driver, 150):  # Its end also brings back the Spanish that was spoken.
        for region in language.REGIONS:
            language.speak("es", region)
            found += [f"in es_{region} {fault}" for fault in layout_faults(driver)]
    return found


def faults(driver, also_at=(150,)):
    """Of the scene as it is, and of its layout in those other sizes of type."""
    found = layout_faults(driver)
    with mock.patch.object(driver.app.toast, "text", ""):  # A notice may cover what it likes.
        for percent in also_at:
            with type_size(driver, percent):
                found += layout_faults(driver)
        if language.spoken() == "es" and 150 in also_at and driver.app.window.surface.size == SIZES[0]:
            found += regional_faults(driver)
        return found + [f"contrast of {ratio:.1f}: {text}" for text, ratio in contrasts(driver) if ratio < AA]


def assert_legible(driver):
    found = faults(driver)
    assert found == [], found
