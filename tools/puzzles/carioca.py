"""Carioca's miner: turns that can close, but not for one who lays down whatever fits.

Such turns are rare, so at each draw it tries every card that the stock might have given.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from statistics import fmean
from typing import Any

from game import make_bot
from game.cards import JOKER, Cards, in_order, read_cards, without, write_cards
from game.carioca import prover
from game.carioca.moves import DRAW, Add, NewMeld, Open, Swap
from game.carioca.options import PRESETS
from game.carioca.rules import apply, start
from game.carioca.state import State
from game.carioca.view import View, view_of
from game.moves import Move
from game.puzzles import Puzzle
from tools.puzzles.finds import Find, Traits

DEALS = 400
PLAYERS = 3
MOST_LUCK = 0.5
# By preset and round. Later rounds leave too little after the opening, and Argentina has jokers that move.
TABLES = (("classic", 1), ("classic", 2), ("classic", 3), ("argentina", 2), ("argentina", 3))


def mine(seed: int) -> Iterator[Find]:
    """One round, with at most one find for each seat, since a hand changes little from turn to turn."""
    preset, number = TABLES[seed % len(TABLES)]
    options = PRESETS[preset]
    state, _ = start(replace(options, contracts=(options.contracts[number - 1],)), PLAYERS, seed)
    bot = make_bot("carioca", "easy", seed)
    best: dict[int, Find] = {}
    while (seat := state.turn) is not None and not state.rebuilds:
        if state.phase == "play" and prover.shedding(state):
            break
        for drawn in _draws(state, seat):
            find = _examine(drawn, preset, number)
            if find and (seat not in best or find.interest > best[seat].interest):
                best[seat] = find
        state, _ = apply(state, bot.choose(_secretive(state, seat)))
    yield from best.values()


def traits(puzzle: Puzzle) -> Traits:
    """The ranks in the hand, and those of each meld. The same cards in other suits are a twin."""
    groups = (puzzle.position["hands"][0], *(meld["cards"] for meld in puzzle.position["melds"]))
    hand, *melds = (tuple(card.rank for card in read_cards(cards)) for cards in groups)
    return Counter([*hand, *melds])


def _secretive(state: State, seat: int) -> View:
    """The view of one who opens, and then shows nothing more: a hand that is kept whole has more to solve."""
    view = view_of(state, seat)
    if view.may_lay:
        return replace(view, just_opened=True, options=replace(view.options, same_turn=False))
    return view


def _draws(state: State, seat: int) -> Iterator[State]:
    """For a seat that has opened: each draw that lets it close, also as if it had waited to open."""
    if state.phase != "draw" or not state.opened[seat] or len(prover.stranded(state, seat)) > 3:
        return
    for card in dict.fromkeys(state.stock):
        drawn, _ = apply(state._replace(stock=(card, *without(state.stock, [card]))), DRAW)
        if card not in prover.stranded(drawn, seat) and prover.shedding(drawn):
            yield drawn
            if state.options.same_turn and state.opened.count(True) > 1:
                yield _unopened(drawn, seat)


def _unopened(state: State, seat: int) -> State:
    laid = [card for meld in state.melds if meld.seat == seat for card in meld.cards]
    hands, opened = list(state.hands), list(state.opened)
    hands[seat], opened[seat] = in_order([*hands[seat], *laid]), False
    others = tuple(meld for meld in state.melds if meld.seat != seat)
    return state._replace(hands=tuple(hands), opened=tuple(opened), melds=others)


def _examine(state: State, preset: str, number: int) -> Find | None:
    assert state.turn is not None
    if _is_obvious(state, state.turn):
        return None
    line = prover.shedding(state)
    if line is None or len(line) < 3:
        return None
    luck = _luck(state, state.turn, {})
    if luck > MOST_LUCK:
        return None
    theme = _theme(line)
    puzzle = Puzzle(_position(state, preset, number), tuple(map(str, line)), theme)
    return Find(puzzle, (theme, len(line)), 1 - luck)


def _luck(state: State, seat: int, known: dict[tuple[Cards, ...], float]) -> float:
    """The chance of closing for one who lays down anything that fits, and only spares the jokers."""
    if len(state.hands[seat]) <= 1:
        return 1
    if len(prover.stranded(state, seat)) > 1:
        return 0
    melds = tuple(sorted(meld.cards for meld in state.melds))
    if melds not in known:
        chances = [_luck(apply(state, move)[0], seat, known) for move in _tempting(state, seat)]
        known[melds] = fmean(chances or [0])
    return known[melds]


def _is_obvious(state: State, seat: int) -> bool:
    """Whether it closes by always making the first move that tempts. Nearly all do, and this is quick."""
    while len(state.hands[seat]) > 1 and (moves := _tempting(state, seat)):
        state, _ = apply(state, moves[0])
    return len(state.hands[seat]) <= 1


def _tempting(state: State, seat: int) -> list[Move]:
    lays = list(prover.lays(state, seat))
    least = min(map(_waste, lays), default=0)
    return [move for move in lays if _waste(move) == least]


def _waste(move: Move) -> float:
    """Of jokers. To add one is the last thing that anybody tries."""
    match move:
        case Open(groups):
            return sum(group.count(JOKER) for group in groups)
        case NewMeld(cards):
            return cards.count(JOKER)
    return inf if isinstance(move, Add) and move.card == JOKER else 0


def _theme(line: tuple[Move, ...]) -> str:
    if any(isinstance(move, Swap) for move in line):
        return "swap"
    if isinstance(line[0], Open):
        return "one_go"
    return "keep" if any(isinstance(move, NewMeld) for move in line) else "bridge"


def _position(state: State, preset: str, number: int) -> dict[str, Any]:
    """As round `number` of the preset, with the solver in seat 0."""
    assert state.turn is not None
    seats = [(state.turn + step) % state.players for step in range(state.players)]
    return {
        "game": "carioca",
        "preset": preset,
        "round": number,
        "phase": "play",
        "dealer": seats.index(state.dealer),
        "turn": 0,
        "hands": [write_cards(state.hands[seat]) for seat in seats],
        "opened": [state.opened[seat] for seat in seats],
        "melds": [{"seat": seats.index(meld.seat), "cards": write_cards(meld.cards)} for meld in state.melds],
        "discard": write_cards(state.discard),
    }
