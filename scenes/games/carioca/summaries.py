"""Carioca in a few words, for the screens around the table."""

from game.carioca.options import Options, suggested_packs
from game.carioca.view import View
from game.events import Outcome
from game.statistics import Tally
from scenes.games.carioca.words import contract_name
from scenes.system.language import _
from scenes.table.front_end import Suggestion


def suggestion(players: int, options: Options) -> Suggestion | None:
    if options.packs >= suggested_packs(players):
        return None
    why = _("With six at the table, two decks soon run out.")
    return Suggestion(why, _("Add a third deck"), "packs", suggested_packs(players))


def round_name(view: View) -> str:
    return _("Round {n}", n=view.round)


def round_heading(number: int, options: Options) -> str:
    return f"{_('Round {n}', n=number)}  ·  {contract_name(options.contracts[number - 1])}"


def progress(view: View) -> str:
    return _("Round {n} of {total}", n=view.round, total=len(view.options.contracts))


def result(outcome: Outcome, seat: int, options: Options) -> str:
    best = min(score for other, score in enumerate(outcome.scores) if other != seat)
    return _("Points: {ours}\nBest rival: {theirs}", ours=outcome.scores[seat], theirs=best)


def figures(tally: Tally) -> dict[str, int]:
    return {
        _("Rounds played"): tally.rounds,
        _("Rounds closed"): tally.closed,
        _("Points per round"): round(tally.average),
    }
