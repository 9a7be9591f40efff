"""Cuarenta's events and moves, a sentence each. Give it only what the reader may know."""

from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.cuarenta.moves import Play
from game.events import Event
from game.moves import Move
from scenes.games.cuarenta.words import award_line, earners, side_names
from scenes.system.language import _
from scenes.words.cards import card_name, card_names
from scenes.words.cast import Seats
from scenes.words.events import common_sentence
from scenes.words.names import name_of


def sentence(event: Event, seats: Seats) -> str:
    match event:
        case Played(seat, card, base=()):
            return _("{name} leaves the {card}", name=name_of(seats, seat), card=card_name(card))
        case Played(seat, card, base, run, overlooked):
            line = _(
                "{name} takes {cards} with the {card}",
                name=name_of(seats, seat),
                cards=card_names(base + run),
                card=card_name(card),
            )
            return line + (_(", and overlooks {cards}", cards=card_names(overlooked)) if overlooked else "")
        case Award():
            return f"{earners(seats, event)} · {award_line(event)}"
        case FourShown(seat, cards):
            return _(
                "{name} shows four of a kind: {cards}", name=name_of(seats, seat), cards=card_names(cards)
            )
        case Counted(piles):
            return _("The piles are counted: {first} and {second}", first=piles[0], second=piles[1])
        case ChicaWon(side, by="four_caidas"):
            return _("Four caídas in a row: the chica goes to {names}", names=side_names(seats, side))
        case ChicaWon(side, zapatero):
            line = _("The chica goes to {names}", names=side_names(seats, side))
            return f"¡Zapatería! {line}" if zapatero else line
    return common_sentence(event, seats)


def move_line(move: Move) -> str:
    match move:
        case Play(card, ()):
            return _("Play the {card}", card=card_name(card))
        case Play(card, taken):
            return _("Take {cards} with the {card}", card=card_name(card), cards=card_names(taken))
    return _("Deal")
