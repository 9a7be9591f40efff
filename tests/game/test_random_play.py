"""What must hold in any game, for any number of players and under any house rules."""

import copy
import json
import pickle
from collections import Counter
from functools import cache
from random import Random

import pytest

from game import IllegalMove, Match, make_bot
from game.bots import LEVELS, conclude
from game.catalog import make_coach
from tests.support.play import TABLES, play_on, random_match, restarted, shuffle_unknown
from tests.support.positions import SPANISH

pytestmark = pytest.mark.parametrize(("game", "players"), TABLES)

MATCHES = {"cuarenta": 30, "carioca": 6}
FRENCH = SPANISH + [rank + suit for rank in ("8", "9", "10") for suit in "CDHS"]


def deck_of(match):
    return Counter(SPANISH if match.game == "cuarenta" else [*FRENCH, "*", "*"] * match.options.packs)


@cache
def matches(game, players):
    rng = Random(f"{game} {players}")
    return [play_on(random_match(game, players, rng), rng) for _ in range(MATCHES[game])]


def moments(game, players, count):
    """Matches cut short at random, and then at every pause between hands and at the end of one."""
    rng, played = Random(count), matches(game, players)
    for match in rng.choices(played, k=count):
        yield match.after(rng.randrange(match.length))
    longest = max(played, key=lambda match: match.length)
    yield from (longest.after(n) for n, (_, move) in enumerate(longest.history) if str(move) == "deal")
    yield longest.after(longest.length)


def decisions(game, players, count):
    return [match for match in moments(game, players, 20 * count) if len(match.moves()) > 1][:count]


def cards_in(position):
    places = [*position["hands"], position["stock"], position.get("table", ""), position.get("discard", "")]
    places += [*position.get("piles", ()), *(meld["cards"] for meld in position.get("melds", ()))]
    return Counter(" ".join(places).split())


def test_every_match_ends_and_has_winners(game, players):
    for match in matches(game, players):
        assert (match.phase, match.turn, match.moves()) == ("over", None, [])
        assert set() < set(match.outcome.winners) <= set(range(players))
        assert match.events()[-1] == match.outcome


def test_no_card_is_lost_or_doubled(game, players):
    for match in matches(game, players):
        # A card that is lost stays lost until the next shuffle, so not every move needs a look.
        deals = [number for number, (_, move) in enumerate(match.history) if str(move) == "deal"]
        for number in {*range(0, match.length, 5), *deals, match.length}:
            assert cards_in(match.after(number).position()) == deck_of(match)


def test_there_is_a_move_and_each_one_listed_is_legal(game, players):
    for match in moments(game, players, 150):
        assert bool(match.moves()) == (match.outcome is None)
        assert len(set(match.moves())) == len(match.moves())
        for move in match.moves():
            trial = copy.copy(match)
            trial.play(f"  {move} ".swapcase().replace(" ", "  "))
            assert trial.history[-1] == (match.turn, move)


def test_a_move_from_another_moment_is_listed_or_refused_without_harm(game, players):
    rng = Random(1)
    texts = sorted({str(move) for match in matches(game, players) for _, move in match.history})
    for match in moments(game, players, 40):
        before, listed = (match.position(), match.dumps()), list(map(str, match.moves()))
        for text in rng.sample(texts, 60):
            trial = copy.copy(match)
            try:
                trial.play(text)
            except IllegalMove:
                assert text not in listed
                assert (trial.length, trial.view(0)) == (match.length, match.view(0))
            else:
                # A listed move may say more: the end of an escalera, or the rest of a run.
                assert text.startswith(("open", "meld")) or any(move.startswith(text) for move in listed)
        assert (match.position(), match.dumps()) == before


def test_a_record_gives_the_same_match(game, players):
    for match in moments(game, players, 8):
        loaded = Match.loads(match.dumps())
        assert (loaded.dumps(), loaded.position()) == (match.dumps(), match.position())
        assert loaded.events(0) == match.events(0)
    assert pickle.loads(pickle.dumps(match)).position() == match.position()


def test_a_position_gives_the_same_views_and_the_same_future(game, players):
    for match in moments(game, players, 60):
        loaded = Match.from_position(json.loads(json.dumps(match.position())), match.seed)
        assert (loaded.position(), loaded.outcome) == (match.position(), match.outcome)
        assert all(loaded.view(seat) == match.view(seat) for seat in range(players))
        start = match.length
        for _, move in play_on(match, Random(start), 30).history[start:]:
            loaded.play(move)
        assert loaded.position() == match.position()
        assert Match.loads(loaded.dumps()).position() == match.position()


def test_the_shuffles_do_not_depend_on_the_play(game, players):
    def second_deal(rng):
        options = {"length": "mesa"} if game == "cuarenta" else {}
        match = Match.new(game, players, options=options, seed=3)
        while match.phase != "between":
            play_on(match, rng, 1)
        ended = match.position()
        match.play("deal")
        return ended, [match.position()[key] for key in ("dealer", "hands", "stock")]

    (one_end, one_deal), (other_end, other_deal) = second_deal(Random(1)), second_deal(Random(2))
    assert one_end != other_end
    assert one_deal == other_deal


def test_unknown_cards_do_not_change_a_view(game, players):
    rng, shuffled = Random(2), 0
    for match in moments(game, players, 100):
        seat = rng.randrange(players)
        twin = shuffle_unknown(match, seat, rng)
        shuffled += twin.position()["hands"] != match.position()["hands"]
        assert cards_in(twin.position()) == deck_of(match)
        assert twin.view(seat) == match.view(seat)
        assert shuffle_unknown(match, None, rng).public_view() == match.public_view()
    assert shuffled > 60


def test_unknown_cards_do_not_change_what_a_seat_sees_happen(game, players):
    """The twin keeps in place the cards that the next moves will show, and then makes those moves."""
    rng, compared = Random(3), 0
    for match in map(restarted, moments(game, players, 120)):
        seat = rng.randrange(players)
        future = play_on(copy.copy(match), rng, 8)
        moves = [str(move) for _, move in future.history]
        held = [str(card) for n in range(future.length + 1) for card in future.moment(n).view(seat).hand]
        twin = shuffle_unknown(match, seat, rng, keep=" ".join(moves + held).split())
        for move in moves:
            match.play(move)
            twin.play(move)
            # A ronda dealt to somebody else, or hands turned up, tell the two apart by right.
            ours, theirs = match.view(seat), twin.view(seat)
            telling = ("scores", "announced", "four") if game == "cuarenta" else ("scores",)
            if any(getattr(theirs, key) != getattr(ours, key) for key in telling):
                break
            assert twin.events(seat) == match.events(seat)
            assert theirs == ours
            compared += 1
    assert compared > 600


def test_the_deal_shows_a_seat_only_its_own_hand(game, players):
    match = Match.new(game, players, seed=5)
    for seat in range(players):
        seen = [card for hand in match.events(seat)[1].hands for card in hand if card]
        assert tuple(seen) == match.view(seat).hand


@pytest.mark.parametrize("level", LEVELS)
def test_unknown_cards_do_not_change_a_bots_move(game, players, level):
    rng, bot = Random(4), make_bot(game, level, seed=9)
    for match in decisions(game, players, 3 if level == "hard" else 25):
        twin = shuffle_unknown(match, match.turn, rng)
        move = bot.choose(match.view(match.turn))
        assert make_bot(game, level, seed=9).choose(twin.view(twin.turn)) == move
        match.play(move)


def test_unknown_cards_do_not_change_a_hint_or_a_verdict(game, players):
    rng = Random(5)
    for match in decisions(game, players, 2):
        views = match.view(match.turn), shuffle_unknown(match, match.turn, rng).view(match.turn)
        hint, twin_hint = (conclude(make_coach(game).advise(view)) for view in views)
        played = rng.choice([move for move in match.moves() if move != hint.move])
        verdict, twin_verdict = (conclude(make_coach(game).review(view, played)) for view in views)
        assert (hint, verdict) == (twin_hint, twin_verdict)
