"""The tree that a screen reader gets, on every screen, and the way to it."""

import re
import sys

import accesskit
import pygame
import pytest

from scenes.access.transcript import Transcript
from scenes.access.tree import Tree
from scenes.games import FRONT_ENDS
from scenes.screens.lessons import Lesson
from scenes.screens.setup import Setup
from scenes.system import language
from scenes.words.aloud import aloud
from tests.support.hearing import Ear
from tests.support.positions import cuarenta
from tests.support.scenes import sit


@pytest.fixture
def ear(driver):
    return Ear(driver)


@pytest.mark.parametrize(
    ("spoken", "written", "said"),
    [
        ("en", "Take 5♥ 10♣ with the Q♠", "Take 5 of hearts, 10 of clubs with the queen of spades"),
        (
            "en",
            "A♦ joker 3♦  ·  needs 7♦♥",
            "ace of diamonds, joker, 3 of diamonds. needs 7 of diamonds or hearts",
        ),
        ("es", "Botar el 5♥\nla J♣", "Botar el cinco de corazones. la jota de tréboles"),
    ],
)
def test_cards_are_named_in_words(spoken, written, said):
    language.speak(spoken)
    assert aloud(written) == said
    language.speak("en")


def test_a_control_has_its_role_state_and_group(ear):
    ear.press("cuarenta")
    assert ear.listen() == "Cuarenta, New match"
    assert ear.focus.label == "Play"
    ear.press("players:4")
    ear.press("name:0")
    ear.listen()
    ear.driver.type("Inés")
    ear.listen()
    nodes = {node.author_id: (node, group) for _number, node, group in ear.walk()}
    four, group = nodes["players:4"]
    assert (four.role, four.toggled, group) == (
        accesskit.Role.RADIO_BUTTON,
        accesskit.Toggled.TRUE,
        "Players",
    )
    assert nodes["players:2"][0].toggled == accesskit.Toggled.FALSE
    assert ear.focus.role == accesskit.Role.TEXT_INPUT
    assert ear.nodes[ear.focus.children[0]].value == "Inés"


def test_no_node_gets_a_number_that_another_has_had(ear):
    def number():
        return next(number for number, node, _group in ear.walk() if node.author_id == "settings")

    first = number()
    ear.press("settings")
    ear.listen()
    ear.key(pygame.K_ESCAPE)
    assert number() != first


def test_a_page_is_read_line_by_line_and_tab_goes_on_from_there(ear):
    ear.press("rules")
    ear.listen()
    ear.press("chapter:1")
    assert "A turn" in ear.listen()
    lines = []
    while not (said := ear.key(pygame.K_DOWN, pygame.KMOD_CTRL)):
        lines.append(ear.focus.label or ear.focus.value)
    assert said == "End of the screen" and lines[-1] == "Back"
    assert any("of hearts" in line for line in lines), "the figures are read too"
    ear.key(pygame.K_UP, pygame.KMOD_CTRL)
    assert ear.focus.role == accesskit.Role.LABEL
    ear.key(pygame.K_RETURN)
    ear.key(pygame.K_TAB)
    assert ear.focus.label == "Back"


def test_a_notice_and_a_dialog_are_announced(ear):
    ear.driver.app.notify("Saved")
    assert ear.listen() == "Saved"
    ear.driver.app.notify("Saved")
    assert ear.listen() == "Saved"
    ear.driver.app.open(ear.driver.app.storage.folder / "missing.json")
    assert "missing.json" in ear.listen()
    assert ear.focus.label == "OK"


def test_with_no_screen_reader_nothing_is_put_into_words(driver, monkeypatch):
    ear = Ear(driver, "slow")
    ear.leave()
    driver.frame()
    monkeypatch.setattr(Transcript, "__init__", None)
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(pygame.K_c)
    driver.key(pygame.K_1)
    driver.wait(0.2)
    assert driver.match.length == 2 and ear.heard == []


def test_the_game_plays_on_if_the_library_cannot_be_loaded(driver, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "scenes.access.adapters", raising=False)
    monkeypatch.setattr("pygame.display.get_driver", lambda: "x11")
    driver.app.bridge.open()
    driver.click("cuarenta")
    assert isinstance(driver.app.scene, Setup)
    assert "accesskit" in (driver.app.storage.folder / "sobremesa.log").read_text(encoding="utf-8")


def test_the_game_plays_on_if_the_library_panics(driver, ear):
    def panic():
        raise BaseException("a panic")

    ear.on_update = panic
    driver.click("cuarenta")
    driver.wait(0.3)
    assert isinstance(driver.app.scene, Setup) and not driver.app.announcer.listening


def test_a_hint_and_a_lessons_step_are_announced(driver, ear):
    sit(driver, cuarenta("5H JD|2D QC", "5C KS"), "Ana", "easy")
    ear.listen()
    heard = ear.key(pygame.K_h)
    driver.wait_for(lambda: driver.table.advice)
    assert aloud(driver.table.front.words.move(driver.table.advice.move)) in heard + ear.listen()
    driver.app.home(Lesson(driver.app, FRONT_ENDS["cuarenta"]))
    assert "Welcome to Cuarenta. I am Rosa" in ear.listen()
    heard = ear.key(pygame.K_RETURN)
    assert aloud(driver.table.words(driver.table.step.text)) in heard and "Welcome" not in heard


def test_the_table_talk_is_announced_and_can_be_answered(driver, ear):
    driver.app.change(speed="fast")
    sit(driver, cuarenta("5H JD|2D QC", "5C KS", last="5C"), "Ana", "easy")
    ear.listen()
    assert re.search(r"Caída \+2.* says: ", ear.key(pygame.K_RETURN))
    answer = next(each for each in ear.look() if each.group == "Say something")
    ear.press(answer.key)
    assert f"Ana says: {answer.name.removeprefix('Say “')[:-1]}" in ear.listen()


@pytest.mark.parametrize("old", [True, False])
def test_only_an_old_orca_gets_announcements_as_the_windows_name(driver, monkeypatch, old):
    monkeypatch.setattr("scenes.access.bridge.BEFORE_SHOWING", False)
    monkeypatch.setattr("scenes.access.adapters.orca_is_old", lambda: old)
    ear = Ear(driver)
    driver.app.bridge.show(Tree(), True, (0, 0, 9, 9))
    driver.app.bridge.show(Tree(announcement="Your turn"), True, (0, 0, 9, 9))
    assert ear.titles[-2:] == (["Your turn", ""] if old else ["Sobremesa"] * 2)
    driver.app.bridge.show(Tree(announcement="Your turn"), False, (0, 0, 9, 9))
    assert ear.titles[-1] == "Sobremesa"
