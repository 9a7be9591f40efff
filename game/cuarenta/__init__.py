"""Cuarenta, Ecuador's fishing game. docs/cuarenta.md has the rules."""

from game.cuarenta import moves, position, rules, view
from game.cuarenta.bots import BOTS
from game.cuarenta.options import PRESETS
from game.rules import Rules

__all__ = ["BOTS", "RULES"]

RULES = Rules(
    name="cuarenta",
    player_counts=(2, 4),
    presets=PRESETS,
    start=rules.start,
    read_move=moves.read_move,
    apply=rules.apply,
    view=view.view_of,
    moves=view.legal_moves,
    read_position=position.read,
    write_position=position.write,
)
