"""Rows and columns, and a form that is longer than its page."""

from functools import partial

import pygame
import pytest
from pygame import FRect

from scenes.shell.page import Page
from scenes.ui.form import Form, option
from scenes.ui.layout import FILL, Share, columns, grid, rows
from tests.support.looks import assert_legible


def test_shares_divide_what_the_fixed_sizes_and_gaps_leave():
    box = FRect(10, 20, 130, 60)
    assert [(each.left, each.width) for each in columns(box, 20, FILL, Share(2), gap=10)] == [
        (10, 20),
        (40, 30),
        (80, 60),
    ]
    assert rows(box, FILL, 10, gap=0) == [FRect(10, 20, 130, 50), FRect(10, 70, 130, 10)]
    assert [each.topleft for each in grid(box, 3, 2, gap=10)] == [(10, 20), (80, 20), (10, 55)]


class LongPage(Page):
    def __init__(self, shell):
        super().__init__(shell)
        self.form, self.chosen = Form(), {}

    def heading(self):
        return "Long", ""

    def draw_page(self, ui, room):
        ui.panel(room, alpha=255)
        choose = self.chosen.__setitem__
        items = [option(str(n), f"Rule {n}.", "Why.", {1: "One"}, 0, partial(choose, n)) for n in range(30)]
        self.form.draw(ui, room, items)


@pytest.fixture
def page(driver):
    driver.app.push(LongPage(driver.app))
    return driver.app.scene


def test_the_wheel_scrolls_to_the_end_and_back(driver, page):
    for notches, shown, hidden in ((0, 0, 29), (-99, 29, 0), (99, 0, 29)):
        driver.post(pygame.MOUSEWHEEL, y=notches)
        driver.frame()
        assert driver.says(f"Rule {shown}.") and not driver.says(f"Rule {hidden}.")
        assert_legible(driver)


def test_the_focus_brings_each_row_into_sight(driver, page):
    driver.click("0:1")
    driver.key(pygame.K_DOWN)
    for key, numbers in ((pygame.K_DOWN, range(1, 30)), (pygame.K_UP, range(28, -1, -1))):
        for number in numbers:
            driver.key(key)
            assert driver.app.controls.focus == f"{number}:1"
            assert driver.controls[f"{number}:1"].reveal is None


def test_a_row_out_of_sight_cannot_be_clicked(driver, page):
    hidden = next(control for control in driver.controls.values() if control.reveal)
    driver.click(hidden.box.move(0, 2).midtop)
    assert page.chosen == {}
