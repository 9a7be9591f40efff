"""The review, from the winner's panel."""

from dataclasses import replace
from unittest import mock

import pygame
import pytest

from game import Match
from game.bots import Advice, Reason, Verdict, conclude
from game.carioca.moves import DRAW, TAKE
from game.catalog import GAMES
from game.record import Seat
from game.review import review as judged
from scenes.art.theme import ROSE
from scenes.play.library import load
from scenes.play.repeats import hands_seen
from scenes.screens.playing import Playing
from scenes.screens.replay import Replay
from scenes.screens.review.chart import spread
from scenes.screens.review.trial import Comparison
from scenes.screens.score.scene import Score
from tests.support.finished import Contrary, blundered, finished, fullest, played
from tests.support.looks import SIZES, assert_legible
from tests.support.positions import cuarenta
from tests.support.scenes import seated, seats, sit
from tools.examples import last_deal, lost_in_last_deal, played_on


@pytest.fixture
def coach(monkeypatch):
    """Puts a coach of the test's own in the place of `hard`."""
    return lambda make: monkeypatch.setattr("scenes.play.study.make_coach", make)


class Stuck(Contrary):
    """It judges so many decisions, and never finishes the next."""

    def __init__(self, game, after=0):
        super().__init__(game)
        self.after = after

    def review(self, view, move):
        while len(self.seen) >= self.after:
            yield
        return (yield from super().review(view, move))


def review(driver, match, person=None):
    sit(driver, match)
    driver.click("review")
    scene = driver.app.scene
    if person is not None:
        driver.click(f"person:{person}")
    driver.wait_for(lambda: scene.study.findings.finished)
    return scene


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("cuarenta", ["Play the K♥", "Take 5♦ with the 5♠", "from 100% to 0%"]),
        ("carioca", ["Discard the 9♠", "Add the 9♠ to a meld", "close this turn"]),
    ],
)
def test_a_blunder_is_shown_with_the_better_move_and_why(driver, game, words):
    review(driver, blundered(game))
    assert [each for each in words if not driver.says(each)] == []


def lost_ending(driver):
    return review(driver, lost_in_last_deal(seats("Ana", "easy")))


def test_a_chica_lost_in_its_last_deal_is_told_as_that_and_its_line_can_be_stepped_through(driver):
    match = lost_ending(driver).match
    assert driver.says("It cost you the chica") and driver.says("Your chance of winning")
    assert not hands_seen(match)
    driver.click("ending")
    assert hands_seen(match) and driver.says("You win the chica")
    driver.click("line:False")
    assert driver.says("Ana leaves the 7♥") and driver.says("You lose the chica")


def test_a_chica_that_was_won_after_all_cost_only_chances(driver):
    scene = review(driver, played(last_deal(seats("Ana", "easy")), "7H", "3D", "JS x JH QC", "QS", "QH x QS"))
    assert scene.match.outcome.winners == (0,)
    assert driver.says("Your chances fell from 100% to 0%") and not driver.says("cost you the chica")


@pytest.mark.parametrize(
    ("card", "verdict"),
    [("JS", "That is the best move"), ("7H", "what you played before"), ("3C", "much the same as before")],
)
def test_a_move_tried_again_is_compared_and_leads_back_to_the_review(driver, card, verdict):
    scene = lost_ending(driver)
    driver.click("try")
    driver.click(driver.card(card, "hand"))
    driver.wait_for(lambda: isinstance(driver.app.scene, Comparison))
    assert driver.says(verdict) and driver.says("100% to win")
    with mock.patch("scenes.screens.table.Table.draw_prompt") as prompt:
        driver.app.scene.trial.draw_prompt(None, "")
    assert prompt.call_args.args[1] == ""
    driver.click("again")
    assert driver.table.sitting.view == scene.items[0].worst.view
    driver.click(driver.card(card, "hand"))
    driver.wait_for(lambda: isinstance(driver.app.scene, Comparison))
    driver.key(pygame.K_ESCAPE)
    assert driver.app.scene is scene and driver.app.storage.library.paths(finished=False) == []


@pytest.mark.parametrize("game", GAMES)
def test_playing_on_from_a_tried_move_stores_a_new_assisted_match(driver, coach, game):
    coach(Contrary)
    match = finished(game, "Ana", "Beto")
    record, mistake = match.fingerprint, review(driver, match, 1).items[1].worst
    driver.click("pin:1")
    driver.click("try")
    assert driver.table.sitting.view == mistake.view
    driver.table.attempt(mistake.verdict.advice.move)
    driver.wait_for(lambda: isinstance(driver.app.scene, Comparison))
    driver.click("play-on")
    (path,) = driver.app.storage.library.paths(finished=False)
    assert isinstance(driver.table, Playing) and load(path).assisted
    assert load(path).history == [*match.history[: mistake.step], (1, mistake.verdict.advice.move)]
    assert match.fingerprint == record and not match.assisted


def test_the_keyboard_alone_reaches_a_later_decision_and_its_replay(driver, coach):
    def tab_to(key):
        for _control in list(driver.controls):
            if driver.app.controls.focus != key:
                driver.key(pygame.K_TAB)
        driver.key(pygame.K_RETURN)

    coach(Contrary)
    sit(driver, finished("cuarenta", "easy", "Ana"))
    tab_to("review")
    scene = driver.app.scene
    driver.wait_for(lambda: scene.study.findings.finished)
    driver.key(pygame.K_PAGEDOWN)
    tab_to("mistake:1")
    assert scene.chosen == scene.scroller.first + 1 > 2
    tab_to("replay")
    replay = driver.app.scene
    assert isinstance(replay, Replay)
    assert (replay.step, replay.sitting.anchor) == (scene.items[scene.chosen].worst.step, 1)


def test_mistakes_show_as_they_are_found_and_a_review_left_half_done_goes_on(driver, coach):
    match = finished("cuarenta")
    whole = conclude(judged(match, 0, Contrary("cuarenta")))
    coach(lambda game: Stuck(game, after=3))
    sit(driver, match)
    driver.click("review")
    driver.wait_for(lambda: len(driver.app.scene.study.findings.report.mistakes) == 3)
    assert driver.says("Going over your decisions") and "try" in driver.controls
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.app.scene, Score)
    coach(Contrary)
    study = review(driver, match).study
    assert study.findings.report == whole and len(study.coach.seen) == whole.decisions - 3


def test_a_finished_review_is_there_at_once_the_next_time(driver, coach):
    match = lost_ending(driver).match
    said = driver.lines()
    coach(Stuck)
    sit(driver, Match.loads(match.dumps()))
    driver.click("review")
    assert driver.lines() == said


def test_the_chosen_mistake_stays_while_costlier_ones_are_found(driver, coach):
    class Stricter(Stuck):
        def review(self, view, move):
            return replace((yield from super().review(view, move)), cost=len(self.seen))

    coach(lambda game: Stricter(game, after=1))
    sit(driver, finished("cuarenta"))
    driver.click("review")
    scene = driver.app.scene
    driver.wait_for(lambda: scene.items)
    first, scene.study.coach.after = scene.items[0].worst, 99
    driver.wait_for(lambda: scene.study.findings.finished)
    assert scene.chosen > 0 and first in (scene.items[scene.chosen].worst, *scene.items[scene.chosen].repeats)


def test_one_mistake_repeated_is_one_item(driver, coach):
    class Obsessed(Contrary):
        def review(self, view, move):
            yield
            return Verdict(Advice(TAKE, Reason("take_better")), 9 * (move == DRAW), 0)

    coach(Obsessed)
    scene = review(driver, finished("carioca"))
    mistakes = scene.study.findings.report.mistakes
    passed_up = {(each.view.round, each.view.discard[0]) for each in mistakes}
    assert len(scene.items) == len(passed_up) < len(mistakes)
    repeated = next(number for number, item in enumerate(scene.items) if item.repeats)
    driver.click(f"mistake:{repeated}")
    assert driver.says("You missed this move on")


def steps_of(scene):
    return {mistake.step for mistake in scene.study.findings.report.mistakes}


def test_each_of_several_people_can_be_chosen(driver, coach):
    coach(Contrary)
    match = finished("cuarenta", "Ana", "easy", "easy", "Beto")
    scene = review(driver, match, 1)
    assert {match.history[step][0] for step in steps_of(scene)} == {3}
    driver.key(pygame.K_ESCAPE)
    assert [each.label for key, each in driver.controls.items() if key.startswith("person")] == [
        "Ana",
        "Beto",
    ]
    driver.click("person:0")
    driver.wait_for(lambda: scene.study.findings.finished)
    assert {match.history[step][0] for step in steps_of(scene)} == {0}


@pytest.mark.parametrize(("person", "name", "steps"), [(0, "Ana", range(20)), (1, "Beto", range(20, 40))])
def test_after_a_change_of_seats_each_is_reviewed_on_their_own_moves(driver, coach, person, name, steps):
    coach(Contrary)
    match = Match.new("cuarenta", 2, seed=3, seats=seats("Ana", "easy"))
    for successor in (Seat("Beto"), Seat(level="easy")):
        played_on(match, 20, "easy").change_seat(0, successor)
    scene = review(driver, played_on(match, level="easy"), person)
    assert driver.says(name) and set() < steps_of(scene) <= set(steps)


def test_the_strongest_player_takes_the_same_cards_ten_times_and_that_is_kept(driver, monkeypatch):
    match = lost_ending(driver).match
    driver.click("retrials")
    driver.wait_for(lambda: driver.app.scene.study.retried)
    said = driver.lines()
    assert (said.count("A win"), said.count("A loss")) == (10, 1)
    assert driver.says("The cards were good enough to win") and driver.says("Don Ramón won 10 of 10")
    monkeypatch.delattr("game.review.make_bot")
    review(driver, match)
    driver.click("retrials")
    assert driver.lines() == said


def test_cards_that_nobody_could_win_with_were_bad(driver):
    start = seated(cuarenta("KH | KC", scores=[0, 38]), "Ana", "easy")
    review(driver, played(start, "KH", "KC x KH"))
    driver.click("retrials")
    driver.wait_for(lambda: driver.app.scene.study.retried)
    assert driver.says("The cards were bad") and driver.says("won 0 of 10")


def test_a_kind_word_when_nothing_is_flagged(driver, coach):
    coach(lambda game: Contrary(game, noise=99))
    review(driver, match := finished("cuarenta"))
    assert (
        driver.says("Well played!" if 0 in match.outcome.winners else "No clear mistakes")
        and "try" not in driver.controls
    )
    review(
        driver, played(seated(cuarenta("5S | KC", "5D", scores=[36, 0], last="5D"), "Ana", "easy"), "5S x 5D")
    )
    assert driver.says("Nothing to decide")


def test_crowded_pins_and_labels_move_apart_within_their_bounds():
    assert spread([98, 10, 99, 11], 10, 0, 100) == [90, 10, 100, 20]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_it_is_legible(driver, coach, game, size):
    def check():
        for language in ("es", "en"):
            driver.app.change(language=language)
            assert_legible(driver)

    coach(Stuck)
    sit(driver, fullest(game))
    driver.click("review")
    scene = driver.app.scene
    check()
    driver.click("person:0")
    check()
    for person, noise in ((1, 99), (2, 0)):
        coach(lambda game, noise=noise: Contrary(game, noise))
        driver.key(pygame.K_ESCAPE)
        driver.click(f"person:{person}")
        driver.wait_for(lambda: scene.study.findings.finished)
        check()
    scene.scroller.first = max(
        range(len(scene.items)), key=lambda number: len(str(scene.items[number].worst.played))
    )
    driver.click("mistake:0")
    check()
    scene.study.findings.retrials = [scene.match.outcome] * 10
    driver.click("retrials")
    check()


@pytest.mark.parametrize("game", GAMES)
def test_each_side_keeps_its_colour_from_the_winners_screen(driver, coach, game):
    coach(Contrary)
    match = finished(game, "Ana", "easy", "easy", "easy")
    sit(driver, match)
    colours = [runner.colour for runner in driver.app.scene._race.story.runners]
    review(driver, match)
    with mock.patch("scenes.screens.review.chart.curves") as curves:
        driver.lines()
    drawn = {curve.colour for call in curves.call_args_list for curve in call.args[1:]}
    assert drawn - {ROSE} == set(colours)
