"""Elo ratings fitted to the results of contests: the Bradley-Terry model, by maximum likelihood."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tools.arena.contest import Z_95

ANCHOR, ANCHOR_RATING = "normal", 1500
RESAMPLES = 60


class Score(NamedTuple):
    """How many of their games one bot won against another."""

    bot: str
    rival: str
    wins: float
    games: int


def fit(scores: Sequence[Score]) -> dict[str, float]:
    """By Zermelo's iteration. Raises ValueError if no chain of contests leads from some bot to the anchor."""
    _check_connected(scores)
    wins = Counter[str]()
    games: dict[str, Counter[str]] = {}
    for bot, rival, won, played in scores:
        # Half a win each keeps a clean sweep from meaning an endless lead.
        for one, other, its_wins in (bot, rival, won), (rival, bot, played - won):
            wins.update({one: its_wins + 0.5})
            games.setdefault(one, Counter())[other] += played + 1
    strength = dict.fromkeys(games, 1.0)
    change = math.inf
    while change > 1e-6:
        change = 0
        for bot, rivals in games.items():
            new = wins[bot] / sum(
                played / (strength[bot] + strength[rival]) for rival, played in rivals.items()
            )
            change = max(change, abs(new / strength[bot] - 1))
            strength[bot] = new
    return {bot: ANCHOR_RATING + 400 * math.log10(each / strength[ANCHOR]) for bot, each in strength.items()}


def errors(scores: Sequence[Score]) -> dict[str, float]:
    """Half the width of each rating's 95% interval, from fits to resampled results."""
    random = Random(0)

    def resampled(score: Score) -> Score:
        rate = (score.wins + 0.5) / (score.games + 1)
        return score._replace(wins=sum(random.random() < rate for _ in range(score.games)))

    fits = [fit([resampled(score) for score in scores]) for _ in range(RESAMPLES)]
    return {bot: Z_95 * statistics.stdev(each[bot] for each in fits) for bot in fits[0]}


def _check_connected(scores: Sequence[Score]) -> None:
    pairs = [{score.bot, score.rival} for score in scores]
    reached = {ANCHOR}
    for _ in pairs:
        reached = reached.union(*(pair for pair in pairs if pair & reached))
    if apart := set().union(*pairs) - reached:
        raise ValueError(f"no chain of contests joins {', '.join(sorted(apart))} to {ANCHOR}")
