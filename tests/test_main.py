"""The command line."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import main
from game import Match, __version__
from scenes.app.loop import App
from scenes.system import language

MAIN = Path(main.__file__)


def run(*arguments, **environment):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SDL", "WAYLAND"))}
    command = [sys.executable, str(MAIN), *arguments]
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True, timeout=120)


@pytest.fixture
def started(monkeypatch, tmp_path):
    """Starts the program, and gives it back in place of running its loop."""
    apps = []
    monkeypatch.setattr(App, "run", lambda app: apps.append(app))

    def start(*arguments):
        assert main.main([*arguments, "--data-dir", str(tmp_path / "data")]) == 0
        return apps[-1]

    yield start
    for app in apps:
        app.close()
    language.speak("en")


def test_game_goes_straight_to_the_table(started):
    app = started(
        *["--game", "carioca", "--seats", "human,human,hard", "--preset", "chile", "--seed", "7"],
        "--size=1024x768",
        "--lang=es",
    )
    assert app.storage.table.match.position() == Match.new("carioca", 3, "chile", seed=7).position()
    assert [seat.level for seat in app.storage.table.match.seats] == ["human", "human", "hard"]
    assert (app.window.surface.size, language.spoken()) == ((1024, 768), "es")


def test_a_file_is_opened(started):
    sample = MAIN.parent / "tests" / "samples" / "carioca-chile-unfinished.json"
    assert started(str(sample)).storage.table.match.position() == Match.loads(sample.read_bytes()).position()


def test_a_missing_file_gets_a_message(started):
    assert "It does not exist" in started("nowhere.json", "--lang", "en").scene.message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game poker", "poker"),
        ("--game cuarenta --seats human,easy,easy", "3 players"),
        ("--game cuarenta --seats human,genius", "genius"),
        ("--game cuarenta --preset chile", "quito"),
        ("--game cuarenta --seed x", "--seed"),
        ("--game cuarenta a.json", "not both"),
        ("--seed 3", "needs --game"),
        ("--size 10x10", "960x600"),
        ("--size big", "1280x720"),
        ("--lang fr", "fr"),
        ("--wrong", "--wrong"),
    ],
)
def test_a_wrong_argument_gets_one_line_and_exit_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stopped:
        main.main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert (stopped.value.code, cause in line) == (2, True)


def test_version():
    assert run("--version").stdout == f"Sobremesa {__version__}\n"


def test_the_self_test_plays_both_games_and_touches_no_data(tmp_path):
    done = run("--self-test", "--data-dir", str(tmp_path / "data"), XDG_DATA_HOME=str(tmp_path), DISPLAY="")
    assert (done.returncode, done.stderr) == (0, "")
    assert "cuarenta" in done.stdout and "carioca" in done.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so(tmp_path):
    done = run("--lang", "en", "--data-dir", str(tmp_path), DISPLAY="", XDG_RUNTIME_DIR=str(tmp_path))
    assert (done.returncode, done.stderr) == (1, "Sobremesa cannot open a window: no display was found.\n")


def test_plain_pygame_is_named(tmp_path):
    (tmp_path / "pygame.py").touch()
    done = run(PYTHONPATH=str(tmp_path))
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "pygame-ce" in line) == (1, True)


@pytest.mark.parametrize(
    ("argument", "code", "words"),
    [("--help", 0, "--data-dir"), ("--version", 0, __version__), ("--no", 2, "--no")],
)
def test_with_no_console_the_answer_comes_in_a_box(monkeypatch, argument, code, words):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, kind: boxes.append(message))
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as stopped:
        main.main([argument])
    assert (stopped.value.code, words in boxes[0]) == (code, True)


def test_the_x11_class_is_set_before_pygame_is_imported(tmp_path):
    (tmp_path / "pygame.py").write_text("import os; print(os.environ['SDL_VIDEO_X11_WMCLASS'])")
    assert run(PYTHONPATH=str(tmp_path)).stdout == "Sobremesa\n"


def test_an_old_python_is_named(monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    assert main.main([]) == 1
    assert "3.11" in capsys.readouterr().err
