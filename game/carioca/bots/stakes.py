"""How much the points in hand matter in the last round, where the match is what counts.

With a lead of 70, a hand of 65 wins even if it never opens. With no lead, only closing does.
"""

from math import fsum, sqrt

from game.carioca.bots.reading import Reading
from game.carioca.melds import points

AVERAGE_CARD = 8  # Points.
SPREAD = 25  # Points by which a guess at the last round's scores is likely to be off.
SHED = 12  # Points that a hand is likely to lose before it is counted.
USUAL = 0.3  # What a point in hand costs in any other round: it may never be counted.
LEAST = 0.5  # Of that. USUAL is only an average, and dear cards must never come to look like a gain.


def thrift(reading: Reading) -> float:
    """What it is worth to hold a point less, beyond the usual."""
    view = reading.view
    if not 1 < view.round == len(view.options.contracts):
        return 0
    prize, held = reading.prize(), points(view.hand, view.options) - SHED
    if view.phase == "play":
        held -= AVERAGE_CARD
    leads = [view.scores[seat] - view.scores[view.seat] for seat in reading.rivals]
    # The margin of the match if each rival closes, and its chance then against that if we close.
    margins = [min(lead, min(leads) + prize) - held for lead in leads]
    at_stake = _chance(min(leads) + prize) - fsum(map(_chance, margins)) / len(leads)
    slope = fsum(_chance(margin + 0.5) - _chance(margin - 0.5) for margin in margins) / len(leads)
    return USUAL * (max(slope * (prize + held) / at_stake, LEAST) - 1) if at_stake > 0 else 0


def _chance(margin: float) -> float:
    """Of winning, with that margin expected."""
    return (1 + margin / sqrt(SPREAD * SPREAD + margin * margin)) / 2
