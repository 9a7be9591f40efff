"""Something true and telling to say of an advised move. Every count in it is exact."""

from game.bots import Reason, Thinking
from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca.bots.drafts import nearest
from game.carioca.bots.laying import (
    Lay,
    discardable,
    has_use_for_jokers,
    lightest,
    sheds_more,
    unseen,
    view_after,
    wanted_by,
)
from game.carioca.bots.tells import RECENT
from game.carioca.melds import points
from game.carioca.moves import DRAW, TAKE, Discard, Open
from game.carioca.options import TRIO, kinds_of
from game.carioca.solver import can_open
from game.carioca.view import View
from game.moves import Move

LIGHT = 5  # Points: a card that costs little to be caught with.


def reason_for(view: View, move: Move) -> Thinking[Reason]:
    if move in (DRAW, TAKE):
        if not view.may_take or not view.stock_size:
            return Reason("one_pile")
        return (yield from (_taking if move == TAKE else _drawing)(view, view.discard[0]))
    if isinstance(move, Lay):
        then = view_after(view, move)
        if (yield from lightest(then, then.hand)).closes:
            return Reason("closes")
        shed = points(view.hand, view.options) - points(then.hand, view.options)
        return Reason("opens" if isinstance(move, Open) else "sheds", {"points": shed})
    assert isinstance(move, Discard)
    if len(view.hand) == 1:
        return Reason("closes")
    if move.card == JOKER and not has_use_for_jokers(view, view.hand):
        return Reason("idle_joker")
    if view.opened[view.seat]:
        return _after_opening(view, move.card)
    return (yield from _before_opening(view, move.card))


def _missing(view: View, hand: Cards) -> int:
    return nearest(hand, view.contract, view.options).missing


def _taking(view: View, card: Card) -> Thinking[Reason]:
    hand = in_order((*view.hand, card))
    if (yield from lightest(view, hand)).closes:
        return Reason("take_closes")
    if view.opened[view.seat]:
        return Reason("take_lays" if (yield from sheds_more(view, card)) else "take_better")
    if (missing := _missing(view, hand)) < _missing(view, view.hand):
        return Reason("take_nearer", {"missing": missing}) if missing else Reason("take_opens")
    cost = points([card], view.options)
    if cost <= LIGHT < max(points([other], view.options) for other in view.hand):
        return Reason("take_light", {"points": cost})
    return Reason("take_better")


def _drawing(view: View, card: Card) -> Thinking[Reason]:
    if view.opened[view.seat]:
        return Reason("better_odds" if (yield from sheds_more(view, card)) else "sheds_nothing")
    useless = 0 < _missing(view, view.hand) == _missing(view, in_order((*view.hand, card)))
    return Reason("no_nearer" if useless else "better_odds")


def _after_opening(view: View, card: Card) -> Reason:
    fitting = wanted_by(view.melds, view.options)
    if card in fitting:
        return Reason("least_use")
    if view.may_lay and any(other in fitting for other in view.hand):
        return Reason("keeps")
    idle = [other for other in discardable(view, view.hand) if other not in fitting]
    return Reason("dearest_idle" if _is_dearest(view, card, idle) else "fits_nothing")


def _before_opening(view: View, card: Card) -> Thinking[Reason]:
    kept, missing = without(view.hand, [card]), _missing(view, view.hand)
    if _missing(view, kept) > missing:
        cost = points([card], view.options)
        return Reason("cuts_losses", {"points": cost}) if cost > LIGHT else Reason("least_use")
    if not missing:
        return Reason("waits")
    if missing == 1 and (outs := (yield from _outs(view, kept))):
        return Reason("one_short", {"outs": outs})
    if _turned_down(view, card):
        return Reason("turned_down", {"card": card})
    spare = []
    for other in discardable(view, view.hand):
        if _missing(view, without(view.hand, [other])) == missing:
            spare.append(other)
        yield
    return Reason("dearest_spare" if _is_dearest(view, card, spare) else "spare", {"missing": missing})


def _is_dearest(view: View, card: Card, among: list[Card]) -> bool:
    costs = [points([other], view.options) for other in among]
    return min(costs) < max(costs) == points([card], view.options)


def _outs(view: View, hand: Cards) -> Thinking[int]:
    """The unseen cards that would complete the contract."""
    outs = 0
    for card, copies in unseen(view).items():
        if can_open(in_order((*hand, card)), view.contract, view.options):
            outs += copies
        yield
    return outs


def _turned_down(view: View, card: Card) -> bool:
    """Whether the next player, who needs only trios, has lately thrown or passed over that rank."""
    taker = (view.seat + 1) % view.players
    if view.opened[taker] or set(kinds_of(view.contract)) != {TRIO}:
        return False
    turns = [turn for turn in view.turns if turn.seat == taker][-RECENT:]
    refused = [turn.discarded for turn in turns] + [turn.offered for turn in turns if not turn.took]
    return any(other and other.rank == card.rank for other in refused)
