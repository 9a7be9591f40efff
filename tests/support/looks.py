"""Checks of what a scene has written."""

from itertools import combinations

from scenes.app.speech import Speech
from scenes.system import language

SIZES = [(960, 600), (1920, 1080)]
LONG_NAMES = [
    "Wenceslao Muñoz W",
    "María de los Ángeles",
    "WWWWWWWWWWWWWW",
    "Ñusta 😀\x07 {name} %s",
    "M" * 500,
    "Juan Sebastián",
]


def _luminance(colour):
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (each / 255 for each in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def faults(driver):
    lines, window = driver.written(), driver.app.display.canvas().bounds
    found = [] if lines else ["nothing is written"]
    for line in lines:
        if not line.fits:
            found.append(f"clipped: {line.text}")
        if not window.contains(line.box):
            found.append(f"outside the window: {line.text}")
        if (ratio := contrast(line.colour, line.behind)) < 4.5:
            found.append(f"contrast of {ratio:.1f}: {line.text}")
    for one, other in combinations(lines, 2):
        if one.box.inflate(-1, -1).colliderect(other.box.inflate(-1, -1)):
            found.append(f"overlapping: {one.text} / {other.text}")
    if language.spoken() == "es" and driver.app.window.surface.width <= 1280:
        found += _clipped_in_a_region(driver)
    return found


def _clipped_in_a_region(driver):
    """Only a rehearsal, and only in the smaller windows, since it is three more frames for each check."""
    found = []
    for region in language.REGIONS:
        language.speak("es", region)
        found += [f"clipped in es_{region}: {line.text}" for line in driver.rehearsed() if not line.fits]
    Speech(driver.app.settings, driver.app.storage.settings_file).follow(driver.app.navigator.region)
    return found


def assert_legible(driver):
    assert faults(driver) == []
