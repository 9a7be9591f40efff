"""The characters of each game."""

import pytest

from game import cast, make_bot
from game.bots import LEVELS
from game.catalog import GAMES
from game.characters import LEVEL_OF

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_the_twelve_come_weakest_first_and_level_by_level(game):
    characters = cast(game)
    assert sorted(character.id for character in characters) == sorted(LEVEL_OF)
    assert [each.rating for each in characters] == sorted(each.rating for each in characters)
    assert [each.level for each in characters] == [level for level in LEVELS for _ in range(4)]
    assert characters[0].id == "nico"


def test_an_id_makes_that_characters_bot(game):
    for character in cast(game):
        bot = make_bot(game, character.id, seed=5)
        assert (type(bot), bot.seed) == (type(character.make_bot(5)), 5)
    assert type(make_bot(game, "ramon")) is type(make_bot(game, "hard"))


def test_a_wrong_name_is_refused_with_the_right_ones(game):
    with pytest.raises(ValueError, match=r"hard.*nico"):
        make_bot(game, "pepe")
    with pytest.raises(ValueError, match=game):
        cast("chess")
