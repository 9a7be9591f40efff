"""A data folder as the second release wrote it. Every later version must open it whole."""

import json
import shutil
from datetime import date

import pytest

from game.catalog import GAMES
from game.record import Seat
from scenes.app.placement import Placement
from scenes.games import FRONT_ENDS
from scenes.play import repeats
from scenes.play.daily import Tries
from scenes.play.library import load
from scenes.play.puzzles import Solved
from scenes.screens.daily.page import deals_of
from scenes.system.settings import Settings, SettingsFile
from tests.support.transcripts import TESTS
from tools.driver import Driver

SAMPLES = TESTS / "samples"
FOLDER = SAMPLES / "second-release"
STORED = json.loads((FOLDER / "settings.json").read_bytes())


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "data")


@pytest.fixture
def driver(folder):
    with Driver(folder, painting=False) as driver:
        yield driver


def press(driver, *keys):
    for key in keys:
        driver.wait_for(lambda key=key: key in driver.controls, 500)
        driver.click(key)


def test_every_setting_is_in_some_sample():
    sampled = {key for path in SAMPLES.rglob("settings.json") for key in json.loads(path.read_bytes())}
    assert Settings().as_data().keys() <= sampled


def test_the_settings_keep_their_values(folder):
    file = SettingsFile(folder)
    plain = {key: value for key, value in STORED.items() if not isinstance(value, dict | list)}
    assert plain.items() <= {"format": 1, **file.settings.as_data()}.items() and not file.bad_values


def test_the_window_is_where_it_was_left():
    assert Placement.read(STORED["window"]) == Placement((1100, 640), (40, 30), maximised=False)


@pytest.mark.parametrize(("game", "name"), [("cuarenta", "Del tío"), ("carioca", "Los Muñoz")])
def test_the_set_up_has_its_players_and_its_saved_rules(driver, game, name):
    setup, (rules,) = STORED[f"{game}_setup"], STORED[f"{game}_rules"]
    press(driver, game)
    assert driver.controls["ours:0"].label == name and driver.controls["ours:0"].value
    press(driver, "play")
    assert rules["options"].items() <= driver.match.options.as_data().items()
    for seat, stored in zip(driver.match.seats, setup["seats"][: setup["players"]], strict=True):
        assert {(key, value) for key, value in stored.items() if value} <= seat.as_data().items()


@pytest.mark.parametrize("game", GAMES)
def test_the_solved_puzzles_are_still_solved(driver, game):
    assert Solved(driver.app.storage, game, "Coté").ids == set(STORED[f"{game}_puzzles"]["coté"])


def test_the_people_have_their_faces_and_their_matches(driver):
    household = driver.app.storage.household
    assert len(household.people) == 6
    assert (household.find("Coté").face, household.find("Coté").address) == ("cuy", "feminine")
    press(driver, "statistics", "house")
    assert driver.says("Coté 3 matches") and driver.says("Juan Ignacio 1 match")


def test_the_latest_match_goes_on_with_its_tray_and_its_sort(driver):
    press(driver, "continue")
    assert driver.says("Kept sorted by") and driver.controls["suit"].value
    press(driver, "open")
    assert str(driver.match.history[-1][1]) == "open 6C 6C 6H / 5D 5H 5H"


def test_second_tries_know_their_first_and_that_its_hands_were_seen():
    matches = [load(path) for shelf in ("matches", "finished") for path in (FOLDER / shelf).iterdir()]
    seen = list(filter(repeats.hands_seen, matches))
    (first,) = (match.id for match in seen if match.outcome)
    origins = {(match.identity.repeats == first, match.identity.branched_from == first) for match in seen}
    assert origins == {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("damaged", [False, True])
def test_the_cup_goes_on_from_its_file_or_from_the_note_in_its_match(driver, folder, damaged):
    if damaged:
        (folder / "cups" / "cuarenta01.json").write_text("{")
    cup = driver.app.storage.cups.find("cuarenta01")
    (fixture,) = filter(cup.has_people, cup.due)
    begun = driver.app.storage.finder().find(cup.match_id(fixture)).match
    assert cup.town == "ambato" and begun.length >= 4
    assert begun.after(0).position() == cup.match(fixture).position()


def test_the_daily_deal_is_remembered(driver):
    deals, player = deals_of(FRONT_ENDS["cuarenta"]), Seat("Coté")
    tries = Tries(deals, driver.app.storage.finder(), driver.app.storage.household)
    assert [tries.finished(date(2026, 12, day), player) for day in (20, 21)] == [False, True]
