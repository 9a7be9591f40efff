import re
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest

from scenes.art.cache import SurfaceCache
from scenes.art.portraits import Mood, portrait
from scenes.art.vector import picture
from scenes.system.paths import ASSETS

ART = ASSETS / "art"
NAMES = sorted(path.relative_to(ART).with_suffix("").as_posix() for path in ART.rglob("*.svg"))
BOTS = (
    "nico",
    "vale",
    "tomi",
    "cami",
    "rosa",
    "pancho",
    "ines",
    "lucho",
    "carmen",
    "efrain",
    "chela",
    "ramon",
)
DRAWN_TAGS = {
    "svg",
    "g",
    "path",
    "rect",
    "circle",
    "ellipse",
    "defs",
    "linearGradient",
    "radialGradient",
    "stop",
}


@pytest.mark.parametrize("name", NAMES)
def test_every_picture_draws_at_exactly_the_size_asked(name):
    surface = picture(name, (67, 45))
    assert surface.size == (67, 45)
    assert pygame.mask.from_surface(surface).count() > (
        100 if name in ("card-edge", "props/mat") else 67 * 45 / 5
    )


@pytest.mark.parametrize("name", NAMES)
def test_pictures_hold_nothing_that_would_be_skipped_or_miscoloured(name):
    for element in ElementTree.parse(ART / f"{name}.svg").iter():
        assert element.tag.split("}")[1] in DRAWN_TAGS
        assert "style" not in element.attrib
        for paint in ("fill", "stroke", "stop-color"):
            assert re.fullmatch(r"none|#[0-9a-f]{6}|url\(#\w+\)", element.get(paint, "none"))


def test_recolouring_replaces_each_colour_once():
    swap = ("#1F2430", "#102030"), ("#102030", "#ffffff")
    assert picture("pips/hearts", (20, 20), swap).get_at((10, 10)) == (0x10, 0x20, 0x30, 255)


def test_a_picture_as_large_as_a_window_does_not_evict_the_rest():
    ornament = picture("trophy", (50, 50))
    assert picture("title", (1920, 1080)) is picture("title", (1920, 1080))
    assert picture("trophy", (50, 50)) is ornament


def test_the_title_has_no_holes_and_is_dark_behind_its_text():
    title = picture("title", (1280, 720))
    assert pygame.mask.from_surface(title, 250).count() == 1280 * 720
    for area in ((380, 40, 520, 130), (320, 550, 640, 136)):
        dark = pygame.mask.from_threshold(title.subsurface(area), (0, 0, 0), (110, 110, 130, 255))
        assert dark.count() == area[2] * area[3]


def test_every_bot_has_a_round_face_of_its_own():
    faces = [portrait(name, 40) for name in BOTS]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(BOTS)
    for face in faces:
        assert face.size == (40, 40)
        assert pygame.mask.from_surface(face).count() == pytest.approx(3.1416 * 20**2, rel=0.03)


@pytest.mark.parametrize("name", BOTS)
def test_every_mood_changes_a_characters_eyes_and_mouth(name):
    faces = [portrait(name, 100, mood) for mood in get_args(Mood)]
    for feature in ((36, 44, 28, 10), (42, 64, 16, 10)):
        assert len({pygame.image.tobytes(face.subsurface(feature), "RGB") for face in faces}) == 5


def test_the_cache_drops_the_least_recently_used_unless_it_is_still_in_use():
    drawn = []

    @SurfaceCache(megabytes=1)
    def draw(name):
        drawn.append(name)
        return pygame.Surface((320, 320), pygame.SRCALPHA)

    for name in "abacab":
        draw(name)
    assert drawn == list("abcb")
    on_screen = [draw(name) for name in "wxyz"]
    assert [draw(name) for name in "wxyz"] == on_screen and drawn == list("abcbwxyz")
