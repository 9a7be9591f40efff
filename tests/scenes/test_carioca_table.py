from itertools import combinations, pairwise

import pygame
import pytest

from scenes.play.library import load
from scenes.shell.dialog import Dialog
from tests.support.positions import carioca
from tests.support.scenes import faces, moves, seats, sit
from tools.examples import crowded_carioca


def play(driver, hand, *melds, **keys):
    return sit(driver, carioca(f"{hand}|KC KD QS JH", *melds, **keys), "Ana", "easy")


def to_tray(driver, cards, slot):
    for card in cards.split():
        driver.drag(driver.card(card, "hand"), f"tray:{slot}")


def send(driver, card, target):
    driver.click(driver.card(card, "hand"))
    driver.click(target)


def test_a_drawn_card_is_marked_and_the_hand_stays_as_it_was(driver):
    play(driver, "2C 9D KH", phase="draw", stock="5S", discard="4D")
    driver.click("stock")
    assert faces(driver, "hand") == "2C 9D KH 5S"
    assert driver.says("new")


def test_a_card_dragged_from_a_pile_goes_where_it_is_dropped(driver):
    match = play(driver, "2C 9D KH", phase="draw", discard="4D")
    driver.drag("discard", (300, 630))
    assert moves(match) == ["take"]
    assert faces(driver, "hand") == "4D 2C 9D KH"


def test_the_hand_sorts_by_rank_and_by_suit(driver):
    play(driver, "2C 3S 9C * 4S")
    driver.click("suit")
    assert faces(driver, "hand") == "3S 4S 2C 9C *"
    driver.key(pygame.K_r)
    assert faces(driver, "hand") == "2C 3S 4S 9C *"


def test_cards_can_be_arranged_while_another_plays(driver):
    driver.app.change(speed="slow")
    match = play(driver, "2C 9D KH", phase="draw", turn=1, dealer=0)
    driver.wait_for(lambda: driver.table.busy)
    driver.drag(driver.card("KH", "hand"), (300, 630))
    assert faces(driver, "hand") == "KH 2C 9D"
    assert match.turn == 1


def test_of_two_twins_the_one_that_is_touched_leaves(driver):
    play(driver, "2C 5H 5H 9D")
    driver.drag(driver.card("5H", "hand"), (300, 630))
    send(driver, "5H", "discard")
    assert faces(driver, "hand") == "2C 5H 9D"


def test_the_tray_orders_an_escalera_and_says_what_is_missing(driver):
    match = play(driver, "7S 4S 5S * 9D 9C 9H 2D", contract="TE")
    to_tray(driver, "7S 4S 5S", 1)
    assert faces(driver, "tray", 1) == "4S 5S 7S"
    assert driver.says("needs 6♠")
    to_tray(driver, "*", 1)
    assert faces(driver, "tray", 1) == "4S 5S * 7S"
    driver.click("open")
    assert driver.says("The tray needs 3 more cards")
    assert match.length == 0


def test_arrange_for_me_fills_the_tray_and_nothing_is_final_until_open(driver):
    match = play(driver, "7S 4S 5S * 9D 9C 9H 2D", contract="TE")
    assert driver.says("You can open!")
    driver.click("arrange")
    assert (faces(driver, "hand"), match.length) == ("2D", 0)
    driver.click("open")
    assert moves(match) == ["open 9C 9D 9H / 4S 5S * 7S"]


@pytest.mark.parametrize(
    ("cards", "rule"), [("4S 5S 6S 7D", "An escalera is all one suit"), ("4S 5S * *", "One joker to a meld")]
)
def test_a_refused_meld_says_what_is_wrong_and_stays_with_the_player(driver, cards, rule):
    match = play(driver, f"{cards} 9D 9C 9H 2D", contract="TE")
    to_tray(driver, "9D 9C 9H", 0)
    to_tray(driver, cards, 1)
    driver.click("open")
    assert rule in driver.table.refusal
    assert match.length == 0
    assert sorted(faces(driver, "tray", 1).split()) == sorted(cards.split())


def test_a_right_click_sends_a_card_to_the_slot_that_wants_it_and_back(driver):
    play(driver, "4S 5S 9D 9C 2D", contract="TE")
    for card in ("4S", "9D", "5S", "9C"):
        driver.click(driver.card(card, "hand"), pygame.BUTTON_RIGHT)
    assert (faces(driver, "tray", 0), faces(driver, "tray", 1)) == ("9C 9D", "4S 5S")
    driver.click(driver.card("5S", "tray"), pygame.BUTTON_RIGHT)
    assert faces(driver, "hand") == "2D 5S"


def test_the_order_and_the_tray_last_from_turn_to_turn_and_are_saved(driver):
    match = play(driver, "2C 4S 5S 9D KH", contract="TE")
    to_tray(driver, "4S 5S", 1)
    driver.drag(driver.card("KH", "hand"), (300, 630))
    send(driver, "2C", "throw")
    driver.wait_for(lambda: match.turn == 0)
    sit(driver, load(driver.app.storage.library.paths(finished=False)[0]))
    assert (faces(driver, "hand"), faces(driver, "tray", 1)) == ("KH 9D", "4S 5S")


@pytest.mark.parametrize(
    "note",
    [
        7,
        {"round": 1},
        {"round": 1, "hand": "AS ZZ", "tray": 3},
        {"round": 1, "hand": "AS AS", "tray": ["2C"] * 9},
    ],
)
def test_a_spoilt_note_loses_no_card(driver, note):
    match = play(driver, "2C 9D KH")
    match.notes["seat 0"] = note
    sit(driver, match)
    assert sorted(f"{faces(driver, 'hand')} {faces(driver, 'tray')}".split()) == ["2C", "9D", "KH"]


def test_only_the_melds_that_a_card_fits_are_offered(driver):
    match = play(driver, "8C 2D 3H", "8D 8H 8S", "4C 5C 6C 7C", "JD JC JS")
    driver.click(driver.card("8C", "hand"))
    assert [driver.controls[f"meld:{n}"].focusable for n in range(3)] == [True, True, False]
    driver.click("meld:2")
    assert driver.says("A trio is all one rank")
    send(driver, "8C", "meld:1")
    assert moves(match) == ["add 8C 1 high"]


def test_the_player_chooses_the_end_when_both_are_legal(driver):
    match = play(driver, "* 2D 3H", "4C 5C 6C 7C")
    driver.drag(driver.card("*", "hand"), "meld:0")
    assert driver.controls["add * 0 high"].label == "High end: 8♣"
    driver.point("add * 0 low")
    assert driver.says("Low end: 3♣")
    driver.click("add * 0 low")
    assert moves(match) == ["add * 0 low"]
    driver.picture()
    assert str(driver.table.board.stage.zones["meld", 0][0].rest.means) == "3C"


def test_a_joker_is_swapped_where_the_rules_allow(driver):
    match = play(driver, "5C 2D 3H", "4C * 6C 7C", options={"joker_swap": True})
    send(driver, "5C", "meld:0")
    driver.click("swap 5C 0 high")
    assert match.position()["melds"][0]["cards"] == "4C 5C 6C 7C *"


@pytest.mark.parametrize("allowed", [True, False])
def test_a_new_meld_is_offered_only_where_the_rules_allow(driver, allowed):
    play(driver, "2D 2H 2S 9C", "8D 8H 8S", options={"new_melds": allowed})
    assert ("tray:0" in driver.controls) == allowed


@pytest.mark.parametrize("card", ["*", "8C"])
def test_discarding_a_joker_or_a_card_that_fits_asks_first(driver, card):
    match = play(driver, "* 8C 2D", "8D 8H 8S")
    send(driver, card, "discard")
    assert isinstance(driver.app.scene, Dialog)
    driver.click("keep")
    assert match.length == 0
    driver.app.change(confirmations=False)
    send(driver, card, "discard")
    assert moves(match)[0] == f"discard {card}"


def test_a_double_click_on_the_discards_takes_a_card_and_discards_none(driver):
    match = play(driver, "2C 9D KH", phase="draw", discard="4D 7S")
    driver.click(driver.card("KH", "hand"))
    driver.click("discard")
    driver.click("discard")
    assert moves(match) == ["take"]


def test_twenty_melds_and_a_long_escalera_lie_clear_of_each_other(driver):
    sit(driver, crowded_carioca(seats("Ana", "easy", "easy", "easy", "easy")))
    driver.picture()
    board = driver.table.board
    boxes = list(board.boxes.values())
    assert len(boxes) == 20
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    for number, meld in enumerate(board.view.melds):
        area = board.places[f"seat {meld.seat}" if meld.seat else "tray"]
        poses = [sprite.rest for sprite in board.stage.zones["meld", number]]
        assert all(area.contains(pose.box) and pose.width >= 30 for pose in poses)
        assert all(after.x - pose.x > 0.55 * pose.width for pose, after in pairwise(poses))


def test_a_card_back_from_the_tray_finds_its_place_in_a_sorted_hand(driver):
    play(driver, "2C 5D 9S KH")
    to_tray(driver, "5D", 0)
    driver.click(driver.card("5D", "tray"))
    assert faces(driver, "hand") == "2C 5D 9S KH"


def test_a_refusal_goes_with_the_next_action(driver):
    play(driver, "2C 2D 2H 9S 9D 9C KH")
    to_tray(driver, "2C KH", 0)
    driver.click("open")
    assert driver.table.refusal
    driver.click("arrange")
    assert driver.says("The contract is ready")


def test_a_joker_is_discarded_without_a_question_where_it_is_of_no_use(driver):
    match = play(driver, "* 8C 2D", contract="real")
    send(driver, "*", "discard")
    assert moves(match)[0] == "discard *"


@pytest.mark.parametrize(
    ("preset", "words"), [("chile", ["Dos escalas", "Pinta"]), ("argentina", ["Dos escaleras", "Palo"])]
)
def test_chiles_rules_are_played_in_chiles_words(driver, preset, words):
    driver.app.change(language="es")
    play(driver, "8C 2D", contract="EE", preset=preset)
    assert all(map(driver.says, words))
