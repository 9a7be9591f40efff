"""Carioca, the contract rummy of Chile and Argentina. docs/carioca.md has the rules."""

from game.carioca import moves, position, rules, view
from game.carioca.bots import BOTS
from game.carioca.options import PRESETS
from game.rules import Rules

__all__ = ["BOTS", "RULES"]

RULES = Rules(
    name="carioca",
    player_counts=(2, 3, 4, 5, 6),
    presets=PRESETS,
    start=rules.start,
    read_move=moves.read_move,
    apply=rules.apply,
    view=view.view_of,
    moves=view.legal_moves,
    read_position=position.read,
    write_position=position.write,
    end_early=rules.end_early,
)
