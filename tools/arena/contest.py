"""One bot against another, on the same deals from every side."""

import math
import signal
import statistics
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from game import Match, make_bot
from game.characters import LEVEL_OF
from game.record import Seat
from tools.arena import carioca, cuarenta
from tools.arena.referee import Counts, Referee, count_traits, report_traits

REFEREES = {"cuarenta": cuarenta.REFEREE, "carioca": carioca.REFEREE}
Z_95 = 1.96


class Played(NamedTuple):
    """One game. Pairs are by bot."""

    won: float  # The first bot's share of it: those who tie share the win.
    margin: float  # The first bot's, in points.
    seconds: tuple[list[float], ...]  # The CPU time of every move.
    counts: tuple[Counts, ...]


@dataclass(frozen=True)
class Contest:
    """Who plays what. A wrong game, bot, preset, option or number of players raises ValueError."""

    game: str
    levels: tuple[str, str]  # Each a level or a character's id.
    players: int = 2
    preset: str = "classic"
    seed: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    counting: bool = False  # Whether to go over each game for habits, follies and the game's own counts.
    records: Path | None = None  # A folder in which to save each game.

    def __post_init__(self) -> None:
        Match.new(self.game, self.players, self.preset, self.options, self.seed)
        for level in self.levels:
            make_bot(self.game, level)

    @property
    def referee(self) -> Referee:
        return REFEREES[self.game]

    @property
    def sides(self) -> int:
        return self.referee.sides(self.players)

    def play(self, number: int) -> Played:
        """Games in a row share their deals, until the first bot has sat on every side."""
        deals, side = divmod(number, self.sides)
        bot_of = [0 if seat % self.sides == side else 1 for seat in range(self.players)]
        names = [self.levels[bot] for bot in bot_of]
        seats = [Seat("", LEVEL_OF[name], name) if name in LEVEL_OF else Seat("", name) for name in names]
        match = Match.new(self.game, self.players, self.preset, self.options, self.seed + deals, seats)
        bots = [
            make_bot(self.game, name, match.seed * self.players + seat) for seat, name in enumerate(names)
        ]
        seconds: tuple[list[float], ...] = ([], [])
        while (seat := match.turn) is not None:
            view, start = match.view(seat), time.process_time()
            move = bots[seat].choose(view)
            seconds[bot_of[seat]].append(time.process_time() - start)
            match.play(move)
        if self.records:
            (self.records / f"{self.game}-{match.seed}-{side}.json").write_text(match.dumps(), "utf-8")
        assert match.outcome
        teams = [[seat for seat in range(self.players) if bot_of[seat] == bot] for bot in (0, 1)]
        won = statistics.fmean(seat in teams[0] for seat in match.outcome.winners)
        counts = tuple(self._count(match, team) for team in teams)
        return Played(won, self.referee.margin(match, teams[0]), seconds, counts)

    def _count(self, match: Match, seats: list[int]) -> Counts:
        counts = Counts()
        if self.counting:
            counts.update(self.referee.count(match, seats))
            counts.update(count_traits(match, seats, {**self.referee.habits, **self.referee.follies}))
        return counts


class Pace(NamedTuple):
    """CPU milliseconds a move."""

    mean: float
    p99: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Pace":
        if not seconds:  # A game can be over before its first move.
            return cls(0, 0)
        return cls(1000 * statistics.fmean(seconds), 1000 * sorted(seconds)[len(seconds) * 99 // 100])


class Margin(NamedTuple):
    """Points a game, and half the width of their 95% interval."""

    mean: float
    error: float

    @classmethod
    def of(cls, margins: Sequence[float], sides: int) -> "Margin":
        """Games on the same deals count as one sample, in which much of the cards' luck cancels out."""
        deals = [statistics.fmean(margins[start : start + sides]) for start in range(0, len(margins), sides)]
        error = Z_95 * statistics.stdev(deals) / math.sqrt(len(deals)) if len(deals) > 1 else math.inf
        return cls(statistics.fmean(margins), error)


@dataclass(frozen=True)
class Result:
    """How a contest went."""

    contest: Contest
    games: int
    win_rate: float  # Of the first bot, as the margin is.
    paces: tuple[Pace, ...]  # By bot, as the counts are.
    margin: Margin
    counts: tuple[Counts, ...]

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
            f" (95% interval {low:.1%} to {high:.1%}; par {1 / self.contest.sides:.0%})",
            f"{levels[0]}: margin {self.margin.mean:+.1f} ±{self.margin.error:.1f} points a game",
        ]
        for level, pace in zip(levels, self.paces, strict=True):
            lines.append(f"{level}: CPU time a move, mean {pace.mean:.2f} ms, p99 {pace.p99:.2f} ms")
        if self.contest.counting:
            lines += self._report()
        return "\n".join(lines)

    def _report(self) -> Iterator[str]:
        referee = self.contest.referee
        for level, counts in zip(self.contest.levels, self.counts, strict=True):
            sections = {
                "play": referee.report(counts),
                "habits": report_traits(counts, referee.habits),
                "moves that look foolish": report_traits(counts, referee.follies),
            }
            for title, lines in sections.items():
                yield f"\n{level}, {title}"
                yield from (f"  {line}" for line in lines)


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
    paces = tuple(Pace.of([move for game in played for move in game.seconds[bot]]) for bot in (0, 1))
    counts = Counts(), Counts()
    for game in played:
        for total, more in zip(counts, game.counts, strict=True):
            total.update(more)  # Unlike +, this keeps totals that are below zero.
    margin = Margin.of([game.margin for game in played], contest.sides)
    return Result(contest, games, statistics.fmean(game.won for game in played), paces, margin, counts)
