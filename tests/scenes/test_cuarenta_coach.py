"""Cuarenta's reasons and habits in words."""

import re
from pathlib import Path

import pytest

from game import cast
from game.bots import Reason
from game.cards import read_card, read_cards
from game.cuarenta import bots
from game.cuarenta.moves import read_move
from scenes.games.cuarenta.habits import HABITS
from scenes.games.cuarenta.reasons import SENTENCES, explain
from scenes.system import language

LONGEST = {
    **dict.fromkeys(("card", "twin", "spent"), read_card("QH")),
    **dict.fromkeys(("threats", "matches", "cards"), read_cards("5C 5D 5H")),
    **dict.fromkeys(("count", "other_count", "ours", "theirs", "other_ours", "other_theirs"), 22),
    "hand": read_cards("AC 2C 3C 4C 5C"),
    "other": read_move("5S x 2D 3D 6D"),
    "points": 2,
    "rank": 1,
}


def test_every_code_and_habit_has_its_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(bots.__file__).parent.glob("*.py"))
    assert set(re.findall(r'Reason\(\s*"(\w+)"', source)) <= set(SENTENCES)
    assert set(HABITS) == {character.habit for character in cast("cuarenta")}


def test_every_reason_is_a_sentence_of_two_lines_at_most_in_both_languages():
    for code in SENTENCES:
        sentences = set()
        for spoken in language.LANGUAGES:
            language.speak(spoken)
            sentences.add(explain(Reason(code, LONGEST)))
        assert len(sentences) == len(language.LANGUAGES)
        assert max(map(len, sentences)) <= 130, code


@pytest.mark.parametrize(
    ("spoken", "sentence"),
    [
        ("en", "Nobody can match the Q♥, while leaving the 5♠ risks a caída from 5♣, 5♦ or 5♥."),
        ("es", "Nadie puede caerle a la Q♥; al botar el 5♠ te pueden caer con 5♣, 5♦ o 5♥."),
    ],
)
def test_a_reason_names_the_cards_of_both_plays(spoken, sentence):
    language.speak(spoken)
    assert explain(Reason("no_caida", LONGEST | {"other": read_move("5S")})) == sentence
