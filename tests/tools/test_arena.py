import pytest

from game import Match
from tools.arena.__main__ import main
from tools.arena.contest import Contest, Margin, Pace, Result, measure
from tools.arena.referee import count_traits, report_traits


@pytest.mark.parametrize("players", [2, 4])
def test_each_deal_is_played_from_both_sides_so_equal_levels_draw(players):
    result = measure(Contest("cuarenta", ("easy", "easy"), players), games=6)
    assert (result.win_rate, result.margin) == (0.5, (0, 0))


@pytest.mark.parametrize(("game", "options"), [("cuarenta", {}), ("carioca", {"contracts": ["TT", "TE"]})])
def test_the_margin_is_the_better_bots(game, options):
    assert measure(Contest(game, ("normal", "nico"), options=options), games=8).margin.mean > 0


def test_games_on_the_same_deals_are_one_sample_of_the_margin():
    assert Margin.of([30, -28, -20, 26], sides=2) == pytest.approx((2, 1.96))


def test_a_trait_is_counted_out_of_its_occasions():
    match = Match.new("cuarenta", seed=7)
    for move in "7H", "5H", "7D x 7H":
        match.play(move)
    traits = {"takes": lambda view, play: bool(play.taken), "never": lambda view, play: None}
    assert list(report_traits(count_traits(match, [0], traits), traits)) == ["takes: 50.0% (1 of 2)"]


def test_characters_play_under_house_rules_and_their_games_can_be_read(tmp_path, capsys):
    arguments = "cuarenta rosa easy --games 2 --jobs 1 --report --option ronda=2 --option runs=by_hand"
    assert main([*arguments.split(), "--records", str(tmp_path / "games")]) == 0
    assert "rosa, moves that look foolish\n  passes a" in capsys.readouterr().out
    first, second = (Match.loads(path.read_bytes()) for path in sorted((tmp_path / "games").iterdir()))
    assert (first.options.ronda, first.options.runs) == (2, "by_hand")
    assert first.seats[0].character == second.seats[1].character == "rosa"


def test_one_against_a_table_sits_in_every_seat():
    assert measure(Contest("carioca", ("easy", "easy"), players=3), games=3).win_rate == pytest.approx(1 / 3)


def test_the_result_does_not_depend_on_the_number_of_processes():
    contest = Contest("cuarenta", ("normal", "easy"), seed=5)
    assert measure(contest, games=8, jobs=2).win_rate == measure(contest, games=8).win_rate


@pytest.mark.parametrize(("rate", "games", "interval"), [(0.5, 100, (0.404, 0.596)), (1, 10, (0.722, 1))])
def test_the_interval(rate, games, interval):
    result = Result(Contest("carioca", ("hard", "easy")), games, rate, (), Margin(0, 0), ())
    assert result.interval == pytest.approx(interval, abs=0.001)


def test_pace_is_in_milliseconds():
    assert Pace.of([0.001] * 197 + [0.201] * 3) == pytest.approx((4, 201))


def test_the_report_names_both_levels(capsys):
    assert main(["cuarenta", "normal", "easy", "--games", "2", "--jobs", "1"]) == 0
    wins, margin, first, second = capsys.readouterr().out.splitlines()
    assert wins.startswith("normal wins") and "of 2 games against easy" in wins
    assert margin.startswith("normal: margin")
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
        ("cuarenta easy easy --option ronda", "NAME=VALUE"),
        ("cuarenta easy easy --option ronda=3", "option ronda"),
        ("carioca easy easy --preset quito", "preset"),
    ],
)
def test_a_wrong_argument_gets_one_line(arguments, named, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and named in line
