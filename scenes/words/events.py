"""What happened, a sentence to an event. Give it only what the reader may know."""

from collections.abc import Iterable

from game.carioca.events import Added, Discarded, Drew, LaidDown, Rebuilt, RoundEnded, Took, TurnedUp
from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.events import Dealt, Event, Outcome
from scenes.people import Seats, name_of, names_of, side_of
from scenes.system.language import _, counted
from scenes.words.cards import card_name, card_names
from scenes.words.carioca import ending
from scenes.words.cuarenta import award_line


def sentences(events: Iterable[Event], seats: Seats) -> list[str]:
    return [line for event in events if (line := sentence(event, seats))]


def sentence(event: Event, seats: Seats) -> str:
    name = name_of(seats, event.seat) if hasattr(event, "seat") else ""
    match event:
        case Dealt(dealer):
            return _("{name} deals", name=name_of(seats, dealer))
        case Outcome(winners):
            return counted(
                len(winners),
                "{names} wins the match",
                "{names} win the match",
                names=names_of(seats, winners),
            )
        case Played(card=card, base=()):
            return _("{name} leaves the {card}", name=name, card=card_name(card))
        case Played(card=card, base=base, run=run, overlooked=overlooked):
            line = _(
                "{name} takes {cards} with the {card}",
                name=name,
                cards=card_names(base + run),
                card=card_name(card),
            )
            return line + (_(", and overlooks {cards}", cards=card_names(overlooked)) if overlooked else "")
        case Award(kind=kind):
            whose = names_of(seats, side_of(seats, event.side)) if kind == "count" else name
            return f"{whose} · {award_line(event)}"
        case FourShown(cards=cards):
            return _("{name} shows four of a kind: {cards}", name=name, cards=card_names(cards))
        case Counted(piles):
            return _("The piles are counted: {first} and {second}", first=piles[0], second=piles[1])
        case ChicaWon(side, zapatero):
            line = _("The chica goes to {names}", names=names_of(seats, side_of(seats, side)))
            return line + (". ¡Zapatero!" if zapatero else "")
        case TurnedUp(card):
            return _("The {card} starts the discards", card=card_name(card))
        case Drew():
            return _("{name} draws from the stock", name=name)
        case Took(card=card):
            return _("{name} takes the discarded {card}", name=name, card=card_name(card))
        case LaidDown(melds=melds, opening=opening):
            laid = "  /  ".join(card_names(meld.cards) for meld in melds)
            if opening:
                return _("{name} opens with {cards}", name=name, cards=laid)
            return _("{name} lays down {cards}", name=name, cards=laid)
        case Added(card=card, meld=meld, swap=swap):
            facts = {"name": name, "card": card_name(card), "owner": name_of(seats, meld.seat)}
            if swap:
                return _("{name} swaps the {card} for a joker in {owner}'s meld", **facts)
            return _("{name} adds the {card} to {owner}'s meld", **facts)
        case Discarded(card=card):
            return _("{name} discards the {card}", name=name, card=card_name(card))
        case Rebuilt():
            return _("The discards are shuffled into a new stock")
        case RoundEnded(ending=why, closer=closer):
            return (
                ending(why) if closer is None else _("{name} closes the round", name=name_of(seats, closer))
            )
    return ""
