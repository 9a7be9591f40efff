"""The Campeonato, through the real scenes."""

import json

import pygame
import pytest

from game import Match, make_bot
from game.record import Seat
from scenes.screens.cups.bracket import BracketPage
from scenes.screens.cups.trophies import trophies
from scenes.screens.replay import Replay
from scenes.screens.score.scene import Score
from tools.driver import Driver
from tools.examples import played_on
from tools.gallery_occasions import example_cup, played_through, store
from tools.hands import Mouse

ANA = Seat("Ana")
FAMILY = [Seat(name) for name in ("Ana", "Beto", "Caro", "Dani", "Eli", "Fer", "Gabi", "Hugo")]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Every character plays as `easy` does, and the draw is always the same."""
    for module in ("sitting", "exhibitions"):
        monkeypatch.setattr(
            f"scenes.play.{module}.make_bot", lambda game, who, seed: make_bot(game, "easy", seed)
        )
    monkeypatch.setattr("scenes.screens.cups.entry.fresh_seed", lambda: 3)


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def stored(driver):
    """As it is on the disk."""
    (cup,) = driver.app.storage.cups.all()
    assert not driver.app.storage.cups.unsaved
    return cup


def finish(driver):
    match = Mouse(driver).play_match()
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    assert "rematch" not in driver.controls
    driver.click("occasion")
    return match


def wait_for_characters(driver):
    page = driver.app.scene
    driver.wait_for(lambda: all(map(page.cup.has_people, page.cup.due)))


def open_cup(driver, cup):
    driver.app.storage.keep_cup(cup)
    press(driver, cup.game, "cups", f"town:{cup.town or 'home'}")


@pytest.mark.parametrize(
    ("game", "town", "shape"), [("cuarenta", "cuenca", "pairs"), ("carioca", "home", "")]
)
def test_a_whole_cup_with_a_restart_in_the_middle(tmp_path, game, town, shape):
    with Driver(tmp_path, painting=False) as driver:
        driver.app.storage.welcome(FAMILY)
        press(driver, game, "name:0")
        driver.type("Ana")
        driver.key(pygame.K_RETURN)
        driver.app.home()
        press(driver, game, "cups", f"town:{town}")
        if shape:
            driver.click(f"bracket:{shape}")
        else:  # Of five people, one is sure to reach the final.
            driver.app.scene.plan.change("contracts", ["TT"])
            for place in range(1, 5):
                press(driver, f"who:{place}", "person:0")
        press(driver, "play", "play")
        begun = Mouse(driver).play_match(until=lambda match: match.length >= 6)
        assert driver.says(" Cup, ")
    with Driver(tmp_path, painting=False) as driver:
        driver.click("continue")
        assert driver.match.history[:6] == begun.history[:6]
        played = [finish(driver)]
        assert stored(driver).fixture_of(begun.id).played and stored(driver).due
    with Driver(tmp_path, painting=False) as driver:
        press(driver, game, "cups", f"town:{town}")
        wait_for_characters(driver)
        while stored(driver).due:
            driver.click("play")
            played.append(finish(driver))
            wait_for_characters(driver)
        cup = stored(driver)
        assert {match.id for match in played} == set(map(cup.match_id, filter(cup.has_people, cup.fixtures)))
        for match in played:
            assert cup.fixture_of(match.id).played.ranking[0] in match.outcome.winners
        assert driver.says("lift") and not cup.due
        assert {match.preset for match in played} == {"classic" if town == "home" else town}
        assert len(driver.app.storage.library.paths(finished=True)) == len(played)
        member = driver.app.storage.household.find("Ana")
        assert len(trophies(driver.app, member)) == (ANA in cup.champions)
        for fixture in cup.fixtures:
            driver.click(f"match:{fixture.name}")
            assert isinstance(driver.app.scene, Replay) and driver.app.scene.rerun.seats == tuple(
                cup.seats(fixture)
            )
            driver.key(pygame.K_ESCAPE)
        driver.click("done")
        driver.wait_for(lambda: "cup:0" in driver.controls)
        driver.click("cup:0")
        assert driver.app.scene.cup == cup


def test_the_characters_play_on_in_slices_once_the_people_are_out(driver, monkeypatch):
    cup = example_cup("cuarenta", [ANA])
    ours = next(filter(cup.has_people, cup.due))
    lost = Match.new("cuarenta", seed=1)
    for seed in range(20):
        if lost.outcome is None or cup.seats(ours)[lost.outcome.winners[0]] == ANA:
            lost = played_on(Match.new("cuarenta", seed=seed))
    lost.identity = cup.match(ours).identity
    monkeypatch.setattr("tools.driver.SLICE", 0)
    open_cup(driver, cup.entering(lost))
    driver.wait(0.3)
    assert len(stored(driver).results) == 1 and driver.says("Playing…") and driver.says("Out of the cup")
    driver.wait_for(lambda: driver.app.scene.cup.champions)
    cup = stored(driver)
    final = driver.app.storage.exhibitions.recall(cup.match(cup.final))
    assert (final.options.length, final.seats[final.outcome.winners[0]]) == ("mesa", cup.champions[0])
    assert driver.app.storage.library.paths(finished=True) == []


@pytest.mark.parametrize(
    ("game", "towns"), [("cuarenta", "ambato cuenca quito"), ("carioca", "castro mendoza valparaiso")]
)
def test_each_town_has_its_own_rules_and_stronger_rivals(driver, game, towns):
    press(driver, game, "cups")
    presets, hard = [], []
    for town in towns.split():
        press(driver, f"town:{town}", "play")
        cup = driver.app.scene.cup
        assert len(set(cup.entrants)) == 8 and cup.options == cup.options.changed(cup.bracket.early)
        presets.append(cup.preset)
        hard.append(sum(seat.level == "hard" for (seat,) in cup.entrants))
        driver.click("back")
    assert len(set(presets)) == 3 and hard == [0, 2, 4]


def test_a_partner_is_chosen_and_is_then_no_rival(driver):
    press(driver, "cuarenta", "cups", "town:quito", "bracket:pairs", "face:1", "character:ramon", "play")
    teams = [[seat.character for seat in team] for team in stored(driver).entrants]
    assert ["", "ramon"] in teams and len({each for team in teams for each in team}) == 8


def test_a_family_enters_under_its_own_rules_and_is_remembered(driver):
    driver.app.storage.welcome(FAMILY)
    press(driver, "cuarenta", "cups", "town:home", "who:1", "person:1")
    assert "needs a name" in driver.controls["play"].why_not
    for place in (0, *range(2, 8)):
        press(driver, f"who:{place}", "person:0")
    press(driver, "preset:torneo", "house", "ronda:4", "done", "play")
    cup = stored(driver)
    assert {seat for (seat,) in cup.entrants} == set(FAMILY)
    driver.click("match:1-3")
    match = driver.match
    assert (match.preset, match.options.ronda, list(match.seats)) == ("torneo", 4, cup.seats(cup.due[2]))
    driver.app.home()
    press(driver, "cuarenta", "cups", "town:home", "abandon", "confirm", "town:home")
    assert stored(driver).abandoned and set(driver.app.scene.players) == set(FAMILY)
    for place in range(8):
        driver.click(f"face:{place}")
    assert sum(seat.human for seat in driver.app.scene.players) == 1


def test_a_match_that_was_left_is_continued_from_the_bracket(driver):
    open_cup(driver, example_cup("carioca", [ANA]))
    driver.click("play")
    left = Mouse(driver).play_match(until=lambda match: match.length >= 4)
    driver.app.home()
    press(driver, "carioca", "cups", "town:castro")
    assert driver.controls["play"].label == "Continue"
    driver.click("play")
    assert driver.match.history[:4] == left.history[:4]
    assert len(driver.app.storage.library.paths(finished=False)) == 1


def test_a_heat_cannot_be_ended_early(driver):
    press(driver, "carioca", "cups", "town:castro", "play", "play")
    Mouse(driver).play_match(until=lambda match: match.phase == "between")
    driver.wait_for(lambda: "deal" in driver.controls)
    assert "end" not in driver.controls


def test_a_result_is_entered_with_the_last_move_and_found_again_if_that_was_lost(driver):
    cup, storage = example_cup("cuarenta", FAMILY), driver.app.storage
    storage.keep_cup(cup)
    store(storage, played_on(cup.match(cup.due[0])))
    entered = stored(driver)
    assert list(entered.results) == ["1-1"]
    open_cup(driver, cup)
    assert stored(driver) == entered


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "ga', b"[]", b'{"format": 1, "game": "cuarenta"}'])
def test_a_damaged_cup_is_named_kept_and_rebuilt_from_its_matches(driver, damage):
    open_cup(driver, played_through(example_cup("cuarenta", FAMILY), 4))
    driver.click("play")
    played_on(driver.match)
    driver.table.sitting.store()
    driver.app.storage.catch_up()
    cup = stored(driver)
    path = driver.app.storage.cups.folder / f"{cup.id}.json"
    path.write_bytes(damage)
    driver.app.home()
    press(driver, "cuarenta", "cups")
    driver.wait_for(lambda: "ok" in driver.controls)
    assert driver.says(path.name) and driver.says("rebuilt")
    driver.click("ok")
    driver.wait(1)
    assert path.with_suffix(".damaged.json").read_bytes() == damage
    assert stored(driver) == cup and len(cup.results) == 5 and "ok" not in driver.controls


@pytest.mark.parametrize(
    ("content", "kept_as"), [("nonsense", "a1.damaged.json"), ('{"format": 2}', "a1.json")]
)
def test_a_cup_that_cannot_be_rebuilt_is_named_once_and_kept(driver, content, kept_as):
    folder = driver.app.storage.cups.folder
    folder.mkdir()
    (folder / "a1.json").write_text(content)
    press(driver, "cuarenta", "cups")
    driver.wait_for(lambda: "ok" in driver.controls)
    assert driver.says("a1.json") and driver.says("No match is lost.")
    press(driver, "ok", "town:ambato", "back")
    assert "town:ambato" in driver.controls
    assert {path.name: path.read_text() for path in folder.iterdir()} == {kept_as: content}


def test_a_cup_goes_on_while_it_cannot_be_saved_and_is_saved_later(driver):
    folder = driver.app.storage.cups.folder
    folder.write_text("in the way")
    press(driver, "cuarenta", "cups", "town:ambato", "play")
    wait_for_characters(driver)
    assert isinstance(driver.app.scene, BracketPage) and driver.app.storage.trouble
    driver.app.quit()
    driver.click("stay")
    folder.unlink()
    driver.wait(1)
    assert len(json.loads(next(folder.iterdir()).read_bytes())["results"]) == 3


def test_a_cup_stands_on_the_shelf_of_each_champion_under_any_later_name(driver):
    storage = driver.app.storage
    storage.welcome(FAMILY)
    cup = played_through(example_cup("cuarenta", FAMILY, town=2, shape=1), 3)
    storage.keep_cup(cup)
    store(storage, played_on(cup.match(cup.final)))
    storage.change_people(lambda household: household.renaming(cup.champions[0].name, "Zoe"))
    shelves = {member.name: trophies(driver.app, member) for member in storage.household.people}
    assert {name for name, shelf in shelves.items() if shelf} == {"Zoe", cup.champions[1].name}
    driver.click("statistics")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    zoe = next(
        key for key, each in driver.controls.items() if key.startswith("person:") and "Zoe" in each.label
    )
    press(driver, zoe, "tab:shelf", "shelf:0:2")
    assert [driver.controls[f"shelf:0:{place}"].value for place in range(4)] == [False, False, True, False]
    assert driver.says("Quito Cup, 2026-12-06")


def test_the_characters_go_on_from_where_the_bracket_was_left(driver, monkeypatch):
    monkeypatch.setattr("tools.driver.SLICE", 0)
    cup = example_cup("cuarenta", [ANA])
    start = cup.match(next(each for each in cup.due if not cup.has_people(each)))
    open_cup(driver, cup)
    driver.wait(0.3)
    match = driver.app.storage.exhibitions.under_way(start)
    moves = match.length
    press(driver, "back", "town:ambato")
    driver.wait(0.1)
    assert 0 < moves < match.length


def test_the_scores_of_each_match_have_their_unit(driver):
    driver.app.storage.keep_cup(played_through(example_cup("cuarenta", [ANA], shape=1), 3))
    press(driver, "cuarenta", "cups", "cup:0")
    assert [line for line in driver.lines() if line in ("points", "chicas")] == ["points", "points", "chicas"]
    assert [key for key, each in driver.controls.items() if "in chicas" in each.label] == [
        f"match:{driver.app.scene.cup.final.name}"
    ]


def test_a_name_just_typed_enters_the_cup_and_its_player_is_no_longer_new_to_the_game(driver):
    press(driver, "cuarenta", "name:0")
    driver.type("Mercedes")
    assert driver.says("New to Cuarenta?")
    press(driver, "cups", "town:quito", "play", "play")
    assert Seat("Mercedes") in driver.match.seats
    driver.app.home()
    driver.click("cuarenta")
    assert not driver.says("New to Cuarenta?")


@pytest.mark.parametrize(("before", "line"), [(0, "win the match"), (2, "lift the Ambato Cup")])
def test_the_winners_of_the_final_lift_the_cup(driver, before, line):
    cup = played_through(example_cup("cuarenta", [ANA], shape=1), before)
    driver.app.storage.keep_cup(cup)
    driver.app.sit(played_on(cup.match(cup.due[0])))
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    assert driver.says(line)
