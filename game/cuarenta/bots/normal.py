"""A steady player, who counts cards and weighs the reply.

A play is worth what it gains, less what the next seat can expect to gain from the table that it leaves,
if that seat holds a random draw of the unseen cards. It reads nothing into how the others have played,
and plans no further.
"""

from math import comb

from game.bots import Bot, Hurry, Thinking
from game.cuarenta.bots.board import TEN, Board, Tally, bits, choices, rank_of, takes, tally
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.scoring import GOAL
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View
from game.moves import Move

CARD = 0.5  # What a card in the pile is worth, in points.
GAME = 20  # And winning the game.


class Normal(Bot[View]):
    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        return max(self.chance(view).shuffled(choices(view)), key=lambda play: worth(view, play))


def worth(view: View, play: Play) -> float:
    board = Board.of(view)
    gained = gain(view.options, board, view.side, rank_of(play.card), bits(play.taken))
    board = board.after_play(view, play)
    held = view.hand_sizes[(view.seat + 1) % view.players]
    if board.scores[view.side] >= GOAL:
        return gained + GAME
    if not held:
        board, held = board._replace(last=0), min(HAND_SIZE, view.stock_size)
    return gained - reply(view.options, board, 1 - view.side, tally(view.unseen), held)


def gain(options: Options, board: Board, side: int, rank: int, taken: int) -> float:
    if not taken:
        return 0
    points = board.points(options, side, rank, taken)
    if board.scores[side] + points >= GOAL:
        return GAME
    count_matters = min(board.scores) < options.count_limit
    return points + CARD * count_matters * (taken.bit_count() + 1)


def best_gain(options: Options, board: Board, side: int, rank: int) -> float:
    return max(gain(options, board, side, rank, taken) for taken in takes(board.table, rank, options.sums))


def reply(options: Options, board: Board, side: int, unseen: Tally, held: int) -> float:
    """The gain to expect from the best of `held` cards drawn from the unseen."""
    pool = sum(unseen)
    hands, expected = comb(pool, held), 0.0
    for gained, rank in sorted(((best_gain(options, board, side, rank), rank) for rank in TEN), reverse=True):
        # The hands that hold this rank, and none that gains more.
        expected += gained * (comb(pool, held) - comb(pool - unseen[rank], held))
        pool -= unseen[rank]
    return expected / hands
