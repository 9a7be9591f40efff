"""How `hard` plays the contracts of thirteen cards."""

from collections import Counter
from pathlib import Path

import pytest

from game import Match, make_bot
from game.cards import read_card
from game.carioca.bots.race import Race
from tests.support.positions import carioca, late_in_sucia

RECORDS = Path(__file__).parent / "records"
RIVAL = "2S 3S 4S 5S 7S 8S 9S 10D JD QD KD 3D"
CLUBS = "AC 2C 3C 4C 5C 7C 8C 9C QC KC"


def move_of(match):
    return str(make_bot("carioca", "hard").choose(match.view(match.turn)))


def test_it_takes_the_six_of_clubs_that_the_first_release_passed():
    assert move_of(Match.loads((RECORDS / "real-passes-6C.json").read_bytes())) == "take"


@pytest.mark.parametrize("scores", [[0, 0], [0, 70], [300, 0]])
def test_it_races_whatever_the_score(scores):
    table = {"options": {"contracts": ["TT", "real"]}, "round": 2, "scores": scores}
    for offered, move in ("JC", "take"), ("2D", "draw"), ("*", "draw"):
        assert move_of(carioca(f"{CLUBS} 2H 3H | {RIVAL}", phase="draw", discard=offered, **table)) == move
    assert move_of(carioca(f"{CLUBS} 2H 3H 2D | {RIVAL}", **table))[-1] != "C"


def test_a_joker_is_taken_where_the_contract_may_hold_one():
    options = {"long_jokers": 1}
    match = carioca(f"{CLUBS} 2H 3H | {RIVAL}", contract="real", options=options, phase="draw", discard="*")
    assert move_of(match) == "take"


def test_it_changes_suit_when_every_copy_of_a_card_is_in_other_hands():
    hands = "2C 3C 4C 5C 7C 8C 9C 2H 3H 4H 5H 7H 8H | 6C 6C 2S 3S"
    free, blocked = (carioca(hands, contract="real", known=["", known]) for known in ("", "6C 6C"))
    assert (move_of(free)[-1], move_of(blocked)[-1]) == ("H", "C")


def test_it_sheds_points_when_the_last_stock_runs_out():
    hand = "AC 2C 3C 4C 5C 7C 8C 2H 3H 2D 3D 4D 4H"
    position = carioca(f"{hand} | {RIVAL}", contract="real").position()
    *gone, last = position["stock"].split()
    ending = Match.from_position(position | {"stock": last, "discard": " ".join(gone), "rebuilds": 3})
    assert move_of(ending) == "discard AC" != move_of(Match.from_position(position))


def test_it_sheds_points_when_a_rival_is_about_to_close_and_it_is_far_behind():
    far, near = "* AC 2C 2D 2H 3C 3D 3H 4C 4D 5C 6C 7C", "* AC 2C 2D 2H 3C 4C 5C 6C 7C 8C 9C 10C"
    early = carioca(
        " | ".join([far, *["8C 9D 10H JS QC KD".replace("C", suit) for suit in "CS"]]), contract="sucia"
    )
    assert move_of(late_in_sucia(far)) == "discard *"
    assert move_of(late_in_sucia(near))[:-1] == "discard 2"
    assert move_of(early) == move_of(late_in_sucia(far, players=2)) == "discard 4C"


def test_while_shedding_it_passes_only_a_needed_card_that_it_would_throw_back():
    hand = "2C 2D 2H 3C 3D 3H 4C 4D 5C 6C 7C 9C"
    moves = [move_of(late_in_sucia(hand, phase="draw", discard=offered)) for offered in ("8C", "AC")]
    assert moves == ["take", "draw"]


def test_it_reads_a_rivals_suit_from_their_takes_and_discards():
    turns = [{"seat": 1, "offered": "2S", "took": True, "discarded": "9H"}]
    turns += [{"seat": 1, "offered": "4D", "took": False, "discarded": "6C"}]
    view = carioca(f"{CLUBS} 2H 3H 4H | {RIVAL}", contract="real", turns=turns, known=["", "2S"]).view(0)
    (rival,) = Race(view).rivals
    assert rival.collects(read_card("JS")) > 0.75
    assert rival.needs(read_card("2S")) == 0 < rival.needs(read_card("JS"))


def test_a_table_of_four_finishes_the_round_that_the_first_release_spoilt():
    match = Match.loads((RECORDS / "real-hoarding.json").read_bytes()).after(0)
    while not match.outcome:
        match.play(move_of(match))
    view = match.public_view()
    assert view.ending == "closed"
    assert all(Counter(card.suit for card in hand).most_common(1)[0][1] >= 7 for hand in view.shown if hand)
