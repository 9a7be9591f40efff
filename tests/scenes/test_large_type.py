"""Type at 125% and 150%. The tour in test_looks.py checks that it fits on every scene."""

import pygame
import pytest

from game import Match
from scenes.art.theme import CREAM, GOLD
from scenes.screens.score.scene import Score
from scenes.system.settings import SettingsFile
from tests.support.looks import assert_legible, every_line, type_size
from tests.support.scenes import ground_of, seats, sit
from tools.examples import crowded_carioca, mid_hand_cuarenta, played_on
from tools.pictures import table_of


def ink_of(driver, words):
    """The size in pixels of the cream letters that were painted for them."""
    (line,) = (line for line in driver.written() if line.text == words)
    ui, box = driver.app.display.canvas(), line.box.inflate(8, 8)
    area = driver.picture().subsurface(ui.on_window(box.topleft), tuple(map(ui.pixels, box.size)))
    first, *others = pygame.mask.from_threshold(area, CREAM, (70, 70, 70, 255)).get_bounding_rects()
    return first.unionall(others).size


@pytest.mark.parametrize("percent", [125, 150])
def test_the_painted_letters_grow_at_once_and_the_size_is_remembered(driver, percent):
    for key in ("settings", "section:access"):
        driver.click(key)
    usual = ink_of(driver, "High contrast")
    driver.click(f"type_size:{percent}")
    assert ink_of(driver, "High contrast") == pytest.approx(
        [each * percent / 100 for each in usual], rel=0.08
    )
    assert SettingsFile(driver.app.storage.folder).settings.type_size == percent


@pytest.mark.parametrize("match", [mid_hand_cuarenta(table_of(2)), crowded_carioca(table_of(5))])
def test_every_label_of_a_table_grows_and_the_cards_can_still_be_reached(driver, match):
    sit(driver, match)
    usual = {line.text: line.size for line in every_line(driver) if line.size <= 17}
    driver.app.change(type_size=150)
    grown = {line.text: line.size / usual[line.text] for line in every_line(driver) if line.text in usual}
    assert len(grown) > 10 and min(grown.values()) == 1.5
    for key, control in dict(driver.controls).items():
        if control.role == "card":
            assert driver.app.controls.at(driver.spot(key)).key == key


def test_page_down_shows_every_line_of_a_chapter_before_the_next(driver):
    driver.app.change(type_size=150)
    driver.click("rules")
    whole, seen = {line.text for line in every_line(driver)}, set(driver.lines())
    assert seen < whole
    while driver.app.scene.number == 0:
        seen |= set(driver.lines())
        driver.key(pygame.K_PAGEDOWN)
    assert seen == whole


def test_a_long_score_sheet_opens_at_its_last_rounds_and_scrolls_to_the_first(driver):
    match = Match.new("carioca", 4, "chile", seed=1, seats=seats("Ana", *["easy"] * 3))
    driver.app.change(type_size=150)
    sit(driver, played_on(match))
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    driver.click("page:2")
    assert "10" in driver.lines() and not driver.says("1 Two trios")
    for _ in range(3):
        assert_legible(driver)
        driver.key(pygame.K_PAGEUP)
    assert driver.says("1 Two trios") and not driver.says("Escalera real")
    with type_size(driver, 100):
        assert_legible(driver)


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("size", [(960, 600), (1280, 720)])
def test_a_notice_covers_no_control_of_a_page(driver, percent):
    driver.app.change(type_size=percent, language="es")
    for key in ("carioca", "players:6", *(f"level:{seat}:hard" for seat in range(1, 6))):
        driver.click(key)
    notice = ground_of(driver, GOLD)
    assert driver.app.toast.text and notice.top < 100
    assert notice.collidelist([control.box for control in driver.controls.values()]) < 0
