"""People join and leave a match, and a match ends early."""

import pygame
import pytest

from game import Match
from game.record import Seat
from game.results import result_of
from scenes.play.library import load
from scenes.screens.curtain import Curtain
from scenes.screens.score.scene import Score
from tests.support.looks import assert_legible
from tests.support.positions import cuarenta
from tests.support.scenes import faces, seats, sit
from tools.examples import played_on
from tools.hands import Mouse

SHORT = {"cuarenta": {}, "carioca": {"contracts": ["TT"]}}


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def change(driver, *keys):
    driver.key(pygame.K_ESCAPE)
    press(driver, "seats", *keys, "done")


def stored(driver):
    driver.app.storage.catch_up()
    return load(driver.app.storage.table.path)


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_takes_over_and_the_match_is_saved_resumed_and_replayed(driver, game):
    sit(driver, Match.new(game, options=SHORT[game], seed=8, seats=seats("Ana", "Beto")))
    left_at = Mouse(driver).play_match(until=lambda match: match.length >= 6).length
    change(driver, "level:1:easy")
    bot = driver.match.seats[1].name
    driver.app.home()
    driver.click("continue")
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    press(driver, "reveal", "log")
    assert driver.says(f"{bot} takes over from Beto")
    driver.click("back")
    Mouse(driver).play_match()
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))

    match = stored(driver)
    assert [match.seats_at(step)[1].name for step in (left_at - 1, left_at)] == ["Beto", bot]
    assert {part.person.name: part.whole for part in result_of(match).parts} == {"Ana": True, "Beto": False}
    driver.click("replay")
    for _ in range(left_at):
        assert driver.table.board.name(1) == "Beto"
        driver.click("forward")
    assert driver.table.board.name(1) == bot


def test_a_person_takes_over_from_a_bot_only_through_the_curtain(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    change(driver, "level:0:hard", "level:1:human")
    for _ in ("at once", "after a restart"):
        while not isinstance(driver.app.scene, Curtain):
            assert faces(driver, "hand", 1) == "None None"
            driver.frame()
        assert faces(driver, "hand", 1) == "None None"
        driver.app.home()
        driver.click("continue")
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    driver.click("reveal")
    assert faces(driver, "hand", 1) == "2D QC"


def test_another_level_needs_no_curtain(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    change(driver, "level:1:hard")
    assert faces(driver, "hand") == "5H JD"
    assert (stored(driver).seats[1].level, stored(driver).assisted) == ("hard", False)


def test_sitting_down_only_to_look_marks_the_match_as_assisted(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    change(driver, "level:1:human")
    assert not stored(driver).assisted
    change(driver, "level:1:easy")
    assert stored(driver).assisted


def test_nothing_changes_until_it_is_confirmed_and_twins_are_refused(driver):
    match = sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    press(driver, "pause", "seats", "level:1:human", "name:1")
    driver.type("ana")
    driver.click("done")
    assert driver.says("Two people are called Ana")
    driver.click("cancel")
    assert match.replaced == ()


def between_rounds(driver, game):
    match = Match.new(game, seed=3, seats=seats("Ana", "easy"))
    while match.phase != "between":
        played_on(match, 1)
    sit(driver, match)
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    return match


def test_carioca_can_be_ended_after_a_round_and_the_leader_wins(driver):
    scores = between_rounds(driver, "carioca").public_view().scores
    press(driver, "end", "keep")
    assert driver.match.outcome is None
    press(driver, "end", "confirm")
    driver.wait_for(lambda: "rematch" in driver.controls)
    assert stored(driver).outcome.winners == (scores.index(min(scores)),)
    assert_legible(driver)


def test_seats_change_at_the_score_too_but_cuarenta_is_played_to_its_end(driver):
    between_rounds(driver, "cuarenta")
    assert "end" not in driver.controls
    press(driver, "seats", "level:1:human", "done")
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    assert driver.says("Player 2")


def test_an_unnamed_person_keeps_their_number_when_the_first_leaves(driver):
    sit(driver, Match.new("cuarenta", seed=8, seats=[Seat(), Seat()]))
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    change(driver, "level:0:easy")
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    assert driver.says("Player 2") and not driver.says("Player 1")


def test_neither_the_curtain_nor_the_table_credits_a_newcomer_with_an_earlier_move(driver):
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "Beto")
    driver.click("reveal")
    driver.drag(driver.card("5H", "hand"), (300, 330))
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    change(driver, "level:0:easy")
    driver.wait_for(lambda: isinstance(driver.app.scene, Curtain))
    assert driver.says(f"Ana leaves the 5♥ {driver.match.seats[0].name} takes over from Ana")
    driver.click("reveal")
    assert driver.says("just played") and not driver.says("leaves the 5♥")
