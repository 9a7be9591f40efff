import random
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game import Match
from game.record import Identity
from scenes.games.cuarenta.board import CuarentaBoard
from scenes.play.library import Library, load
from scenes.play.storage import Storage
from scenes.screens.curtain import Curtain
from scenes.screens.menu import Menu
from scenes.screens.pause import Pause
from scenes.shell.dialog import Dialog
from scenes.words import troubles
from tests.support.finished import blundered
from tests.support.looks import LONG_NAMES, assert_legible
from tests.support.scenes import moves, seats, sit, store
from tools.disks import Disk, full
from tools.driver import Driver
from tools.examples import played_on
from tools.hands import Mouse

ROOT = Path(__file__).parents[2]


def begun(*who, game="cuarenta", moves=4):
    return played_on(Match.new(game, len(who), seed=5, seats=seats(*who)), moves)


def play(driver, more):
    length = driver.match.length
    return Mouse(driver).play_match(until=lambda match: match.length >= length + more)


def unfinished(driver):
    return driver.app.storage.library.paths(finished=False)


def test_continue_resumes_the_latest_match_behind_the_curtain_and_in_its_own_file(driver):
    sit(driver, begun("Ana", "Beto"))
    match = play(driver, 3)
    with Driver(driver.app.storage.folder, painting=False) as later:
        later.click("continue")
        assert isinstance(later.app.scene, Curtain)
        assert later.match.position() == match.position()
        play(later, 1)
        assert [load(path).length for path in unfinished(later)] == [match.length + 1]


def test_a_new_match_never_overwrites_another(driver):
    for _ in range(3):
        sit(driver, begun(*LONG_NAMES[3:5]))
        play(driver, 1)
    assert [load(path).seats[0].name for path in unfinished(driver)] == [LONG_NAMES[3]] * 3


def test_deleting_asks_first(driver):
    sit(driver, begun("Ana", "easy"))
    play(driver, 1)
    driver.app.home()
    for key in ("matches", "delete:0", "keep"):
        driver.click(key)
    assert len(unfinished(driver)) == 1
    for key in ("delete:0", "confirm", "back"):
        driver.click(key)
    assert unfinished(driver) == []
    assert "continue" not in driver.controls


def test_a_dropped_file_opens_and_is_never_altered(driver, tmp_path):
    path = tmp_path / "mi partida ñ.json"
    path.write_text(text := begun("Ana", "easy").dumps(), encoding="utf-16")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()
    match = play(driver, 2)
    assert path.read_text(encoding="utf-16") == text
    assert moves(load(unfinished(driver)[0])) == moves(match)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "", "It is empty"),
        (lambda text: "<html>", "not a Sobremesa file"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "newer version"),
        (lambda text: text.replace('"moves": [', '"moves": ["deal", '), "move number 1"),
        (lambda text: text.replace("classic", "lima"), "“preset” must be classic, quito"),
        (
            lambda text: text.replace('"easy"', '"expert"'),
            "“level” in entry 2 of “seats” must be human, easy, normal or hard",
        ),
        (lambda text: text.replace('"ronda"', '"rhonda"'), "“rhonda” is not a house rule"),
        (lambda text: text.replace('"seed": 5,', '"seed" 5,'), "At line 11, column 9, a comma"),
        (lambda text: text + " " * 2_000_000, "larger than 2 MB"),
        (lambda text: "[" * 100_000, "nested"),
    ],
)
def test_a_bad_file_is_named_and_kept_and_the_others_still_load(driver, spoil, cause):
    sit(driver, begun("Ana", "easy"))
    match = play(driver, 1)
    bad = driver.app.storage.library.unfinished / "bad.json"
    bad.write_text(text := spoil(match.dumps()), encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(bad))
    driver.frame()
    assert isinstance(driver.app.scene, Dialog) and driver.says(cause)
    driver.app.home()
    driver.click("matches")
    driver.wait(0.1)
    assert driver.says(cause)
    driver.click(next(key for key in driver.controls if key.startswith("resume")))
    assert driver.match.seed == match.seed
    assert bad.read_text(encoding="utf-8") == text


@pytest.fixture
def disk(driver):
    with Disk(driver.app.storage.folder) as disk:
        yield disk


def stored_lengths(driver):
    return [load(path).length for path in driver.app.storage.library.unfinished.glob("*.json")]


def test_a_full_disk_is_shown_for_as_long_as_it_is_full_and_spoils_nothing(driver, disk):
    sit(driver, begun("Ana", "Beto"))
    saved = play(driver, 1).length
    disk.fault = full
    match = play(driver, 2)
    driver.frame(60)
    driver.app.push(Pause(driver.app, driver.table.sitting))
    assert driver.says("Not saved. The disk is full.") and not driver.says("Every move is saved")
    assert stored_lengths(driver) == [saved]
    disk.fault = None
    driver.wait(0.6)
    assert driver.says("Every move is saved") and not driver.says("Not saved")
    assert stored_lengths(driver) == [match.length]


LEAVING = {
    "leave": lambda driver: driver.app.home(),
    "another match": lambda driver: driver.app.sit(begun("Caro", "easy")),
    "close the window": lambda driver: [driver.post(kind) for kind in (pygame.WINDOWCLOSE, pygame.QUIT)],
}


@pytest.mark.parametrize("way", LEAVING)
def test_it_asks_before_an_unsaved_match_is_left(driver, disk, way):
    sit(driver, begun("Ana", "easy"))
    disk.fault = full
    match = play(driver, 2)
    LEAVING[way](driver)
    driver.frame()
    for language in ("es", "en"):
        driver.app.change(language=language)
        assert_legible(driver)
    assert driver.says("Nothing can be saved in") and driver.says("The disk is full")
    driver.key(pygame.K_RETURN)
    assert (driver.app.running, driver.match, driver.app.scene) == (True, match, driver.table)
    LEAVING[way](driver)
    driver.frame()
    driver.click("confirm")
    assert not driver.app.running or (driver.app.storage.unsaved_matches and match not in at_table(driver))


def at_table(driver):
    return [driver.app.storage.table.match] if driver.app.storage.table else []


def test_a_match_left_unsaved_is_saved_from_the_menu(driver, disk):
    sit(driver, begun("Ana", "Beto"))
    disk.fault = full
    match = play(driver, 3)
    driver.app.home()
    for key in ("confirm", "quit"):
        driver.click(key)
    assert driver.says("The unsaved moves of one match will be lost")
    driver.click("stay")
    disk.fault = None
    driver.wait(0.6)
    assert stored_lengths(driver) == [match.length]


def test_the_last_move_is_saved_from_the_score(driver, disk):
    sit(driver, blundered("cuarenta").after(0))
    disk.fault = full
    Mouse(driver).play_match()
    driver.wait_for(lambda: "rematch" in driver.controls)
    disk.fault = None
    driver.wait(0.6)
    assert (unfinished(driver), len(driver.app.storage.library.paths(finished=True))) == ([], 1)


def test_quitting_asks_about_unsaved_settings_and_goes_ahead_once_they_are_saved(driver, disk):
    disk.fault = full
    for key in ("language:en", "quit"):
        driver.app.change(volume=10)
        driver.click(key)
    assert driver.app.running and driver.says("Your changes to the settings, the people or a cup")
    disk.fault = None
    driver.wait(0.6)
    assert not driver.app.running and Storage(driver.app.storage.folder).settings_file.settings.volume == 10


def test_a_file_held_for_a_moment_raises_no_alarm(driver, disk):
    sit(driver, begun("Ana", "Beto", game="carioca", moves=0))
    driver.click("reveal")
    disk.fault = lambda operation, path: PermissionError() if operation == "rename" else None
    driver.click("stock")
    assert stored_lengths(driver) == [0]
    disk.fault = None
    for _ in range(8):
        assert not driver.says("Not saved")
        driver.frame(0.1)
    assert stored_lengths(driver) == [1]


def test_a_lull_makes_the_match_safe_from_a_power_cut(driver, disk):
    sit(driver, begun("Ana", "Beto"))
    match = play(driver, 2)
    driver.painting = True
    driver.wait(1.5)
    assert match.dumps().encode() in disk.after_power_cut(names_kept=False).values()


@pytest.mark.parametrize("then", ["leave", "close"])
def test_a_deleted_folder_is_written_again(tmp_path, then):
    with Driver(tmp_path / "data", painting=False) as driver:
        match = sit(driver, begun("Ana", "Beto"))
        shutil.rmtree(tmp_path / "data")
        if then == "leave":
            driver.app.home()
            assert "continue" in driver.controls
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("data/*/*")] == [match.dumps()]


def test_a_match_that_is_only_dealt_is_saved(driver):
    for key in ("cuarenta", "level:1:human", "play"):
        driver.click(key)
    assert stored_lengths(driver) == [0]


@pytest.mark.parametrize(("press", "assisted"), [("hands:True", True), ("seat:1", True), ("forward", False)])
def test_the_same_deals_are_assisted_once_other_hands_were_seen_even_after_a_restart(driver, press, assisted):
    store(driver, blundered("cuarenta"))

    def click(driver, *keys):
        for key in ("matches", "resume:0", *keys):
            driver.wait_for(lambda key=key: key in driver.controls)
            driver.click(key)

    click(driver, "replay", press)
    with Driver(driver.app.storage.folder, painting=False) as later:
        click(later, "same")
        assert later.match.assisted == assisted
        (path,) = later.app.storage.library.paths(finished=True)
        assert (load(path).assisted, path.name[:13]) == (False, "20261101-1900")
        assert later.match.identity.repeats == load(path).id


def test_matches_shows_the_date_of_play_whatever_the_files_say(driver):
    dated = blundered("carioca")
    dated.identity = Identity("a1", played="2026-12-24T20:15:00-05:00")
    store(driver, dated, blundered("cuarenta"))
    driver.click("matches")
    driver.wait(0.1)
    dates = [line.text.split() for line in driver.written() if line.text.startswith("2026")]
    assert dates == [["2026-12-24", "20:15"], ["2026-11-01", "19:01"]]


def test_every_cause_of_damage_has_its_words():
    source = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    table = source.partition("| Cause | Facts |")[2].partition("\n\n")[0]
    documented = {
        cause
        for row in re.findall(r"^\| (.*?) \|", table, re.MULTILINE)
        for cause in re.findall(r"`(\w+)`", row)
    }
    assert documented == troubles._BAD_VALUE.keys()


def test_continue_passes_over_a_damaged_file_once_it_has_said_so(driver):
    sit(driver, begun("Ana", "Beto"))
    match = play(driver, 1)
    (driver.app.storage.library.unfinished / "22000101-000000-bad.json").write_text("{")
    driver.app.home()
    for key in ("continue", "ok", "continue"):
        driver.click(key)
    assert moves(driver.match) == moves(match)


def test_play_goes_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    with Driver(tmp_path / "file" / "data", painting=False) as driver:
        sit(driver, begun("Ana", "easy"))
        assert play(driver, 3).length >= 7
        assert driver.says("Not saved. A file is in the way")


def test_two_copies_that_play_one_match_each_keep_their_own(driver):
    sit(driver, begun("Ana", "Beto"))
    length = play(driver, 1).length
    with Driver(driver.app.storage.folder, painting=False) as other:
        other.click("continue")
        play(other, 3)
    play(driver, 1)
    assert sorted(stored_lengths(driver)) == [length + 1, length + 3]


def test_a_fault_is_reported_with_the_record_and_the_match_goes_on(driver, monkeypatch):
    driver.app.change(language="es")
    sit(driver, begun("Ana", "easy"))
    match = play(driver, 1)
    monkeypatch.setattr(CuarentaBoard, "draw_under", lambda *_: 1 / 0)
    monkeypatch.setattr(Dialog, "update", lambda dialog, seconds: dialog.shell.quit())
    monkeypatch.setattr(driver.app, "close", lambda: None)
    driver.app.display.changed()
    driver.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)  # The fault comes while input is being handled.
    driver.app.run()
    assert driver.app.window.surface.get_clip() == driver.app.window.surface.get_rect()
    monkeypatch.undo()
    assert driver.says("Algo salió mal") and "sobremesa.log" in driver.app.scene.message
    report = (driver.app.storage.folder / "sobremesa.log").read_text(encoding="utf-8")
    assert "ZeroDivisionError" in report and match.dumps() in report
    driver.click("ok")
    assert isinstance(driver.app.scene, Menu)
    driver.click("continue")
    assert moves(driver.match)[: match.length] == moves(match)


_PLAYER = """
import sys
from pathlib import Path
from game import Match
from tests.support.scenes import seats
from tools.driver import Driver

driver = Driver(Path(sys.argv[1]), painting=False)
match = Match.new("carioca", 4, "chile", seed=int(sys.argv[2]), seats=seats(*["easy"] * 4))
driver.app.sit(match)
while True:
    driver.frame()
    print(match.length, flush=True)
"""


@pytest.mark.parametrize("seed", range(6))
def test_killed_at_any_moment_it_has_every_completed_move(tmp_path, seed):
    rng = random.Random(seed)
    command = [sys.executable, "-c", _PLAYER, str(tmp_path), str(seed)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
        lengths = (int(line) for line in player.stdout if line.strip().isdigit())
        far = rng.randrange(5, 120)
        completed = next(length for length in lengths if length >= far)
        time.sleep(rng.random() / 100)
        player.kill()
        completed = max([completed, *lengths])
    library = Library(tmp_path)
    (path,) = library.paths(finished=False) + library.paths(finished=True)
    assert load(path).length in (completed, completed + 1)
