"""Carioca's events and moves, a sentence each. Give it only what the reader may know."""

from game.carioca.events import (
    Added,
    Bonus,
    Discarded,
    Drew,
    JokerTaken,
    LaidDown,
    Rebuilt,
    RoundEnded,
    Took,
    TurnedUp,
)
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.events import Event
from game.moves import Move
from scenes.games.carioca.words import bonus_line, ending
from scenes.system.language import _
from scenes.words.cards import card_name, card_names
from scenes.words.cast import Seats
from scenes.words.events import common_sentence
from scenes.words.names import name_of


def sentence(event: Event, seats: Seats) -> str:
    match event:
        case TurnedUp(card):
            return _("The {card} starts the discards", card=card_name(card))
        case Drew(seat):
            return _("{name} draws from the stock", name=name_of(seats, seat))
        case Took(seat, card):
            return _("{name} takes the discarded {card}", name=name_of(seats, seat), card=card_name(card))
        case LaidDown(seat, melds=melds, opening=opening):
            name, laid = name_of(seats, seat), "  /  ".join(card_names(meld.cards) for meld in melds)
            if opening:
                return _("{name} opens with {cards}", name=name, cards=laid)
            return _("{name} lays down {cards}", name=name, cards=laid)
        case Added():
            return _added(event, seats)
        case JokerTaken(seat):
            return _("{name} keeps the joker", name=name_of(seats, seat))
        case Bonus(seat):
            return f"{name_of(seats, seat)} · {bonus_line(event)}"
        case Discarded(seat, card):
            return _("{name} discards the {card}", name=name_of(seats, seat), card=card_name(card))
        case Rebuilt():
            return _("The discards are shuffled into a new stock")
        case RoundEnded(ending=why, closer=closer):
            if closer is None:
                return ending(why)
            return _("{name} closes the round", name=name_of(seats, closer))
    return common_sentence(event, seats)


def _added(added: Added, seats: Seats) -> str:
    name, card = name_of(seats, added.seat), card_name(added.card)
    if added.meld.seat == added.seat and added.swap:
        return _(
            "{name} swaps the {card} for a joker in {name:m=his|f=her|their} own meld", name=name, card=card
        )
    if added.meld.seat == added.seat:
        return _("{name} adds the {card} to {name:m=his|f=her|their} own meld", name=name, card=card)
    owner = name_of(seats, added.meld.seat)
    if added.swap:
        return _("{name} swaps the {card} for a joker in {owner}'s meld", name=name, card=card, owner=owner)
    return _("{name} adds the {card} to {owner}'s meld", name=name, card=card, owner=owner)


def move_line(move: Move) -> str:
    match move:
        case Draw():
            return _("Draw from the stock")
        case Take():
            return _("Take the discard")
        case Open(melds):
            return _("Open with {cards}", cards="  /  ".join(map(card_names, melds)))
        case NewMeld(cards):
            return _("Lay down {cards}", cards=card_names(cards))
        case Add(card, end="low"):
            return _("Add the {card} at the low end", card=card_name(card))
        case Add(card, end="high"):
            return _("Add the {card} at the high end", card=card_name(card))
        case Add(card):
            return _("Add the {card} to a meld", card=card_name(card))
        case Swap(card, end="low"):
            return _("Swap the {card} for a joker, which goes to the low end", card=card_name(card))
        case Swap(card, end="high"):
            return _("Swap the {card} for a joker, which goes to the high end", card=card_name(card))
        case Swap(card):
            return _("Swap the {card} for a joker", card=card_name(card))
        case Discard(card):
            return _("Discard the {card}", card=card_name(card))
    return _("Deal")
