"""Playing the deal out, to see what a play is worth.

Values are whole numbers, so that they add up alike on every machine, and are for the searcher's side.
"""

from collections import defaultdict
from dataclasses import replace
from operator import sub

from game.bots import Thinking
from game.cuarenta import scoring
from game.cuarenta.bots.board import Board, raised
from game.cuarenta.bots.outlook import CAIDA, outlook_for
from game.cuarenta.bots.policy import Policy
from game.cuarenta.bots.ranks import ONE, Mask, Tally, rank_of, tally
from game.cuarenta.bots.reading import World, deduced_world
from game.cuarenta.bots.steady import Steady, Weighed, first_pick
from game.cuarenta.moves import Play
from game.cuarenta.scoring import GOAL, WINNING_ROW
from game.cuarenta.view import View

POINT = 10_000
WIN = GOAL // 2 * POINT  # From a game lost to a game won is forty points.

# What the table left by a deal brings the side that leads the next, fitted to games of the policy:
# points by its chance of a limpia and cards by the size of its first pick, less what the outlook assumes.
LIMPIA_WORTH, USUAL_POINTS = 1.4, 0.35
PICK_WORTH, USUAL_CARDS = 1.2, 1.9

FEWEST_WORLDS = 8  # With fewer worlds than this to go by, choosing a play would amount to peeking.
PRUNING_MARGIN = 1.9  # The searcher's later plays are not tried if they look this many points worse.
SLICE = 80  # Plays made between yields.

Values = dict[int, int]  # By the number of the world.


class Search:
    """Values the plays of one decision, and counts the work that it spends on them."""

    def __init__(self, view: View) -> None:
        self._view, self._seat = view, view.seat
        self._steady, self._policy = Steady(view), Policy(view)
        self._board = Board.of(view)
        self._lead = (view.dealer + 1) % 2
        self._win = WIN if view.side == self._lead else -WIN
        self.outlook = outlook_for(view)
        self.work = self._slice_began = 0
        # Different worlds and orders of play often come to the same position.
        self._weighed: dict[object, list[Weighed]] = {}
        self._valued: dict[object, int] = {}

    def values(self, play: Play, worlds: list[World]) -> Thinking[list[int]]:
        """What the play leads to in each world, if the others see only their own cards."""
        groups = defaultdict[tuple[int, ...], dict[int, World]](dict)
        for number, world in enumerate(worlds):
            groups[world.rondas][number] = world
        values: Values = {}
        for rondas, group in groups.items():
            spent = [0] * self._view.players
            spent[self._seat] = ONE[rank_of(play.card)]
            values |= yield from self._explore(self._after(play, rondas), group, tuple(spent))
        return [values[number] for number in range(len(worlds))]

    def solve(self, play: Play | None = None) -> Thinking[int]:
        """What the play, or else the position, makes sure of, when two players know each other's hands."""
        world = deduced_world(self._view)
        board, hands = replace(self._board, rondas=world.rondas), list(world.hands)
        if play:
            board = self._after(play, world.rondas)
            hands[self._seat] = tally(self._view.hand) - ONE[rank_of(play.card)]
        value = yield from self._negamax(board, hands[board.turn], hands[1 - board.turn], -3 * WIN, 3 * WIN)
        return value if board.turn == self._seat else -value

    def _after(self, play: Play, rondas: tuple[int, ...]) -> Board:
        return replace(self._board, rondas=rondas).after_play(self._view, play)

    def _explore(self, board: Board, group: dict[int, World], spent: tuple[Tally, ...]) -> Thinking[Values]:
        """The group is an information set: the searcher cannot tell its worlds apart, so it plays alike."""
        seat, values = board.turn, Values()
        if board.finished:
            return dict.fromkeys(group, self._value(board))
        if len(group) < FEWEST_WORLDS:
            for number, world in group.items():
                values[number] = self._play_out(board, world, spent)
                if self._slice_is_over():
                    yield
            return values
        if seat == self._seat:
            plays = self._weigh(board, next(iter(group.values())).hands[seat] - spent[seat])
            tried = []
            for appeal, rank, taken in sorted(plays, reverse=True):
                if appeal > max(plays)[0] - PRUNING_MARGIN:
                    after = board.after(rank, taken)
                    values = yield from self._explore(after, group, _spend(spent, seat, rank))
                    tried.append(values)
            return max(tried, key=lambda values: sum(values.values()))
        branches = defaultdict[tuple[int, Mask], dict[int, World]](dict)
        weighed: dict[Tally, list[Weighed]] = {}
        for number, world in group.items():
            hand = world.hands[seat] - spent[seat]
            if hand not in weighed:
                weighed[hand] = self._weigh(board, hand)
            branches[self._policy.sample(weighed[hand], world.seed + board.left)][number] = world
            self.work += 1
            if self._slice_is_over():
                yield
        for (rank, taken), branch in branches.items():
            values |= yield from self._explore(board.after(rank, taken), branch, _spend(spent, seat, rank))
        return values

    def _weigh(self, board: Board, hand: Tally) -> list[Weighed]:
        if board.left <= board.players:  # With one card there is seldom a choice.
            return self._steady.plays(board, hand)
        passed = board.passed[(board.turn + 1) % board.players]
        key = hand, board.unplayed, board.table, board.last, board.scores, board.rows, passed
        plays = self._weighed.get(key)
        if plays is None:
            plays = self._weighed[key] = self._policy.weigh(board, hand)
        return plays

    def _play_out(self, board: Board, world: World, spent: tuple[Tally, ...]) -> int:
        board, hands = board.copy(), list(map(sub, world.hands, spent))
        self.work += board.left
        while not board.finished:
            seat = board.turn
            plays = self._weigh(board, hands[seat])
            if seat == self._seat or len(plays) == 1:
                _, rank, taken = max(plays)
            else:
                rank, taken = self._policy.sample(plays, world.seed + board.left)
            hands[seat] -= ONE[rank]
            board.play(rank, taken)
        return self._value(board)

    def _negamax(self, board: Board, hand: Tally, other: Tally, alpha: int, beta: int) -> Thinking[int]:
        """For the seat whose turn it is, who holds `hand`."""
        if board.finished:
            return self._value(board) if board.turn == self._seat else -self._value(board)
        self.work += 1
        if self._slice_is_over():
            yield
        for _, rank, taken in sorted(self._steady.plays(board, hand), reverse=True):
            reply = yield from self._negamax(board.after(rank, taken), other, hand - ONE[rank], -beta, -alpha)
            alpha = max(alpha, -reply)
            if alpha >= beta:
                break
        return alpha

    def _value(self, board: Board) -> int:
        key = board.unplayed, board.table, board.scores, board.piles, board.rows, board.claims
        value = self._valued.get(key)
        if value is None:
            value = self._valued[key] = self._work_out_value(board)
        return value

    def _work_out_value(self, board: Board) -> int:
        scores, piles = board.scores, board.piles
        playing = max(scores) < GOAL
        if playing and WINNING_ROW in board.rows:
            return WIN if board.rows[self._view.side] == WINNING_ROW else -WIN
        if playing and any(board.claims):
            for side, claims in enumerate(board.claims):
                scores = raised(scores, side, claims * scoring.claim_award(side, scores[side]).points)
        if self._lead == 1:  # The outlook puts the side that leads first.
            scores, piles = scores[::-1], piles[::-1]
        if max(scores) >= GOAL or not board.stock:
            return int(self.outlook.value(scores, piles, board.stock) * self._win)
        value, point, card = self.outlook.value_and_slopes(scores, piles, board.stock)
        cards, limpia = first_pick(board.table, board.unplayed, board.options.sums)
        value += card * (PICK_WORTH * cards - USUAL_CARDS)
        if scores[0] < board.options.limpia_limit:
            value += point * (LIMPIA_WORTH * limpia - USUAL_POINTS)
        # Only the dealer's row can cross the deal, whose first play is never a caída.
        if row := board.rows[1 - self._lead]:
            value -= CAIDA[1] ** (WINNING_ROW - row) * (value + 1)
        return int(value * self._win)

    def _slice_is_over(self) -> bool:
        if self.work < self._slice_began + SLICE:
            return False
        self._slice_began = self.work
        return True


def _spend(spent: tuple[Tally, ...], seat: int, rank: int) -> tuple[Tally, ...]:
    return (*spent[:seat], spent[seat] + ONE[rank], *spent[seat + 1 :])
