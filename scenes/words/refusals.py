"""The rule behind each refusal that every game has."""

from scenes.system.language import N_

COMMON_REFUSALS = {
    "unreadable": N_("That is not a move of this game."),
    "match_over": N_("The match is over."),
    "must_deal": N_("The cards must be dealt first."),
    "not_between": N_("It is not time to deal yet."),
    "no_early_end": N_("This match cannot be ended now."),
    "not_in_hand": N_("That card is not in your hand."),
}
