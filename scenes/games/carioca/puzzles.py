"""Carioca's puzzles in words."""

from game.carioca.view import View
from scenes.games.carioca.words import contract_name
from scenes.system.language import N_, _
from scenes.words.cards import card_names
from scenes.words.puzzles import PuzzleWords, Theme


def _stakes(view: View) -> str:
    if view.opened[view.seat]:
        return _("You have opened already.")
    return _("You have yet to open: {contract}.", contract=contract_name(view.contract))


def _terms(view: View) -> str:
    if view.options.new_melds:
        return _("You have drawn. Keep one card at most, for the discard.")
    return _("Here you lay no new melds, but you may move a joker.")


PUZZLE_WORDS = PuzzleWords[View](
    goal=N_("Close in this turn"),
    terms=_terms,
    stakes=_stakes,
    themes={
        "one_go": Theme(
            N_("Look for an opening after which the rest can be laid down too."),
            N_("The first opening that you see is not always the one that closes."),
        ),
        "keep": Theme(
            N_("You need a new meld. Do not spend its cards elsewhere."),
            N_("A card that fits elsewhere may be needed more in your new meld."),
        ),
        "bridge": Theme(
            N_("One card makes room for the next. Mind where each one goes."),
            N_("When a card fits in two places, choose the one that makes room for another."),
        ),
        "swap": Theme(
            N_("A joker on the table can be moved."),
            N_("A joker that moves makes room at the end where it lands."),
        ),
    },
    shortfall=lambda view, seats: _(
        "After that, at best you are left holding: {cards}.", cards=card_names(view.hand)
    ),
)
