"""Why `hard` would make a move at Carioca, in one sentence."""

from game.bots import Reason
from scenes.system.language import _, later

SENTENCES = {
    "better_odds": later("A card from the stock is likely to do more for you than the discard."),
    "improves": later("It is likely to do more for you than a card from the stock."),
    "least_use": later("It is the card that you can best do without."),
    "sheds": later("Cards on the table cannot count against you."),
}


def explain(reason: Reason) -> str:
    return _(SENTENCES[reason.code])
