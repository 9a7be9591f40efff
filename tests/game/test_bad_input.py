"""Whatever comes in as a record, a position or a move: only ValueError escapes, or it round-trips."""

import copy
import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import IllegalMove, Match, make_bot
from tests.support.play import TABLES, play_on, random_match, restarted
from tests.support.positions import carioca, cuarenta

CARDS = ["AS", "2s", "3D", "4D", "5H", "7H", "9C", "10C", "JH", "qh", "KD", "*"]
VERBS = ["deal", "draw", "take", "open", "meld", "add", "swap", "discard"]
WORDS = [*CARDS, *VERBS, "x", "/", "low", "HIGH", "0", "1", "-1", "99", "²", "1H", "play", "between", "over"]

letters = st.characters(exclude_categories=["Cs"])  # As by default, which takes seconds to work out.
phrases = st.lists(st.sampled_from(WORDS) | st.text(letters, max_size=2), max_size=6).map(" ".join)
plain = st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | phrases
anything = plain | st.lists(plain, max_size=5) | st.dictionaries(phrases, plain, max_size=2)


@cache
def moments():
    """Matches at every table: early, later and over, with a past and begun from a position."""
    rng, found = Random(1), []
    for game, players in TABLES:
        match = random_match(game, players, rng)
        found.append(copy.copy(play_on(match, rng, 12)))
        found += [play_on(restarted(play_on(match, rng, moves)), rng, 3) for moves in (25, 60, 10**5)]
    return found


matches = st.deferred(lambda: st.sampled_from(range(len(moments()))).map(lambda n: copy.copy(moments()[n])))


def spoil(data, whole):
    """Somewhere within it, a value is changed, dropped or given a neighbour's."""
    key = data.draw(st.sampled_from(list(whole) if isinstance(whole, dict) else range(len(whole))))
    part = whole[key]
    if part and isinstance(part, dict | list) and data.draw(st.integers(0, 3)):
        spoil(data, part)
    elif data.draw(st.integers(0, 4)) == 4:
        del whole[key]
    else:
        neighbours = copy.deepcopy(list(whole.values() if isinstance(whole, dict) else whole))
        whole[key] = data.draw(st.integers(0, 4) | st.sampled_from(neighbours) | anything)
    return whole


def assert_refused_or_sound(make):
    """A sound match comes back from its record and from its position, and can be played on."""
    try:
        match = make()
    except ValueError:
        return
    for moves in (0, 20):
        position = json.loads(json.dumps(play_on(match, Random(0), moves).position()))
        assert Match.from_position(position).position() == position
    loaded = Match.loads(match.dumps().encode())
    assert (loaded.dumps(), loaded.position()) == (match.dumps(), match.position())


@settings(max_examples=400)
@given(matches, st.data())
def test_a_spoilt_position(match, data):
    position = spoil(data, match.position())
    assert_refused_or_sound(lambda: Match.from_position(position))


@settings(max_examples=300)
@given(matches, st.data())
def test_a_spoilt_record(match, data):
    text = json.dumps(spoil(data, json.loads(match.dumps())))
    assert_refused_or_sound(lambda: Match.loads(text))


@settings(max_examples=300)
@given(
    matches, st.sampled_from(["utf-8", "utf-16"]), st.integers(0), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_record_with_some_bytes_overwritten(match, encoding, place, lost, noise):
    whole = match.dumps().encode(encoding)
    place %= len(whole)
    assert_refused_or_sound(lambda: Match.loads(whole[:place] + noise + whole[place + lost :]))


@settings(max_examples=500)
@given(matches, st.data())
def test_a_spoilt_move(match, data):
    words = str(data.draw(st.sampled_from(match.moves() or ["deal"]))).split()
    place = data.draw(st.integers(0, len(words)))
    words[place : place + data.draw(st.integers(0, 2))] = [data.draw(st.sampled_from(WORDS) | phrases)]
    before = copy.copy(match)
    try:
        match.play(data.draw(st.sampled_from([" ".join(words), data.draw(anything)])))
    except IllegalMove as refusal:
        assert refusal.code.isidentifier()
        assert (match.dumps(), match.position()) == (before.dumps(), before.position())
    else:
        before.play(str(match.history[-1][1]))
        assert (before.history, before.position()) == (match.history, match.position())


@given(st.sampled_from(["game", "players", "preset", "options", "seed"]), anything)
def test_a_spoilt_argument_of_a_new_match(name, value):
    arguments = {"game": "carioca", "seed": 1, name: 1 if value is None else value}
    assert_refused_or_sound(lambda: Match.new(**arguments))


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: cuarenta("5S|5S"), "one 5S too many"),
        (lambda: cuarenta("8S|5S"), "deck has no 8S"),
        (lambda: cuarenta("5S|1S"), "not a card"),
        (lambda: cuarenta("5S|KH", stock="AC 2C 3C"), "cannot be dealt out"),
        (lambda: cuarenta("5S|KH", "2C 2D"), "a rank lies on it twice"),
        (lambda: cuarenta("5S|KH", "2C", last="3C"), "not on the table"),
        (lambda: cuarenta("5S|KH 2C"), "cannot be played out in turn"),
        (lambda: cuarenta("5S|KH|2C"), "not for 3 players"),
        (lambda: cuarenta("5S|KH", scores=[40, 0]), "has been won"),
        (lambda: cuarenta("5S|KH", turn=2), "turn: must be from 0 to 1"),
        (lambda: carioca("5S 5S|5S"), "one 5S too many"),
        (lambda: carioca("* * *|* *"), r"one \* too many"),
        (lambda: carioca("5S|KH", "3C 4C 6C 7C"), "in sequence"),
        (lambda: carioca("5S|KH", "3C * * 3D"), "one joker"),
        (lambda: carioca("5S|"), "would have ended the round"),
        (lambda: carioca("5S|KH", sheet=[[0, 5]]), "more rounds than were played"),
        (lambda: carioca("5S|KH", round=3), "round: must be from 1 to 2"),
        (lambda: carioca("5S|KH", round=2, phase="between"), "no round is left"),
        (lambda: Match.new("cuarenta", options={"wrap": True}), "unknown option 'wrap'"),
        (lambda: Match.new("carioca", options={"wrap": 1}), "wrap must be one of False, True"),
        (lambda: Match.new("carioca", options={"contracts": ["TT", "TT"]}), "different contracts"),
        (lambda: Match.new("carioca").view(-1), "no seat -1"),
        (lambda: make_bot("carioca", "expert"), "not one of easy, normal, hard"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(make, complaint):
    with pytest.raises(ValueError, match=complaint):
        make()
