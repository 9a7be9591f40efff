"""Choosing rivals and partners by face."""

import pytest

from game import Match, cast, make_bot
from game.bots import LEVELS
from game.catalog import GAMES
from scenes.games import FRONT_ENDS
from scenes.play.seating import character_for
from scenes.words.cast import NAMES, face_of, named, seat_for
from tests.support.scenes import seats, sit


def characters(match):
    return [seat.character for seat in match.seats if not seat.human]


def assert_plays_as(driver, match, seat, character):
    """It watches until the seat has made a move that its level's own bot would not have made."""
    level = make_bot(match.game, match.seats[seat].level, seat)
    while True:
        driver.wait_for(lambda: driver.table.sitting.viewers_turn or match.turn == seat)
        step, view = match.length, match.view(match.turn)
        if match.turn != seat:
            driver.table.attempt(make_bot(match.game, "easy").choose(view))
            continue
        driver.wait_for(lambda step=step: match.length > step)
        assert match.history[step][1] == make_bot(match.game, character, seat).choose(view)
        if match.history[step][1] != level.choose(view):
            return


@pytest.mark.parametrize("game", GAMES)
def test_each_card_has_a_name_a_rating_and_a_habit(driver, game):
    for key in (game, "face:1"):
        driver.click(key)
    said, habits = " ".join(driver.lines()), FRONT_ENDS[game].words.habits
    for each in cast(game):
        assert NAMES[each.id] in said and str(each.rating) in said and habits[each.habit] in said


@pytest.mark.parametrize("game", GAMES)
def test_the_character_chosen_in_the_set_up_plays_the_seat(driver, monkeypatch, game):
    monkeypatch.setattr("game.match.fresh_seed", lambda: 3)
    for key in (game, "players:2", "face:1", "character:nico", "play"):
        driver.click(key)
    assert characters(driver.match) == ["nico"]
    assert_plays_as(driver, driver.match, 1, "nico")


def test_so_does_one_who_is_brought_in_during_a_match(driver):
    match = sit(driver, Match.new("cuarenta", 2, seed=3, seats=seats("Ana", "hard")))
    for key in ("pause", "seats", "face:1", "character:nico", "done"):
        driver.click(key)
    assert driver.says("Nico")
    assert_plays_as(driver, match, 1, "nico")


def test_choosing_a_rival_as_partner_swaps_the_two(driver):
    for key in ("cuarenta", "players:4", "face:1", "character:ramon", "face:2", "character:vale"):
        driver.click(key)
    for key in ("face:2", "character:ramon", "play"):
        driver.click(key)
    assert characters(driver.match)[:2] == ["vale", "ramon"]


def test_a_bare_level_has_no_rating_until_its_face_is_chosen(driver):
    match = sit(driver, Match.new("cuarenta", 2, seed=3, seats=seats("Ana", "hard")))
    rating = next(str(each.rating) for each in cast("cuarenta") if each.id == "carmen")
    for key in ("pause", "seats"):
        driver.click(key)
    assert driver.says("Doña Carmen") and not driver.says(rating)
    for key in ("face:1", "character:carmen"):
        driver.click(key)
    assert driver.says(rating)
    driver.click("done")
    assert characters(match) == ["carmen"]


def test_the_fifth_of_a_level_is_the_nearest_character_and_no_double(driver):
    for key in ("carioca", "players:6", *(f"level:{seat}:easy" for seat in range(1, 6))):
        driver.click(key)
    nearest = min((each for each in cast("carioca") if each.level != "easy"), key=lambda each: each.rating)
    assert driver.says(f"The nearest is {NAMES[nearest.id]}.")
    driver.click("play")
    assert set(characters(driver.match)) == {"nico", "vale", "tomi", "cami", nearest.id}


def test_a_seat_that_comes_back_does_not_double_a_character_chosen_meanwhile(driver):
    for key in ("carioca", "players:4", "face:3", "character:nico", "players:2", "face:1", "character:nico"):
        driver.click(key)
    for key in ("players:4", "play"):
        driver.click(key)
    assert characters(driver.match)[0] == "nico" and len(set(characters(driver.match))) == 3


@pytest.mark.parametrize("players", [*([level] * 6 for level in LEVELS), ["normal", "rosa"]])
def test_bare_levels_borrow_faces_that_nobody_else_has(players):
    table = named([seat_for(each) for each in players])
    faces = [face_of(table, seat) for seat in range(len(table))]
    assert len(set(faces)) == len(players)
    assert [seat.name for seat in table] == [NAMES[face] for face in faces]


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_the_level_hard_seats_the_character_who_is_hard_itself(game):
    assert character_for(game, "hard", ()) == "ramon"
