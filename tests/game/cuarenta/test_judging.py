"""A review spends its worlds where the verdict is in doubt."""

import pytest

from game.bots import conclude
from game.catalog import make_coach
from game.cuarenta.bots.judging import is_settled
from game.cuarenta.bots.planning import Lead
from game.cuarenta.bots.reading import Census
from game.cuarenta.moves import read_move
from game.review import review
from tests.support.finished import played
from tests.support.positions import cuarenta

STOCK = "AC 2C 3C 4C 6C 7C AD 2D 3D 4D"


def caida_on_offer():
    return cuarenta("5H QS|5C QH", "5S 6H 7H", last="5S", stock=STOCK)


@pytest.fixture
def dealt(monkeypatch):
    """The size of each lot of worlds."""
    sizes, worlds = [], Census.worlds
    monkeypatch.setattr(Census, "worlds", lambda self, wanted: sizes.append(wanted) or worlds(self, wanted))
    return sizes


@pytest.mark.parametrize(
    ("points", "error", "early"),
    [(6, 0.5, True), (0.1, 0.2, True), (0.9, 0.2, False), (2.5, 0.7, False), (0.5, 0.7, False)],
)
def test_only_a_clear_verdict_is_settled_before_the_last_look(points, error, early):
    assert is_settled(Lead(points, error), 0.2) == early
    assert is_settled(Lead(points, error), 1)


def test_a_blunder_takes_one_look(dealt):
    assert conclude(make_coach("cuarenta").review(caida_on_offer().view(0), read_move("QS"))).mistake
    assert dealt.count(120) == 1


def test_a_plainly_sound_play_takes_only_a_glimpse(dealt):
    match = played(caida_on_offer(), "5H x 5S 6H 7H")
    assert conclude(review(match, 0, make_coach("cuarenta"))) == (1, [])
    assert dealt == [24]


def test_neither_a_blunder_nor_an_overlooked_run_is_plainly_sound():
    view = cuarenta("5H QS|5C QH", "5S 6H 7H", stock=STOCK, options={"runs": "by_hand"}).view(0)
    for move in "QS", "5H x 5S 6H":
        assert not conclude(make_coach("cuarenta").plainly_sound(view, read_move(move)))
