"""Carioca's hints: how many fall back on a stock sentence, and their processor time."""

import statistics
import time
from collections.abc import Iterator
from random import Random

from game import Match, make_bot
from game.bots import conclude
from game.carioca.bots.reasons import STOCK
from game.carioca.view import View
from game.catalog import make_coach
from tools.bench import Figure, percentile

TABLES = (("classic", 2), ("classic", 4), ("argentina", 3), ("chile", 2), ("chile", 4))
HINTS = 120  # At each table.


def decisions(preset: str, players: int) -> list[View]:
    """Moves that are not forced, from a whole match of `normal` players."""
    match, bot, views = Match.new("carioca", players, preset, seed=players), make_bot("carioca"), []
    while (seat := match.turn) is not None:
        if len(match.moves()) > 1:
            views.append(match.view(seat))
        match.play(bot.choose(match.view(seat)))
    return Random(1).sample(views, HINTS)


def measure() -> Iterator[Figure]:
    coach, stock, times = make_coach("carioca"), [], []
    for view in (view for table in TABLES for view in decisions(*table)):
        start = time.process_time()
        stock.append(conclude(coach.advise(view)).reason.code in STOCK)
        times.append(1000 * (time.process_time() - start))
    yield Figure(f"stock sentences in {len(stock)} hints", 100 * statistics.fmean(stock), "%", at_most=10)
    yield Figure("a hint, mean", statistics.fmean(times), "ms", at_most=150)
    yield Figure("a hint, p99", percentile(times, 99), "ms", at_most=1000)
