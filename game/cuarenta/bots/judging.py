"""What a play cost, in no more worlds than it takes to be sure of the verdict."""

from math import sqrt
from statistics import fmean

from game.bots import Thinking
from game.chance import Chance
from game.cuarenta.bots.planning import Lead, solved
from game.cuarenta.bots.reading import holds_no_secrets, reader_for
from game.cuarenta.bots.search import POINT, Search
from game.cuarenta.moves import Play
from game.cuarenta.view import View

MARGIN = 0.8  # In points: 2% of a chica. The outlook is too rough to call a smaller loss a mistake.
GLIMPSE, LOOK = 24, 120  # Worlds.
MOST_LOOKS = {1: 10, 2: 10, 3: 10, 4: 5, 5: 5}  # By the cards in hand, each of which slows the search.
SURE = 2  # Standard errors.


def noise(error: float) -> float:
    """The largest cost that is no mistake, given its standard error."""
    return max(3 * error, MARGIN)


def holds_up(view: View, chance: Chance, played: Play, others: list[Play]) -> Thinking[bool]:
    """Whether no other play comes out well ahead of it in a few worlds."""
    search = Search(view)
    yield from search.outlook.prepare()
    worlds = yield from reader_for(view, chance).worlds(GLIMPSE)
    own = fmean((yield from search.values(played, worlds)))
    for other in others:
        if fmean((yield from search.values(other, worlds))) > own + MARGIN / 2 * POINT:
            return False
    return True


def compared(view: View, chance: Chance, best: Play, played: Play) -> Thinking[tuple[float, Lead]]:
    """The value of the best play, and its lead over the one that was made."""
    if holds_no_secrets(view):
        sure = yield from solved(view, [best, played])
        return sure[best], Lead((sure[best] - sure[played]) / POINT, 0)
    search, reader, most = Search(view), reader_for(view, chance), MOST_LOOKS[len(view.hand)]
    yield from search.outlook.prepare()
    values: list[int] = []
    played_values: list[int] = []
    for looks in range(1, most + 1):
        worlds = yield from reader.worlds(LOOK)
        values += yield from search.values(best, worlds)
        played_values += yield from search.values(played, worlds)
        lead = Lead.of(values, played_values, view)
        if is_settled(lead, looks / most):
            break
    return fmean(values), lead


def is_settled(lead: Lead, done: float) -> bool:
    """Whether the rest of the looks are unlikely to change the verdict, after that share of them."""
    drift = SURE * lead.error * sqrt(1 - done)
    # A mistake must clear the present noise, not that to come, or a lucky look would inflate its cost.
    if lead.points > noise(lead.error):
        return lead.points - drift > noise(lead.error)
    return lead.points + drift <= noise(lead.error * sqrt(done))
