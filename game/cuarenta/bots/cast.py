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
    _casual("nico", 1122, habits.misses_sums, Attention(memory=0, caution=0.5, longest_run=1, wary_from=26)),
    _casual("vale", 1155, habits.keeps_pairs, Attention(memory=0, caution=0.5, longest_run=2)),
    _casual("tomi", 1182, habits.highest_first, Attention(memory=4, caution=1, longest_run=3)),
    _casual("cami", 1219, habits.lowest_first, Attention(memory=10, caution=1)),
    _casual("rosa", 1309, habits.keeps_faces, Attention(memory=40, caution=1)),
    _casual("pancho", 1362, habits.takes_most, Attention(memory=12, caution=1)),
    _seasoned("ines", 1435, habits.keeps_aces, Foresight(cards=0, cards_in_last_deal=0)),
    _seasoned("lucho", 1514, habits.fears_limpia, Foresight(cards=0, cards_in_last_deal=3)),
    _seasoned("carmen", 1609, habits.echoes, Foresight(cards=0, cards_in_last_deal=5)),
    _seasoned("efrain", 1655, habits.loves_sums, Foresight(cards=3, cards_in_last_deal=5)),
    _seasoned("chela", 1698, habits.leads_pairs, Foresight(cards=4, cards_in_last_deal=5)),
    Character("ramon", 1756, habits.bides_time.__name__, Hard),
)
