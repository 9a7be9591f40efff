"""Why a play at Cuarenta is advised, in a sentence."""

from game.bots import Reason
from scenes.system.language import N_
from scenes.words.reasons import worded

SENTENCES = {
    "only_move": N_("There is no other play."),
    "wins": N_("It takes you to 40 and wins the game."),
    "caida": N_("A caída: it matches the card just played."),
    "limpia": N_("A limpia: it clears the table, for 2 points."),
    "caida_y_limpia": N_("Caída y limpia: it matches the card just played and clears the table."),
    "solved": N_("Every unseen card is in the other hand. Against the best replies, no play ends better."),
    "over_twenty": N_("It brings your pile to {cards} cards, more than half the deck."),
    "most_cards": N_("It adds {cards} cards to your pile, more than any other play."),
    "takes": N_("It adds {cards} cards to your pile and leaves nothing open to a caída."),
    "all_gone": N_("The other three {rank}s are gone, so no caída is possible."),
    "all_seen": N_("You hold or have seen all four {rank}s, so no caída is possible."),
    "one_unseen": N_("Only one card that you have not seen could make a caída on the {card}."),
    "passed": N_("The next player let a caída on this rank go by, so probably holds none."),
    "least_risk": N_("Of the cards that you could leave, none has fewer matches unseen than the {card}."),
    "no_limpia": N_("It leaves a table that the next player cannot clear for a limpia."),
    "waits": N_("Capturing now looks worse for the rest of the hand than waiting."),
    "best_chances": N_("Nothing can be taken, and this card seems to leave you the best chances."),
}


def explain(reason: Reason) -> str:
    return worded(SENTENCES, reason)
