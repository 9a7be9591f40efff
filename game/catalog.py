"""The games on offer, and their bots."""

from collections.abc import Callable
from typing import Any

from game import carioca, cuarenta
from game.bots import LEVELS, Bot, Character, Coach
from game.brackets import Bracket
from game.carioca.bots.cast import CAST as CARIOCA_CAST
from game.carioca.brackets import BRACKETS as CARIOCA_BRACKETS
from game.cuarenta.bots.cast import CAST as CUARENTA_CAST
from game.cuarenta.brackets import BRACKETS as CUARENTA_BRACKETS
from game.data import Fields, integer, word
from game.rules import Rules

GAMES: dict[str, Rules[Any, Any, Any]] = {"cuarenta": cuarenta.RULES, "carioca": carioca.RULES}
_BOTS: dict[str, tuple[type[Bot[Any]], type[Bot[Any]], type[Coach[Any]]]] = {
    "cuarenta": cuarenta.BOTS,
    "carioca": carioca.BOTS,
}
_CASTS: dict[str, tuple[Character, ...]] = {"cuarenta": CUARENTA_CAST, "carioca": CARIOCA_CAST}
_BRACKETS: dict[str, tuple[Bracket, ...]] = {"cuarenta": CUARENTA_BRACKETS, "carioca": CARIOCA_BRACKETS}


def rules_of(game: str) -> Rules[Any, Any, Any]:
    return GAMES[Fields({"game": game}).get("game", word(*GAMES))]


def cast(game: str) -> tuple[Character, ...]:
    """The game's characters, weakest first."""
    return _CASTS[rules_of(game).name]


def brackets_of(game: str) -> tuple[Bracket, ...]:
    """The shapes that its cups can have."""
    return _BRACKETS[rules_of(game).name]


def champion(game: str) -> Character:
    """The character who is `hard` itself. A near equal may be rated a shade higher."""
    return next(character for character in cast(game) if character.id == "ramon")


def make_bot(game: str, level: str = "normal", seed: int | None = 0) -> Bot[Any]:
    """`level` is one of the three, or a character's id."""
    makers: dict[str, Callable[[int], Bot[Any]]] = dict(zip(LEVELS, _BOTS[rules_of(game).name], strict=True))
    makers |= {character.id: character.make_bot for character in cast(game)}
    asked = Fields({"level": level, "seed": seed})
    return makers[asked.get("level", word(*makers))](asked.get("seed", integer, 0))


def make_coach(game: str, seed: int = 0) -> Coach[Any]:
    """`hard`, as the giver of hints and reviews."""
    return _BOTS[rules_of(game).name][2](seed)
