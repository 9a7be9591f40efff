"""Choosing a person for a seat, and their name and face."""

import shutil

import pygame

from game import Match
from scenes.screens.setup import Setup
from scenes.system.household import Member
from scenes.words.people import address_of
from tests.support.scenes import pixels, seats
from tests.support.transcripts import TESTS
from tools.driver import Driver


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def know(driver, *names):
    driver.app.storage.welcome(seats(*names))


def test_somebody_new_gets_a_seat_and_is_two_clicks_from_a_card_next_time(tmp_path):
    with Driver(tmp_path, painting=False) as driver:
        press(driver, "cuarenta", "who:0", "new", "save")
        assert driver.says("Write a name first")
        driver.click("name")
        driver.type("Ana")
        press(driver, "face:owl", "address:feminine", "save")
        assert isinstance(driver.app.scene, Setup)
    with Driver(tmp_path, painting=False) as driver:
        press(driver, "cuarenta", "play")
        assert driver.app.storage.household.member_in(driver.match.seats[0]) == Member(
            "Ana", "owl", "feminine"
        )
        assert [address_of(driver.match.seats, seat) for seat in (0, 1)] == ["feminine", "masculine"]


def test_a_newcomer_can_type_at_once_and_press_enter(driver):
    press(driver, "cuarenta", "who:0", "new")
    driver.type("Ana")
    driver.key(pygame.K_RETURN)
    assert driver.controls["name:0"].value == "Ana"


def test_a_name_typed_at_the_set_up_is_a_person_and_a_guest_is_not(driver):
    press(driver, "cuarenta", "level:1:human", "name:0")
    driver.type("Ana")
    driver.click("play")
    assert [each.name for each in driver.app.storage.household.people] == ["Ana"]


def test_whoever_is_seated_already_is_not_offered(driver):
    know(driver, "Ana", "Beto")
    press(driver, "cuarenta", "level:1:human", "who:0", "person:0", "who:1")
    assert [each.label for key, each in driver.controls.items() if key.startswith("person:")] == ["Beto"]
    press(driver, "person:0", "who:0", "guest", "play")
    assert [seat.name for seat in driver.match.seats] == ["", "Beto"]


def test_a_new_name_and_face_show_in_a_match_that_was_begun_before(driver):
    driver.app.sit(Match.new("cuarenta", seed=1, seats=seats("Ana", "easy")))
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)
    pictures = set()
    for face in ("fox", "owl"):
        press(driver, "pause")
        driver.picture()
        driver.app.storage.change_people(lambda household, face=face: household.changing("Ana", face=face))
        driver.key(pygame.K_ESCAPE)
        pictures.add(pixels(driver))
    assert len(pictures) == 2
    press(driver, "pause", "seats", "who:0", "edit", "name")
    driver.type("bel")
    press(driver, "save")
    assert driver.controls["name:0"].value == "Anabel" and driver.controls["done"].why_not
    press(driver, "cancel", "resume")
    assert driver.says("Anabel") and driver.match.seats[0].name == "Ana"


def test_a_name_that_is_somebody_elses_is_refused(driver):
    know(driver, "Ana")
    driver.app.storage.change_people(lambda household: household.renaming("Ana", "Anita"))
    press(driver, "cuarenta", "who:0", "new")
    driver.type("ana")
    assert driver.says("Anita has played under that name") and driver.controls["save"].why_not
    press(driver, "cancel", "cancel", "level:1:human")
    for seat, name in enumerate(("Ana", "Anita")):
        driver.click(f"name:{seat}")
        driver.type(name)
    assert driver.says("Two people are called Anita")


def test_those_who_played_the_first_release_are_offered(tmp_path):
    shutil.copytree(TESTS / "samples" / "first-release", tmp_path / "data", copy_function=shutil.copyfile)
    with Driver(tmp_path / "data", painting=False) as driver:
        press(driver, "cuarenta", "who:0")
        driver.wait_for(lambda: len(driver.app.storage.household.people) == 2)
        assert driver.says("Ana José")


def test_a_damaged_file_of_people_is_named_at_launch(tmp_path):
    (tmp_path / "people.json").write_text('{"format": 1, "people": [{"name": 7}]}')
    with Driver(tmp_path, painting=False) as driver:
        assert driver.says("“name” in entry 1 of “people” must be text") and driver.says(
            "people.damaged.json"
        )
        press(driver, "ok", "cuarenta", "play")
        assert driver.match.length == 0
