import pytest

from tools.arena import Contest, Pace, Result, main, measure


@pytest.mark.parametrize("players", [2, 4])
def test_each_deal_is_played_from_both_sides_so_equal_levels_draw(players):
    assert measure(Contest("cuarenta", ("easy", "easy"), players), games=6).win_rate == 0.5


def test_one_against_a_table_sits_in_every_seat():
    assert measure(Contest("carioca", ("easy", "easy"), players=3), games=3).win_rate == pytest.approx(1 / 3)


def test_the_result_does_not_depend_on_the_number_of_processes():
    contest = Contest("cuarenta", ("normal", "easy"), seed=5)
    assert measure(contest, games=8, jobs=2).win_rate == measure(contest, games=8).win_rate


@pytest.mark.parametrize(("rate", "games", "interval"), [(0.5, 100, (0.404, 0.596)), (1, 10, (0.722, 1))])
def test_the_interval(rate, games, interval):
    result = Result(Contest("carioca", ("hard", "easy")), games, rate, ())
    assert result.interval == pytest.approx(interval, abs=0.001)


def test_pace_is_in_milliseconds():
    assert Pace.of([0.001] * 197 + [0.201] * 3) == pytest.approx((4, 201))


def test_the_report_names_both_levels(capsys):
    assert main(["cuarenta", "normal", "easy", "--games", "2", "--jobs", "1"]) == 0
    wins, first, second = capsys.readouterr().out.splitlines()
    assert wins.startswith("normal wins") and "of 2 games against easy" in wins
    assert first.startswith("normal: CPU time") and second.startswith("easy: CPU time")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("chess easy easy", "chess"),
        ("carioca easy brutal", "brutal"),
        ("carioca easy", "rival"),
        ("carioca easy easy --games 0", "--games"),
        ("carioca easy easy --jobs many", "--jobs"),
        ("cuarenta easy easy --players 3", "3 players"),
        ("carioca easy easy --preset quito", "preset"),
    ],
)
def test_a_wrong_argument_gets_one_line(arguments, named, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and named in line
