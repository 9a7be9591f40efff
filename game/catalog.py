"""The games on offer, and their bots."""

from typing import Any

from game import carioca, cuarenta
from game.bots import LEVELS, Bot, Coach
from game.data import Fields, integer, word
from game.rules import Rules

GAMES: dict[str, Rules[Any, Any, Any]] = {"cuarenta": cuarenta.RULES, "carioca": carioca.RULES}
_BOTS: dict[str, tuple[type[Bot[Any]], type[Bot[Any]], type[Coach[Any]]]] = {
    "cuarenta": cuarenta.BOTS,
    "carioca": carioca.BOTS,
}


def rules_of(game: str) -> Rules[Any, Any, Any]:
    return GAMES[Fields({"game": game}).get("game", word(*GAMES))]


def make_bot(game: str, level: str = "normal", seed: int | None = 0) -> Bot[Any]:
    asked = Fields({"level": level, "seed": seed})
    bot = _BOTS[rules_of(game).name][LEVELS.index(asked.get("level", word(*LEVELS)))]
    return bot(asked.get("seed", integer, 0))


def make_coach(game: str, seed: int = 0) -> Coach[Any]:
    """`hard`, as the giver of hints and reviews."""
    return _BOTS[rules_of(game).name][2](seed)
