import re
from functools import partial

import pygame
import pytest

from game.carioca.moves import DRAW, TAKE, Add, Discard, Open
from game.catalog import GAMES, rules_of
from game.cuarenta.events import Award
from game.cuarenta.moves import Play
from scenes.games import FRONT_ENDS
from scenes.screens.lessons import Lesson
from scenes.screens.playing import Playing
from scenes.screens.setup import Setup
from scenes.system.settings import SettingsFile
from scenes.table.course import course_of
from tests.support.looks import SIZES, assert_legible
from tests.support.scenes import faces, lit


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def begin(driver, game):
    driver.click(game)
    driver.click("tutorial")
    return driver.app.scene


def steps(driver, lesson):
    """Each step but the last, as soon as it waits for the learner, who must then get through it."""
    for number, step in enumerate(lesson.course.steps[:-1]):
        driver.wait_for(lambda: not lesson.teaching, 2000)
        assert lesson.number == number
        yield step
        driver.wait_for(lambda step=step: lesson.step is not step, 2000)


def reach(driver, lesson, found):
    while not found(lesson.step):
        driver.click("skip")
    driver.wait_for(lambda: lesson.asking, 2000)


def by_keys(driver, key):
    for _press in range(len(driver.controls) + 1):
        if driver.app.controls.by_keys and driver.app.controls.focus == key:
            return driver.key(pygame.K_RETURN)
        driver.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {key}")


def send(driver, press, card, target):
    press(driver.card(str(card), "hand", "tray"))
    press(target)


def make(driver, press, move):
    match move:
        case Play(card):
            press(driver.card(str(card), "hand"))
        case Discard(card):
            send(driver, press, card, "throw")
        case Add(card, meld):
            send(driver, press, card, f"meld:{meld}")
        case Open():
            press("open")
        case _:
            press({DRAW: "stock", TAKE: "discard"}[move])
    if "confirm" in driver.controls:
        press("confirm")


def obey(driver, lesson, press):
    step = lesson.step
    if lesson.reading:
        return press("next")
    for card in step.gather:
        send(driver, press, card, *step.spot)
    for move in step.moves[-step.plays :]:
        make(driver, press, move)
    return None


def wrong_moves(lesson):
    match = lesson.sitting._match
    moves = match.moves() if match.turn == 0 and match.phase != "between" else []
    return [move for move in moves if move not in lesson.step.moves and not isinstance(move, Open)]


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
def test_it_is_played_to_its_end_and_then_a_match_begins(driver, game, keyboard):
    press = partial(by_keys, driver) if keyboard else driver.click
    press(game)
    press("tutorial")
    lesson = driver.app.scene
    for _step in steps(driver, lesson):
        obey(driver, lesson, press)
    assert lesson.sitting.view.scores == {"cuarenta": (40, 32), "carioca": (0, 38)}[game]
    assert (
        driver.app.storage.library.paths(finished=True)
        == driver.app.storage.library.paths(finished=False)
        == []
    )
    press("play")
    assert isinstance(driver.app.scene, Playing)
    assert (driver.match.game, driver.table.sitting.people) == (game, [0])


def test_a_wrong_move_changes_nothing_and_is_explained(driver, game):
    lesson = begin(driver, game)
    for step in steps(driver, lesson):
        before = driver.match.position(), faces(driver, "tray", 0), faces(driver, "tray", 1)
        wrong = wrong_moves(lesson)
        assert bool(step.wrong) == bool(wrong and not lesson.reading)
        if step.gather:
            send(driver, driver.click, "QD", *step.spot)
        elif wrong:
            make(driver, driver.click, wrong[-1])
        assert (driver.match.position(), faces(driver, "tray", 0), faces(driver, "tray", 1)) == before
        assert not wrong or driver.says(lesson.words(step.wrong) or "First press Next")
        obey(driver, lesson, driver.click)


def test_an_illegal_move_gets_its_rule(driver, game):
    lesson = begin(driver, game)
    reach(driver, lesson, lambda step: step.moves)
    if game == "cuarenta":
        driver.drag(driver.card("JH", "hand"), driver.card("AS", "table"))
    else:
        driver.drag(driver.card("KC", "hand"), "discard")
    driver.wait(10)
    assert driver.says({"cuarenta": "A card takes one of its own rank", "carioca": "First draw"}[game])
    assert driver.match.length == 0


def test_the_cards_to_use_are_lit(driver, game):
    lesson = begin(driver, game)
    for step in steps(driver, lesson):
        cards = [*step.gather, *(move.card for move in step.moves if hasattr(move, "card"))]
        if cards:
            assert lit(driver) & set(faces(driver, "hand").split()) == set(map(str, cards))
        driver.click("skip")


def test_what_the_teacher_promises_comes_true(driver, game):
    lesson = begin(driver, game)
    events = {}
    for step in steps(driver, lesson):
        match, start = driver.match, driver.match.length + 1 - len(step.teacher)
        stop = match.length + 1 + step.plays * bool(step.moves)
        obey(driver, lesson, driver.click)
        events[step.title] = match.events(0, start, stop)
    if game == "carioca":
        assert events["Closing"][-1].points == (0, 38)
        return
    awards = [
        (title, event.kind, event.points)
        for title in events
        for event in events[title]
        if isinstance(event, Award)
    ]
    assert awards == [
        ("The caída", "caida", 2),
        ("The limpia", "caida", 2),
        ("The limpia", "limpia", 2),
        ("The ronda", "ronda", 4),
        ("Counting the piles", "count", 8),
        ("Win the game", "caida", 2),
    ]


def test_a_correction_goes_when_the_learner_tries_again(driver):
    lesson = begin(driver, "carioca")
    reach(driver, lesson, lambda step: step.gather)
    send(driver, driver.click, "QD", "tray:0")
    assert driver.says(lesson.step.wrong)
    driver.click(driver.card("8C", "hand"))
    assert not driver.says(lesson.step.wrong)


def test_a_tray_arranged_early_leaves_its_steps_to_be_read(driver):
    lesson = begin(driver, "carioca")
    reach(driver, lesson, lambda step: step.gather)
    driver.click("arrange")
    for title in ("The escalera", "The joker"):
        assert lesson.step.title == title
        driver.click("next")
    driver.click(driver.card("5H", "tray"))
    assert lit(driver) == {"5H"}
    driver.click("skip")
    assert faces(driver, "meld", 1) == "4H 5H * 7H"


def test_steps_can_be_skipped_while_the_cards_still_fly(driver, game):
    driver.app.change(speed="normal")
    lesson = begin(driver, game)
    for number in range(1, len(lesson.course.steps)):
        driver.click("skip")
        assert lesson.number == number
    assert driver.match.phase == {"cuarenta": "over", "carioca": "between"}[game]


@pytest.mark.parametrize("way_out", ["leave", pygame.K_ESCAPE])
def test_it_can_be_left_in_mid_move(driver, game, way_out):
    driver.app.change(speed="normal")
    lesson = begin(driver, game)
    reach(driver, lesson, lambda step: step.moves)
    obey(driver, lesson, driver.click)
    assert lesson.busy
    driver.click(way_out) if way_out == "leave" else driver.key(way_out)
    assert isinstance(driver.app.scene, Setup)


@pytest.mark.parametrize("choice", ["play", "tutorial"])
def test_only_a_first_game_has_the_invitation(driver, game, choice):
    (other,) = set(GAMES) - {game}
    driver.click(game)
    assert driver.says(f"New to {game.title()}?")
    driver.click(choice)
    assert isinstance(driver.app.scene, {"play": Playing, "tutorial": Lesson}[choice])
    assert getattr(SettingsFile(driver.app.storage.folder).settings, f"{game}_tutorial_offered")
    driver.app.home(Setup(driver.app, FRONT_ENDS[game]))
    assert "tutorial" in driver.controls and not driver.says("New to")
    driver.app.home(Setup(driver.app, FRONT_ENDS[other]))
    assert driver.says("New to")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES)
def test_every_step_is_legible_and_the_panel_covers_no_card(driver, game, language, size):
    driver.app.change(language=language)
    lesson = begin(driver, game)
    for step in steps(driver, lesson):
        lesson.board.effects.clear()
        lesson.refuse(lesson.words(step.wrong))
        assert_legible(driver)
        cards = [sprite.pose.box for sprite in lesson.board.stage]
        assert lesson.board.places["teacher"].collidelist(cards) == -1
        driver.click("skip")
    lesson.board.effects.clear()
    assert_legible(driver)


def test_the_teacher_gives_the_new_score_while_the_piles_are_still_being_counted(driver):
    driver.app.change(speed="normal")
    lesson = begin(driver, "cuarenta")
    while lesson.step.title != "38 que no juega":
        driver.click("skip")
    assert lesson.busy and driver.says("you are at 38")


@pytest.mark.parametrize("options", [{}, {"runs": "by_hand"}])
def test_no_task_speaks_of_the_mouse_to_somebody_at_the_keys(options):
    for game, chosen in (("cuarenta", options), ("carioca", {})):
        for step in course_of(game, rules_of(game).options("classic", chosen)).steps:
            assert not re.search("click|drag", step.task_by_keys or step.task, re.IGNORECASE)
            assert bool(step.task_by_keys) == bool(re.search("Click|Drag", step.task))


def test_the_task_follows_the_hand_from_the_mouse_to_the_keys(driver, game):
    lesson = begin(driver, game)
    reach(driver, lesson, lambda step: step.task_by_keys)
    assert driver.says("Click")
    driver.key(pygame.K_TAB)
    assert driver.says("Choose") and not driver.says("Click")
