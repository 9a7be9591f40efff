"""The engine of Cuarenta and Carioca: rules, bots and records. docs/interface.md describes it."""

from game.catalog import cast, make_bot
from game.match import Match
from game.moves import IllegalMove

__all__ = ["IllegalMove", "Match", "cast", "make_bot"]
__version__ = "2.0.0"
