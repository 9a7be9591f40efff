"""Why `hard` would make a move at Carioca, in one sentence."""

from game.bots import Reason
from scenes.system.language import N_
from scenes.words.reasons import worded

SENTENCES = {
    "deal": N_("The round is over, and it is your turn to deal."),
    "one_pile": N_("The other pile is empty."),
    "take_closes": N_("With it you can close this turn."),
    "take_opens": N_("It completes your contract."),
    "take_nearer": N_("It brings you nearer the contract, leaving you {missing} short."),
    "take_lays": N_("With it you can lay down more."),
    "take_better": N_("It is likely to do more for you than a card from the stock."),
    "take_light": N_("It gets you no nearer, but counts only {points}: you can throw a dearer card."),
    "cuts_losses": N_("It sets you back, but would cost you {points} points if another closed first."),
    "no_nearer": N_("The discard brings you no nearer the contract."),
    "sheds_nothing": N_("The discard would not let you lay down anything more."),
    "better_odds": N_("A card from the stock is likely to do more for you than the discard."),
    "closes": N_("You can get rid of all your cards and close this turn."),
    "opens": N_("Opening like this takes {points} points out of your hand."),
    "sheds": N_("It takes {points} points out of your hand."),
    "waits": N_("You can open later. Until you do, nobody can add to your melds."),
    "keeps": N_("What you could add looks more useful in your hand for now."),
    "idle_joker": N_("You have no place for this joker, and it would cost you dear."),
    "one_short": N_("You are still one card from opening, and {outs} of the unseen cards would do it."),
    "turned_down": N_("You can spare it, and the next player has lately turned down that rank ({rank})."),
    "dearest_spare": N_("None of your other spare cards would cost you more."),
    "spare": N_("You can spare it: you stay {missing} short of the contract."),
    "dearest_idle": N_("Of your cards that fit no meld on the table, none would cost you more."),
    "fits_nothing": N_("It fits no meld on the table, so nobody can add it."),
    "least_use": N_("It looks like the card that you can best do without."),
}


def explain(reason: Reason) -> str:
    return worded(SENTENCES, reason)
