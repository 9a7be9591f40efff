"""Going over a seat's decisions."""

import random
from dataclasses import replace

import pytest

from game import Match, make_bot
from game import review as reviewing
from game.bots import Advice, Verdict, conclude
from game.cards import read_cards
from game.catalog import GAMES, make_coach
from game.cuarenta.moves import read_move
from game.record import Seat
from game.review import Mistake, beginnings, chances, items, retrials, review, standings
from tests.support.finished import Contrary, blundered, finished, played
from tests.support.play import restarted, shuffle_unknown
from tests.support.positions import carioca, cuarenta
from tools.examples import played_on


def reviewed(match, seat=0, coach=None):
    return conclude(review(match, seat, coach or make_coach(match.game)))


@pytest.mark.parametrize(("game", "better"), [("cuarenta", "5S x 5D"), ("carioca", "add 9S 0")])
def test_a_planted_blunder_is_found(game, better):
    match = blundered(game)
    (mistake,) = reviewed(match).mistakes
    assert (mistake.step, mistake.played) == (0, match.history[0][1])
    assert str(mistake.verdict.advice.move) == better


@pytest.mark.parametrize(
    "match",
    [played(cuarenta("KH | KC"), "KH", "KC x KH"), played(carioca("4S | 2C", "9C 9D 9H"), "discard 4S")],
)
def test_a_forced_line_has_no_decisions(match):
    assert reviewed(match) == (0, [])


def test_overlooking_a_run_is_a_decision_even_with_one_card():
    match = played(cuarenta("5S | KC", "5D 6D", options={"runs": "by_hand"}), "5S x 5D")
    assert len(reviewed(match, coach=Contrary("cuarenta")).mistakes) == 1


@pytest.mark.parametrize("game", GAMES)
def test_cards_that_the_player_could_not_know_change_no_verdict(game):
    whole, rng = finished(game), random.Random(1)
    own = [(step, move) for step, (seat, move) in enumerate(whole.history[:16]) if seat == 0]
    flagged = 0
    for step, _ in own[:4]:
        match = restarted(whole.after(step))
        twin, move = shuffle_unknown(match, 0, rng), rng.choice(match.moves())
        assert twin.position() != match.position()
        coach = make_coach(game)
        judge = coach.review

        def flagging_all(view, move, judge=judge):
            verdict = yield from judge(view, move)
            return type(verdict)(verdict.advice, verdict.cost, -1)

        coach.review = flagging_all
        report = reviewed(played(match, move), coach=coach)
        assert report == reviewed(played(twin, move), coach=coach)
        flagged += len(report.mistakes)
    assert flagged


@pytest.mark.parametrize("game", GAMES)
def test_only_costs_above_the_noise_are_flagged_and_the_costliest_come_first(game):
    match, coach = finished(game), Contrary(game, noise=3)
    report = reviewed(match, 1, coach)
    assert {view.seat for view in coach.seen} == {1}
    assert report.decisions == len(coach.seen) > len(report.mistakes)
    costs = sorted((len(view.hand) for view in coach.seen if len(view.hand) > 3), reverse=True)
    assert [mistake.verdict.cost for mistake in report.mistakes] == costs != []
    for step, view, move, _ in report.mistakes:
        assert (view, (1, move)) == (match.after(step).view(1), match.history[step])


def test_progress_rises_to_the_whole():
    shares = []
    conclude(review(finished("cuarenta"), 0, Contrary("cuarenta"), shares.append))
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] == 1


def test_mistakes_are_reported_as_they_are_found():
    match, reports = finished("cuarenta"), []
    thinking = review(match, 0, Contrary("cuarenta", noise=3), found=reports.append)
    while not reports:
        next(thinking)
    assert len(reports) == 1
    whole = conclude(thinking)
    assert reports[0].decisions < whole.decisions
    assert [len(report.mistakes) for report in reports] == list(range(1, len(whole.mistakes) + 1))
    assert reports[-1].mistakes == whole.mistakes


def judged(game):
    """Each view with its move, in the order of the review."""
    match, coach = finished(game), Contrary(game)
    played_in = {
        match.moment(step).view(0): move for step, (seat, move) in enumerate(match.history) if seat == 0
    }
    reviewed(match, 0, coach)
    return [(view, played_in[view]) for view in coach.seen]


def test_the_most_suspect_moves_are_judged_first():
    suspicions = [conclude(make_coach("cuarenta").suspicion(*each)) for each in judged("cuarenta")]
    assert suspicions == sorted(suspicions, reverse=True) and suspicions[0] > 0


def test_with_no_suspects_the_moves_that_normal_would_not_have_made_are_judged_first():
    agrees = [make_bot("carioca").choose(view) == move for view, move in judged("carioca")]
    assert agrees == sorted(agrees) and set(agrees) == {False, True}


def test_a_caida_passed_up_is_suspected_and_less_so_in_a_lost_chica():
    def suspicion(move, **position):
        view = cuarenta("5S KH | 2C 3C", "5D QD", last="5D", **position).view(0)
        return conclude(make_coach("cuarenta").suspicion(view, read_move(move)))

    assert suspicion("KH") > suspicion("KH", scores=[0, 36]) >= suspicion("5S x 5D") == 0


def test_a_player_is_not_blamed_for_the_moves_of_whoever_took_over():
    whole = finished("cuarenta")
    match, ana = whole.after(20), whole.seats[0]
    match.change_seat(0, Seat("", "easy"))
    played(match, *(move for _, move in whole.history[20:]))
    report = conclude(review(match, 0, Contrary("cuarenta"), player=ana))
    assert report == reviewed(whole.after(20), coach=Contrary("cuarenta")) != (0, [])


def test_missing_one_move_again_in_one_round_is_one_item():
    match = finished("carioca")
    second = beginnings(match)[1]

    def mistake(step, better, cost):
        return Mistake(step, match.moment(1).view(0), None, Verdict(Advice(better, None), cost, 0))

    a, b, c, other, later = mistakes = [
        mistake(1, "discard AS", 5),
        mistake(5, "discard AS", 9),
        mistake(9, "discard AS", 7),
        mistake(7, "take", 8),
        mistake(second, "discard AS", 1),
    ]
    assert items(match, mistakes) == [(b, (a, c)), (other, ()), (later, ())]


@pytest.mark.parametrize("better", ["take", "draw"])
def test_wrong_choices_of_pile_are_one_item_only_over_the_same_card(better):
    match = finished("carioca")
    start = match.moment(0).view(match.moment(0).turn)

    def mistake(step, top):
        view = replace(start, discard=read_cards(top))
        return Mistake(step, view, None, Verdict(Advice(better, None), 10 - step, 0))

    five, king, five_again = mistakes = [mistake(0, "5H"), mistake(4, "KS 5H"), mistake(8, "5H KS")]
    assert items(match, mistakes) == [(five, (five_again,)), (king, ())]


def test_the_chance_of_winning_runs_from_about_even_to_the_result():
    match = finished("cuarenta")
    series = conclude(chances(match, 0, make_coach("cuarenta")))
    assert len(series) == match.length + 1
    assert 0.3 < series[0] < 0.7
    assert series[-1] == (0 in match.outcome.winners)
    rivals = conclude(chances(match, 1, make_coach("cuarenta")))
    assert rivals == pytest.approx([1 - chance for chance in series], abs=0.001)
    assert conclude(chances(finished("carioca"), 0, make_coach("carioca"))) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_strongest_character_makes_more_of_the_same_cards(game):
    match, so_far = blundered(game), []
    record = match.dumps()
    outcomes = conclude(retrials(match, 0, 2, so_far.append))
    assert 0 not in match.outcome.winners
    assert [outcome.winners for outcome in outcomes] == [(0,), (0,)]
    assert (so_far, match.dumps()) == ([outcomes[:1], outcomes], record)


def test_a_retrial_seats_the_same_rivals_and_stops_where_the_match_was_ended(monkeypatch):
    match, names = finished("carioca", "Ana", "Beto", "easy"), []
    match = match.after(beginnings(match)[1] - 1)
    match.change_seat(2, Seat("", "easy", "vale"))
    match.end()
    make_bot = reviewing.make_bot
    monkeypatch.setattr(
        reviewing, "make_bot", lambda game, name, seed: names.append(name) or make_bot(game, "easy")
    )
    assert conclude(retrials(match, 0, 1))[0].scores.count(0) == 1
    assert names == ["ramon", "normal", "vale"]


def test_beginnings_and_standings_follow_the_rounds():
    match = finished("carioca")
    start, second = beginnings(match)
    assert [match.after(step).phase for step in (start, second - 1, second)] == ["draw", "between", "draw"]
    first_round = match.public_view().sheet[0]
    assert standings(match) == {0: (0, 0), second - 1: first_round, match.length: match.outcome.scores}


def test_retrials_of_carioca_are_not_one_match_over_and_over():
    match = played_on(Match.new("carioca", 2, options={"contracts": ["TE", "EE"]}, seed=2))
    assert len(set(conclude(retrials(match, 0, times=4)))) > 1
