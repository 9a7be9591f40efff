"""Table talk and faces at the real table."""

import json
import math
import random

import pygame
import pytest

from game import Match
from game.events import NOBODY
from game.moves import DEAL
from scenes.art.theme import BRICK
from scenes.screens.playing import Playing
from scenes.screens.replay import Replay
from scenes.screens.score.scene import Score
from scenes.screens.table import Table
from scenes.system.settings import SettingsFile
from scenes.table.talk.bubbles import Bubble, reading_time
from scenes.table.talk.company import THOUGHT, Company
from tests.support.play import TABLES, play_on, restarted, shuffle_unknown
from tests.support.positions import cuarenta
from tests.support.scenes import cast, panels, pixels, sit

CHARACTERS = ["carmen", "nico", "lucho", "tomi", "chela"]


@pytest.fixture
def said(driver, monkeypatch):
    """Every remark as it is spoken, at normal speed. The bots make no moves of their own."""
    driver.app.change(speed="normal")
    monkeypatch.setattr(Playing, "go_on", lambda *args: False)
    monkeypatch.setattr(Playing, "thinker", lambda *args: None)
    heard, speak = [], Company.speak
    monkeypatch.setattr(Company, "speak", lambda *args: (heard.append(args[1]), speak(*args)))
    return heard


def wait(driver, seconds):
    for _ in range(round(seconds * 10)):
        driver.frame(0.1)


def caida_and_limpia(driver, seat=1, **more):
    """Doña Carmen's on Ana, or Ana's on her."""
    hands = "2D QC|5H JD" if seat else "5H JD|2D QC"
    position = cuarenta(hands, "5D", last="5D", turn=seat, **more).position()
    match = sit(driver, Match.from_position(position, 1, cast("Ana", "carmen")))
    driver.table.play(max(match.moves(), key=lambda move: len(str(move))))
    return driver.table.board.company


def answers(driver):
    return [key for key in driver.controls if key.startswith("say:")]


def test_a_character_crows_for_as_long_as_it_takes_to_read_and_then_the_table_is_still(driver, said):
    company = caida_and_limpia(driver)
    driver.wait_for(lambda: said, frames=300)
    bubble = company.bubbles[1]
    wait(driver, reading_time(bubble.words, bubble.gloss) - 0.2)
    assert driver.says(bubble.words) and company.mood(1) == "triumphant"
    triumphant = driver.picture()
    wait(driver, 3)
    assert not driver.says(bubble.words) and company.mood(1) == "calm"
    assert not company.advance(1)
    x, y = driver.table.board.plate(1).move(40, 20).topleft
    faces = [each.subsurface(x, y, 50, 80) for each in (triumphant, driver.picture())]
    assert len({pygame.image.tobytes(face, "RGB") for face in faces}) == 2


@pytest.mark.parametrize(
    "press",
    [
        lambda driver: driver.click("say:1"),
        lambda driver: driver.key(pygame.K_8),
        lambda driver: driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_LEFTSTICK),
    ],
)
def test_one_press_answers_and_neither_moves_nor_skips(driver, said, press, monkeypatch):
    monkeypatch.setattr("scenes.table.talk.answers.RETORT_ODDS", 1)
    company = caida_and_limpia(driver)
    driver.wait_for(lambda: company.offered, frames=300)
    assert driver.says(line := company.offered[1]) and driver.table.busy and answers(driver)
    record, focus = driver.match.dumps(), driver.app.controls.focus
    driver.look()
    press(driver)
    driver.frame()
    assert company.bubbles[0].words == line and not answers(driver)
    assert driver.table.busy and driver.match.dumps() == record and driver.app.controls.focus == focus
    wait(driver, 6)
    assert [(each.seat, each.topic) for each in said[-2:]] == [(0, "sigh"), (1, "after_sigh")]


def test_the_expressions_are_drawn_before_they_are_needed(driver, said, monkeypatch):
    company = caida_and_limpia(driver)
    driver.picture()
    driver.table.use_spare(math.inf)
    monkeypatch.setattr("scenes.art.portraits.render", lambda *args, **more: pytest.fail("drawn in a frame"))
    driver.wait_for(lambda: company.mood(1) == "triumphant", frames=300)
    driver.picture()


def test_a_trigger_answers_once_however_long_it_is_held(driver, said):
    company = caida_and_limpia(driver)
    driver.wait_for(lambda: company.offered, frames=300)
    driver.look()
    for value in (25_000, 32_000):
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=value)
    wait(driver, 1)
    assert [each.topic for each in said if each.seat == 0] == ["dare"]


def test_the_answers_wait_through_ones_turn_and_go_with_it(driver, said):
    caida_and_limpia(driver)
    wait(driver, 20)
    assert len(answers(driver)) == 3
    driver.click(driver.card("2D", "hand"))
    assert driver.match.length == 2 and not answers(driver)


def test_an_undo_silences_the_table(driver, said):
    company = caida_and_limpia(driver, seat=0)
    driver.wait_for(lambda: said, frames=300)
    driver.click("undo")
    if "confirm" in driver.controls:
        driver.click("confirm")
    wait(driver, 5)
    assert driver.match.length == 0 and len(said) == 1
    assert not company.bubbles and not answers(driver) and company.mood(1) == "calm"


def test_the_last_word_is_read_before_the_winners_screen_unless_it_is_skipped(driver):
    driver.app.change(speed="normal")
    company = caida_and_limpia(driver, scores=[12, 38])
    driver.wait_for(lambda: company.bubbles, frames=900)
    bubble = company.bubbles[1]
    driver.wait_for(lambda: isinstance(driver.app.scene, Score), frames=900)
    assert bubble.age > bubble.life - 0.2
    company = caida_and_limpia(driver, scores=[12, 38])
    driver.wait_for(lambda: company.bubbles, frames=900)
    driver.click((640, 300))
    driver.frame()
    assert isinstance(driver.app.scene, Score)


def test_what_was_skipped_at_the_end_of_a_chica_is_not_said_in_the_next(driver, said):
    company = caida_and_limpia(driver, scores=[12, 38], options={"length": "mesa"})
    driver.table.skip()
    driver.table.play(DEAL)
    wait(driver, 3)
    assert said == [] and company.mood(1) != "triumphant"


def act_out(driver, match, moves, each_frame=lambda: None, pause=4):
    sit(driver, match)
    for move in moves:
        driver.table.play(move)
        for _ in range(pause):
            driver.frame(0.5)
            each_frame()


def some_moves(game, players, count, seed=2):
    start = Match.new(game, players, seed=seed, seats=cast("Ana", *CHARACTERS[: players - 1]))
    whole = play_on(start.after(0), random.Random(seed), count)
    return start, [move for _seat, move in whole.history]


@pytest.mark.parametrize(
    ("settings", "calls", "small_talk"),
    [
        ({}, True, True),
        ({"quiet_talk": True}, True, False),
        ({"speed": "instant"}, True, False),
        ({"table_talk": False}, False, False),
    ],
)
def test_the_setting_and_the_speed_say_how_much_is_said(driver, said, settings, calls, small_talk):
    driver.app.change(**settings)
    offered = []
    act_out(
        driver, *some_moves("cuarenta", 4, 38), lambda: offered.extend(driver.table.board.company.offered)
    )
    topics = driver.table.board.talk.topics
    kinds = {topics[each.topic].call for each in said}
    assert (True in kinds, False in kinds, bool(offered)) == (calls, small_talk, calls)


def test_the_choice_is_kept_in_keys_that_the_first_release_reads(driver, tmp_path):
    driver.click("settings")
    driver.click("section:play")
    for choice, table_talk in (("off", False), ("quiet", True), ("lively", True)):
        driver.click(f"talk:{choice}")
        wait(driver, 2)
        assert json.loads((tmp_path / "settings.json").read_text())["table_talk"] is table_talk
        assert SettingsFile(tmp_path).settings.talk == choice


@pytest.mark.parametrize(("stored", "choice"), [("true", "lively"), ("false", "off")])
def test_the_first_releases_setting_is_understood(tmp_path, stored, choice):
    (tmp_path / "settings.json").write_text(f'{{"format": 1, "table_talk": {stored}}}')
    read = SettingsFile(tmp_path)
    assert (read.settings.talk, read.bad_values) == (choice, [])


@pytest.mark.parametrize("size", [(960, 600)])
@pytest.mark.parametrize(("game", "players"), [("cuarenta", 2), ("cuarenta", 4), ("carioca", 6)])
def test_no_bubble_covers_a_card_the_prompt_a_button_or_another(driver, said, game, players, size):
    def check():
        board = driver.table.board
        if board.company.bubbles:
            buttons = [each.box for each in driver.controls.values() if each.role == "button"]
            cards = [each.rest.box for each in board.stage if each.card]
            boxes = [bubble.spot.box for bubble in board.company.bubbles.values()]
            for box in boxes:
                assert box.collidelist([*buttons, *cards, board.places["prompt"]]) < 0
                assert len(box.collidelistall(boxes)) == 1
                assert driver.app.display.canvas().bounds.contains(box)
            checked.extend(boxes)

    checked = []
    act_out(driver, *some_moves(game, players, 38 if game == "cuarenta" else 110), check, pause=2)
    assert len(checked) > 12


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_shuffling_the_unknown_changes_no_word_no_face_and_no_moment_of_either(driver, said, game, players):
    def film(match):
        def look():
            company = driver.table.board.company
            words = [(bubble.seat, bubble.words) for bubble in company.bubbles.values()]
            frames.append((words, company.offered, [company.mood(seat) for seat in range(players)]))

        frames = []
        act_out(driver, match, moves, look, pause=3)
        return frames, pixels(driver)

    spoken = 0
    for seed in range(3):
        start, moves = some_moves(game, players, 3 * players if game == "cuarenta" else 24, seed)
        whole = start.after(0)
        for move in moves:
            whole.play(move)
        shown = repr([whole.events(0, 1), [str(move) for move in moves]])
        keep = [card for card in " ".join(start.position()["hands"]).split() if card in shown]
        keep += [card for card in start.position()["stock"].split() if card in shown]
        twin = shuffle_unknown(start, 0, random.Random(seed), keep)
        assert twin.position() != start.position() and twin.events(NOBODY) == []
        assert film(twin) == film(restarted(start))
        spoken += len(said)
    assert spoken


@pytest.mark.parametrize("moves_after", [0.2, 5])
def test_a_thought_lasts_as_long_however_soon_the_move_comes(driver, said, moves_after):
    match = Match.from_position(cuarenta("5H JD AC|2D QC 3C", "KS").position(), 1, cast("Ana", "ramon"))
    sit(driver, match)
    company = driver.table.board.company
    driver.click(driver.card("JD", "hand"))
    driver.wait_for(lambda: company.mood(1) == "thinking", frames=100)
    tenths = 0
    while company.mood(1) == "thinking":
        if tenths == moves_after * 10:
            driver.table.play(match.moves()[0])
        driver.frame(0.1)
        tenths += 1
    assert tenths == pytest.approx(THOUGHT * 10, abs=1)


def test_a_replay_says_what_was_said_and_offers_no_answers(driver, said):
    start, moves = some_moves("cuarenta", 2, 18)
    act_out(driver, start, moves, pause=12)
    live = [each for each in said if each.topic != "hello"]
    said.clear()
    driver.app.push(Replay(driver.app, driver.match))
    for _ in moves:
        driver.key(pygame.K_RIGHT)
        for _ in range(12):
            driver.frame(0.5)
        assert not answers(driver)
    assert said == live != []


def test_only_matches_and_their_replays_have_company():
    assert {kind for kind in Table.__subclasses__() if kind.sociable} == {Playing, Replay}


@pytest.mark.parametrize("percent", [100, 150])
def test_no_bubble_covers_the_ribbon_under_a_score(driver, said, percent):
    driver.app.change(type_size=percent)
    sit(driver, cuarenta("5H JD|2D QC|3C KH|AS 4S", "5D", scores=[38, 38]), "Ana", *["easy"] * 3)
    company = driver.table.board.company
    for seat in (1, 3):
        company.bubbles[seat] = Bubble(seat, "¡Treinta y ocho que no juega!", "Thirty-eight does not play!")
    ribbons = [box for box, look in panels(driver) if BRICK in look]
    assert len(ribbons) == 2
    assert all(bubble.spot.box.collidelist(ribbons) < 0 for bubble in company.bubbles.values())
