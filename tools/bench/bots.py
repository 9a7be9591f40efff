"""Each level's thinking, over decisions with a choice, in processor time."""

import inspect
import statistics
from collections.abc import Iterator
from random import Random
from typing import Any

from game import Match, make_bot
from game.bots import LEVELS, Bot
from tools.bench import Figure, cpu_seconds, percentile
from tools.examples import played_on

TABLES = (("cuarenta", 2), ("cuarenta", 4), ("carioca", 2), ("carioca", 4))
DECISIONS = 60


def decisions(game: str, players: int) -> list[Any]:
    matches = [played_on(Match.new(game, players, seed=seed)) for seed in range(3)]
    moments = [match.after(length) for match in matches for length in range(match.length)]
    views = [match.view(match.turn or 0) for match in moments if len(match.moves()) > 1]
    return Random(1).sample(views, DECISIONS)


def slices(bot: Bot[Any], view: Any) -> list[float]:
    """How long each stretch between two yields takes: a frame cannot be drawn during one."""
    thinking, times = bot.think(view), list[float]()
    while inspect.getgeneratorstate(thinking) != inspect.GEN_CLOSED:
        times.append(1000 * cpu_seconds(next, thinking, None))
    return times


def measure() -> Iterator[Figure]:
    for game, players in TABLES:
        views = decisions(game, players)
        for level in LEVELS:
            thoughts = [slices(make_bot(game, level), view) for view in views]
            who, totals = f"{game}, {players} players, {level}", list(map(sum, thoughts))
            yield Figure(f"{who}: mean", statistics.mean(totals), "ms")
            yield Figure(f"{who}: slowest of {DECISIONS}", max(totals), "ms")
        every_slice = (time for thought in thoughts for time in thought)
        yield Figure(f"{who}: a slice, p99", percentile(every_slice, 99), "ms")
