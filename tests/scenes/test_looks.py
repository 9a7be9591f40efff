"""Every scene is legible and translated."""

import re

import pytest

from game.carioca.melds import FAULTS
from game.catalog import GAMES
from scenes.app.placement import first_size
from scenes.games import FRONT_ENDS
from scenes.system.paths import ASSETS
from tests.support.hearing import unspoken
from tests.support.looks import LONG_NAMES, SIZES, every_line, faults
from tools.pictures import NAMES


@pytest.mark.parametrize(
    ("language", "size", "look", "also_at"),
    [
        ("es", SIZES[0], {"cloth": "felt"}, [125, 150]),
        ("en", SIZES[0], {"cloth": "aguayo"}, [125, 150]),
        ("es", SIZES[1], {"cloth": "poncho"}, [150]),
        ("en", SIZES[1], {"cloth": "alpaca"}, [150]),
        ("en", (1720, 720), {"high_contrast": True}, [150]),
    ],
)
def test_no_text_is_clipped_covered_or_faint(driver, tour, language, size, look, also_at):
    driver.app.change(language=language, **look)
    found = {name: faults(driver, also_at) for name in tour(LONG_NAMES)}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("size", [(1720, 720)])
def test_the_whole_tour_can_be_made_in_large_type_which_is_seldom_shrunk_and_never_far(driver, tour):
    """Titles may give way, since they are large already."""
    driver.app.change(language="es", type_size=150)
    lines = []
    for name in tour(NAMES):
        assert (name, faults(driver, also_at=[100])) == (name, [])
        lines += [line for line in every_line(driver) if line.size < 28]
    shrunk = [line for line in lines if line.size < line.asked]
    assert len(lines) > 2000 and len(shrunk) < len(lines) / 100
    assert [line.text for line in shrunk if line.size < 0.8 * line.asked] == []


def test_no_line_of_english_shows_in_spanish_and_no_control_lacks_a_name(driver, tour):
    """Text that never went through the catalogue would show its small words."""
    driver.app.change(language="es")
    english = re.compile(r"\b(the|and|of|to|you|your|is|cards?|with|from|rules|round)\b", re.IGNORECASE)
    for name in tour(["Ana"] * 6):
        assert unspoken(driver) == [], name
        if name != "about":  # Licences are shown as they were written.
            assert list(filter(english.search, driver.lines())) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_of_the_engine_has_a_sentence(game):
    engine = ASSETS.parent / "game"
    paths = [*engine.glob("*.py"), *(engine / game).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    codes = {*re.findall(r'IllegalMove\(\s*"(\w+)"', source), *(FAULTS if game == "carioca" else ())}
    assert "not_in_hand" in codes
    assert all(FRONT_ENDS[game].words.refusal(code) for code in codes)


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_and_every_value_of_every_house_rule_is_explained(game):
    words = FRONT_ENDS[game].words.rules
    assert words.presets.keys() == GAMES[game].presets.keys()
    for name, values in GAMES[game].presets["classic"].choices().items():
        assert not values or set(values) == words.house_rules[name].values.keys()


@pytest.mark.parametrize("desktop", [(1366, 768), (1280, 720), (1024, 768), (1920, 1080), (3840, 2160)])
def test_the_first_window_leaves_room_for_the_systems_bars(desktop):
    width, height = first_size(desktop)
    assert 960 <= width <= desktop[0]
    assert 600 <= height <= desktop[1] - 100
