"""Carioca's cups and its daily deal."""

from game.events import Outcome
from scenes.system.language import N_, _, ngettext
from scenes.table.occasions import BracketWords, Mark, Occasions, Town

_PLACES = (N_("First place"), N_("Second place"), N_("Third place"))


def _mark(outcome: Outcome) -> Mark:
    points = outcome.scores[0]
    ahead = sum(other < points for other in outcome.scores)
    place = _(_PLACES[ahead])
    full = ngettext("{place}, {n} point", "{place}, {n} points", points, place=place)
    return Mark(str(points), full, (ahead, points))


OCCASIONS = Occasions(
    towns=(
        Town("castro", N_("Castro Cup"), N_("A rainy evening in a house on stilts, in Chiloé."), "classic"),
        Town("mendoza", N_("Mendoza Cup"), N_("After the harvest, at the foot of the Andes."), "argentina"),
        Town("valparaiso", N_("Valparaíso Cup"), N_("Up in the hills, with the port below."), "chile"),
    ),
    brackets={
        "heats": BracketWords(
            N_("Heats"),
            N_("Two heats of four. The best two of each meet in the final."),
            ((N_("Heats"), N_("Heat")), (N_("Final"), N_("Final"))),
            N_("A tie goes to the better last round, then to the one before, and at last to lots."),
        )
    },
    unit=lambda options: N_("points against"),
    daily_players=3,
    daily_options={"contracts": ("TT", "TE", "EE")},
    daily_about=N_("Three rounds, by the classic rules."),
    mark=_mark,
)
