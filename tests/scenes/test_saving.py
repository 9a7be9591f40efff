import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game import Match
from scenes.games.cuarenta.board import CuarentaBoard
from scenes.play.library import Library, load
from scenes.screens.curtain import Curtain
from scenes.screens.menu import Menu
from scenes.shell.dialog import Dialog
from tests.support.looks import LONG_NAMES
from tests.support.scenes import moves, seats, sit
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
    with Driver(driver.app.storage.folder) as later:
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
        (lambda text: text.replace("classic", "lima"), "damaged at “preset”"),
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


def test_a_full_disk_gets_one_notice_and_spoils_nothing(driver, monkeypatch):
    sit(driver, begun("Ana", "Beto"))
    saved = play(driver, 1).length

    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[:50])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        play(driver, 1)
        assert driver.says("The disk is full")
        driver.frame(60)
        play(driver, 2)
        assert not driver.says("The disk is full")
        assert [load(path).length for path in driver.app.storage.library.unfinished.iterdir()] == [saved]
    assert play(driver, 1).length == load(*unfinished(driver)).length


@pytest.mark.parametrize("then", ["waits", "leaves"])
def test_a_save_that_failed_is_tried_again(driver, monkeypatch, then):
    sit(driver, begun("Ana", "Beto", game="carioca", moves=0))
    driver.click("reveal")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", Mock(side_effect=PermissionError))
        driver.click("stock")
    assert unfinished(driver) == []
    driver.wait(2.1) if then == "waits" else driver.app.home()
    assert moves(load(*unfinished(driver))) == ["draw"]


def test_continue_passes_over_a_damaged_file_once_it_has_said_so(driver):
    sit(driver, begun("Ana", "Beto"))
    match = play(driver, 1)
    (bad := driver.app.storage.library.unfinished / "bad.json").write_text("{")
    os.utime(bad, (time.time() + 60,) * 2)
    driver.app.home()
    for key in ("continue", "ok", "continue"):
        driver.click(key)
    assert moves(driver.match) == moves(match)


def test_play_goes_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    with Driver(tmp_path / "file" / "data") as driver:
        sit(driver, begun("Ana", "easy"))
        assert play(driver, 3).length >= 7
        assert driver.says("Nothing can be saved")


def test_two_copies_that_play_one_match_each_keep_their_own(driver):
    sit(driver, begun("Ana", "Beto"))
    length = play(driver, 1).length
    with Driver(driver.app.storage.folder) as other:
        other.click("continue")
        play(other, 3)
    play(driver, 1)
    assert sorted(load(path).length for path in unfinished(driver)) == [length + 1, length + 3]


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
