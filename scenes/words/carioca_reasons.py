"""Why `hard` would make a move at Carioca, in one sentence."""

from game.bots import Reason
from scenes.system.language import later
from scenes.words.reasons import worded

SENTENCES = {
    "deal": later("The round is over, and it is your turn to deal."),
    "one_pile": later("The other pile is empty."),
    "take_closes": later("With it you can close this turn."),
    "take_opens": later("It completes your contract."),
    "take_nearer": later("It brings you nearer the contract, leaving you {missing} short."),
    "take_lays": later("With it you can lay down more."),
    "take_better": later("It is likely to do more for you than a card from the stock."),
    "take_light": later("It gets you no nearer, but counts only {points}: you can throw a dearer card."),
    "cuts_losses": later("It sets you back, but would cost you {points} points if another closed first."),
    "no_nearer": later("The discard brings you no nearer the contract."),
    "sheds_nothing": later("The discard would not let you lay down anything more."),
    "better_odds": later("A card from the stock is likely to do more for you than the discard."),
    "closes": later("You can get rid of all your cards and close this turn."),
    "opens": later("Opening like this takes {points} points out of your hand."),
    "sheds": later("It takes {points} points out of your hand."),
    "waits": later("You can open later. Until you do, nobody can add to your melds."),
    "keeps": later("What you could add looks more useful in your hand for now."),
    "idle_joker": later("You have no place for this joker, and it would cost you dear."),
    "one_short": later("You are still one card from opening, and {outs} of the unseen cards would do it."),
    "turned_down": later("You can spare it, and the next player has lately turned down that rank ({rank})."),
    "dearest_spare": later("None of your other spare cards would cost you more."),
    "spare": later("You can spare it: you stay {missing} short of the contract."),
    "dearest_idle": later("Of your cards that fit no meld on the table, none would cost you more."),
    "fits_nothing": later("It fits no meld on the table, so nobody can add it."),
    "least_use": later("It looks like the card that you can best do without."),
}


def explain(reason: Reason) -> str:
    return worded(SENTENCES, reason)
