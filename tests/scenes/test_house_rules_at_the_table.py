"""The rules that families add, played through the screen."""

import pytest

from game import Match
from game.cards import read_card
from game.carioca.moves import Swap
from scenes.screens.score.scene import Score
from tests.support.looks import assert_legible
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import faces, lit, moves, seats, sit
from tools.examples import long_contract, six_at_carioca, three_caidas
from tools.hands import Keyboard, Mouse


def to_score(driver):
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))


def log(driver):
    table = driver.table
    return table.front.words.events(table.sitting.public_events(), table.sitting.seats)


def test_three_packs_are_all_dealt_from(driver):
    driver.app.change(speed="fast")
    match = sit(driver, Match.new("carioca", 6, options={"packs": 3}, seed=1, seats=seats(*"ABCDEF")))
    assert len(list(driver.table.board.stage)) == 162
    driver.table.skip()
    assert driver.table.board.stock_size == match.public_view().stock_size == 162 - 6 * 11 - 1


def test_the_24_melds_of_six_players_lie_apart_within_their_seats(driver):
    match = sit(driver, six_at_carioca(seats("Ana", *["easy"] * 5)))
    boxes = [driver.controls[f"meld:{number}"].box for number in range(24)]
    assert all(box.collidelistall(boxes) == [number] for number, box in enumerate(boxes))
    for meld, box in zip(match.public_view().melds, boxes, strict=True):
        assert driver.table.board.places[f"seat {meld.seat}" if meld.seat else "tray"].contains(box)
        assert round(box.height / 1.4) >= (32 if len(meld.cards) < 10 else 26)


@pytest.mark.parametrize(
    ("contract", "label"),
    [
        ("sucia", "needs one more, 7 or 10"),
        ("payaso", "lacks 7♣♠ and 10♦♥"),
        ("color", "lacks 2♣♠, 4♣♠, 6♣♠"),
    ],
)
def test_a_long_meld_says_what_it_lacks_and_keeps_each_rank_in_its_place(driver, contract, label):
    sit(driver, long_contract(contract, seats("Ana", "easy")))
    driver.click("arrange")
    assert label in driver.controls["tray:0"].label
    ace, three, nine = (driver.controls[driver.card(name, "tray")].box.x for name in ("AS", "3C", "9C"))
    assert nine - ace == pytest.approx(4 * (three - ace))


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_a_payaso_is_opened_with_its_joker_where_one_is_allowed(driver, hands):
    cards = "AS 2H 3C 4D 5S 6H * 8D 9C 10H JS QH KC"
    match = carioca(f"{cards}|2C", contract="payaso", options={"long_jokers": 1})
    match = sit(driver, match, "Ana", "easy")
    hands(driver).make(match.moves()[0])
    assert match.public_view().ending == "closed"
    assert faces(driver, "meld") == cards


def test_the_tray_refuses_twin_trios(driver):
    sit(driver, carioca("8C 8C 8D 8D 8S 8H 2C|2D", options={"twin_trios": False}), "Ana", "easy")
    assert not driver.says("You can open")
    for card, slot in (("8C", 0), ("8D", 1)):
        driver.drag(driver.card(card, "hand"), f"tray:{slot}")
    assert driver.controls["tray:1"].label == "Another trio has this rank."


def test_a_swapped_joker_comes_to_the_hand(driver):
    options = {"joker_swap": True, "swapped_joker": "hand"}
    sit(driver, carioca("6H 2C KD|2D", "4H 5H * 7H", options=options), "Ana", "easy")
    Mouse(driver).make(Swap(read_card("6H"), 0, None))
    assert (faces(driver, "meld"), faces(driver, "hand")) == ("4H 5H 6H 7H", "2C KD *")
    assert log(driver)[-1] == "Ana keeps the joker"


def test_once_open_the_discard_is_neither_offered_nor_taken(driver):
    match = carioca("6H 2C|2D", "4C 4D 4H", options={"take_when_open": False}, phase="draw", discard="4S")
    match = sit(driver, match, "Ana", "easy")
    assert driver.says("draw from the stock") and not driver.says("or take")
    assert "4S" not in lit(driver)
    driver.click("discard")
    assert driver.says("you draw only from the stock") and moves(match) == []


def test_both_bonuses_show_on_a_sheet_that_goes_below_zero(driver):
    options = {"closing_bonus": 10, "one_go_bonus": 30}
    match = sit(driver, carioca("8C 8D 8S 3C 3D 3H|2D", options=options), "Ana", "easy")
    Mouse(driver).make(match.moves()[0])
    to_score(driver)
    assert all(map(driver.says, ("Bonus for closing −10", "Closing in one go −30", "−40")))
    assert_legible(driver)


def test_the_fourth_caida_is_foreseen_and_wins(driver):
    sit(driver, three_caidas(seats("Ana", "easy")))
    driver.point(driver.card("JH", "hand"))
    assert driver.says("3 caídas in a row") and driver.says("The fourth in a row wins the chica")
    driver.click(driver.card("JH", "hand"))
    to_score(driver)
    assert driver.says("Four caídas in a row win the chica")
    assert "Four caídas in a row: the chica goes to Ana" in log(driver)


@pytest.mark.parametrize(
    ("pile", "said"),
    [(19, ["so nobody scores", "no points under 20 cards"]), (0, ["Dos por falla", "Falla"])],
)
def test_the_sheet_says_why_a_count_was_short_or_a_falla_paid(driver, pile, said):
    options = {"falla": True, "short_count": "tie", "count_limit": 30}
    match = cuarenta("KH|", "2C 4D", pile=pile, options=options, dealer=0, scores=[0, 30])
    sit(driver, match, "Ana", "easy")
    driver.click(driver.card("KH", "hand"))
    to_score(driver)
    assert all(map(driver.says, said))


@pytest.mark.parametrize(
    ("options", "score", "warning"),
    [
        ({}, 36, "Only these score now: caída, the count"),
        ({"count_limit": 38}, 36, "Only a caída can win now"),
        ({"count_limit": 30, "limpia_limit": 30, "falla": True}, 28, "Only these score now: caída, falla"),
        ({}, 28, None),
    ],
)
def test_a_side_is_told_when_little_can_still_pay_it(driver, options, score, warning):
    driver.app.change(speed="fast", confirm_plays="never")
    match = cuarenta("4H 7C|2D KS", "4C QD", last="4C", options=options, scores=[score, 0])
    sit(driver, match, "Ana", "Bea")
    driver.click("reveal")
    driver.click(driver.card("4H", "hand"))
    warnings = set()
    while driver.table.busy:
        driver.frame(0.2)
        warnings |= {line.text for line in driver.written() if line.text.startswith("Only")}
    assert warnings == {warning} - {None}


def test_a_match_won_below_zero_is_charted_and_counted(driver):
    options = {"contracts": ["TT"], "closing_bonus": 10, "one_go_bonus": 30}
    match = sit(driver, carioca("8C 8D 8S 3C 3D 3H|2D", options=options), "Ana", "easy")
    Mouse(driver).make(match.moves()[0])
    to_score(driver)
    driver.click("review")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    assert {"-40", "-20", "0"} <= set(driver.lines())
    assert_legible(driver)
    driver.app.home()
    driver.click("statistics")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    for key in ("person:0", "tab:figures"):
        driver.click(key)
    assert driver.says("-40")
