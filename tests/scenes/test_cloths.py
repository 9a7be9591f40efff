"""The cloths, the card backs and the high-contrast table."""

import pygame
import pytest

from scenes.art.cloth import PLAIN, woven
from scenes.art.theme import MUTED
from scenes.system.settings import Settings, SettingsFile
from tests.support.looks import AA, colours_of, contrast, contrasts
from tools.examples import mid_hand_cuarenta
from tools.pictures import table_of

CHOICES = Settings.choices()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("setting", ["cloth", "card_back"])
def test_each_choice_changes_the_table_at_once_and_is_remembered(driver, setting):
    driver.app.sit(mid_hand_cuarenta(table_of(2)))
    driver.frame()
    tables = [pixels(driver.picture())]
    for value in reversed(CHOICES[setting]):
        for key in ("pause", "settings", "section:looks", f"{setting}:{value}", "back", "resume"):
            driver.click(key)
        driver.app.controls.let_go()
        driver.app.controls.settle()
        tables.append(pixels(driver.picture()))
        assert getattr(SettingsFile(driver.app.storage.folder).settings, setting) == value
    assert len(set(tables)) == 4
    assert tables[-1] == tables[0]


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
@pytest.mark.parametrize("name", [*CHOICES["cloth"], PLAIN])
def test_no_thread_of_a_cloth_is_too_light_to_write_on_or_missing(game, name):
    cloth = woven(game, name, (700, 400), 1).subsurface(0, 64, 700, 336)
    colours = colours_of(cloth)
    assert min(contrast(MUTED, colour) for colour in colours) >= AA
    assert (0, 0, 0) not in colours


def test_going_from_one_games_cloth_to_the_others_paints_the_whole_window(driver):
    driver.painting = True
    driver.click("rules")
    for game, brightest in (("carioca", 2), ("cuarenta", 1)):
        driver.click(f"game:{game}")
        colour = driver.app.window.surface.get_at((12, 400))[:3]
        assert max(colour) == colour[brightest]


def test_high_contrast_hides_the_chosen_cloth_and_says_so(driver):
    for key in ("settings", "section:access", "high_contrast:True", "section:looks", "cloth:aguayo"):
        driver.click(key)
    assert next(ratio for text, ratio in contrasts(driver) if "stays plain" in text) >= 7
    driver.app.toast.advance(60)
    assert max(driver.picture().get_at((10, 400))[:3]) < 16
    assert min(ratio for _text, ratio in contrasts(driver)) >= 7
    for key in ("section:access", "high_contrast:False"):
        driver.click(key)
    red, green, _blue, _alpha = driver.picture().get_at((14, 400))
    assert red > 2 * green
