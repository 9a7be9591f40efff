"""Cuarenta in a few words, for the screens around the table."""

from game.bots import Ending
from game.cuarenta.options import Options
from game.cuarenta.view import View
from game.events import Outcome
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


def _score(view: View) -> str:
    return f"{view.scores[view.side]}–{view.scores[1 - view.side]}"


def standing(view: View) -> str:
    if view.winner == view.side:
        return _("You win the chica, {score}", score=_score(view))
    if view.winner is not None:
        return _("You lose the chica, {score}", score=_score(view))
    if view.phase == "between":
        return _("The hand ends {score}", score=_score(view))
    return _("You stand at {score}", score=_score(view))


def forfeit(ending: Ending, view: View) -> str:
    """Only if the chica was there to be won, and then really was lost."""
    won, lost = ending.line[-1].view.winner == view.side, 1 - view.side
    if won and ending.other_line[-1].view.winner == view.winner == lost:
        return _("It cost you the chica")
    return ""


def result(outcome: Outcome, seat: int, options: Options) -> str:
    score = f"{outcome.scores[seat % 2]}–{outcome.scores[1 - seat % 2]}"
    return _("{score} in the last chica", score=score) if options.length == "mesa" else score


def victory(view: View, winners: int) -> str:
    if view.options.length != "mesa":
        return match_won(winners)
    lost, won = sorted(view.chicas)
    return ngettext("wins the mesa, {won}–{lost}", "win the mesa, {won}–{lost}", winners, won=won, lost=lost)


def figures(tally: Tally) -> dict[str, int]:
    return {"Caídas": tally.caidas, "Limpias": tally.limpias, _("Points per chica"): round(tally.average)}
