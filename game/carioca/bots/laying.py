"""The ways to lay cards down in one turn: opening, further melds, adds and swaps, in any order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.bots import Hurry, Thinking, no_hurry
from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca import solver
from game.carioca.bots.drafts import room_for_jokers
from game.carioca.melds import Meld, added, deck_of, fits, likely_kind, make_meld, points, swapped
from game.carioca.moves import Add, NewMeld, Open, Swap
from game.carioca.options import LONG, Options, kinds_of
from game.carioca.rules import may_discard
from game.carioca.view import View

Lay = Open | NewMeld | Add | Swap
MOST_LAYINGS = 120


class Laying(NamedTuple):
    """Some moves, perhaps none, and where they leave the hand and the table."""

    moves: tuple[Lay, ...]
    hand: Cards
    melds: tuple[Meld, ...]
    opened: bool

    @property
    def closes(self) -> bool:
        return len(self.hand) <= 1

    def burden(self, options: Options) -> tuple[int, int]:
        return len(self.hand), points(self.hand, options)


def discardable(view: View, hand: Cards) -> list[Card]:
    return [card for card in dict.fromkeys(hand) if may_discard(card, hand, view.contract, view.options)]


def just_taken(view: View) -> Card | None:
    """The discard with which this turn began, if it did."""
    if view.turns and view.turns[-1].seat == view.seat and view.turns[-1].took:
        return view.turns[-1].offered
    return None


def unseen(view: View) -> Counter[Card]:
    """The cards that are in the stock, or in a hand without having been seen to go there."""
    laid = (card for meld in view.melds for card in meld.cards)
    taken = (card for seat, cards in enumerate(view.known) if seat != view.seat for card in cards)
    return Counter(deck_of(view.options.packs)) - Counter((*view.hand, *view.discard, *laid, *taken))


def feeds(view: View) -> Cards:
    """The discards that the next player could take and add at once."""
    if view.opened[(view.seat + 1) % view.players] and view.options.take_when_open:
        return wanted_by(view.melds, view.options)
    return ()


def wanted_by(melds: tuple[Meld, ...], options: Options) -> Cards:
    """The cards that could be added to these melds or swapped into them."""
    return tuple(dict.fromkeys(fit.card for meld in melds for fit in fits(meld, options)))


def has_use_for_jokers(view: View, hand: Cards) -> bool:
    """For all those of a hand that has yet to discard."""
    if view.opened[view.seat]:
        return JOKER in wanted_by(view.melds, view.options) or (view.options.new_melds and len(hand) > 2)
    return view.contract not in LONG or hand.count(JOKER) <= room_for_jokers(view.contract, view.options)


def _after(view: View, laying: Laying, move: Lay) -> Laying:
    """One legal move further."""
    melds, options = list(laying.melds), view.options
    match move:
        case Open(groups):
            cards = tuple(card for group in groups for card in group)
            kinds = kinds_of(view.contract) if len(groups) == 1 else map(likely_kind, groups)
            melds += (
                make_meld(view.seat, kind, group, options.wrap, long_jokers=options.long_jokers)
                for kind, group in zip(kinds, groups, strict=True)
            )
        case NewMeld(cards):
            melds.append(make_meld(view.seat, likely_kind(cards), cards, options.wrap))
        case Add(card, number, end) | Swap(card, number, end):
            cards = (card,)
            melds[number] = (added if isinstance(move, Add) else swapped)(melds[number], card, end, options)
    hand = without(laying.hand, cards)
    if isinstance(move, Swap) and options.swapped_joker == "hand":
        hand = in_order((*hand, JOKER))
    return Laying((*laying.moves, move), hand, tuple(melds), True)


def view_after(view: View, move: Lay) -> View:
    laid = _after(view, untouched(view, view.hand), move)
    opened = tuple(has or seat == view.seat for seat, has in enumerate(view.opened))
    just_opened = view.just_opened or opened != view.opened
    return replace(view, hand=laid.hand, melds=laid.melds, opened=opened, just_opened=just_opened)


def _placings(laying: Laying, options: Options, first: int = 0) -> Iterator[Lay]:
    for number, meld in enumerate(laying.melds[first:], first):
        for card, end, swap in fits(meld, options):
            if card in laying.hand:
                yield Swap(card, number, end) if swap else Add(card, number, end)


def _next_moves(view: View, laying: Laying) -> Iterator[Lay]:
    options, hand = view.options, laying.hand
    if not laying.opened:
        yield from map(Open, solver.legal_openings(hand, view.contract, options))
    elif options.same_turn or (view.opened[view.seat] and not view.just_opened):
        if options.new_melds:
            yield from map(NewMeld, solver.escaleras(hand, options.wrap) + solver.trios(hand))
        yield from _placings(laying, options)
    elif options.opening == "any_length" and not view.opened[view.seat]:
        # Nothing may follow the opening, but it may be longer: `_playable` folds these into it.
        yield from _placings(laying, replace(options, jokers="one", joker_swap=False), len(view.melds))


def _playable(view: View, laying: Laying) -> Laying:
    if view.options.same_turn or view.opened[view.seat] or not laying.opened:
        return laying
    return laying._replace(moves=(Open(tuple(meld.cards for meld in laying.melds[len(view.melds) :])),))


def _cannot_close(view: View, laying: Laying) -> bool:
    return len(solver.stranded(laying.hand, laying.melds, view.options)) > 1


def untouched(view: View, hand: Cards) -> Laying:
    return Laying((), hand, view.melds, view.opened[view.seat])


def layings(view: View, hand: Cards, hurry: Hurry = no_hurry) -> Thinking[list[Laying]]:
    """Where the turn can go with this hand, the lightest first. It stops at one that closes.

    Only a freakish hand has more than MOST_LAYINGS ways, and as the search is depth first, those that
    it has found by then go all the way. From there on, or once hurried, it looks only for a close.
    """
    start = untouched(view, hand)
    found: dict[tuple[Meld, ...], Laying] = {}
    tried, enough = set(), False
    stack = [(start, _next_moves(view, start))]
    while stack:
        laying, moves = stack[-1]
        if (move := next(moves, None)) is None or (enough and _cannot_close(view, laying)):
            stack.pop()
            enough = enough or hurry()
            continue
        further = _after(view, laying, move)
        if further.closes:
            return [_playable(view, further)]
        if (table := tuple(sorted(further.melds))) not in tried:
            tried.add(table)
            stack.append((further, _next_moves(view, further)))
            if not enough:
                found[table] = _playable(view, further)
                enough = len(found) == MOST_LAYINGS
        yield
    return sorted([start, *found.values()], key=lambda laying: laying.burden(view.options))


def lightest(view: View, hand: Cards) -> Thinking[Laying]:
    return (yield from layings(view, hand))[0]


def sheds_more(view: View, card: Card) -> Thinking[bool]:
    """Whether one more card would let more be laid down."""
    with_it = yield from lightest(view, in_order((*view.hand, card)))
    return len(with_it.hand) <= len((yield from lightest(view, view.hand)).hand)
