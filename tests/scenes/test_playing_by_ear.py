"""Both games without sight: whole matches through the tree, what is announced, and what is never told."""

import random
import re

import pygame
import pytest

from game.cards import in_order
from scenes.words.aloud import aloud
from scenes.words.cards import card_name
from tests.support.hearing import MOMENT, Ear
from tests.support.play import TABLES, restarted, shuffle_unknown
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import at_turn_of_seat_0, moves, sit
from tools.by_ear import Listener

READING_KEYS = pygame.K_c, pygame.K_m, pygame.K_v, pygame.K_k, pygame.K_j


@pytest.fixture
def ear(driver, monkeypatch):
    monkeypatch.setattr("game.match.fresh_seed", lambda: 3)
    driver.app.change(cuarenta_tutorial_offered=True, carioca_tutorial_offered=True, table_talk=False)
    return Ear(driver)


def at(ear, match, *who):
    sit(ear.driver, match, *(who or ("Ana", "easy")))
    return ear.listen()


def test_a_game_of_cuarenta_is_played_through_the_tree_which_never_names_a_hidden_card(driver, ear):
    leaks = []

    def check():
        if driver.match.phase == "play":
            told = f"{ear.words()} {driver.app.reader.tree.announcement}"
            leaks.extend(card for card in driver.match.view(0).unseen if aloud(card_name(card)) in told)

    listener = Listener(ear, "Your hand", "The table")
    listener.start("cuarenta", "level:1:easy")
    ear.listen()
    ear.on_update = check
    listener.play(until=lambda keys: "review" in keys)
    assert driver.match.outcome and leaks == []
    assert re.search(r"wins the match \|.*Player 1: \d+\. \d+ caídas?", ear.words())


def test_a_match_of_carioca_is_played_through_the_tree(driver, ear):
    listener = Listener(ear, "Your hand", "The table")
    later = [f"contract:{each}" for each in ("TE", "EE", "TTT", "TTE", "TEE", "EEE")]
    listener.start("carioca", "players:2", "level:1:easy", "house", *later, "done")
    listener.play(until=lambda keys: "review" in keys)
    assert driver.match.outcome
    assert {"draw", "open", "add", "discard"} <= {
        str(move).split()[0] for seat, move in driver.match.history if seat == 0
    }


def test_plays_awards_and_the_turn_are_announced_in_order(ear):
    assert at(ear, cuarenta("5H JD|JC JS", "5C KS")).endswith("Your turn")
    assert (ear.focus.label, ear.focus.description) == ("5 of hearts", "Takes 5 of clubs")
    ear.key(pygame.K_RIGHT)
    heard = ear.key(pygame.K_RETURN)
    order = (
        "You leave the jack of diamonds",
        "Nico takes jack of diamonds",
        r"Caída \+2",
        "0 to 2",
        "Your turn",
    )
    assert re.fullmatch(".*".join(order), heard)


def test_the_bots_and_the_focus_wait_at_the_players_pace(driver, ear):
    def frames_until_the_answer(pace):
        driver.app.change(reading_pace=pace)
        at(ear, cuarenta("5H JD|2D QC", "KS"))
        driver.key(pygame.K_RETURN)
        frames = 0
        while driver.match.length < 2 and frames < 100:
            assert pace == "instant" or ear.focus.label == "5 of hearts"
            driver.frame(MOMENT)
            frames += 1
        return frames

    assert (
        frames_until_the_answer("instant") < frames_until_the_answer("fast") < frames_until_the_answer("slow")
    )


def test_enter_plays_no_card_that_has_not_been_named(driver, ear):
    driver.app.change(reading_pace="slow")
    sit(driver, cuarenta("5H JD|2D QC", "KS"), "Ana", "easy")
    driver.key(pygame.K_RETURN)
    assert driver.match.length == 0 and ear.focus.label == "5 of hearts"
    driver.key(pygame.K_RETURN)
    assert moves(driver.match) == ["5H"]


def test_a_pile_that_has_been_drawn_from_stays_quiet_as_the_focus_leaves_it(driver, ear):
    at(ear, carioca("2C 9D|KC KD", phase="draw", stock="5S 6S", discard="4D"))
    driver.app.change(reading_pace="fast")
    before = ear.focus.label
    ear.press("stock")
    while ear.focus.label != "5 of spades":
        driver.frame(MOMENT)
        assert before in [node.label for _number, node, _group in ear.walk()]
    assert before.startswith("Stock") and before not in [each.name for each in ear.look()]


def test_a_refusal_is_announced_each_time(ear):
    at(ear, carioca("2C 9D|KC KD", phase="draw", stock="5S", discard="4D"))
    assert [ear.key(pygame.K_o), ear.key(pygame.K_o)] == ["First draw a card."] * 2


def test_a_key_reads_each_part_of_cuarenta(ear):
    at(ear, cuarenta("5H JD|2D QC", "5C KS", scores=[38, 12]))
    hand, table, score, goal, _plays = map(ear.key, READING_KEYS)
    assert hand == "Your cards: 5 of hearts, jack of diamonds"
    assert table == "On the table: 5 of clubs, king of spades"
    assert score.startswith("Ana: 38 points") and "Nico: 12 points" in score
    assert goal.startswith("You lack 2 points")
    ear.key(pygame.K_1)
    assert ear.key(pygame.K_j).startswith("Ana takes 5 of clubs with the 5 of hearts. Nico")


def test_the_experts_table_tells_no_more_than_it_shows(driver, ear):
    driver.app.change(cuarenta_expert_table=True)
    at(ear, cuarenta("5H JD AC|2D QC 3C", "4D 5C 7H KS"))
    assert ear.focus.description is None
    ear.key(pygame.K_3)
    _hand, table, score, _goal, plays = map(ear.key, READING_KEYS)
    lying = sorted(driver.table.board.stage.zones["table", 0], key=lambda sprite: sprite.rest.x)
    cards = tuple(sprite.card for sprite in lying)
    assert cards != in_order(cards) and aloud(" ".join(map(card_name, cards))) in table
    assert "taken" not in score + ear.words()
    assert "Nico" in plays and "Ana" not in plays


def test_one_of_two_captures_is_chosen_by_keyboard(driver, ear):
    at(ear, cuarenta("5H JD|KD QC", "2C 3C 5C"))
    assert ear.focus.description.startswith("2 ways to capture")
    assert "2 of clubs + 3 of clubs" in ear.key(pygame.K_RETURN)
    ear.tab_to("3 of clubs")
    assert ear.key(pygame.K_RETURN).startswith("You take 2 of clubs, 3 of clubs")


def told(ear, match):
    ear.driver.app.sit(match)
    return [ear.listen(), *map(ear.key, READING_KEYS), ear.everything()]


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("seat", [0, None], ids=["at the table", "behind the curtain"])
def test_shuffling_what_a_seat_cannot_know_changes_no_word(ear, game, players, seat):
    rng = random.Random(players)
    who = ["Ana", *["easy"] * (players - 1)] if seat == 0 else "ABCDEF"[:players]
    match = at_turn_of_seat_0(game, players, who, rng)
    twin = shuffle_unknown(match, seat, rng)
    assert twin.position() != match.position()
    assert told(ear, twin) == told(ear, restarted(match))


def test_a_drawn_card_is_told_to_whoever_drew_it_and_goes_when_the_hand_is_put_away(driver, ear):
    at(ear, carioca("2C 9D|KC KD", phase="draw", stock="5S 6S", discard="4D"), "Ana", "Beto")
    ear.key(pygame.K_RETURN)
    assert "You draw the 5 of spades" in ear.key(pygame.K_d)
    ear.key(pygame.K_c)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame()
    driver.frame()
    assert "5 of spades" not in ear.words() + driver.app.reader.tree.announcement
    assert "5 of spades" not in "".join([ear.listen(), *map(ear.key, READING_KEYS)])


def test_a_key_reads_what_the_contract_lacks_and_the_keys_open_it(driver, ear):
    at(ear, carioca("5C 5D 5S 9D 9H KC 2S|KD QD", phase="draw", stock="3S", discard="9C"))
    assert "Trio: needs one more. You have 9 of diamonds, 9 of hearts" in ear.key(pygame.K_k)
    assert ear.key(pygame.K_t).endswith("A arranges your cards")
    assert ear.key(pygame.K_a).endswith("The contract is ready: O opens")
    assert "Trio of nines" in ear.key(pygame.K_o)
    assert driver.match.view(0).opened[0]


def test_a_card_is_added_swapped_and_put_at_one_end_by_keyboard(driver, ear):
    at(ear, carioca("KH * 6H 2C 9C|2D 9S QD", "4H 5H * 7H", "KC KD KS", options={"joker_swap": True}))
    assert "Escalera from the 4 of hearts to the 7 of hearts, joker as 6 of hearts" in ear.key(pygame.K_m)
    ear.tab_to("king of hearts")
    assert ear.focus.description == "Fits a meld of Nico"
    ear.key(pygame.K_f)
    ear.tab_to("6 of hearts")
    assert ear.key(pygame.K_f) == "Where does the joker go?"
    ear.tab_to("8 of hearts")
    ear.key(pygame.K_RETURN)
    assert moves(driver.match) == ["add KH 1", "swap 6H 0 high"]


def test_whoever_clicks_is_not_kept_waiting_until_they_ask_to_be_read_to(driver, ear):
    driver.app.change(reading_pace="slow")
    at(ear, cuarenta("5H JD AC|2D QC 3C", "KS"))
    driver.click((640, 20))
    for key, length in ((pygame.K_1, 2), (pygame.K_c, 2), (pygame.K_1, 3)):
        driver.key(key)
        driver.wait(0.2)
        assert driver.match.length == length
