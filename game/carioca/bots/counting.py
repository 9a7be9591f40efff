"""Exact counts that a player could make at the table, from which the coach's reasons are built."""

from game.bots import Thinking
from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca.bots.drafts import go_together, nearest
from game.carioca.bots.laying import unseen, wanted_by
from game.carioca.bots.tells import RECENT
from game.carioca.options import ESCALERA, LONG, TRIO, kinds_of
from game.carioca.view import View


def missing(view: View, hand: Cards) -> int:
    """The cards that the hand lacks for the contract."""
    return nearest(hand, view.contract, view.options).missing


def outs(view: View, hand: Cards) -> Thinking[int]:
    """The unseen cards, copies and all, that would leave the hand lacking one fewer."""
    count, lacking = 0, missing(view, hand)
    for card, copies in unseen(view).items():
        if missing(view, in_order((*hand, card))) < lacking:
            count += copies
        yield
    return count


def table_outs(view: View) -> int:
    """The unseen cards that fit a meld on the table."""
    copies = unseen(view)
    return sum(copies[card] for card in wanted_by(view.melds, view.options))


def mates(view: View, card: Card, hand: Cards) -> Cards:
    """The hand's other cards that could share a meld with it, of the kinds that are still to be made."""
    kinds = () if view.contract in LONG else kinds_of(view.contract)
    if view.opened[view.seat]:
        kinds = (TRIO, ESCALERA) if view.options.new_melds else ()
    others = without(hand, [card])
    return tuple(other for other in others if go_together(card, other, kinds, view.options.wrap))


def turned_down(view: View, card: Card) -> Card | None:
    """A card of its rank that the next player has lately thrown or passed over, while still collecting."""
    taker = (view.seat + 1) % view.players
    if view.opened[taker] or card == JOKER:
        return None
    turns = [turn for turn in view.turns if turn.seat == taker][-RECENT:]
    refused = [turn.discarded for turn in turns] + [turn.offered for turn in turns if not turn.took]
    return next((other for other in refused if other and other.rank == card.rank), None)


def unseen_of_rank(view: View, card: Card) -> int:
    return sum(copies for other, copies in unseen(view).items() if other.rank == card.rank)
