"""Match.loads on records up to ten times a usual match of Carioca, in processor time."""

import gc
from collections.abc import Iterator
from itertools import cycle

from game import Match
from game.carioca.moves import Discard
from tools.bench import Figure, cpu_seconds
from tools.examples import played_on


def new_match() -> Match:
    return Match.new("carioca", 4, "chile", seed=1)


def dragged_out(length: int) -> Match:
    """Nobody ever opens, and five turns in six take the discard, so the stock lasts."""
    match, draws = new_match(), cycle(["draw"] + ["take"] * 5)
    while match.length < length:
        if match.phase == "play":
            match.play(Discard(match.view(match.turn or 0).hand[-1]))
        else:
            match.play(next(draws) if match.phase == "draw" else "deal")
    return match


def milliseconds(record: str) -> float:
    # The collector is charged for what loading makes, but not for the matches that made the records.
    gc.collect()
    gc.freeze()
    return 1000 * cpu_seconds(Match.loads, record)


def measure() -> Iterator[Figure]:
    usual = played_on(new_match())
    lengths = [factor * usual.length for factor in (1, 2, 5, 10)]
    longest = dragged_out(lengths[-1])
    records = [usual.dumps(), *(longest.after(length).dumps() for length in lengths)]
    # Each in turn, so that a busy spell of the machine falls on all alike.
    rounds = [list(map(milliseconds, records)) for _ in range(9)]
    played, *dragged = map(min, zip(*rounds, strict=True))
    yield Figure(f"ten rounds for four, {usual.length:,} moves", played, "ms")
    for length, time in zip(lengths, dragged, strict=True):
        yield Figure(f"a match dragged out to {length:,} moves", time, "ms")
    yield Figure(
        "cost of a move, longest against shortest", dragged[-1] / dragged[0] / 10, "times", at_most=1.5
    )
