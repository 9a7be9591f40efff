"""Choosing the rules: by country, by a family's own name, and round by round."""

import json

import pytest

from game.catalog import GAMES
from scenes.games import FRONT_ENDS
from tests.support.looks import assert_legible
from tests.support.scenes import sit
from tools.driver import Driver
from tools.examples import played_on


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def save_as(driver, name):
    driver.click("name")
    driver.type(name)
    driver.click("save")


@pytest.mark.parametrize(
    ("country", "game", "preset"),
    [
        ("EC", "cuarenta", "quito"),
        ("CL", "carioca", "chile"),
        ("AR", "carioca", "argentina"),
        ("CL", "cuarenta", "classic"),
        (None, "carioca", "classic"),
    ],
)
def test_the_first_set_up_starts_from_the_systems_country(driver, monkeypatch, country, game, preset):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("LANGUAGE", f"es_{country}.UTF-8" if country else "es")
    press(driver, game, "play")
    assert driver.match.preset == preset
    driver.app.home()
    press(driver, game, "players:4", "back", game, "play")
    assert driver.match.preset == preset
    driver.app.home()
    press(driver, game, "preset:classic", "back", game, "play")
    assert driver.match.preset == "classic"


def test_a_set_saved_under_a_name_is_found_beside_the_presets_after_a_restart(driver):
    press(driver, "carioca", "preset:chile", "house", "closing_bonus:10")
    save_as(driver, "Los Muñoz {0}")
    press(driver, "done", "preset:argentina", "back")
    with Driver(driver.app.storage.folder, painting=False) as later:
        later.click("carioca")
        assert later.controls["ours:0"].label == "Los Muñoz {0}"
        press(later, "ours:0", "play")
        assert (later.match.preset, later.match.options.closing_bonus) == ("chile", 10)


def test_a_set_is_replaced_or_deleted_only_after_asking(driver):
    press(driver, "cuarenta", "house", "ronda:2")
    save_as(driver, "Casa")
    shelf = driver.app.scene.shelf
    press(driver, "falla:True", "save", "keep")
    assert [each.options.falla for each in shelf.sets] == [False]
    press(driver, "save", "confirm", "forget", "keep")
    assert [each.options.falla for each in shelf.sets] == [True]
    press(driver, "forget", "confirm", "done")
    assert "ours:0" not in driver.controls


def test_a_set_that_cannot_be_read_is_passed_over_and_kept(tmp_path):
    good = [{"name": f"Casa {n}", "Preset": "Quito", "options": {"ronda": "4"}} for n in range(15)]
    (tmp_path / "settings.json").write_text(json.dumps({"cuarenta_rules": [{"preset": "later"}, 7, *good]}))
    with Driver(tmp_path, painting=False) as driver:
        press(driver, "cuarenta", "ours:14")
        assert_legible(driver)
        assert driver.app.scene.plan.options.ronda == 4
        press(driver, "house", "forget", "confirm")
    kept = json.loads((tmp_path / "settings.json").read_text())["cuarenta_rules"]
    assert (kept[:2], len(kept)) == ([{"preset": "later"}, 7], 16)


def test_the_rounds_are_put_in_any_order(driver):
    press(driver, "carioca", "length:('TT', 'TE', 'EE')", "house", "contract:TE", "contract:payaso")
    press(driver, "earlier:payaso", "earlier:payaso", "earlier:payaso", "later:TT", "done", "play")
    assert driver.match.options.contracts == ("payaso", "EE", "TT")


def test_six_players_are_offered_a_third_pack(driver):
    press(driver, "carioca", "players:5")
    assert "suggestion" not in driver.controls
    press(driver, "players:6", "suggestion")
    assert "suggestion" not in driver.controls
    driver.click("play")
    assert driver.match.options.packs == 3
    assert len({seat.name for seat in driver.match.seats}) == 6


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_is_in_one_group_and_can_be_set_on_the_page(driver, game):
    options = GAMES[game].presets["classic"].choices()
    groups = FRONT_ENDS[game].words.rules.groups
    assert sorted(name for names in groups.values() for name in names) == sorted(options)
    last = {name: values[-1] for name, values in options.items() if values}
    press(driver, game, "house", *(f"{name}:{value}" for name, value in last.items()), "done", "play")
    assert last.items() <= driver.match.options.as_data().items()


def test_a_match_bears_the_name_of_its_saved_rules(driver):
    press(driver, "cuarenta", "house", "ronda:2")
    save_as(driver, "Los Muñoz {0}")
    press(driver, "done", "play")
    match = played_on(driver.match.after(0))
    driver.app.home()
    press(driver, "matches")
    driver.wait_for(lambda: driver.says("Los Muñoz {0}"))
    sit(driver, match)
    assert driver.says("Los Muñoz {0}") and not driver.says("with changes")


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_familys_own_rounds_are_shown_as_the_chosen_length(driver, language):
    def lengths():
        return [control for key, control in driver.controls.items() if key.startswith("length:")]

    driver.app.change(language=language)
    driver.click("carioca")
    usual = len(lengths())
    driver.app.scene.plan.change("contracts", ["TT", "real"])
    assert_legible(driver)
    driver.look()
    assert [bool(each.value) for each in lengths()] == [False] * usual + [True]


def test_done_keeps_the_rules_under_a_name_that_was_typed_but_not_under_one_that_was_deleted(driver):
    press(driver, "carioca", "house", "closing_bonus:10", "name")
    driver.type("Los Soto")
    driver.click("done")
    assert driver.controls["ours:0"].label == "Los Soto"
    press(driver, "house", "forget", "confirm", "done")
    assert "ours:0" not in driver.controls
