"""Brackets, ties and who goes on."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game import Match
from game.brackets import Standing
from game.catalog import brackets_of
from game.cups import Cup, Played, cup_id_of
from game.data import BadValue
from game.record import Seat
from tests.support.transcripts import TESTS
from tools.examples import played_on
from tools.gallery_occasions import example_cup, played_through

ANA = [Seat("Ana")]
SAMPLES = sorted((TESTS / "samples" / "cups").glob("*.json"))


@pytest.mark.parametrize(
    ("game", "shape", "stages", "players"),
    [("cuarenta", 0, [4, 2, 1], 2), ("cuarenta", 1, [2, 1], 4), ("carioca", 0, [2, 1], 4)],
)
def test_the_winners_of_each_stage_make_the_next(game, shape, stages, players):
    cup = example_cup(game, ANA, shape=shape)
    through = [seat for team in cup.entrants for seat in team]
    for tables in stages:
        assert len(cup.due) == tables and not cup.champions
        assert {seat for fixture in cup.due for seat in cup.seats(fixture)} == set(through)
        through = []
        for fixture in cup.due:
            match = played_on(cup.match(fixture))
            cup = cup.entering(match)
            best = [seat for side in cup.through(cup.fixture_of(match.id)) for seat in cup.entrants[side]]
            assert match.players == players and best[0] in [
                match.seats[seat] for seat in match.outcome.winners
            ]
            through += best
    assert (list(cup.champions), cup.due) == (through, [])


def test_partners_sit_opposite_and_only_the_final_is_a_mesa():
    cup = example_cup("cuarenta", ANA, town=2, shape=1)
    first = cup.match(cup.due[0])
    assert (first.seats[0::2], first.seats[1::2]) == cup.entrants[:2]
    cup = played_through(cup, 3)
    assert (first.options.length, cup.match(cup.final).options.length) == ("chica", "mesa")
    assert max(cup.final.played.scores) == 2


def test_a_stage_waits_for_the_whole_of_the_one_before():
    cup = played_through(example_cup("cuarenta", ANA), 2)
    assert None not in cup.stages[1][0].sides
    assert [fixture.name for fixture in cup.due] == ["1-3", "1-4"]
    assert cup.entering(played_on(cup.match(cup.stages[1][0]))) == cup


def test_the_first_result_stands_and_no_other_match_is_entered():
    cup = example_cup("cuarenta", ANA)
    match = cup.match(cup.due[0])
    assert cup.entering(match) == cup == cup.entering(played_on(match.again()))
    foreign = played_on(Match.new("cuarenta", 4, seed=1))
    foreign.identity = match.identity
    assert cup.entering(foreign) == cup
    later = cup.entering(played_on(match))
    assert later != cup and later.entering(played_on(cup.match(cup.due[0]), level="easy")) == later


def test_each_match_has_deals_of_its_own_and_the_draw_varies():
    cup = example_cup("cuarenta", ANA)
    assert len({cup.match(fixture).seed for fixture in cup.due * 2}) == 4
    assert len({example_cup("cuarenta", ANA, seed=seed).entrants.index((ANA[0],)) for seed in range(60)}) == 8


def test_a_tie_in_a_heat_goes_to_the_better_last_round():
    view = SimpleNamespace(scores=(30, 30, 30, 9), sheet=((0, 20, 10, 3), (20, 0, 15, 3), (10, 10, 5, 3)))
    standings = brackets_of("carioca")[0].standings(view)
    assert sorted(range(4), key=lambda side: standings[side].rank) == [3, 2, 1, 0]


def test_those_who_are_level_in_everything_draw_lots():
    cup = example_cup("carioca", ANA)
    cup = replace(cup, bracket=replace(cup.bracket, standings=lambda view: [Standing(0, (0,))] * 4))
    match = played_on(cup.match(cup.due[0]))
    assert {replace(cup, seed=seed).entering(match).results["1-1"].ranking[0] for seed in range(30)} == {
        0,
        1,
        2,
        3,
    }


def test_four_of_a_kind_goes_on_with_fewer_points():
    view = SimpleNamespace(options=SimpleNamespace(length="chica"), scores=(30, 4), winner=1)
    ahead, winner = brackets_of("cuarenta")[0].standings(view)
    assert winner.rank < ahead.rank


def test_only_the_champions_own_help_marks_the_cup():
    cup = played_through(example_cup("cuarenta", ANA), 7)
    for fixture in cup.stages[0]:
        helped = {**cup.results, fixture.name: Played(*fixture.played[:2], assisted=True)}
        assert replace(cup, results=helped).assisted == (cup.final.ranked[0] in fixture.sides)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_cup_opens_and_is_written_back(path):
    stored = json.loads(path.read_bytes())
    cup = Cup.read(stored)
    assert cup.results and cup.due and Cup.read(json.loads(json.dumps(cup.as_data()))) == cup
    assert all(cup.as_data()[key] == stored[key] for key in stored.keys() - {"options"})


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("game", "truco"),
        ("bracket", "heats"),
        ("preset", "chile"),
        ("seed", None),
        ("entrants", [[{"level": "human"}]] * 7),
        ("results", {"1-1": {"scores": [40, 2], "ranking": [0, 0]}}),
        ("results", {"1-1": {"scores": [40], "ranking": [0, 1]}}),
        ("results", []),
    ],
)
def test_a_bad_value_is_named(key, value):
    with pytest.raises(BadValue) as refusal:
        Cup.read(example_cup("cuarenta", ANA).as_data() | {key: value})
    assert refusal.value.path[0] == key


def test_an_id_that_was_typed_into_a_record_leads_to_no_other_file():
    ids = ("cup-ab12-1-2", "cup-../settings-1-1", "cup-ab12", "daily-ab12-1-2", "")
    assert list(map(cup_id_of, ids)) == ["ab12", "", "", "", ""]
