"""Carioca without dragging: double and right clicks, marks, a lasting sort, and an escalera's ends."""

import pygame
import pytest

from game.cards import JOKER
from game.carioca import view as views
from scenes.games.carioca import board, ends, outlook
from scenes.play.library import load
from scenes.shell.dialog import Dialog
from tests.support.positions import carioca
from tests.support.scenes import faces, moves, seats, sit
from tools.examples import six_at_carioca

RIGHT = pygame.BUTTON_RIGHT
SWAPS = {"joker_swap": True}


def play(driver, hand, *melds, **keys):
    return sit(driver, carioca(f"{hand}|KC KD QS JH", *melds, **keys), "Ana", "easy")


def mine(match):
    return [str(move) for seat, move in match.history if seat == 0]


def pad(driver, *buttons):
    for name in buttons:
        driver.look()
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        driver.frame()


def marked(driver, monkeypatch):
    """The cards of the hand that a badge is drawn on."""
    badges = []
    monkeypatch.setattr(ends, "draw_badge", lambda ui, centre: badges.append(centre))
    driver.lines()
    hand = driver.table.board.stage.zones["hand", 0][::-1]
    return [str(next(each.card for each in hand if each.rest.box.left < x)) for x, _y in badges]


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("clicks", [2, 3, 4])
def test_a_double_click_discards_that_card_and_no_more(driver, speed, clicks):
    driver.app.change(speed=speed)
    match = play(driver, "2C 9D KH 5S")
    driver.click(driver.card("9D", "hand"), times=clicks)
    assert (mine(match), driver.table.refusal) == (["discard 9D"], "")


def test_two_slow_clicks_choose_a_card_and_put_it_back(driver):
    match = play(driver, "2C 9D KH")
    for _ in range(2):
        driver.click(driver.card("9D", "hand"))
    assert (match.length, driver.table.handling.chosen) == (0, None)


@pytest.mark.parametrize(("pile", "move"), [("stock", "draw"), ("discard", "take")])
def test_a_double_click_on_a_pile_only_draws(driver, pile, move):
    match = play(driver, "2C 9D KH", phase="draw", discard="4D 7S")
    driver.click(pile, times=4)
    assert moves(match) == [move]


def test_a_double_click_that_slips_onto_the_next_card_discards_neither(driver):
    match = play(driver, "2C 9D KH")
    x, y = driver.controls[driver.card("9D", "hand")].box.midleft
    driver.click((x - 3, y))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=driver.app.display.canvas().on_window((x + 3, y)), button=1)
    driver.frame()
    assert (match.length, str(driver.table.handling.chosen.card)) == (0, "2C")


def test_enter_pressed_twice_on_a_card_discards_nothing(driver):
    match = play(driver, "2C 9D KH")
    driver.key(pygame.K_TAB)
    for _ in range(2):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    driver.frame()
    assert match.length == 0 and driver.table.handling.chosen


@pytest.mark.parametrize("card", ["*", "8C"])
def test_a_double_click_still_asks_about_a_joker_or_a_card_that_fits(driver, card):
    match = play(driver, "* 8C 2D", "8D 8H 8S")
    driver.click(driver.card(card, "hand"), times=3)
    assert isinstance(driver.app.scene, Dialog) and match.length == 0
    driver.click("confirm")
    assert mine(match) == [f"discard {card}"]


@pytest.mark.parametrize("how", ["right click", "key", "button"])
def test_a_card_that_fits_one_place_goes_there_and_its_neighbour_stays(driver, how):
    match = play(driver, "8C 8S KD", "JD JC JS", "8D 8H 8S")
    card = driver.card("8C", "hand")
    if how == "right click":
        driver.click(card, RIGHT, times=2)
    elif how == "button":
        driver.click(card)
        driver.click("add", times=2)
    else:
        driver.key(pygame.K_TAB)
        for _ in range(2):
            driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=0)
        driver.frame()
    assert moves(match) == ["add 8C 1"]


def test_a_card_that_fits_several_melds_waits_for_one_to_be_chosen(driver):
    match = play(driver, "8C 2D", "JD JC JS", "8D 8H 8S", "4C 5C 6C 7C")
    driver.click(driver.card("8C", "hand"), RIGHT)
    assert driver.says("The 8♣ fits 2 melds: choose one") and match.length == 0
    driver.click("meld:2")
    assert moves(match) == ["add 8C 2 high"]


@pytest.mark.parametrize(
    ("new_melds", "words", "hand"), [(True, "waits in the tray", "8C"), (False, "double-click it", "2D 8C")]
)
def test_a_card_that_fits_nowhere_is_told_so(driver, new_melds, words, hand):
    play(driver, "2D 8C", "8D 8H 8S", options={"new_melds": new_melds})
    driver.click(driver.card("2D", "hand"), RIGHT)
    assert driver.says("The 2♦ fits no meld") and driver.says(words)
    assert faces(driver, "hand") == hand


def test_the_rest_of_a_new_meld_follows_to_the_tray_without_a_word(driver):
    match = play(driver, "2D 2H 2S 9C", "8D 8H 8S")
    for card in ("2D", "2H", "2S"):
        driver.click(driver.card(card, "hand"), RIGHT)
    assert driver.table.refusal == ""
    driver.click("open")
    assert moves(match) == ["meld 2D 2H 2S"]


def test_a_right_click_before_drawing_is_refused_by_the_rule(driver):
    match = play(driver, "8C 2D", "8D 8H 8S", "4C 5C 6C 7C", phase="draw")
    driver.click(driver.card("8C", "hand"), RIGHT)
    assert (match.length, driver.table.refusal) == (0, "First draw a card.")


def test_the_cards_that_fit_are_marked_until_previews_are_turned_off(driver, monkeypatch):
    play(driver, "2D 8C 9C", "4C 5C 6C 7C")
    assert marked(driver, monkeypatch) == ["8C"]
    driver.click(driver.card("8C", "hand"), RIGHT)
    assert marked(driver, monkeypatch) == ["9C"]
    driver.app.change(previews=False)
    assert marked(driver, monkeypatch) == [] and not driver.says("with a +")


def test_nothing_is_marked_before_opening(driver, monkeypatch):
    play(driver, "2D 8C 9C", "4C 5C 6C 7C", opened=[False, True])
    assert marked(driver, monkeypatch) == []


def test_a_frame_works_out_neither_fits_nor_packing_nor_the_tray_again(driver, monkeypatch):
    play(driver, "2D 8C 9C", "4C 5C 6C 7C")
    driver.click(driver.card("8C", "hand"))
    before = driver.lines()
    for module, name in ((outlook, "placings"), (views, "fits"), (board, "pack"), (board.slots, "lay_out")):
        monkeypatch.delattr(module, name)
    assert driver.lines() == before


def test_a_sort_holds_for_a_new_card_after_resuming(driver):
    play(driver, "2C 9S KH", phase="draw", stock="5S 3D 4D")
    driver.click("suit")
    sit(driver, load(driver.app.storage.library.paths(finished=False)[0]))
    driver.drag("stock", (1000, 640))
    assert faces(driver, "hand") == "5S 9S KH 2C"
    assert (driver.controls["suit"].value, driver.controls["rank"].value) == (True, False)


def test_a_sort_holds_for_the_next_deal(driver):
    play(driver, "8C", "8D 8H 8S")
    driver.click("suit")
    driver.click(driver.card("8C", "hand"), RIGHT)
    driver.wait_for(lambda: "deal" in driver.controls)
    driver.click("deal")
    driver.wait(0.1)
    suits = [card.suit for card in driver.table.board.stage.faces(("hand", 0)) if card != JOKER]
    assert len(suits) > 8 and suits == sorted(suits, key="SHCD".index)


@pytest.mark.parametrize(
    ("how", "hand"), [("drag", "KH 2C 9S 5S"), ("nudge", "2C KH 9S 5S"), ("tray", "2C 5S 9S KH")]
)
def test_only_moving_a_card_along_the_hand_ends_the_sort(driver, how, hand):
    play(driver, "2C 9S KH", phase="draw", stock="5S 3D 4D")
    driver.click("rank")
    king = driver.card("KH", "hand")
    if how == "drag":
        driver.drag(king, (300, 640))
    elif how == "nudge":
        driver.click(king)
        driver.key(pygame.K_PAGEUP)
    else:
        driver.drag(king, "tray:0")
        driver.click(king)
    driver.click("stock")
    assert faces(driver, "hand") == hand


@pytest.mark.parametrize("sort", ["colour", 7, ["rank"]])
def test_a_spoilt_sort_is_no_sort(driver, sort):
    match = play(driver, "2C 9D KH")
    match.notes["seat 0"] = {"round": 1, "hand": "KH 2C 9D", "tray": [], "sort": sort}
    sit(driver, match)
    assert faces(driver, "hand") == "KH 2C 9D"


@pytest.mark.parametrize("end", ["low", "high"])
@pytest.mark.parametrize("device", ["mouse", "drag", "keyboard", "controller"])
@pytest.mark.parametrize(
    ("verb", "card", "meld"), [("add", "*", "4C 5C 6C 7C"), ("swap", "5C", "4C * 6C 7C")]
)
def test_the_end_is_chosen_on_the_meld(driver, verb, card, meld, device, end):
    match = play(driver, f"{card} 2D 3H", meld, options=SWAPS)
    move, sprite = f"{verb} {card} 0 {end}", driver.card(card, "hand")
    if device == "controller":
        driver.click(sprite)
        driver.app.controls.focus = "meld:0"
        pad(driver, "A", "A")
    elif device == "keyboard":
        driver.click(sprite)
        driver.key(pygame.K_f)
        driver.key(pygame.K_LEFT)
    else:
        driver.click(sprite, RIGHT)
    assert driver.app.scene is driver.table and driver.says("Where does the joker go?")
    if device == "mouse":
        driver.click(move)
    elif device == "drag":
        driver.drag(sprite, move)
    elif device == "controller":
        pad(driver, *["DPAD_RIGHT"] * (end == "high"), "A")
    else:
        for key in (*[pygame.K_RIGHT] * (end == "high"), pygame.K_RETURN):
            driver.key(key)
    assert moves(match) == [move]


@pytest.mark.parametrize(("side", "end"), [("midleft", "low"), ("midright", "high")])
def test_a_joker_dropped_on_an_end_goes_there_unasked(driver, side, end):
    match = play(driver, "* 2D 3H", "4C 5C 6C 7C")
    driver.drag(driver.card("*", "hand"), getattr(driver.controls["meld:0"].box.inflate(-20, 0), side))
    assert moves(match) == [f"add * 0 {end}"]


def test_escape_lays_the_raised_meld_down_again(driver):
    match = play(driver, "* 2D 3H", "4C 5C 6C 7C")
    driver.click(driver.card("*", "hand"), RIGHT)
    driver.key(pygame.K_ESCAPE)
    assert "add * 0 low" not in driver.controls and (match.length, driver.app.scene) == (0, driver.table)


def test_an_ace_that_extends_or_frees_the_joker_is_offered_both(driver):
    match = play(driver, "AC 2D", "* 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC", options=SWAPS)
    driver.click(driver.card("AC", "hand"), RIGHT)
    swap, add = driver.controls["swap AC 0 high"].box, driver.controls["add AC 0 high"].box
    assert swap.right < add.left
    driver.click("swap AC 0 high")
    assert moves(match) == ["swap AC 0 high"]


def test_both_ends_of_any_escalera_are_on_the_table_and_clear_of_it(driver):
    sit(driver, six_at_carioca(seats("Ana", *["easy"] * 5)))
    driver.click("stock")
    joker, table = driver.card("*", "hand"), driver.table
    numbers = [way.meld for way in table.board.outlook.ways(JOKER) if way.end == "low"]
    assert numbers
    for number in numbers:
        driver.drag(joker, f"meld:{number}")
        low, high = (driver.controls[f"add * {number} {end}"].box for end in ("low", "high"))
        lying = table.board.boxes["meld", number]
        assert 0 < low.left < low.right < lying.left < lying.right < high.left < high.right < 1280
        assert low.width >= 60
        driver.key(pygame.K_ESCAPE)


def test_a_right_click_plays_a_hints_own_end(driver):
    match = sit(driver, carioca("* 9H KS | 2C 3D", "4H 5H 6H 7H"), "Ana", "easy")
    driver.hint()
    driver.click(driver.card("*", "hand"), RIGHT)
    assert moves(match) == ["add * 0 high"]


def test_with_a_hint_a_drop_on_the_other_end_still_asks(driver):
    match = sit(driver, carioca("* 9H KS | 2C 3D", "4H 5H 6H 7H"), "Ana", "easy")
    driver.hint()
    driver.drag(driver.card("*", "hand"), driver.controls["meld:0"].box.inflate(-20, 0).midleft)
    assert (match.length, driver.app.controls.focus) == (0, "add * 0 high")


def test_the_badge_of_a_card_in_the_tray_spares_the_trays_words(driver, monkeypatch):
    sit(driver, carioca("KH 2C 5D | 3C 4D", "KC KD KS"), "Ana", "easy")
    driver.drag(driver.card("KH", "hand"), "tray:0")
    driver.wait(1)
    badges = []
    monkeypatch.setattr(ends, "draw_badge", lambda ui, centre: badges.append(centre))
    driver.lines()
    ((_x, y),), (card,) = badges, driver.table.board.stage.zones["tray", 0]
    assert y - ends.BADGE / 2 > card.rest.box.top
