"""Cuarenta's miner: last deals in which one play alone wins the chica, and it is not the obvious one."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game import make_bot
from game.cards import read_cards, write_cards
from game.chance import Chance
from game.cuarenta import prover
from game.cuarenta.moves import Play
from game.cuarenta.options import PRESETS
from game.cuarenta.rules import apply, start
from game.cuarenta.state import State
from game.cuarenta.view import preview, view_of
from game.puzzles import Puzzle
from tools.puzzles.finds import Find, Traits

DEALS = 1700
LATE_SCORES = range(20, 33, 2)
LEAST_SCORE = 24  # From further back a win is too rare to be worth the search.


def mine(seed: int) -> Iterator[Find]:
    """One hand, late in a chica. It gives one find at most, since its positions lead to one another."""
    state, _ = start(PRESETS["classic"], 2, seed)
    state = state._replace(scores=tuple(Chance(seed, "scores").shuffled(LATE_SCORES)[:2]))
    bot, finds = make_bot("cuarenta", "easy", seed), []
    while state.phase == "play" and state.turn is not None:
        if prover.can_pose(state) and (find := _examine(state)):
            finds.append(find)
        state, _ = apply(state, bot.choose(view_of(state, state.turn)))
    if finds:
        yield max(finds, key=lambda find: find.interest)


def traits(puzzle: Puzzle) -> Traits:
    """Which ranks lie where. Suits mean nothing in this game."""
    places = (*puzzle.position["hands"], puzzle.position["table"])
    return Counter((place, card.rank) for place, cards in enumerate(places) for card in read_cards(cards))


def _examine(state: State) -> Find | None:
    assert state.turn is not None
    seat, plays = state.turn, prover.plays(state)
    if state.scores[seat] < LEAST_SCORE or len(plays) < 2:
        return None
    winning = prover.winning_plays(state)
    if len(winning) != 1 or not (theme := _theme(state, winning[0])):
        return None
    line = prover.best_line(state, seat).moves
    if len(line) < 3:
        return None
    view = view_of(state, seat)
    choices = [make_bot("cuarenta", level).choose(view) for level in ("easy", "normal")]
    misses = sum(not prover.wins(apply(state, choice)[0], seat) for choice in choices)
    puzzle = Puzzle(_position(state), tuple(map(str, line)), theme)
    return Find(puzzle, (theme, len(state.hands[seat])), misses + len(plays) / 4)


def _theme(state: State, key: Play) -> str | None:
    """None if the play suggests itself: it scores the most, or is the only capture."""
    assert state.turn is not None
    view = view_of(state, state.turn)
    points = {play: sum(award.points for award in preview(view, play)[1]) for play in prover.plays(state)}
    captures = [play for play in points if play.taken]
    if points[key] < max(points.values()):
        return "patience"
    if not key.taken:
        return "quiet" if captures else "lead"
    return "choice" if len(captures) > 1 and not points[key] else None


def _position(state: State) -> dict[str, Any]:
    """With the solver in seat 0, and without the hand's history, which classic rules never look at."""
    assert state.turn is not None
    seats = (state.turn, 1 - state.turn)
    return {
        "game": "cuarenta",
        "dealer": seats.index(state.dealer),
        "turn": 0,
        "scores": [state.scores[seat] for seat in seats],
        "hands": [write_cards(state.hands[seat]) for seat in seats],
        "table": write_cards(state.table),
        "last": str(state.last) if state.last else None,
        "piles": [write_cards(sorted(state.piles[seat])) for seat in seats],
    }
