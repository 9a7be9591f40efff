"""A table that people join and leave, and a match of Carioca that ends early."""

import json

import pytest

from game import IllegalMove, Match
from game.events import Outcome
from game.record import Seat
from game.statistics import ANYBODY, Person, Tallies
from game.undo import undo_for
from tests.support.finished import finished
from tests.support.scenes import seats
from tools.examples import played_on

ANA, BETO, EASY, HARD = Seat("Ana"), Seat("Beto"), Seat(level="easy"), Seat(level="hard")


def with_changes(match, changes):
    """The same play, but with a seat and its new player at each of these lengths."""
    changed = match.after(0)
    for length, (_, move) in enumerate(match.history):
        if length in changes:
            changed.change_seat(*changes[length])
        changed.play(move)
    return Match.loads(changed.dumps())


def tallies_of(match, name):
    tallies = Tallies()
    tallies.add(match)
    return tallies.of(Person(name), match.game, False)


def between_rounds():
    match = Match.new("carioca", 3, seed=3, seats=seats("Ana", "easy", "Beto"))
    while match.phase != "between":
        played_on(match, 1, "easy")
    return match


@pytest.mark.parametrize("game", ["cuarenta", "carioca"])
def test_the_record_says_who_made_each_move(game):
    start = finished(game)
    match = with_changes(start, {4: (0, BETO), 9: (1, HARD), 12: (0, ANA)})
    assert [match.seats_at(length)[0] for length in (0, 3, 4, 11, 12)] == [ANA, ANA, BETO, BETO, ANA]
    assert (match.seats_at(8)[1], match.seats) == (start.seats[1], (ANA, HARD))
    assert Match.loads(match.after(9).dumps()).seats == (BETO, HARD)
    assert [json.loads(match.after(length).dumps())["format"] for length in (3, 4)] == [1, 2]


def test_a_change_must_make_sense():
    match = Match.new("cuarenta", seats=[ANA, EASY])
    match.change_seat(0, ANA)
    for seat, player in ((2, BETO), (-1, BETO), (1, Seat(level="expert"))):
        with pytest.raises(ValueError, match=r"seat|level"):
            match.change_seat(seat, player)
    assert (match.seats, match.replaced) == ((ANA, EASY), ())
    with pytest.raises(IllegalMove, match="over"):
        finished("cuarenta").change_seat(0, BETO)


def test_nobody_is_credited_with_the_caidas_or_the_win_of_another():
    match = finished("cuarenta")
    changed = with_changes(match, {match.length // 2: (0, BETO)})
    whole, ana, beto = (
        tallies_of(*each)[ANYBODY] for each in ((match, "Ana"), (changed, "Ana"), (changed, "Beto"))
    )
    early = [
        event for event in match.events(stop=match.length // 2 + 1) if getattr(event, "kind", "") == "caida"
    ]
    assert 0 < ana.caidas == sum(event.seat == 0 for event in early) == whole.caidas - beto.caidas
    assert (ana.matches, ana.rounds, beto.matches, beto.rounds) == (0, 0, 0, 0)


def test_a_round_counts_for_whoever_played_all_of_it():
    match = finished("carioca")
    deal = [str(move) for _, move in match.history].index("deal")
    changed, sheet = with_changes(match, {deal: (0, BETO)}), match.public_view().sheet
    ana, beto = (tallies_of(changed, name)[ANYBODY] for name in ("Ana", "Beto"))
    assert [(each.rounds, each.points, each.closed) for each in (ana, beto)] == [
        (1, row[0], row[0] == 0) for row in sheet
    ]


@pytest.mark.parametrize(("first", "then"), [("hard", "easy"), ("easy", "hard")])
def test_one_who_stays_keeps_the_match_against_the_lower_level(first, then):
    found = tallies_of(with_changes(finished("cuarenta", "Ana", first), {9: (1, Seat(level=then))}), "Ana")
    assert (list(found), found[ANYBODY].matches) == (["easy", ANYBODY], 1)


def test_undo_stops_at_a_change_of_seat():
    match = played_on(Match.new("cuarenta", seed=7, seats=[ANA, EASY]), 4)
    assert undo_for(match, 0).length == 2
    match.change_seat(0, BETO)
    assert undo_for(match, 0) is None
    undo = undo_for(played_on(match, 2), 0)
    assert (undo.length, match.after(undo.length).seats) == (4, (BETO, EASY))


def test_carioca_ends_after_any_round_and_the_leader_wins():
    match = between_rounds()
    before, scores = match.after(match.length), match.public_view().scores
    assert match.can_end and [str(move) for move in match.moves()] == ["deal"]
    outcome = Outcome((scores.index(min(scores)),), scores)
    assert match.end() == [outcome] == match.events()[-1:]
    loaded = Match.loads(match.dumps())
    assert (loaded.outcome, loaded.turn, json.loads(loaded.dumps())["format"]) == (outcome, None, 2)
    assert Match.from_position(loaded.position()).outcome == outcome
    assert before.events() == match.events()[:-1]
    assert json.loads(match.after(match.length - 1).dumps())["format"] == 1
    assert tallies_of(match, "Ana")[ANYBODY].matches == 1


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: Match.new("carioca"), "not_between"),
        (lambda: finished("carioca"), "match_over"),
        (lambda: played_on(Match.new("cuarenta", seed=3), 40, "easy"), "no_early_end"),
    ],
)
def test_no_other_match_ends_early(make, code):
    match = make()
    with pytest.raises(IllegalMove) as refusal:
        match.end()
    assert (refusal.value.code, match.can_end) == (code, False)


def test_moves_taken_off_the_end_of_a_file_leave_a_match_that_goes_on():
    match = between_rounds()
    match.change_seat(0, EASY)
    match.end()
    entries = json.loads(match.dumps())
    shorter = Match.loads(json.dumps(entries | {"moves": entries["moves"][:5]}))
    assert (shorter.outcome, shorter.seats_at(4)[0], shorter.seats_at(5)[0]) == (None, ANA, EASY)
