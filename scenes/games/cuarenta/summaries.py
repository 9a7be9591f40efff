"""Cuarenta in a few words, for the screens around the table."""

from game.cuarenta.view import View
from game.statistics import Tally
from scenes.system.language import _, ngettext
from scenes.words.events import match_won


def seating(players: int) -> str:
    if players == 2:
        return ""
    return _("Partners sit opposite: the first with the third, the second with the fourth.")


def hand_name(number: int) -> str:
    return _("Hand {n}", n=number)


def progress(view: View) -> str:
    if view.options.length != "mesa":
        return ""
    return _("chicas {first}–{second}", first=view.chicas[0], second=view.chicas[1])


def situation(view: View) -> str:
    return _("The score was {ours}–{theirs}", ours=view.scores[view.side], theirs=view.scores[1 - view.side])


def victory(view: View, winners: int) -> str:
    if view.options.length != "mesa":
        return match_won(winners)
    lost, won = sorted(view.chicas)
    return ngettext("wins the mesa, {won}–{lost}", "win the mesa, {won}–{lost}", winners, won=won, lost=lost)


def figures(tally: Tally) -> dict[str, int]:
    return {"Caídas": tally.caidas, "Limpias": tally.limpias, _("Points per chica"): round(tally.average)}
