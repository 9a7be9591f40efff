"""The pages of the house, and what the table says of the ratings."""

import pygame
import pytest

from game import Match, cast
from game.feats import FEATS
from game.record import Seat
from scenes.play.ratings import next_opponent
from scenes.screens.feats import feat_words
from scenes.system.paths import ASSETS
from scenes.words.cast import NAMES
from tests.support.finished import fullest, won_by
from tests.support.looks import assert_legible
from tests.support.scenes import seats, sit, store


def press(driver, *keys):
    for key in keys:
        driver.wait_for(lambda key=key: key in driver.controls)
        driver.click(key)


def listed(driver):
    driver.wait_for(lambda: "house" in driver.controls)
    return [each.label for key, each in driver.controls.items() if key.startswith("person:")]


def finish(driver, match):
    driver.app.sit(match)
    driver.table.sitting.store()
    driver.wait_for(lambda: getattr(driver.app.scene, "epilogue", None) and driver.app.scene.epilogue.tally)
    return driver.app.scene.epilogue


def test_the_ranking_puts_the_winner_first_among_the_characters(driver):
    store(driver, won_by(1, "Ana", "Beto"))
    press(driver, "statistics", "house")
    beto = driver.app.scene.annals.ratings["cuarenta"].of("Beto")
    assert driver.says(f"1 Beto provisional {beto.value:.0f}") and driver.says("Vacant")


def test_the_suggested_opponent_can_be_challenged(driver):
    store(driver, won_by(1, "Ana", "easy"))
    press(driver, "statistics", "person:0")
    rival = next_opponent("cuarenta", driver.app.scene.annals.ratings["cuarenta"].of("Ana"))
    assert driver.says(f"{NAMES[rival.id]}  ·  {rival.rating}") and driver.says("provisional 1 rated match")
    press(driver, "challenge:cuarenta", "play")
    assert [(seat.name, seat.character) for seat in driver.match.seats] == [
        ("Ana", ""),
        (NAMES[rival.id], rival.id),
    ]


def test_the_page_of_characters_marks_the_suggested_one(driver):
    store(driver, won_by(1, "Ana", "easy"))
    press(driver, "statistics", "person:0")
    rival = next_opponent("cuarenta", driver.app.scene.annals.ratings["cuarenta"].of("Ana"))
    press(driver, "challenge:cuarenta", "face:1")
    driver.wait_for(lambda: driver.says("Your next opponent"), frames=200)
    assert driver.app.scene.suggested == rival
    for language in ("en", "es"):
        driver.app.change(language=language)
        assert_legible(driver)


def test_rivals_bests_and_the_shelf_tell_what_was_played(driver):
    store(driver, won_by(0, "Ana", "Beto"), won_by(0, "Ana", "Beto", "Caro", "easy"))
    press(driver, "statistics", "person:0", "tab:rivals")
    assert driver.says("Beto 2 – 0") and driver.says("As partners won – lost Caro 1 – 0")
    press(driver, "tab:bests")
    assert driver.says("2 Wins in a row")
    press(driver, "tab:shelf")
    feats = driver.app.scene.annals.career("Ana", "cuarenta").feats
    lit = {
        each.label
        for key, each in driver.controls.items()
        if key.startswith(("shelf:1", "shelf:2")) and each.value
    }
    assert lit == {feat_words(feat).name for feat in feats} != set()
    driver.point("shelf:2:1")
    assert driver.says("Carioca: Open and close in the same turn.")


@pytest.mark.parametrize("feat", FEATS)
def test_every_feat_has_its_words_and_its_picture(feat):
    assert all(feat_words(feat)) and (ASSETS / "art" / "shelf" / f"{feat}.svg").is_file()


def test_people_are_merged_parted_renamed_and_removed_from_their_page(driver):
    store(driver, won_by(0, "Ana", "easy"), won_by(1, "Ana", "easy"), won_by(0, "Anita", "hard"))
    records = {path: path.read_bytes() for path in driver.app.storage.library.finished.iterdir()}
    press(driver, "statistics", "person:0", "manage", "merge", "person:0", "confirm", "done")
    assert listed(driver) == ["Ana"] and driver.says("3 rated matches")
    press(driver, "manage", "part:0", "edit", "name")
    driver.type(" M")
    press(driver, "save", "done")
    assert listed(driver) == ["Ana M", "Anita"] and driver.says("2 rated matches")
    press(driver, "manage", "remove", "confirm")
    assert listed(driver) == ["Anita"]
    assert {path: path.read_bytes() for path in records} == records
    sit(driver, Match.new("cuarenta", seed=1, seats=seats("ana m", "easy")))
    driver.app.home()
    press(driver, "statistics")
    assert listed(driver) == ["Ana M", "Anita"] and driver.says("Ana M 2 matches")


def test_the_wheel_moves_the_list_under_the_pointer(driver):
    driver.app.storage.welcome(seats("Ana"))
    press(driver, "statistics", "house")
    strongest = NAMES[cast("carioca")[-1].id]
    driver.point((1000, 600))
    driver.post(pygame.MOUSEWHEEL, y=-2)
    driver.frame()
    lines = driver.lines()
    assert strongest in lines[: lines.index("Carioca")] and strongest not in lines[lines.index("Carioca") :]


@pytest.mark.parametrize("size", [(960, 600)])
def test_the_pages_of_one_who_has_not_played_are_legible(driver, size):
    driver.app.storage.welcome(seats("Ana"))
    press(driver, "statistics")
    for key in ("house", "person:0", "tab:rivals", "tab:bests", "tab:shelf", "tab:figures"):
        press(driver, key)
        for language in ("en", "es"):
            driver.app.change(language=language)
            assert_legible(driver)


def test_the_winners_screen_has_the_rating_and_the_evenings_tally(driver):
    first = finish(driver, won_by(0, "Ana", "Beto"))
    assert [chip.figure.split()[-1][0] for chip in first.ratings] == ["+", "−"] and driver.says(
        "New on Ana's shelf"
    )
    assert driver.says("Provisional rating") and not any("?" in chip.figure for chip in first.ratings)
    finish(driver, won_by(1, "Ana", "Beto"))
    finish(driver, won_by(0, "Ana", "Beto"))
    assert driver.says("Wins this evening 2 1")
    helped = won_by(1, "Ana", "Beto")
    helped.assisted = True
    assert finish(driver, helped).ratings == [] and driver.says(
        "Not rated: a hint or a take-back was used. Wins this evening 2 2"
    )


@pytest.mark.parametrize("size", [(960, 600)])
def test_the_winners_screen_has_room_for_six_ratings(driver, size):
    assert len(finish(driver, fullest("carioca")).ratings) == 6
    driver.app.toast.advance(60)
    driver.app.change(language="es")
    assert_legible(driver)


def at_second_turn(driver, name):
    sit(driver, won_by(0, name, "easy").after(4))
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)


@pytest.mark.parametrize("key", [pygame.K_h, pygame.K_u])
def test_an_aid_asks_once_before_a_match_stops_counting(driver, key):
    at_second_turn(driver, "Ana")
    length = driver.match.length
    driver.key(key)
    assert driver.says("not for ratings")
    press(driver, "keep")
    assert (driver.match.assisted, driver.match.length) == (False, length)
    driver.key(key)
    press(driver, "confirm")
    assert driver.match.assisted
    driver.key(pygame.K_h)
    assert "confirm" not in driver.controls


def test_a_guest_has_nothing_to_lose_and_is_not_asked(driver):
    at_second_turn(driver, "")
    press(driver, "pause", "seats")
    assert not driver.says("will not count")
    press(driver, "cancel", "resume", "hint")
    assert driver.match.assisted


def test_a_change_of_players_says_first_that_the_match_will_not_count(driver):
    at_second_turn(driver, "Ana")
    press(driver, "pause", "seats")
    assert driver.says("this match will not count for ratings")


@pytest.mark.parametrize("why", ["Caro took over from Beto", "these deals were played before"])
def test_the_winners_screen_says_why_a_match_is_not_rated(driver, why):
    first = won_by(0, "Ana", "Beto")
    match = first.again()
    if "Caro" in why:
        match = first.after(3)
        match.change_seat(1, Seat("Caro"))
    for _seat, move in first.history[match.length :]:
        match.play(move)
    finish(driver, match)
    assert driver.says("Not rated") and driver.says(f": {why}.")
    driver.app.change(language="es")
    assert_legible(driver)


def test_a_game_in_which_nobody_is_rated_says_how_to_reach_the_podium(driver):
    store(driver, won_by(1, "", "easy"))
    press(driver, "statistics", "house")
    assert driver.says("Finish a match under your name") and not driver.says("Vacant")
