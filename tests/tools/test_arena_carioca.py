"""What the arena counts in Carioca."""

import pytest

from game.carioca.moves import read_move
from tests.support.positions import carioca
from tools.arena.carioca import FOLLIES, count, report


def test_the_report_has_a_line_for_each_contract_played():
    match = carioca("9S | 2C *", "9C 9D 9H", phase="draw", stock="4D")
    for move in "draw", "add 9S 0", "discard 4D":
        match.play(move)
    (_, closer), (_, caught) = (report(count(match, [seat])) for seat in (0, 1))
    assert closer.split() == ["TT", "1", "1.0", "100%", "100%", "0.0", "0.00"]
    assert caught.split() == ["TT", "1", "1.0", "100%", "0%", "27.0", "1.00"]


def real(hand, **table):
    return carioca(f"{hand} | 2D", contract="real", **table)


TOOK = [{"seat": 0, "offered": "4S", "took": True}]


@pytest.mark.parametrize(
    ("folly", "match", "foolish", "sensible"),
    [
        ("discards when", carioca("9S 4D | 2C", "9C 9D 9H"), "discard 4D", "add 9S 0"),
        ("passes a card", real("2C 3C 4H", phase="draw", discard="6C"), "draw", "take"),
        ("takes a joker", real("2C 3C 4H", phase="draw", discard="*"), "take", "draw"),
        ("keeps a joker", real("* 3C 4H"), "discard 4H", "discard *"),
        ("needlessly feeds", carioca("9S 4D 5C | 2C", "9C 9D 9H"), "discard 9S", "discard 4D"),
        ("throws back", carioca("4S 7D | 2C", turns=TOOK), "discard 4S", "discard 7D"),
    ],
)
def test_a_foolish_move_is_told_from_a_sensible_one(folly, match, foolish, sensible):
    (trait,) = (trait for name, trait in FOLLIES.items() if name.startswith(folly))
    assert [trait(match.view(0), read_move(move)) for move in (foolish, sensible)] == [True, False]
