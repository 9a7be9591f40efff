"""What the bots believe about the game, held against the game itself."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game import Match, make_bot
from game.bots import conclude
from game.cards import read_card
from game.chance import Chance
from game.cuarenta.bots.board import Board, takes
from game.cuarenta.bots.outlook import Outlook
from game.cuarenta.bots.ranks import copies, mask, rank_of, ranks_in, tally
from game.cuarenta.bots.reading import Census, Walk, history
from game.cuarenta.bots.search import WIN, Search
from game.cuarenta.captures import RANKS
from game.cuarenta.moves import read_move
from game.cuarenta.options import Options
from tests.support.play import play_on, random_match, random_move
from tests.support.positions import cuarenta

STOCK = "AC 2C 3C 4C 6C 7C JC QC KC AD 2D 3D 4D 6D 7D JD QD KD 5C 5D"


def true_board(match, seat):
    position = match.position()
    rondas = tuple(1 << RANKS.index(rank) if rank else 0 for rank in position["rondas"])
    claims = Counter(seat % 2 for seat in position["claims"])
    return replace(Board.of(match.view(seat)), rondas=rondas, claims=(claims[0], claims[1]))


def test_the_board_follows_the_rules():
    rng, awards = Random(4), Counter()
    for players in (2, 4) * 20:
        match = random_match("cuarenta", players, rng)
        while (seat := match.turn) is not None:
            view = match.view(seat)
            if view.phase == "between":
                match.play("deal")
                continue
            board = true_board(match, seat)
            assert {(rank_of(play.card), mask(play.taken)) for play in match.moves()} == {
                (rank, taken)
                for rank in ranks_in(tally(view.hand))
                for taken in takes(board.table, rank, view.options.sums)
            }
            move = read_move(random_move(match, rng))
            played, *events = match.play(move)
            foreseen = board.after_play(view, move)
            assert foreseen.finished == (board.left == 1 or match.phase != "play")
            if not foreseen.finished:
                assert foreseen == true_board(match, match.turn)
                awards.update(event.kind for event in events)
                awards.update(overlooked=len(played.overlooked), claim=foreseen.claims != board.claims)
                awards.update(row=max(foreseen.rows) > 1)
    assert set(+awards) == {"caida", "limpia", "caida_en_ronda", "claim", "overlooked", "row"}


@pytest.mark.parametrize("players", [2, 4])
def test_the_history_gives_the_boards_that_the_deal_was_played_on(players):
    match, boards = Match.new("cuarenta", players, options={"four_caidas": True}, seed=1), []
    for _ in range(30):
        view = match.view(match.turn)
        if sum(view.hand_sizes) == 5 * players:
            boards = []
        assert [replace(seen.board, piles=()) for seen in history(view)] == boards
        boards.insert(0, replace(Board.of(view), piles=()))
        play_on(match, Random(match.length), 1)


def test_a_history_that_cannot_be_true_is_not_read():
    match = cuarenta("5H 7S|2S QH", "3H", plays=[{"seat": 1, "card": "4H", "base": "KH"}] * 6)
    assert history(match.view(0)) == []
    match.play(make_bot("cuarenta", "hard").choose(match.view(0)))


readers = pytest.mark.parametrize("reader", [Census, Walk])


def hands_of(reader, match, seat):
    worlds = conclude(reader(match.view(match.turn), Chance(1)).worlds(600))
    return [world.hands[seat] for world in worlds]


@readers
def test_a_caida_that_was_not_made_tells_what_a_hand_lacks(reader):
    match = cuarenta("5H 7S JH QH KH|2S 3S 4S 6S KS", stock=STOCK)
    five = rank_of(read_card("5H"))
    assert fmean(copies(hand, five) > 0 for hand in hands_of(reader, match, 1)) > 0.25
    match.play("5H")
    match.play("KS")
    assert fmean(copies(hand, five) > 0 for hand in hands_of(reader, match, 1)) < 0.05


@pytest.mark.parametrize("announced", [True, False])
@readers
def test_a_hand_holds_a_ronda_if_and_only_if_it_announced_one(reader, announced):
    match = Match.from_position(Match.new("cuarenta", seed=1).position() | {"announced": [announced] * 2})
    hands = hands_of(reader, match, 1 - match.turn)
    rondas = [[rank for rank in ranks_in(hand) if copies(hand, rank) >= 3] for hand in hands]
    assert len(hands) == 600
    assert all(bool(ronda) == announced for ronda in rondas)
    assert not announced or len({ronda[0] for ronda in rondas}) > 4


def test_the_census_and_the_walk_agree():
    match = play_on(Match.new("cuarenta", seed=4), Random(1), 14)
    census, walk = (hands_of(reader, match, 1 - match.turn) for reader in (Census, Walk))
    for rank in range(10):
        means = [fmean(copies(hand, rank) for hand in hands) for hands in (census, walk)]
        assert means[0] == pytest.approx(means[1], abs=0.15)


def prepared(zapatero_counts=False, **options):
    outlook = Outlook(Options().changed(options), 2, zapatero_counts)
    conclude(outlook.prepare())
    return outlook


def test_the_outlook_foretells_games_between_seasoned_players():
    outlook, bot, forecasts = prepared(), make_bot("cuarenta", "ines"), []
    for seed in range(60):
        match, values = Match.new("cuarenta", seed=seed), []
        while match.outcome is None:
            view = match.view(match.turn)
            if sum(view.hand_sizes) == 10:
                values.append(outlook.value_for(match.view(0)))
            match.play(bot.choose(view))
        forecasts += [(abs(value), (value > 0) == (0 in match.outcome.winners)) for value in values]
    # Sixty games tell a rate to within a tenth or so.
    close, clear = (
        [won for value, won in forecasts if low <= value < high] for low, high in ((0, 0.4), (0.7, 1))
    )
    assert fmean(close) == pytest.approx(0.6, abs=0.12)
    assert fmean(clear) == pytest.approx(0.93, abs=0.1)


def test_the_outlook_values_the_options_in_force():
    classic = prepared()
    assert classic.value((38, 20), (24, 14), 0) == 1 > prepared(count_limit=38).value((38, 20), (24, 14), 0)
    assert classic.value((20, 20), (20, 20), 0) > prepared(tie_at_20=2).value((20, 20), (20, 20), 0)
    assert prepared(zapatero_counts=True).value((8, 36), (10, 28), 0) == -2


@pytest.mark.parametrize("options", [{"count_limit": 30}, {"short_count": "tie"}])
def test_a_count_that_pays_nothing_leaves_a_lead_what_it_was(options):
    outlook = prepared(**options)
    assert outlook.value((36, 10), (19, 17), 0) > 0.8
    assert outlook.value((10, 36), (17, 19), 0) < -0.8


def test_the_outlook_pays_the_falla():
    assert prepared(count_limit=30, falla=True).value((34, 30), (38, 0), 0) == pytest.approx(
        prepared(count_limit=30, falla=True).value((36, 30), (36, 2), 0)
    )


def best_defence(match, seat):
    """1 if the seat wins by force with the last card at the latest, -1 if it loses."""
    if match.outcome:
        return 1 if seat in match.outcome.winners else -1
    results = []
    for move in match.moves():
        trial = match.after(match.length)
        trial.play(move)
        results.append(best_defence(trial, seat))
    return (max if match.turn == seat else min)(results)


def test_the_last_deal_is_solved_as_the_rules_play_it():
    rng, decisive = Random(1), 0
    for _ in range(30):
        match = play_on(Match.new("cuarenta", seed=rng.randrange(10**6)), rng, 34)
        if match.outcome:
            continue
        match = Match.from_position(match.position() | {"scores": [38, 38]})  # Any count ends the game.
        view, results = match.view(match.turn), set()
        search = Search(view)
        conclude(search.outlook.prepare())
        for move in match.moves():
            trial = match.after(0)
            trial.play(move)
            results.add(result := best_defence(trial, view.seat))
            assert conclude(search.solve(move)) == result * WIN
        decisive += len(results) > 1
    assert decisive > 5
