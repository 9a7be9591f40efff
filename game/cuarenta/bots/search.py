"""Playing the deal out, to see what a play is worth.

Values are whole numbers, so that they add up alike on every machine, and are for the searcher's side.
"""

from collections import defaultdict
from functools import cache
from math import inf

from game.bots import Thinking
from game.chance import Chance
from game.cuarenta import scoring
from game.cuarenta.bots.board import Board, raised
from game.cuarenta.bots.outlook import CAIDA, CAIDA_Y_LIMPIA, outlook_for
from game.cuarenta.bots.ranks import ALL_RANKS, ONE, Tally, rank_of, tally
from game.cuarenta.bots.reading import World
from game.cuarenta.bots.steady import Steady, Weighed
from game.cuarenta.moves import Play
from game.cuarenta.scoring import GOAL, WINNING_ROW
from game.cuarenta.view import View

POINT = 10_000
WIN = GOAL // 2 * POINT  # From a game lost to a game won is forty points.

NOISE = 0.5  # How far the others' view of a play may stray from the steady player's, in points.
FIRST_PICK = 0.6  # The share of the lead's first pick from a table that the dealer does not win back.
FEWEST_WORLDS = 8  # With fewer worlds than this to go by, choosing a play would amount to peeking.
PRUNING_MARGIN = 1.5  # The searcher's later plays are not tried if they look this many points worse.
SLICE = 120  # Plays made between yields.

Values = dict[int, int]  # By the number of the world.


@cache
def _noise_table() -> list[list[float]]:
    """Rows of noise by rank, drawn once: looking one up is much quicker than drawing it."""
    random = Chance("whims").random
    return [[NOISE * (random() + random() + random()) for _ in ALL_RANKS] for _ in range(251)]


class Search:
    """Values the plays of one decision, and counts the work that it spends on them."""

    def __init__(self, view: View) -> None:
        self._view, self._seat, self._steady = view, view.seat, Steady(view)
        self._noise = _noise_table()
        self._lead = (view.dealer + 1) % 2
        self._win = WIN if view.side == self._lead else -WIN
        self.outlook = outlook_for(
            view.options, view.players, view.options.length == "mesa" and not any(view.chicas)
        )
        self.work = self._slice_began = 0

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

    def solve(self, play: Play, world: World) -> Thinking[int]:
        """What the play makes sure of, when two players know each other's hands."""
        mine = tally(self._view.hand) - ONE[rank_of(play.card)]
        board = self._after(play, world.rondas)
        return -(yield from self._negamax(board, world.hands[1 - self._seat], mine, -3 * WIN, 3 * WIN))

    def _after(self, play: Play, rondas: tuple[int, ...]) -> Board:
        return Board.of(self._view)._replace(rondas=rondas).after_play(self._view, play)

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
            plays = self._steady.weigh(board, next(iter(group.values())).hands[seat] - spent[seat])
            tried = []
            for appeal, rank, taken in sorted(plays, reverse=True):
                if appeal > max(plays)[0] - PRUNING_MARGIN:
                    values = yield from self._explore(
                        board.after(rank, taken), group, _spend(spent, seat, rank)
                    )
                    tried.append(values)
            return max(tried, key=lambda values: sum(values.values()))
        branches = defaultdict[tuple[int, int], dict[int, World]](dict)
        weighed: dict[Tally, list[Weighed]] = {}
        for number, world in group.items():
            hand = world.hands[seat] - spent[seat]
            if hand not in weighed:
                weighed[hand] = self._steady.weigh(board, hand)
            branches[self._noisy_best(weighed[hand], world.seed + board.left)][number] = world
            self.work += 1
            if self._slice_is_over():
                yield
        for (rank, taken), branch in branches.items():
            values |= yield from self._explore(board.after(rank, taken), branch, _spend(spent, seat, rank))
        return values

    def _play_out(self, board: Board, world: World, spent: tuple[Tally, ...]) -> int:
        hands = [hand - gone for hand, gone in zip(world.hands, spent, strict=True)]
        self.work += board.left
        while not board.finished:
            seat = board.turn
            if board.left <= board.players:
                _, rank, taken = max(self._steady.plays(board, hands[seat]))
            elif seat == self._seat:
                _, rank, taken = max(self._steady.weigh(board, hands[seat]))
            else:
                rank, taken = self._noisy_best(
                    self._steady.weigh(board, hands[seat]), world.seed + board.left
                )
            hands[seat] -= ONE[rank]
            board = board.after(rank, taken)
        return self._value(board)

    def _noisy_best(self, plays: list[Weighed], seed: int) -> tuple[int, int]:
        """The play with most appeal, as somebody sees it whose judgement strays a little."""
        noise, most = self._noise[seed % len(self._noise)], -inf
        for appeal, rank, taken in plays:
            if appeal + noise[rank] > most:
                most, best = appeal + noise[rank], (rank, taken)
        return best

    def _negamax(self, board: Board, hand: Tally, other: Tally, alpha: int, beta: int) -> Thinking[int]:
        """For the seat whose turn it is, who holds `hand`."""
        if board.finished:
            return self._value(board) * (1 if board.turn == self._seat else -1)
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
        scores, piles = board.scores, board.piles
        playing = max(scores) < GOAL
        if playing and WINNING_ROW in board.rows:
            return WIN if board.rows[self._view.side] == WINNING_ROW else -WIN
        if playing and any(board.claims):
            for side, claims in enumerate(board.claims):
                scores = raised(scores, side, claims * scoring.claim_award(side, scores[side]).points)
        if self._lead == 1:  # The outlook puts the side that leads first.
            scores, piles = scores[::-1], piles[::-1]
        value = self.outlook.value(scores, piles, board.stock)
        if playing and board.stock and board.table:
            point = (self.outlook.value(raised(scores, 0, 2), piles, board.stock) - value) / 2
            value += point * min(2, FIRST_PICK * self._steady.first_pick(board, self._lead))
        if playing and board.stock and (row := board.rows[1 - self._lead]):
            # Only the dealer's row can cross the deal, whose first play is never a caída.
            completed = (CAIDA + CAIDA_Y_LIMPIA) ** (WINNING_ROW - row)
            value -= completed * (value + 1)
        return int(value * self._win)

    def _slice_is_over(self) -> bool:
        if self.work < self._slice_began + SLICE:
            return False
        self._slice_began = self.work
        return True


def _spend(spent: tuple[Tally, ...], seat: int, rank: int) -> tuple[Tally, ...]:
    return (*spent[:seat], spent[seat] + ONE[rank], *spent[seat + 1 :])
