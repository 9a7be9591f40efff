"""The twelve characters, weakest first. docs/opponents-cuarenta.md says how their ratings were measured."""

from functools import partial

from game.bots import Character
from game.cuarenta.bots import habits
from game.cuarenta.bots.habits import Habit
from game.cuarenta.bots.hard import Hard
from game.cuarenta.bots.people import Attention, Casual, Foresight, Seasoned


def _casual(name: str, rating: int, habit: Habit, attention: Attention) -> Character:
    return Character(name, rating, habit.__name__, partial(Casual, habit, attention))


def _seasoned(name: str, rating: int, habit: Habit, foresight: Foresight) -> Character:
    return Character(name, rating, habit.__name__, partial(Seasoned, habit, foresight))


CAST = (
    _casual("nico", 1090, habits.misses_sums, Attention(memory=0, caution=0, longest_run=1)),
    _casual("vale", 1160, habits.lowest_first, Attention(memory=0, caution=0, longest_run=2)),
    _casual("tomi", 1230, habits.takes_most, Attention(memory=0, caution=0)),
    _casual("cami", 1300, habits.highest_first, Attention(memory=4, caution=0.5)),
    _casual("rosa", 1370, habits.keeps_pairs, Attention(memory=10, caution=1)),
    _casual("pancho", 1430, habits.loves_sums, Attention(memory=20, caution=1)),
    _casual("ines", 1500, habits.fears_limpia, Attention(memory=40, caution=1)),
    _seasoned("lucho", 1570, habits.keeps_aces, Foresight(cards=0, cards_in_last_deal=0)),
    _seasoned("carmen", 1630, habits.keeps_faces, Foresight(cards=0, cards_in_last_deal=5)),
    _seasoned("efrain", 1690, habits.echoes, Foresight(cards=2, cards_in_last_deal=5)),
    _seasoned("chela", 1740, habits.leads_pairs, Foresight(cards=3, cards_in_last_deal=5)),
    Character("ramon", 1790, habits.bides_time.__name__, Hard),
)
