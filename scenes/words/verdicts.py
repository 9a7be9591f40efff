"""What a move cost, in chances of winning where the coach gives them, and otherwise in points."""

from game.bots import Verdict
from scenes.system.language import _, ngettext


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    rounded = round(100 * chance)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def points(loss: float) -> str:
    return ngettext("about a point", "about {n} points", round(loss)) if round(loss) else _("under a point")


def cost(verdict: Verdict) -> str:
    if verdict.chances:
        before, after = map(percent, verdict.chances)
        return _("from {before} to {after}", before=before, after=after)
    return points(verdict.cost)


def cost_line(verdict: Verdict) -> str:
    if verdict.chances:
        return _("Your chances fell {change}", change=cost(verdict))
    return _("It cost {points}", points=cost(verdict))
