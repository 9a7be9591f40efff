"""The frame of the benchmarks. Nothing here is timed."""

import importlib

import pytest

from tools.bench import Figure, percentile, solver
from tools.bench.__main__ import NAMES, main


@pytest.mark.parametrize("name", NAMES)
def test_every_benchmark_says_what_it_measures(name):
    module = importlib.import_module(f"tools.bench.{name}")
    assert module.__doc__
    assert callable(module.measure)


@pytest.mark.parametrize(
    ("target", "status"),
    [({}, 0), ({"at_most": 5}, 0), ({"at_most": 4}, 1), ({"at_least": 5}, 0), ({"at_least": 6}, 1)],
)
def test_a_missed_target_is_marked_and_fails_the_run(target, status, monkeypatch, capsys):
    monkeypatch.setattr(
        solver, "measure", lambda: [Figure("first", 5, "ms", **target), Figure("last", 1, "ms")]
    )
    assert main(["solver"]) == status
    assert capsys.readouterr().out.count("MISSED") == status


def test_an_unknown_name_gets_the_list(capsys):
    with pytest.raises(SystemExit):
        main(["speed"])
    assert "solver" in capsys.readouterr().err


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]
