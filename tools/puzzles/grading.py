"""How hard a puzzle is: how long its line is, and which characters miss it."""

from collections.abc import Sequence
from dataclasses import replace

from game import Match, cast, make_bot
from game.puzzles import GRADES, Puzzle, best_line

SOLVER = 0
MISSES_TO_A_MOVE = 2  # So many characters who fail count as much as one more move to find.


def solves(character: str, puzzle: Puzzle) -> bool:
    """It gets its own view and no more, and meets the best defence."""
    match = Match.from_position(puzzle.position)
    bot = make_bot(match.game, character)
    moves = puzzle.solution
    while moves:
        move = bot.choose(match.view(SOLVER)) if match.turn == SOLVER else moves[0]
        match.play(move)
        if str(move) == moves[0]:
            moves = moves[1:]
            continue
        line = best_line(match, SOLVER)
        if not line.succeeds:
            return False
        moves = tuple(map(str, line.moves))
    return True


def tried_by_all(puzzle: Puzzle) -> Puzzle:
    characters = [character.id for character in cast(puzzle.position["game"])]
    return replace(puzzle, missed_by=tuple(each for each in characters if not solves(each, puzzle)))


def difficulty(puzzle: Puzzle) -> float:
    match = Match.from_position(puzzle.position)
    for move in puzzle.solution:
        match.play(move)
    own_moves = sum(seat == SOLVER for seat, _ in match.history)
    return own_moves + len(puzzle.missed_by) / MISSES_TO_A_MOVE


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Easiest first, with as many in each grade. Among equals, more cards to look at are harder."""
    ranked = sorted(puzzles, key=lambda each: (difficulty(each), _cards(each), each.id))
    return [
        replace(puzzle, grade=GRADES[place * len(GRADES) // len(ranked)])
        for place, puzzle in enumerate(ranked)
    ]


def _cards(puzzle: Puzzle) -> int:
    return len(puzzle.position["hands"][SOLVER].split())
