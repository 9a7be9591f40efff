"""What a card takes, and what refuses a play."""

from itertools import combinations
from random import Random

import pytest

from game import IllegalMove
from game.cuarenta.moves import read_move
from game.cuarenta.view import preview
from tests.support.positions import after, cuarenta, refusal

ORDER = "A234567JQK"
BY_HAND = {"runs": "by_hand"}


def plays_by_the_book(rank, table, sums, runs):
    """The sets of ranks that a card may take, worked out as the rules word it."""
    value = {name: place + 1 for place, name in enumerate(ORDER[:7])}
    numbers = [each for each in table if each in value]
    sizes = [2] if sums == "pairs" else range(2, 8)
    bases = [{rank}] if rank in table else []
    groups = (group for size in sizes for group in combinations(numbers, size))
    bases += [set(group) for group in groups if sum(map(value.get, group)) == value.get(rank)]
    run = ""
    for above in ORDER.partition(rank)[2]:
        if above not in table:
            break
        run += above
    lengths = range(len(run) + 1) if runs == "by_hand" else [len(run)]
    return {frozenset(base | set(run[:length])) for base in bases for length in lengths} or {frozenset()}


def is_legal(match, move):
    try:
        match.after(0).play(move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("runs", ["automatic", "by_hand"])
@pytest.mark.parametrize("sums", ["any", "pairs"])
def test_of_every_choice_of_table_cards_only_those_of_the_book_are_legal(sums, runs):
    rng = Random(1)
    for rank in ORDER * 8:
        table = rng.sample(ORDER, rng.randrange(7))
        match = cuarenta(
            f"{rank}S|KH", " ".join(f"{r}D" for r in table), options={"sums": sums, "runs": runs}
        )
        choices = [taken for size in range(len(table) + 1) for taken in combinations(table, size)]
        texts = {
            taken: " ".join([f"{rank}S", "x" * bool(taken), *(f"{r}D" for r in taken)]) for taken in choices
        }
        legal = {frozenset(taken) for taken, text in texts.items() if is_legal(match, text)}
        assert legal == plays_by_the_book(rank, table, sums, runs)
        listed = {frozenset(card[0] for card in str(move).split()[2:]) for move in match.moves()}
        assert listed == plays_by_the_book(rank, table, sums, "automatic")


@pytest.mark.parametrize(
    ("move", "options", "code"),
    [
        ("6D", {}, "not_in_hand"),
        ("6S", {}, "must_capture"),
        ("6S x 6H", {}, "not_on_table"),
        ("6S x 3D 3D", {}, "not_on_table"),
        ("6S x 6D", {}, "run_incomplete"),
        ("6S x 6D 7D QD", {}, "run_broken"),
        ("6S x 6D QD", BY_HAND, "run_broken"),
        ("6S x AD 2D 3D 7D", {"sums": "pairs"}, "pairs_only"),
        ("6S x 2D 3D", {}, "no_capture"),
        ("6S x 7D", BY_HAND, "no_capture"),
        ("deal", {}, "not_between"),
        ("draw", {}, "unreadable"),
        ("6S x", {}, "unreadable"),
    ],
)
def test_a_refusal_names_its_rule(move, options, code):
    assert refusal(cuarenta("6S|KH", "AD 2D 3D 6D 7D QD", options=options), move) == code


def test_only_deal_follows_a_hand_and_nothing_follows_the_match():
    match = cuarenta("|KH", turn=1)
    match.play("KH")
    assert list(map(str, match.moves())) == ["deal"]
    assert refusal(match, "KH") == "must_deal"
    assert refusal(cuarenta("2S|KH", phase="over", turn=None, scores=[40, 0]), "2S") == "match_over"


def test_partners_share_a_pile():
    end = after(cuarenta("||5S|KH", "5D 6D QD", turn=2, pile=0), "5S x 6D 5D")
    assert sorted(end["piles"][0].split()) == ["5D", "5S", "6D"]


def test_an_overlooked_run_is_no_limpia_but_the_caida_counts():
    match = cuarenta("5S|KH", "5D 6D 7D", last="5D", pile=35, options=BY_HAND)
    end = after(match, "5S x 5D 6D")
    assert (end["table"], end["piles"][1], end["scores"]) == ("", "7D", [2, 0])


def test_a_whole_run_by_hand_is_a_limpia():
    assert after(cuarenta("5S|KH", "5D 6D", options=BY_HAND), "5S x 5D 6D")["scores"] == [2, 0]


@pytest.mark.parametrize("score", [0, 38])
@pytest.mark.parametrize("table", ["2D 3D", "2D 3D 4D", "2D 3D KD"])
@pytest.mark.parametrize("move", ["5S x 2D 3D", "2S x 2D 3D", "2S x 2D", "3S x 3D", "QS"])
def test_a_preview_is_what_the_play_then_does(move, table, score):
    match = cuarenta("2S 3S 5S QS|KH JH 7H 6H", table, last="3D", scores=[score, 0], options=BY_HAND)
    played, awards = preview(match.view(0), read_move(move))
    match.play(move)
    assert (match.view(0).plays, match.view(0).awards) == ((played,), tuple(awards))
