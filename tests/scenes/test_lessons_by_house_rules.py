"""The tutorial teaches the rules that were chosen."""

import random

import pytest

from game.cards import read_cards
from game.carioca.melds import points
from game.carioca.moves import Open
from game.catalog import GAMES
from game.cuarenta.events import Award
from scenes.games import FRONT_ENDS
from scenes.play.plan import Plan
from scenes.screens.lessons import Lesson
from scenes.screens.playing import Playing
from tests.support.looks import assert_legible
from tests.support.play import random_options
from tools.hands import Mouse

PRESETS = [(game, preset) for game, rules in GAMES.items() for preset in rules.presets]
WORDIEST = {
    "cuarenta": {"runs": "by_hand", "sums": "pairs", "caida_en_ronda": "ten", "length": "mesa"}
    | {"four_caidas": True, "falla": True, "short_count": "tie", "count_limit": 30, "caida_y_limpia": 2},
    "carioca": GAMES["carioca"].presets["chile"].as_data()
    | {"twin_trios": False, "take_when_open": False, "closing_bonus": 10, "one_go_bonus": 30}
    | {"joker_swap": True, "swapped_joker": "hand", "card_points": "fives"},
}


def begin(driver, game, options):
    plan = Plan.remembered(game, 2, {"options": options})
    assert not plan.faults
    driver.app.home(Lesson(driver.app, FRONT_ENDS[game], plan))
    driver.frame()
    return driver.app.scene


def follow(driver, lesson):
    """By title, what each step said and the events that it brought. Every task is done with the mouse."""
    taught = {}
    while not lesson.last:
        step, match = lesson.step, driver.match
        start = match.length + 1 - len(step.teacher) + len(lesson._to_teach)
        driver.wait_for(lambda: not lesson.teaching, 2000)
        said = lesson.words(step.text, *step.more, step.wrong)
        assert lesson.words(step.title) in driver.lines()
        others = [move for move in match.moves() if move not in step.moves and not isinstance(move, Open)]
        assert step.wrong or not (step.moves and others), "a legal move would be refused without a word"
        if step.moves and not isinstance(step.moves[0], Open):
            for move in step.moves[: step.plays]:
                Mouse(driver).make(move)
        else:
            driver.click("skip")
        stop = start + len(step.teacher) + step.plays * bool(step.moves)
        taught[step.title] = said, match.events(0, start, stop)
        driver.wait_for(lambda step=step: lesson.step is not step, 2000)
    return taught


def check_cuarenta(taught, lesson, options):
    def paid(title):
        return sum(event.points for event in taught[title][1] if isinstance(event, Award))

    def says(title, words):
        return words in taught[title][0]

    assert says("The caída", f"a caída: {paid('The caída')} points")
    assert says("The limpia", {4: "limpia: 4 points", 2: "pay just 2"}[paid("The limpia")])
    assert says("The ronda", f"a ronda: {paid('The ronda')} points")
    assert says(
        "Keeping the score", f"have {sum(map(paid, ['The caída', 'The limpia', 'The ronda']))} points"
    )
    assert says("38 que no juega", f"score {paid('Counting the piles')},")
    assert says("38 que no juega", f"limpia pays only under {options.limpia_limit}")
    assert says("38 que no juega", "a caída or the count") == (options.count_limit == 40)
    assert says("The sum", "exactly two") == (options.sums == "pairs")
    assert ("Dos por falla" in taught) == options.falla
    assert ("Four caídas in a row" in taught) == options.four_caidas
    assert ("The mesa" in taught) == (lesson.sitting.view.phase == "between")
    assert lesson.sitting.view.winner == 0


def check_carioca(taught, lesson, options):
    def says(title, words):
        return words in taught[title][0]

    view, ace = lesson.sitting.view, points(read_cards("AS"), options)
    assert len(lesson.course.steps[0].position["hands"][0].split()) == options.deal
    assert says("Scoring", f"That is {points(view.shown[1], options)} against me")
    assert says("Scoring", "Numbers cost their value") == (points(read_cards("4S"), options) == 4)
    assert says("Shed costly cards", f"the ace costs {ace}")
    assert says("Closing", "takes 10 off") == (view.scores[0] == -10)
    assert says("The escalera", "Q-K-A-2") == options.wrap
    assert says("Adding", "may lay down new melds") == options.new_melds
    assert says("Now I open", "only from the stock") != options.take_when_open
    assert ("Joker swap" in taught) == options.joker_swap
    assert view.ending == "closed"


CHECKS = {"cuarenta": check_cuarenta, "carioca": check_carioca}


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_preset_chosen_is_taught_and_then_played(driver, game, preset):
    for key in (game, f"preset:{preset}", "tutorial"):
        driver.click(key)
    lesson, options = driver.app.scene, GAMES[game].presets[preset]
    CHECKS[game](follow(driver, lesson), lesson, options)
    driver.click("play")
    assert isinstance(driver.app.scene, Playing)
    assert (driver.match.preset, driver.match.options) == (preset, options)


@pytest.mark.parametrize("game", GAMES)
def test_under_any_house_rules_the_moves_are_legal_and_the_words_true(driver, game):
    rng = random.Random(13)
    for _ in range(12):
        options = random_options(game, rng)
        lesson = begin(driver, game, options)
        CHECKS[game](follow(driver, lesson), lesson, GAMES[game].options("classic", options))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(960, 600)])
def test_the_longest_words_fit_the_panel(driver, game, size):
    driver.app.change(language="es")
    lesson = begin(driver, game, WORDIEST[game])
    while not lesson.last:
        driver.wait_for(lambda: not lesson.teaching, 2000)
        lesson.board.effects.clear()
        assert_legible(driver)
        driver.click("skip")
