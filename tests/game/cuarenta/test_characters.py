"""The twelve characters: their habits, their limits, and that none of them peeks."""

from itertools import islice, pairwise
from random import Random

import pytest

from game import Match, cast, make_bot
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.habits import HABITS, keeps_aces, shown, shunned
from game.cuarenta.bots.people import Attention, Casual
from game.cuarenta.view import wins_by
from tests.support.play import play_on, shuffle_unknown
from tests.support.positions import cuarenta

CAST = cast("cuarenta")
STOCK = "AC 2C 3C 4C 6C 7C JC QC KC AD"
characters = pytest.mark.parametrize("character", CAST, ids=lambda character: character.id)


def decisions(rng):
    while True:
        match = Match.new(
            "cuarenta", rng.choice((2, 4)), rng.choice(("classic", "torneo")), seed=rng.randrange(99)
        )
        play_on(match, rng, rng.randrange(60))
        if match.phase == "play" and len(choices(match.view(match.turn))) > 1:
            yield match


def test_each_has_a_habit_of_its_own_and_no_step_is_over_100():
    assert sorted(character.habit for character in CAST) == sorted(HABITS)
    assert max(above.rating - below.rating for below, above in pairwise(CAST)) <= 100


@characters
def test_unknown_cards_do_not_change_a_characters_move(character):
    rng = Random(character.id)
    for match in islice(decisions(rng), 3 if character.level == "hard" else 10):
        twin = shuffle_unknown(match, match.turn, rng)
        move = character.make_bot(9).choose(match.view(match.turn))
        assert character.make_bot(9).choose(twin.view(twin.turn)) == move
        match.play(move)


@pytest.mark.parametrize("character", CAST[:-1], ids=lambda character: character.id)
def test_a_character_keeps_its_habit_where_normal_breaks_it(character):
    habit, normal, occasions = HABITS[character.habit], make_bot("cuarenta", "normal"), 0
    for seed in range(40):
        match = Match.new("cuarenta", seed=seed)
        while match.phase == "play" and occasions < 3:
            view = match.view(match.turn)
            usual = normal.choose(view)
            if usual in shunned(habit, view) and not wins_by(view, usual):
                occasions += 1
                assert shown(habit, view, usual) is False
                assert shown(habit, view, character.make_bot(0).choose(view)) is not False
            match.play(usual)
    assert occasions == 3


@characters
def test_no_habit_keeps_anybody_from_winning(character):
    match = cuarenta("AH 5H|2S QH", "AS 5S 6H 7H", last="AS", stock=STOCK, scores=[38, 0])
    assert str(character.make_bot(0).choose(match.view(0))) == "AH x AS"


def test_a_short_memory_forgets_which_cards_are_gone():
    # The other three 5s are gone, and so are two Qs, which went in the latest play.
    plays = [{"seat": 0, "card": "5C", "base": "5D"}, {"seat": 1, "card": "QD", "base": "QC"}]
    plays.insert(0, {"seat": 1, "card": "6H", "base": "AH 5S"})
    view = cuarenta("5H QS|2S QH", stock=STOCK.replace("QC", "2D"), plays=plays).view(0)
    left = {memory: str(Casual(keeps_aces, Attention(memory, caution=1)).choose(view)) for memory in (1, 40)}
    assert left == {1: "QS", 40: "5H"}


def test_a_child_minds_what_it_leaves_only_once_its_rival_is_far_along():
    def left(rivals_score):
        # A 2 beside the 3 would let any 5 clear the table.
        stock = STOCK.replace("JC QC", "5C 5D")
        view = cuarenta("2H KS|4S QH", "3S", stock=stock, scores=[0, rivals_score]).view(0)
        return {str(make_bot("cuarenta", "nico", seed).choose(view)) for seed in range(12)}

    assert (left(24), left(26)) == ({"2H", "KS"}, {"KS"})


def test_a_beginner_overlooks_the_end_of_a_long_run_every_time():
    view = cuarenta("5H KS|2S QH", "5S 6H 7H JH", stock=STOCK, options={"runs": "by_hand"}).view(0)
    assert {str(make_bot("cuarenta", "nico", seed).choose(view)) for seed in range(5)} == {"5H x 5S 6H"}
