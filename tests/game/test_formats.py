"""A record is in format 1 just when the first release can read it."""

import json

import pytest

from game import Match
from game.catalog import GAMES
from tests.support.positions import carioca
from tests.support.transcripts import TESTS

SAMPLES = TESTS / "samples"
FORMAT_2 = sorted((SAMPLES / "format-2").glob("*.json"))


def written(match):
    return json.loads(match.dumps())


def first_options(game):
    """The names that the first release wrote. It calls any other damage."""
    return json.loads((SAMPLES / f"{game}-classic.json").read_bytes())["options"].keys()


def later_choices():
    for game, rules in GAMES.items():
        for name, (_default, *others) in rules.presets["classic"].choices().items() - {("contracts", ())}:
            if name not in first_options(game):
                yield from ((game, name, value) for value in others)


@pytest.mark.parametrize("game", GAMES)
def test_a_classic_match_names_only_the_options_that_the_first_release_knew(game):
    match = Match.new(game, seed=1)
    restarted = written(Match.from_position(match.position()))
    assert written(match)["format"] == restarted["format"] == 1
    assert written(match)["options"].keys() == restarted["position"]["options"].keys() == first_options(game)
    assert Match.loads(match.dumps()).options == match.options


@pytest.mark.parametrize(("game", "name", "value"), sorted(later_choices(), key=str))
def test_a_later_house_rule_needs_format_2(game, name, value):
    match = Match.new(game, options={name: value})
    assert (written(match)["format"], Match.loads(match.dumps()).options) == (2, match.options)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Match.new("carioca", 6),
        lambda: Match.new("carioca", options={"contracts": ["TT", "payaso"]}),
        lambda: Match.new("carioca", preset="loba", options=GAMES["carioca"].presets["classic"].as_data()),
        lambda: Match.new("cuarenta", preset="torneo"),
        lambda: carioca("5S|KH", scores=[-10, 0]),
    ],
)
def test_so_does_whatever_else_the_first_release_would_call_damaged(make):
    match = make()
    assert (written(match)["format"], Match.loads(match.dumps()).position()) == (2, match.position())


@pytest.mark.parametrize("sample", FORMAT_2, ids=lambda sample: sample.stem)
def test_a_sample_of_format_2_is_written_back_with_nothing_lost(sample):
    entries, again = json.loads(sample.read_bytes()), written(Match.loads(sample.read_bytes()))
    assert entries.pop("options").items() <= again.pop("options").items()
    assert again == entries and again["format"] == 2
