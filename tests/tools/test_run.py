"""The task runner, with a stand-in for the programs that it starts."""

import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from tools import run


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What was started. A command that names `broken` fails."""
    started = []

    def call(command, cwd=None):
        started.append(" ".join(map(str, command[1:])))
        return 3 if "broken" in started[-1] else 0

    monkeypatch.setattr(run.subprocess, "call", call)
    monkeypatch.setattr(run, "has_venv", lambda: True)
    monkeypatch.setattr(run, "INSTALLED", tmp_path / "installed.txt")
    return started


def installs(commands):
    return [command for command in commands if "pip install" in command]


def test_playing_installs_only_what_the_game_needs_and_only_once(commands):
    assert run.main(["play"]) == run.main(["play", "--lang", "es"]) == 0
    (install,) = installs(commands)
    assert "pygame-ce==" in install
    assert "pyinstaller" not in install
    assert commands[-1].endswith("main.py --lang es")


def test_a_task_that_needs_more_installs_it_and_one_that_needs_less_does_not(commands):
    for task in ("play", "test", "play", "build"):
        run.main([task])
    assert ["pytest==" in install for install in installs(commands)] == [False, True]


def test_the_tests_use_every_core_unless_told_otherwise(commands):
    run.main(["test", "-n", "0"])
    assert commands[-1].startswith("-m pytest -n auto") and commands[-1].endswith("-n 0")


def test_an_install_that_failed_is_tried_again(commands):
    for _ in range(2):
        with pytest.raises(SystemExit, match="could not be installed"):
            run.prepare(["broken==1"])
    assert len(installs(commands)) == 2


def test_every_linter_runs_even_when_one_fails(commands):
    assert run.main(["lint", "broken"]) == 3
    assert "importlinter" in commands[-1]


def test_an_unknown_task_gets_the_usage(commands, capsys):
    assert (run.main(["dance"]), commands) == (2, [])
    assert "tools/run.py play" in capsys.readouterr().err


def test_the_package_asks_for_what_is_pinned_to_play():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    pinned = dict(line.split("==") for line in run.requirements(1))
    assert pinned.keys() == wanted.keys()
    assert [name for name, version in pinned.items() if version not in wanted[name]] == []


@pytest.mark.parametrize("paragraphs", [1, 2, 3])
def test_whatever_a_pinned_package_needs_is_pinned_too(paragraphs):
    def names(lines):
        here = (
            each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate({"extra": ""})
        )
        return {each.name.lower().replace("_", "-") for each in here}

    pinned = names(run.requirements(paragraphs))
    assert names(line for name in pinned for line in metadata.requires(name) or ()) <= pinned
