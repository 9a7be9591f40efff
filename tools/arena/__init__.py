"""Bots measured against each other.

    python -m tools.arena GAME BOT BOT     one contest: wins, margin, pace, habits and foolish moves
    python -m tools.arena.ladder GAME      the characters' ratings

A bot is a level or a character's id. All that the arena knows of one game is in the module of its name.
"""

from tools.arena.arguments import positive

__all__ = ["positive"]
