import pytest

from tools.arena.ladder import main, pairings
from tools.arena.ratings import Score, errors, fit


def test_ratings_are_those_that_explain_the_results():
    # Leads of 100, 200 and 300 win 64.0%, 76.0% and 84.9%.
    scores = [
        Score("normal", "a", 6400, 10_000),
        Score("b", "normal", 7597, 10_000),
        Score("b", "a", 8490, 10_000),
    ]
    assert fit(scores) == pytest.approx({"a": 1400, "normal": 1500, "b": 1700}, abs=1)


def test_a_clean_sweep_gives_a_finite_lead():
    assert 1900 < fit([Score("a", "normal", 10, 10)])["a"] < 2100


def test_the_error_is_that_of_a_binomial_and_grows_along_a_chain():
    error = errors([Score("a", "normal", 200, 400), Score("b", "a", 200, 400)])
    assert error == pytest.approx({"normal": 0, "a": 34, "b": 48}, rel=0.2)


def test_each_plays_the_next_few():
    assert pairings("abcd", 2) == [("b", "a"), ("c", "a"), ("c", "b"), ("d", "b"), ("d", "c")]


def test_a_ladder_can_be_measured_in_parts(tmp_path, capsys):
    flags = ["--games", "4", "--jobs", "1", "--reach", "1", "--results", str(tmp_path / "results")]
    main(["cuarenta", "easy", "normal", *flags])
    capsys.readouterr()
    main(["cuarenta", "nico", "easy", "normal", *flags])
    played, _, *rows = capsys.readouterr().out.splitlines()
    assert played.startswith("easy wins") and "against nico" in played
    assert {row.split()[0]: row.split()[-1] for row in rows} == {"nico": "4", "easy": "8", "normal": "4"}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("nico vale", "joins nico, vale to normal"),
        ("nico brutal", "brutal"),
        (f"--results {__file__}", "not a file of"),
    ],
)
def test_a_ladder_that_cannot_be_rated_says_why(arguments, named, capsys):
    with pytest.raises(SystemExit):
        main(["cuarenta", "--games", "2", "--jobs", "1", *arguments.split(maxsplit=1)])
    assert named in capsys.readouterr().err
