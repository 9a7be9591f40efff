"""Cuarenta's table for experts leaves the noticing and the remembering to the player."""

import pytest

from game import Match
from scenes.screens.replay import Replay
from scenes.screens.score.scene import Score
from tests.support.positions import cuarenta
from tests.support.scenes import lit, moves, seats, sit
from tools.examples import played_on
from tools.hands import Keyboard, Mouse


@pytest.fixture(autouse=True)
def switched_on(driver):
    for key in ("settings", "section:play", "cuarenta_expert_table:True"):
        driver.click(key)
    driver.app.home()


def lying(driver):
    driver.lines()
    return {sprite.card: sprite.rest[:4] for sprite in driver.table.board.stage.zones["table", 0]}


def under_way():
    return played_on(Match.new("cuarenta", seed=5, seats=seats("Ana", "easy")), 12)


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_through_a_hand_no_card_shifts_or_covers_another(driver, hands):
    sit(driver, Match.new("cuarenta", seed=5, seats=seats("Ana", "easy")))
    tables = []

    def watch(match):
        tables.append(lying(driver))
        return isinstance(driver.app.scene, Score)

    hands(driver).play_match(watch)
    fell = {card: pose for table in tables for card, pose in table.items()}
    assert all(table.items() <= fell.items() for table in tables)
    assert all(len({x for x, *_ in table.values()}) == len(table) for table in tables)
    assert any(sorted(table) != sorted(table, key=table.get) for table in tables)


def test_the_cards_lie_as_they_did_when_the_match_is_opened_again(driver):
    match = sit(driver, Match.new("cuarenta", seed=5, seats=seats("Ana", "easy")))
    Mouse(driver).play_match(lambda match: match.length > 8 and match.turn == 0 and not driver.table.busy)
    before = lying(driver)
    sit(driver, Match.loads(match.dumps()))
    assert lying(driver) == before != {}


def test_all_ten_ranks_find_room(driver):
    sit(driver, cuarenta("KH|2D", "AC 2C 3C 4C 5C 6C 7C JC QC KC"), "Ana", "easy")
    assert len({x for x, *_ in lying(driver).values()}) == 10


def test_nothing_lists_or_lights_the_sums(driver):
    match = sit(driver, cuarenta("5H KH|2D QD", "AC 2C 3C 4C"), "Ana", "easy")
    driver.point(driver.card("5H", "hand"))
    assert lit(driver) == set() and not driver.says("+")
    driver.click(driver.card("5H", "hand"))
    assert lit(driver) == {"5H"} and not driver.says("+")
    driver.click(driver.card("3C", "table"))
    assert moves(match)[0] == "5H x 2C 3C"


def test_the_piles_are_counted_only_when_the_hand_ends(driver):
    sit(driver, cuarenta("KH|", "2C", pile=21, dealer=0), "Ana", "easy")
    assert not driver.says("21 cards")
    driver.click(driver.card("KH", "hand"))
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    assert driver.says("21 cards")


def test_the_table_and_the_log_tell_only_the_last_play(driver):
    def plays_told():
        return sum(" leaves " in line or " takes " in line for line in driver.lines())

    sit(driver, under_way())
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)
    assert plays_told() == 1
    driver.click("log")
    assert plays_told() == 1
    driver.app.pop()
    driver.app.change(cuarenta_expert_table=False)
    assert plays_told() > 1


def test_a_lesson_and_a_replay_keep_their_aids(driver):
    for key in ("cuarenta", "tutorial"):
        driver.click(key)
    assert driver.says("2 cards")
    driver.app.home(Replay(driver.app, played_on(under_way())))
    assert driver.says("0 cards")
