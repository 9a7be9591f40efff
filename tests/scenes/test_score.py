"""The score between hands and rounds, and the winner's panel."""

from collections import Counter

import pygame
import pytest

from game.carioca.events import RoundEnded
from game.catalog import GAMES
from game.record import Seat
from game.review import beginnings
from scenes.games.carioca.words import contract_name
from scenes.screens.menu import Menu
from scenes.screens.playing import Playing
from scenes.table.story import ahead_for_good, breakaway
from tests.support.finished import finished, fullest, played
from tests.support.looks import LONG_NAMES, SIZES, assert_legible
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seated, sit, store
from tools.examples import played_on


def before_deal(match, number=1):
    return match.after(beginnings(match)[number] - 1)


def zapatero(*who):
    start = cuarenta("5S | KC", "5D", last="5D", scores=[38, 4], options={"length": "mesa"})
    return played(seated(start, *who), "5S x 5D")


def four_of_a_kind(*who):
    start = cuarenta("KS | KC", stock="7C 7D 7H 7S AC 2C 3C 4C 5C 6C", scores=[12, 12])
    return played(seated(start, *who), "KS", "KC x KS")


def tied_with_no_closer(*who):
    hands = ["2C 5C", *(f"2{suit}" for suit in "DHSD")]
    start = carioca("|".join(hands), "9C 9D 9H", options={"contracts": ["TT"]}, takes=50)
    return played(seated(start, *who), "discard 5C")


@pytest.mark.parametrize("game", GAMES)
def test_enter_deals_the_next_hand(driver, game):
    match = sit(driver, before_deal(finished(game)))
    assert all(driver.says(str(score)) for score in match.public_view().scores)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.app.scene, Playing) and match.phase != "between"


@pytest.mark.parametrize(("key", "same"), [("rematch", False), ("same", True)])
def test_playing_again_keeps_the_table_and_the_deals_if_asked(driver, key, same):
    match = sit(driver, finished("carioca", "Ana", "Beto", preset="chile"))
    driver.click(key)
    again = driver.match
    assert (again.seats, again.options, again.length) == (match.seats, match.options, 0)
    assert (again.position() == match.after(0).position()) == same


def test_the_same_deals_again_begin_with_no_mark_or_note(driver):
    match = finished("cuarenta")
    match.assisted, match.notes = True, {"seat 0": "old"}
    sit(driver, match)
    driver.click("same")
    assert (driver.match.assisted, driver.match.notes) == (False, {})


def test_a_stored_match_opens_on_its_winner(driver):
    store(driver, zapatero("Ana", "easy"))
    driver.click("matches")
    driver.wait_for(lambda: "resume:0" in driver.controls)
    driver.click("resume:0")
    assert driver.says("Ana wins the mesa, 1–0") and {"replay", "review"} <= driver.controls.keys()
    assert driver.says("¡Zapatero!") and driver.says("loses the whole mesa")
    driver.click("leave")
    assert isinstance(driver.app.scene, Menu)


def test_four_of_a_kind_is_told_and_makes_nobody_zapatero(driver):
    sit(driver, four_of_a_kind("Ana", "easy"))
    assert driver.says("Ana shows four of a kind") and not driver.says("Zapatero")


def test_the_last_round_says_why_nobody_closed_and_a_tie_is_shared(driver):
    sit(driver, tied_with_no_closer(*"ABCDE"))
    assert driver.says("A, B, C, D and E win the match") and not driver.says("2nd")
    driver.click("page:2")
    assert driver.says("Nobody closed. Nobody has drawn from the stock for 50 turns.")


def test_a_match_among_bots_is_not_reviewed(driver):
    sit(driver, finished("cuarenta", "easy", "easy"))
    score = driver.app.scene
    driver.click("review")
    assert driver.app.scene is score


def every_kind():
    long = [fullest(game) for game in GAMES]
    pairs = zapatero(*LONG_NAMES[:2]), four_of_a_kind(*LONG_NAMES[1:3]), finished("carioca", *LONG_NAMES[:2])
    between = [before_deal(match, -1) for match in (*long, pairs[2])]
    return [*long, *between, *pairs, tied_with_no_closer(*LONG_NAMES[:5])]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES)
def test_it_is_legible(driver, size, language):
    driver.app.change(language=language)
    for match in every_kind():
        sit(driver, match)
        assert_legible(driver)
        for page in {"page:1", "page:2"} & driver.controls.keys():
            driver.click(page)
            assert_legible(driver)


def test_a_mesa_is_told_chica_by_chica_with_each_sides_caidas(driver):
    match = sit(driver, finished("cuarenta", "Ana", "easy", "easy", "easy", preset="quito"))
    ends = [step for step in range(match.length + 1) if match.moment(step).public_view().winner is not None]
    assert len(ends) > 1
    for number, step in enumerate(ends, 1):
        lost, won = sorted(match.moment(step).scores)
        assert driver.says(f"{won}–{lost}") and (len(ends) > 2 or driver.says(f"Chica {number}"))
    caidas = Counter(play.seat % 2 for play in match.events() if getattr(play, "caida", False))
    assert driver.says(f"{caidas[0]} caídas · ") and driver.says(f"{caidas[1]} caídas · ")


def test_the_turning_point_is_the_award_that_took_the_lead_for_good(driver):
    start = cuarenta("5S 6H JC | 6C JD KC", "5D QS", last="5D", scores=[34, 36])
    sit(driver, played(seated(start, "Ana", "easy"), "5S x 5D", "6C", "6H x 6C", "JD", "JC x JD QS"))
    assert driver.says("Caída for Ana: 38–36, after being 2 behind.")
    assert driver.says("Ana made 3 caídas on Nico.")


@pytest.mark.parametrize(
    ("leads", "turn"), [([0, 2, 0, 4], None), ([0, -2, 2, 0, 2, 6], 4), ([-4, 2], 1), ([0, -2, 0], None)]
)
def test_only_a_winner_who_was_behind_has_a_turning_point(leads, turn):
    assert ahead_for_good(leads) == turn


def test_the_only_chica_is_not_called_the_deciding_one(driver):
    sit(
        driver,
        played(seated(cuarenta("5S | KC", "5D", last="5D", scores=[38, 20]), "Ana", "easy"), "5S x 5D"),
    )
    assert driver.says("The rivals never led.")


def test_an_early_lead_gives_way_to_the_longest_run_of_points(driver):
    start = cuarenta("5S 6H JC | 6C JD KC", "5D QS", last="5D", scores=[14, 16], pile=30)
    match = played(seated(start, "Ana", "easy"), "5S x 5D", "6C", "6H x 6C", "JD", "JC x JD QS", "KC")
    sit(driver, match)
    ours = match.public_view().scores[0]
    assert driver.says(f"{ours - 14} points in a row for Ana: from 14–16 to {ours}–16.")
    assert not driver.says("The turning point")


@pytest.mark.parametrize(
    ("leads", "run"), [([0, -2, 0, 2, 0, 8, 10, 8], (4, 6)), ([-2, 4], (0, 1)), ([0, 9, 9, 11], (0, 1))]
)
def test_a_breakaway_ends_when_the_rivals_score(leads, run):
    assert breakaway(leads) == run


def test_in_carioca_an_early_lead_gives_way_to_the_best_round(driver):
    match = sit(driver, finished("carioca", seed=5, contracts=("TT", "TE", "EE", "TTT")))
    winner = match.outcome.winners[0]
    rounds = [event.points for event in match.events() if isinstance(event, RoundEnded)]
    gains = [points[1 - winner] - points[winner] for points in rounds]
    assert gains[0] < 0 < gains[0] + gains[1]
    assert driver.says(f"In round {gains.index(max(gains)) + 1} ") and driver.says(f"gained {max(gains)} ")


def test_carioca_names_its_worst_hand_and_who_closed_most(driver):
    match = sit(driver, fullest("carioca"))
    sheet = match.public_view().sheet
    worst = max(sheet, key=max)
    assert driver.says(f", round {sheet.index(worst) + 1}: +{max(worst)}")
    closes = Counter(getattr(event, "closer", None) for event in match.events())
    most = max(times for seat, times in closes.items() if seat is not None)
    assert driver.says(f"{most} rounds closed")


def test_a_moment_belongs_to_whoever_held_the_seat_then(driver):
    match = seated(cuarenta("5S JC | JD KC", "5D 6C 7H QS", scores=[38, 0]), "Ana", "easy")
    played(match, "5S x 5D 6C 7H").change_seat(0, Seat("Beto"))
    sit(driver, played(match, "JD", "JC x JD QS"))
    assert driver.says("Beto wins") and driver.says("Ana took 3 cards with one.")


def test_an_escala_real_is_among_the_moments_though_other_rounds_follow(driver):
    real = "AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD"
    start = carioca(f"{real}|2C 3S", opened=[False, False], options={"contracts": ["real", "TT"]})
    sit(driver, played_on(played(seated(start, "Ana", "easy"), f"open {real}")))
    assert driver.says(f"{contract_name('real')} Ana, in round 1")
    assert_legible(driver)
