"""The feats that a person can earn: each is a deed of at least some size."""

from collections.abc import Mapping
from typing import NamedTuple

from game.carioca.deeds import deeds as carioca_deeds
from game.cuarenta.deeds import deeds as cuarenta_deeds
from game.match import Match

_DEEDS = {"cuarenta": cuarenta_deeds, "carioca": carioca_deeds}
WINS_IN_A_ROW, BEAT_THE_BEST = "wins_in_a_row", "beat_the_best"  # No match tells these by itself.


class Feat(NamedTuple):
    """What it takes."""

    deed: str
    size: int = 1


FEATS = {
    "caida_y_limpia": Feat("caida_y_limpia"),
    "three_caidas": Feat("caidas_in_a_row", 3),
    "long_run": Feat("haul", 6),
    "four_of_a_kind": Feat("four_of_a_kind"),
    "comeback": Feat("comeback"),
    "streak": Feat(WINS_IN_A_ROW, 5),
    "no_jokers": Feat("natural_melds", 3),
    "perfect_round": Feat("perfect_round"),
    "caught": Feat("caught_unopened", 2),
    "three_closes": Feat("closes_in_a_row", 3),
    "last_to_first": Feat("overtook", 2),
    "summit": Feat(BEAT_THE_BEST),
}


def bests_of(match: Match) -> list[dict[str, int]]:
    """By seat, the largest deed of each kind."""
    bests: list[dict[str, int]] = [{} for _seat in match.seats]
    for seat, kind, size in _DEEDS[match.game](match.events(), match.players):
        if size > bests[seat].get(kind, 0):
            bests[seat][kind] = size
    return bests


def earned(bests: Mapping[str, int]) -> list[str]:
    return [code for code, feat in FEATS.items() if bests.get(feat.deed, 0) >= feat.size]
