"""Exact search of one turn, after the draw. The goal is to close in it.

A long meld is a shortest one and some adds, so only the shortest are laid. Every step goes through
`rules.apply`, so a proof holds under any house rules.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.cards import Card
from game.carioca import solver
from game.carioca.melds import fits, points
from game.carioca.moves import Add, Discard, NewMeld, Open, Swap
from game.carioca.options import LONG
from game.carioca.rules import apply, may_discard
from game.carioca.state import State
from game.moves import Move
from game.proof import Line


def can_pose(state: State) -> bool:
    return state.phase == "play"


def best_line(state: State, seat: int) -> Line:
    """The rest of the turn, so as to keep the fewest cards."""
    if state.phase != "play" or state.turn != seat:
        return Line(not state.hands[seat], ())
    kept = 0
    while (moves := shedding(state, kept)) is None:
        kept += 1
    return Line(kept == 0, moves)


def shedding(state: State, kept: int = 0) -> tuple[Move, ...] | None:
    """Moves that end the turn with at most `kept` cards in the hand, if there are any."""
    assert state.turn is not None
    seat = state.turn
    tried = set()

    def search(state: State) -> tuple[Move, ...] | None:
        hand = state.hands[seat]
        if not hand:
            return ()
        if len(hand) <= kept + 1:
            return (_discard(state, seat),)
        melds = tuple(sorted(meld.cards for meld in state.melds))
        if melds in tried or len(stranded(state, seat)) > kept + 1:
            return None
        tried.add(melds)
        for move in lays(state, seat):
            if (rest := search(apply(state, move)[0])) is not None:
                return (move, *rest)
        return None

    return search(state)


def lays(state: State, seat: int) -> Iterator[Move]:
    """Every way to lay something down now. Where adds may follow, melds are of the shortest."""
    hand, options = state.hands[seat], state.options
    if not state.opened[seat]:
        for opening in map(Open, solver.legal_openings(hand, state.contract, options)):
            yield opening
            if options.opening == "any_length" and not options.same_turn:
                yield from _lengthened(state, seat, opening)
    elif options.same_turn or not state.just_opened:
        if options.new_melds:
            yield from map(NewMeld, solver.escaleras(hand, options.wrap) + solver.trios(hand))
        yield from _placings(state, seat)


def stranded(state: State, seat: int) -> list[Card]:
    return [] if state.contract in LONG else solver.stranded(state.hands[seat], state.melds, state.options)


def _placings(state: State, seat: int, first: int = 0) -> Iterator[Add | Swap]:
    for number, meld in enumerate(state.melds[first:], first):
        for card, end, swap in fits(meld, state.options):
            if card in state.hands[seat]:
                yield Swap(card, number, end) if swap else Add(card, number, end)


def _lengthened(state: State, seat: int, opening: Open) -> Iterator[Open]:
    """The longer forms of an opening, for a table where nothing may follow it in the same turn."""
    as_in_an_opening = replace(state.options, same_turn=True, jokers="one", joker_swap=False)
    first = len(state.melds)
    seen, waiting = {opening}, [apply(state._replace(options=as_in_an_opening), opening)[0]]
    while waiting:
        shorter = waiting.pop()
        for add in _placings(shorter, seat, first):
            grown = apply(shorter, add)[0]
            longer = Open(tuple(meld.cards for meld in grown.melds[first:]))
            if longer not in seen:
                seen.add(longer)
                waiting.append(grown)
                yield longer


def _discard(state: State, seat: int) -> Discard:
    hand, options = state.hands[seat], state.options
    allowed = [card for card in hand if may_discard(card, hand, state.contract, options)]
    return Discard(max(allowed, key=lambda card: points([card], options)))
