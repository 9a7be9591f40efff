"""Moves through Match.play, as text, in processor time."""

from collections.abc import Iterator

from game import Match
from tools.bench import Figure, cpu_seconds
from tools.examples import played_on

# Game, players, matches, and the moves a second that it must reach.
TABLES = (
    ("cuarenta", 2, 100, 30_000),
    ("cuarenta", 4, 100, 30_000),
    ("carioca", 2, 10, 20_000),
    ("carioca", 5, 10, 20_000),
)


def replay(scripts: list[tuple[Match, list[str]]]) -> None:
    for start, moves in scripts:
        match = start.after(0)
        for move in moves:
            match.play(move)


def measure() -> Iterator[Figure]:
    for game, players, count, target in TABLES:
        matches = (played_on(Match.new(game, players, seed=seed), level="easy") for seed in range(count))
        scripts = [(match.after(0), [str(move) for _, move in match.history]) for match in matches]
        seconds = min(cpu_seconds(replay, scripts) for _ in range(5))
        speed = sum(len(moves) for _, moves in scripts) / seconds
        yield Figure(f"{game}, {players} players", speed, "a second", at_least=target)
