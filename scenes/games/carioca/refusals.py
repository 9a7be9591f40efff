"""The rule behind each move that Carioca refuses."""

from scenes.system.language import N_, _
from scenes.words.refusals import COMMON_REFUSALS

REFUSALS = COMMON_REFUSALS | {
    "trio_short": N_("A trio has at least three cards."),
    "trio_ranks": N_("A trio is all one rank."),
    "escalera_short": N_("An escalera has at least four cards."),
    "escalera_suits": N_("An escalera is all one suit."),
    "escalera_order": N_("An escalera is in sequence, with no gap."),
    "escalera_wrap": N_("At this table an escalera cannot run on past the ace."),
    "escalera_long": N_("That escalera cannot be any longer."),
    "thirteen_ranks": N_("It takes one card of each of the 13 ranks."),
    "real_suits": N_("An escalera real is all one suit."),
    "real_joker": N_("An escalera real takes no joker."),
    "color_mixed": N_("An escalera de color is all red or all black."),
    "payaso_colors": N_("In a payaso, red and black take turns from the ace to the K."),
    "long_joker": N_("At this table this contract takes no joker."),
    "twin_trios": N_("At this table you open with trios of different ranks."),
    "repeated": N_("A rank cannot be repeated."),
    "one_joker": N_("One joker to a meld."),
    "jokers_apart": N_("Jokers cannot lie side by side."),
    "does_not_fit": N_("That card does not fit at either end of that escalera."),
    "which_end": N_("It fits at both ends: choose one."),
    "no_ends": N_("Only an escalera has ends."),
    "no_swaps": N_("Jokers are not swapped at this table."),
    "joker_to_hand": N_("At this table a swapped joker goes to your hand."),
    "not_its_card": N_("No joker in that meld stands for that card."),
    "wrong_contract": N_("You open with exactly the melds of this round's contract."),
    "exact_opening": N_("Here you open with trios of three and escaleras of four."),
    "already_drew": N_("You draw only one card each turn."),
    "draw_first": N_("First draw a card."),
    "no_take": N_("At this table, once you have opened, you draw only from the stock."),
    "empty_pile": N_("That pile is empty."),
    "already_opened": N_("You have already opened in this round."),
    "open_first": N_("You must open before you add to a meld."),
    "not_this_turn": N_("At this table you add nothing in the turn that you open."),
    "no_new_melds": N_("At this table there are no melds beyond the contract."),
    "no_such_meld": N_("There is no such meld."),
    "joker_discard": N_("At this table a joker is discarded only when there is nothing else."),
}


def refusal(code: str) -> str:
    return _(REFUSALS[code])
