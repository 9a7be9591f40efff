"""Why one move is better than another: a fact that is true of the first and not of the second.

Every count is exact. Where several facts differ, the one that usually matters most is given.
"""

from collections.abc import Sequence

from game.bots import Reason, Thinking
from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca.bots.counting import mates, missing, outs, table_outs, turned_down, unseen_of_rank
from game.carioca.bots.drafts import nearest
from game.carioca.bots.laying import (
    Lay,
    Laying,
    feeds,
    has_use_for_jokers,
    lightest,
    sheds_more,
    view_after,
    wanted_by,
)
from game.carioca.bots.race import Race
from game.carioca.bots.tells import takes_near
from game.carioca.melds import PATTERNS, following, follows, points
from game.carioca.moves import TAKE, Discard, NewMeld, Open
from game.carioca.options import LONG, TRIO, kinds_of
from game.carioca.view import View
from game.moves import Move

STOCK = ("take_better", "better_odds", "least_use", "lays_better")  # They name no difference.
NAMED = 4  # The most cards that a reason lists.


def reason_for(view: View, move: Move, others: Sequence[Move], then: Card | None = None) -> Thinking[Reason]:
    """Against the first of the other moves from which it differs. `then` is the discard that it leads to."""
    if view.phase == "draw":
        if not view.may_take or not view.stock_size:
            return Reason("one_pile" if not view.discard or not view.stock_size else "must_draw")
        card = view.discard[0]
        return (yield from _taking(view, card, then) if move == TAKE else _drawing(view, card))
    for other in others:
        if reason := (yield from _difference(view, move, other)):
            return reason
    if (yield from _outcome(view, move)).closes and (isinstance(move, Lay) or len(view.hand) == 1):
        return Reason("closes")
    if not others:
        return Reason("forced")
    return Reason("lays_better" if isinstance(move, Lay) else "least_use")


def _cost(view: View, *cards: Card) -> int:
    return points(cards, view.options)


def _taking(view: View, card: Card, then: Card | None) -> Thinking[Reason]:
    hand = in_order((*view.hand, card))
    if (yield from lightest(view, hand)).closes:
        return Reason("take_closes", {"card": card})
    lacking = 0 if view.opened[view.seat] else missing(view, view.hand)
    if not lacking and (yield from sheds_more(view, card)):
        return Reason("take_lays", {"card": card})
    if lacking and missing(view, hand) < lacking:
        if lacking == 1:
            return Reason("take_opens", {"card": card})
        return Reason("take_nearer", {"card": card, "missing": lacking - 1, "before": lacking})
    if card in wanted_by(view.melds, view.options):
        return Reason("take_fits", {"card": card})
    if then in view.hand and then is not None:
        if lacking and missing(view, kept := without(hand, [then])) == lacking:
            more, fewer = (yield from outs(view, kept)), (yield from outs(view, view.hand))
            if more > fewer:
                return Reason("take_widens", {"card": card, "other": then, "outs": more, "fewer": fewer})
        if near := mates(view, card, without(hand, [then])):
            return Reason("take_pairs", {"card": card, "cards": near[:NAMED]})
        if (saved := _cost(view, then) - _cost(view, card)) > 0:
            return Reason("take_light", {"card": card, "other": then, "points": saved})
    return Reason("take_better")


def _drawing(view: View, card: Card) -> Thinking[Reason]:
    hand = in_order((*view.hand, card))
    lacking = 0 if view.opened[view.seat] else missing(view, view.hand)
    if not lacking:
        if (yield from sheds_more(view, card)):
            return Reason("better_odds")
        if view.opened[view.seat] and (fitting := table_outs(view)):
            return Reason("fits_nothing", {"card": card, "outs": fitting})
        return Reason("sheds_nothing", {"card": card})
    if missing(view, hand) == lacking:
        return Reason("no_nearer", {"card": card, "outs": (yield from outs(view, view.hand))})
    if reason := _too_late(view, card, hand):
        return reason
    drafts = nearest(hand, view.contract, view.options).drafts
    joined = max((draft.held for draft in drafts if card in draft.held), key=len, default=())
    if 0 < len(joined) <= 2 and view.contract not in LONG:
        return Reason("only_begins", {"card": card, "outs": (yield from outs(view, view.hand))})
    return Reason("better_odds")


def _too_late(view: View, card: Card, hand: Cards) -> Reason | None:
    """Why a hand would do without a card that its contract needs."""
    if view.contract in LONG and Race(view).too_late(hand):
        return Reason("too_late", {"card": card, "missing": missing(view, hand), "points": _cost(view, card)})
    return None


def _outcome(view: View, move: Move) -> Thinking[Laying]:
    """The least that can be left in hand this turn after the move, a discard not yet taken out."""
    if isinstance(move, Lay):
        then = view_after(view, move)
        return (yield from lightest(then, then.hand))
    return Laying((), view.hand, view.melds, view.opened[view.seat])


def _difference(view: View, move: Move, other: Move) -> Thinking[Reason | None]:
    if isinstance(move, Discard) and isinstance(other, Discard):
        return (yield from _between_discards(view, move.card, other.card))
    ours, theirs = (yield from _outcome(view, move)), (yield from _outcome(view, other))
    if isinstance(move, Discard):
        assert isinstance(other, Lay)
        return _holding_back(view, move.card, other, theirs)
    assert isinstance(move, Lay)
    if ours.closes != theirs.closes:
        if theirs.closes:
            return None
        if isinstance(other, Lay):
            return Reason("closes_this_way", {"count": len(theirs.hand) - 1})
        return Reason("closes")
    if ours.closes:
        return None
    if isinstance(other, Discard):
        laid = _cost(view, *view.hand) - _cost(view, *view_after(view, move).hand)
        if laid <= 0:
            return Reason("wins_joker")
        return Reason("opens" if isinstance(move, Open) else "sheds", {"points": laid})
    if len(ours.hand) < len(theirs.hand):
        return Reason("lays_more", {"count": len(theirs.hand) - len(ours.hand)})
    if (saved := _cost(view, *theirs.hand) - _cost(view, *ours.hand)) > 0:
        return Reason("lays_dearer", {"points": saved})
    assert isinstance(other, Lay)
    return _between_tables(view_after(view, move), view_after(view, other))


def _between_tables(ours: View, theirs: View) -> Reason | None:
    fit, other_fit = wanted_by(ours.melds, ours.options), wanted_by(theirs.melds, theirs.options)
    if placed := [card for card in dict.fromkeys(ours.hand) if card in fit and card not in other_fit]:
        return Reason("makes_room", {"cards": tuple(placed[:NAMED])})
    if ours.hand.count(JOKER) > theirs.hand.count(JOKER):
        return Reason("saves_joker")
    for card in ours.hand:
        if card not in theirs.hand and (near := mates(ours, card, ours.hand)):
            return Reason("keeps_together", {"other": card, "cards": near[:NAMED]})
    more, fewer = table_outs(ours), table_outs(theirs)
    if more != fewer:
        return Reason("opens_table" if more > fewer else "shuts_table", {"outs": more, "others": fewer})
    return None


def _holding_back(view: View, card: Card, other: Lay, laid: Laying) -> Reason | None:
    if laid.closes:
        return None
    if isinstance(other, Open):
        kept = without(view.hand, [card])
        return None if missing(view, kept) else Reason("waits", {"count": len(laid.hand) - 1})
    cards = other.cards if isinstance(other, NewMeld) else (other.card,)
    if card in cards:
        return None
    fitting = wanted_by(view.melds, view.options)
    opened_up = [
        each for each in wanted_by(view_after(view, other).melds, view.options) if each not in fitting
    ]
    if opened_up:
        return Reason("gives_no_room", {"laid": cards[:NAMED], "cards": tuple(opened_up[:NAMED])})
    if JOKER in cards:
        return Reason("saves_joker")
    if near := mates(view, cards[0], without(view.hand, [card])):
        return Reason("keeps_together", {"other": cards[0], "cards": near[:NAMED]})
    return None


def _between_discards(view: View, card: Card, other: Card) -> Thinking[Reason | None]:
    both = {"card": card, "other": other}
    kept, other_kept = without(view.hand, [card]), without(view.hand, [other])
    if card == JOKER and not has_use_for_jokers(view, view.hand):
        return Reason("idle_joker", {"points": _cost(view, JOKER)})
    lacking, other_lacking = 0, 0
    if not view.opened[view.seat]:
        lacking, other_lacking = missing(view, kept), missing(view, other_kept)
    if lacking < other_lacking:
        return Reason("breaks", both | {"missing": other_lacking}) if lacking else Reason("unmakes", both)
    lightens = lacking > other_lacking and _cost(view, card) > _cost(view, other)
    if lightens and (late := _too_late(view, card, view.hand)):
        return Reason(late.code, {**late.facts, "other": other})
    if other in feeds(view) and card not in feeds(view):
        return Reason("feeds", both)
    fitting = wanted_by(view.melds, view.options)
    if other in fitting and card not in fitting:
        return Reason("other_fits", both)
    if lacking == other_lacking > 0:
        more, fewer = (yield from outs(view, kept)), (yield from outs(view, other_kept))
        if more > fewer:
            return Reason("more_outs", both | {"outs": more, "fewer": fewer})
    return _by_degrees(view, card, other)


def _by_degrees(view: View, card: Card, other: Card) -> Reason | None:
    """The lesser differences between two discards."""
    both = {"card": card, "other": other}
    if (taken := takes_near(view, other)) and not takes_near(view, card):
        return Reason("wanted", both | {"cards": taken[:NAMED]})
    if len(near := mates(view, other, view.hand)) > len(own := mates(view, card, view.hand)):
        return Reason("fewer_mates" if own else "lonely", both | {"cards": near[:NAMED]})
    if _cost(view, card) > _cost(view, other):
        return Reason("dearer", both | {"points": _cost(view, card), "fewer": _cost(view, other)})
    if view.contract in LONG and JOKER not in (card, other):
        ranks, other_ranks = _ranks_with(view, card), _ranks_with(view, other)
        if ranks < other_ranks:
            return Reason("longer_pattern", both | {"count": other_ranks, "fewer": ranks})
        return None
    if (refused := turned_down(view, card)) and not turned_down(view, other):
        return Reason("turned_down", both | {"refused": refused})
    few, many = unseen_of_rank(view, card), unseen_of_rank(view, other)
    if few < many and TRIO in kinds_of(view.contract) and JOKER not in (card, other):
        return Reason("scarcer", both | {"count": few, "more": many})
    return None


def _ranks_with(view: View, card: Card) -> int:
    """In a long contract: the ranks that the hand has of the pattern that the card is in."""
    pattern = next(each for each in PATTERNS[view.contract] if follows(card, each))
    return len(following(view.hand, pattern))
