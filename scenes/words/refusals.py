"""The rule behind each refused move."""

from scenes.system.language import _, later

RULES = {
    "unreadable": later("That is not a move of this game."),
    "match_over": later("The match is over."),
    "must_deal": later("The cards must be dealt first."),
    "not_between": later("It is not time to deal yet."),
    "not_in_hand": later("That card is not in your hand."),
    # Cuarenta
    "must_capture": later("A card that can capture must capture."),
    "not_on_table": later("Only cards on the table can be taken."),
    "run_incomplete": later("A capture takes the whole run."),
    "run_broken": later("A run goes up from the card you play, and stops at the first gap."),
    "pairs_only": later("At this table a sum is of exactly two cards."),
    "no_capture": later("A card takes one of its own rank, or cards that add up to it."),
    # Carioca
    "trio_short": later("A trio has at least three cards."),
    "trio_ranks": later("A trio is all one rank."),
    "escalera_short": later("An escalera has at least four cards."),
    "escalera_suits": later("An escalera is all one suit."),
    "escalera_order": later("An escalera is in sequence, with no gap."),
    "escalera_wrap": later("At this table an escalera cannot run on past the ace."),
    "escalera_long": later("That escalera cannot be any longer."),
    "thirteen_ranks": later("It takes one card of each of the 13 ranks."),
    "real_suits": later("An escalera real is all one suit."),
    "real_joker": later("An escalera real takes no joker."),
    "repeated": later("A rank cannot be repeated."),
    "one_joker": later("One joker to a meld."),
    "jokers_apart": later("Jokers cannot lie side by side."),
    "does_not_fit": later("That card does not fit at either end of that escalera."),
    "which_end": later("It fits at both ends: choose one."),
    "no_ends": later("Only an escalera has ends."),
    "no_swaps": later("Jokers are not swapped at this table."),
    "not_its_card": later("No joker in that meld stands for that card."),
    "wrong_contract": later("You open with exactly the melds of this round's contract."),
    "exact_opening": later("Here you open with trios of three and escaleras of four."),
    "already_drew": later("You draw only one card each turn."),
    "draw_first": later("First draw from the stock, or take the discard."),
    "empty_pile": later("That pile is empty."),
    "already_opened": later("You have already opened in this round."),
    "open_first": later("You must open before you add to a meld."),
    "not_this_turn": later("At this table you add nothing in the turn that you open."),
    "no_new_melds": later("At this table there are no melds beyond the contract."),
    "no_such_meld": later("There is no such meld."),
    "joker_discard": later("At this table a joker is discarded only when there is nothing else."),
}


def refusal(code: str) -> str:
    return _(RULES[code])
