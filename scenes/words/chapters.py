"""Where a moment lies in a match, and which match it is."""

from game import Match
from game.carioca.view import View as CariocaView
from game.cuarenta.view import View as CuarentaView
from scenes.system.language import _


def chapter_name(view: CariocaView | CuarentaView) -> str:
    return _("Round {n}", n=view.round) if isinstance(view, CariocaView) else _("Hand {n}", n=view.number)


def seed_line(match: Match) -> str:
    digits = str(match.seed)
    return _("Seed {seed}", seed=digits if len(digits) <= 24 else f"{digits[:23]}…")
