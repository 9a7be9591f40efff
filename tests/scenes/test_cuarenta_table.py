import pygame
import pytest

from game import Match
from scenes.screens.pause import Pause
from tests.support.positions import cuarenta
from tests.support.scenes import faces, lit, moves, seats, sit


def play(driver, *arguments, **keys):
    return sit(driver, cuarenta(*arguments, **keys), "Ana", "easy")


def test_pointing_at_a_card_previews_what_it_takes_and_scores(driver):
    match = play(driver, "5H JD|2D QC", "2S 5D 6C 7H KS", last="5D")
    driver.point(driver.card("5H", "hand"))
    assert driver.says("Caída +2  ·  Takes 5♦, then the run 6♣ 7♥")
    assert lit(driver) == {"5H", "5D", "6C", "7H"}
    driver.app.change(previews=False)
    assert not driver.says("Takes")
    assert lit(driver) == set()
    assert match.length == 0


def test_a_card_is_played_by_dragging_it_to_the_table_and_not_by_dropping_it_elsewhere(driver):
    match = play(driver, "5H JD|2D QC", "KS")
    driver.drag(driver.card("JD", "hand"), (60, 660))
    assert match.length == 0
    driver.drag(driver.card("JD", "hand"), (300, 330))
    assert moves(match)[0] == "JD"


@pytest.mark.parametrize(("picks", "move"), [(["5D"], "5H x 5D 6C"), (["3S"], "5H x 2S 3S 6C")])
def test_among_several_captures_the_player_picks(driver, picks, move):
    match = play(driver, "5H JD|2D QC", "2S 3S 5D 6C")
    driver.click(driver.card("5H", "hand"))
    assert match.length == 0
    assert driver.says("5♦  or  2♠ + 3♠")
    for card in picks:
        driver.click(driver.card(card, "table"))
    assert moves(match)[0] == move


def test_a_card_that_two_sums_share_decides_nothing(driver):
    match = play(driver, "7H JD|2D QC", "AS 2S 4S 6C")
    driver.click(driver.card("7H", "hand"))
    driver.click(driver.card("AS", "table"))
    assert match.length == 0
    driver.click(driver.card("4S", "table"))
    assert moves(match)[0] == "7H x AS 2S 4S"


def test_escape_puts_the_chosen_card_back_before_it_pauses(driver):
    play(driver, "5H JD|2D QC", "2S 3S 5D")
    driver.click(driver.card("5H", "hand"))
    driver.key(pygame.K_ESCAPE)
    assert driver.says("Your turn: click a card")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.app.scene, Pause)


def test_by_hand_the_run_is_not_previewed_and_may_be_overlooked(driver):
    match = play(driver, "5H JD|2D QC", "5D 6C 7H KS", options={"runs": "by_hand"}, pile=16)
    driver.point(driver.card("5H", "hand"))
    assert lit(driver) == {"5H", "5D"}
    driver.click(driver.card("5H", "hand"))
    driver.click(driver.card("7H", "table"))
    driver.click("done")
    assert driver.says("stops at the first gap")
    for card in ("7H", "6C"):
        driver.click(driver.card(card, "table"))
    driver.click("done")
    assert moves(match)[0] == "5H x 5D 6C"
    assert "7H" in match.position()["piles"][1]


def test_a_refused_card_springs_back_and_names_the_rule(driver):
    match = play(driver, "5H JD|2D QC", "KS")
    driver.drag(driver.card("5H", "hand"), driver.card("KS", "table"))
    assert match.length == 0
    assert driver.says("A card takes one of its own rank")
    assert faces(driver, "hand") == "5H JD"
    assert driver.table.board.stage.held is None


def test_a_click_during_an_animation_finishes_it_and_does_nothing_else(driver):
    driver.app.change(speed="normal")
    match = play(driver, "5H JD|2D QC", "5D 6C")
    driver.click(driver.card("5H", "hand"))
    assert driver.table.busy
    driver.click(driver.card("JD", "hand"))
    assert not driver.table.busy
    driver.click(driver.card("JD", "hand"))
    assert driver.says("Wait for your turn")
    assert moves(match) == ["5H x 5D 6C"]


@pytest.mark.parametrize(
    ("table", "keys", "words"),
    [
        ("5D KS", {"last": "5D"}, ["Caída!"]),
        ("5D", {}, ["Limpia!"]),
        ("5D", {"last": "5D"}, ["¡Caída y limpia!", "Ana  +4"]),
        ("5D", {"scores": [38, 0]}, ["No points: it pays only under 38"]),
        ("5D", {"scores": [36, 0]}, ["38 que no juega"]),
        ("5D KS", {"last": "5D", "scores": [38, 8]}, ["¡Zapatero!"]),
    ],
)
def test_big_moments_are_announced(driver, table, keys, words):
    driver.app.change(speed="fast")
    play(driver, "5H JD|2D QC", table, **keys)
    driver.click(driver.card("5H", "hand"))
    said = []
    while driver.table.busy:
        driver.frame(0.05)
        said += driver.lines()
    assert set(words) <= set(said)


def test_the_table_shows_what_a_player_must_always_see(driver):
    play(driver, "5H JD|2D QC", "5D", last="5D", scores=[24, 6], pile=15)
    for words in ("Your turn", "Dealer", "just played", "15 cards", "0 to deal", "24", "2 perros + 2 tantos"):
        assert driver.says(words)


def test_a_ronda_of_the_first_deal_is_listed_once_and_not_before_it_is_told(driver):
    driver.app.change(speed="fast")
    deals = (Match.new("cuarenta", seed=seed, seats=seats("Ana", "easy")) for seed in range(99))
    sit(driver, next(match for match in deals if match.public_view().announced == (True, False)))
    listed = []
    while driver.table.busy:
        listed.append(sum("Ana · Ronda" in line for line in driver.lines()))
        driver.frame(0.1)
    assert (listed[0], max(listed)) == (0, 1)


def test_by_keyboard_the_focus_goes_on_from_a_card_that_two_captures_share(driver):
    match = play(driver, "7H KD|KS QD", "AC 2D 4S 6H")
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_1)
    for _pick in range(2):
        driver.wait(0.6)
        driver.key(pygame.K_RETURN)
    assert moves(match)[0] == "7H x AC 2D 4S"
