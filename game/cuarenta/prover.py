"""Exact search of a hand's last deal, between two players who see each other's cards.

The goal is to win the chica in this deal. Every step goes through `rules.apply`, so a proof holds
under any house rules.
"""

from math import inf

from game.cuarenta.captures import captures
from game.cuarenta.moves import Play
from game.cuarenta.rules import apply
from game.cuarenta.scoring import GOAL
from game.cuarenta.state import State
from game.proof import Line

WON = 10 * GOAL  # An ending that is worth this much is a win: no score comes near it.


def can_pose(state: State) -> bool:
    return state.players == 2 and state.phase == "play" and not state.stock


def plays(state: State) -> list[Play]:
    """Every different play, the largest captures first. Of twins in the hand, one stands for all."""
    assert state.turn is not None
    found = []
    for card in {card.rank: card for card in state.hands[state.turn]}.values():
        possible = captures(card, state.table, state.options.sums)
        if not possible:
            found.append(Play(card))
        for base, run in possible:
            shortest = 0 if state.options.runs == "by_hand" else len(run)
            found += [Play(card, base + run[:length]) for length in range(shortest, len(run) + 1)]
    return sorted(found, key=lambda play: -len(play.taken))


def wins(state: State, solver: int) -> bool:
    """Against any defence."""
    if state.phase != "play":
        return state.winner == solver
    outcomes = (wins(apply(state, play)[0], solver) for play in plays(state))
    return any(outcomes) if state.turn == solver else all(outcomes)


def winning_plays(state: State) -> list[Play]:
    assert state.turn is not None
    return [play for play in plays(state) if wins(apply(state, play)[0], state.turn)]


def best_line(state: State, solver: int) -> Line:
    """A winner hurries and a loser holds out. Where nobody wins, both play for the lead."""
    worth, moves = _minimax(state, solver, -inf, inf)
    return Line(worth >= WON, moves)


def _minimax(state: State, solver: int, alpha: float, beta: float) -> tuple[float, tuple[Play, ...]]:
    if state.phase != "play":
        return _worth(state, solver), ()
    line: tuple[Play, ...] = ()
    for play in plays(state):
        worth, rest = _minimax(apply(state, play)[0], solver, alpha, beta)
        if state.turn == solver and worth > alpha:
            alpha, line = worth, (play, *rest)
        elif state.turn != solver and worth < beta:
            beta, line = worth, (play, *rest)
        if alpha >= beta:
            break
    return (alpha if state.turn == solver else beta), line


def _worth(end: State, solver: int) -> int:
    if end.winner is None:
        return end.scores[solver] - end.scores[1 - solver]
    cards_to_spare = sum(map(len, end.hands))
    return WON + cards_to_spare if end.winner == solver else -WON - cards_to_spare
