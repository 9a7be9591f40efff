"""Measure one level against another, on the same deals from every side.

    python -m tools.arena carioca hard normal --games 400

Cuarenta for four is two partners of each level. Carioca for more than two is one bot of the first
level against a table of the second, so par is one game in as many as there are players.
"""

import argparse
import math
import os
import signal
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from multiprocessing import Pool
from typing import NamedTuple

from tqdm import tqdm

from game import Match, make_bot
from game.bots import LEVELS
from game.catalog import GAMES
from scenes.app.arguments import Parser

Z_95 = 1.96


class Played(NamedTuple):
    """One game."""

    won: float  # The first level's share of it: those who tie share the win.
    seconds: tuple[list[float], list[float]]  # The CPU time of every move, by level.


@dataclass(frozen=True)
class Contest:
    """A wrong game, level, preset or number of players raises ValueError."""

    game: str
    levels: tuple[str, str]
    players: int = 2
    preset: str = "classic"
    seed: int = 0

    def __post_init__(self) -> None:
        Match.new(self.game, self.players, self.preset, seed=self.seed)
        for level in self.levels:
            make_bot(self.game, level)

    @property
    def sides(self) -> int:
        return 2 if self.game == "cuarenta" else self.players

    def play(self, number: int) -> Played:
        """Games in a row share their deals, until the first level has sat on every side."""
        deals, side = divmod(number, self.sides)
        match = Match.new(self.game, self.players, self.preset, seed=self.seed + deals)
        level_of = [int(seat % self.sides != side) for seat in range(self.players)]
        bots = [
            make_bot(self.game, self.levels[level], seed=match.seed * self.players + seat)
            for seat, level in enumerate(level_of)
        ]
        seconds: tuple[list[float], list[float]] = ([], [])
        while (seat := match.turn) is not None:
            view, start = match.view(seat), time.process_time()
            move = bots[seat].choose(view)
            seconds[level_of[seat]].append(time.process_time() - start)
            match.play(move)
        assert match.outcome
        return Played(statistics.fmean(level_of[seat] == 0 for seat in match.outcome.winners), seconds)


class Pace(NamedTuple):
    """CPU milliseconds a move."""

    mean: float
    p99: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Pace":
        return cls(1000 * statistics.fmean(seconds), 1000 * sorted(seconds)[len(seconds) * 99 // 100])


@dataclass(frozen=True)
class Result:
    """How a contest went."""

    contest: Contest
    games: int
    win_rate: float  # Of the first level.
    paces: tuple[Pace, ...]  # By level.

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest after few games and near 0% or 100%."""
        rate, spread = self.win_rate, Z_95**2 / self.games
        margin = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4)
        low, high = ((rate + spread / 2 + sign * margin) / (1 + spread) for sign in (-1, 1))
        return max(low, 0), min(high, 1)

    def __str__(self) -> str:
        levels, (low, high) = self.contest.levels, self.interval
        lines = [
            f"{levels[0]} wins {self.win_rate:.1%} of {self.games} games against {levels[1]}"
            f" (95% interval {low:.1%} to {high:.1%}; par {1 / self.contest.sides:.0%})"
        ]
        for level, pace in zip(levels, self.paces, strict=True):
            lines.append(f"{level}: CPU time a move, mean {pace.mean:.2f} ms, p99 {pace.p99:.2f} ms")
        return "\n".join(lines)


def _play_all(contest: Contest, games: int, jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from map(contest.play, range(games))
        return
    # Ctrl-C is for the parent alone, which ends the workers as it leaves the pool.
    with Pool(min(jobs, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(contest.play, range(games))


def measure(contest: Contest, games: int, jobs: int = 1, progress: bool = False) -> Result:
    """Who wins does not depend on `jobs`. The progress bar is drawn only on a terminal."""
    playing = _play_all(contest, games, jobs)
    played = list(tqdm(playing, total=games, unit="game", leave=False, disable=None if progress else True))
    paces = (Pace.of([move for game in played for move in game.seconds[level]]) for level in (0, 1))
    return Result(contest, games, statistics.fmean(game.won for game in played), tuple(paces))


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="arena", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("level", choices=LEVELS, help="the level whose wins are counted")
    parser.add_argument("rival", choices=LEVELS, help="the level it plays against")
    parser.add_argument("--games", type=positive, default=200, metavar="N", help="default: 200")
    parser.add_argument("--players", type=positive, default=2, metavar="N", help="default: 2")
    parser.add_argument("--preset", default="classic", metavar="P", help="default: classic")
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes; default: one for each core")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the first deals; default: 0")
    asked = parser.parse_args(arguments)
    try:
        contest = Contest(asked.game, (asked.level, asked.rival), asked.players, asked.preset, asked.seed)
    except ValueError as error:
        parser.error(str(error))
    try:
        print(measure(contest, asked.games, asked.jobs or os.cpu_count() or 1, progress=True))
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
