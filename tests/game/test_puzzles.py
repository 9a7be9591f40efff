"""The provers, held against searches that take no short cut, and the shipped puzzles proved again."""

import copy
import json
from collections import Counter
from contextlib import suppress
from itertools import permutations

import pytest

from game import IllegalMove, Match, cast
from game.cards import read_cards, write_cards
from game.carioca.moves import Add, NewMeld, Open, Swap
from game.carioca.rules import apply
from game.catalog import GAMES
from game.chance import Chance
from game.cuarenta.prover import winning_plays
from game.puzzles import GRADES, Puzzle, best_line, can_pose, state_of
from scenes.system.paths import ASSETS
from tests.support.positions import after, carioca, cuarenta


def shipped(game):
    return [Puzzle.read(each) for each in json.loads((ASSETS / "puzzles" / f"{game}.json").read_bytes())]


@pytest.mark.parametrize("game", GAMES)
def test_there_are_two_hundred_in_five_grades(game):
    puzzles = shipped(game)
    grades = [puzzle.grade for puzzle in puzzles]
    assert grades == sorted(grades)
    assert Counter(grades) == dict.fromkeys(GRADES, 40)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert {each for puzzle in puzzles for each in puzzle.missed_by} <= {each.id for each in cast(game)}


def test_each_of_cuarentas_begins_with_the_only_play_that_wins():
    for puzzle in shipped("cuarenta"):
        match = Match.from_position(puzzle.position)
        assert can_pose(match)
        assert list(map(str, winning_plays(state_of(match)))) == [puzzle.solution[0]]
        after(match, *puzzle.solution)
        assert match.outcome.winners == (0,)


def test_each_of_cariocas_closes_in_one_turn():
    for puzzle in shipped("carioca"):
        match = Match.from_position(puzzle.position)
        assert can_pose(match)
        assert best_line(match, 0).succeeds
        position = after(match, *puzzle.solution)
        assert (position["ending"], position["hands"][0]) == ("closed", "")
        assert {seat for seat, _ in match.history} == {0}


def played(match, move):
    match = copy.copy(match)
    match.play(move)
    return match


def wins_plainly(match):
    if match.phase != "play":
        return match.outcome is not None and match.outcome.winners == (0,)
    outcomes = (wins_plainly(played(match, move)) for move in match.moves())
    return any(outcomes) if match.turn == 0 else all(outcomes)


def test_cuarentas_prover_judges_every_play_as_a_plain_search_does():
    for puzzle in shipped("cuarenta")[:80:4]:
        match = Match.from_position(puzzle.position)
        for tried in (played(match, move) for move in match.moves()):
            line = best_line(tried, 0)
            assert line.succeeds == wins_plainly(tried)
            after(tried, *line.moves)
            assert tried.phase != "play"
            assert line.succeeds == wins_plainly(tried)


def test_the_defender_takes_the_chica_when_it_can():
    match = cuarenta("2C 5C|2D KD", "JS", scores=[30, 38])
    line = best_line(played(match, "2C"), 0)
    assert (line.succeeds, list(map(str, line.moves))) == (False, ["2D x 2C"])


def test_only_a_last_deal_between_two_or_a_turn_after_the_draw_is_posed():
    assert not can_pose(Match.new("cuarenta", seed=1))
    assert not can_pose(cuarenta("2C|3C|4C|5C"))
    assert not can_pose(Match.new("carioca", seed=1))


def every_lay(state):
    """Far more than are legal: melds of any length, in any order."""
    hand = state.hands[0]
    for number in range(len(state.melds)):
        for card in set(hand):
            yield from (kind(card, number, end) for kind in (Add, Swap) for end in (None, "low", "high"))
    if state.options.new_melds:
        yield from {NewMeld(cards) for size in (3, 4, 5) for cards in permutations(hand, size)}


def fewest_kept(state, known):
    key = state.hands[0], state.melds
    if key not in known:
        known[key] = max(0, len(state.hands[0]) - 1)
        for move in every_lay(state) if known[key] else ():
            with suppress(IllegalMove):
                known[key] = min(known[key], fewest_kept(apply(state, move)[0], known))
    return known[key]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"wrap": True, "jokers": "apart", "new_melds": False},
        {"jokers": "any", "joker_swap": True, "new_melds": False},
        {"joker_swap": True, "swapped_joker": "hand", "joker_discard": False},
    ],
)
def test_cariocas_prover_keeps_as_few_cards_as_a_plain_search(options):
    pool, closed = read_cards("* * AH 2H 3H 5H 7H 8H 9H 10H 8C 8S JS KS AS 2S 3S KC"), Counter()
    for seed in range(12):
        hand = write_cards(Chance(seed).shuffled(pool)[:4])
        match = carioca(f"{hand}|4D", "4H * 6H 7H", "9S 10S JS QS", "KC KD KH", options=options)
        fewest, line = fewest_kept(state_of(match), {}), best_line(match, 0)
        assert len(after(match, *line.moves)["hands"][0].split()) == fewest
        assert line.succeeds == (fewest == 0)
        closed[line.succeeds] += 1
    assert len(closed) == 2


@pytest.mark.parametrize(("opening", "closes"), [("any_length", True), ("exact", False)])
def test_where_nothing_may_follow_an_opening_only_a_long_one_closes(opening, closes):
    options = {"same_turn": False, "opening": opening}
    match = carioca("5C 5D 5H 5S 7H 8H 9H 10H JH KC|4D", contract="TE", options=options)
    line = best_line(match, 0)
    assert line.succeeds == closes
    assert isinstance(line.moves[0], Open)
    assert (after(match, *line.moves)["ending"] == "closed") == closes
