"""How many of Cuarenta's hints fall back on a stock sentence, over the unforced plays of whole games."""

from collections.abc import Iterator

from game import Match
from game.bots import Advice, conclude
from game.catalog import make_coach
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.reasons import STOCK
from tools.bench import Figure
from tools.examples import played_on

TABLES = ((2, "classic", 3), (2, "torneo", 1), (4, "classic", 1))  # Players, preset and games.


def hints(players: int, preset: str, games: int) -> Iterator[Advice]:
    for seed in range(games):
        match = played_on(Match.new("cuarenta", players, preset, seed=seed), level="normal")
        for step, (seat, _) in enumerate(match.history):
            view = match.moment(step).view(seat)
            if len(choices(view)) > 1:
                yield conclude(make_coach("cuarenta").advise(view))


def measure() -> Iterator[Figure]:
    codes = [advice.reason.code for table in TABLES for advice in hints(*table)]
    stock = sum(code in STOCK for code in codes)
    yield Figure(f"stock sentences, of {len(codes)} hints", 100 * stock / len(codes), "%", at_most=10)
    for code in STOCK:
        yield Figure(f"  {code}", 100 * codes.count(code) / len(codes), "%")
