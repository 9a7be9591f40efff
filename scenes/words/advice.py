"""A move in words, and why it is advised."""

from game.bots import Advice
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.cuarenta.moves import Play
from game.moves import Move
from scenes.system.language import _
from scenes.words import carioca_reasons, cuarenta_reasons
from scenes.words.cards import card_name, card_names

_EXPLAIN = {"cuarenta": cuarenta_reasons.explain, "carioca": carioca_reasons.explain}


def move_line(move: Move) -> str:
    match move:
        case Play(card, ()):
            return _("Play the {card}", card=card_name(card))
        case Play(card, taken):
            return _("Take {cards} with the {card}", card=card_name(card), cards=card_names(taken))
        case Draw():
            return _("Draw from the stock")
        case Take():
            return _("Take the discard")
        case Open(melds):
            return _("Open with {cards}", cards="  /  ".join(map(card_names, melds)))
        case NewMeld(cards):
            return _("Lay down {cards}", cards=card_names(cards))
        case Add(card):
            return _("Add the {card} to a meld", card=card_name(card))
        case Swap(card):
            return _("Swap the {card} for a joker", card=card_name(card))
        case Discard(card):
            return _("Discard the {card}", card=card_name(card))
    return _("Deal")


def reason_line(game: str, advice: Advice) -> str:
    return _EXPLAIN[game](advice.reason)


def advice_line(game: str, advice: Advice) -> str:
    return f"{move_line(advice.move)}. {reason_line(game, advice)}"
