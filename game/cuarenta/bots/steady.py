"""How a steady player weighs a play: what it gains, less what the next seat can expect from the reply.

`normal` plays this way, and so do the casual characters, as far as their attention goes.
"""

from functools import cache, lru_cache
from math import comb

from game.cuarenta.bots.board import Board, is_caida, points, takes
from game.cuarenta.bots.ranks import ALL_RANKS, Mask, Tally, copies_by_rank, mask, rank_of, ranks_in
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.scoring import GOAL, WINNING_ROW
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View, wins_by

CARD = 0.5  # What a card in the pile is worth, in points.
GAME = 20  # And winning the game.
ROW = (0, 0, 0.5, 3, GAME)  # And so many caídas in a row, where four of them win.

Weighed = tuple[float, int, int]  # A play: its worth, its rank and the cards that it takes.
Threats = tuple[tuple[float, int], ...]


class Stakes:
    """What a side stands to gain from a table. Equal stakes are one object, and share their caches."""

    def __init__(self, sums: str, card: float, caida: float, limpia: float, caida_y_limpia: float) -> None:
        self._sums, self._card = sums, card
        self._caida, self._limpia, self._caida_y_limpia = caida, limpia, caida_y_limpia
        self.plays, self.threats = cache(self._plays), cache(self._threats)

    def _plays(self, table: Mask, last: Mask) -> tuple[tuple[Weighed, ...], ...]:
        """By rank."""
        if not last:
            return tuple(self._plays_of(rank, table, last) for rank in ALL_RANKS)
        plays, rank = list(self.plays(table, 0)), last.bit_length() - 1
        plays[rank] = self._plays_of(rank, table, last)
        return tuple(plays)

    def _plays_of(self, rank: int, table: Mask, last: Mask) -> tuple[Weighed, ...]:
        plays: list[Weighed] = []
        for taken in takes(table, rank, self._sums):
            if is_caida(rank, taken, last):
                bonus = self._caida_y_limpia if taken == table else self._caida
            else:
                bonus = self._limpia if taken == table else 0
            plays.append((bonus + self._card * (taken.bit_count() + 1) if taken else 0.0, rank, taken))
        return tuple(plays)

    def _threats(self, table: Mask, last: Mask) -> Threats:
        """What each rank would gain, the most first."""
        best = sorted(map(max, self.plays(table, last)), reverse=True)
        return tuple((gain, rank) for gain, rank, _ in best if gain)


_stakes = cache(Stakes)


@lru_cache(maxsize=16)
def stakes_by_standing(options: Options, card: float) -> list[list[Stakes]]:
    """By a side's caídas in a row, and by its score."""

    def worth(row: int, score: int, caida: bool, limpia: bool) -> float:
        paid = points(options, score, caida, limpia)
        if score + paid >= GOAL:
            return GAME
        return paid + ROW[row + 1] if caida else paid

    kinds = (True, False), (False, True), (True, True)
    return [
        [_stakes(options.sums, card, *(worth(row, score, *kind) for kind in kinds)) for score in range(GOAL)]
        for row in range(WINNING_ROW)
    ]


@cache
def lacking(pool: int, held: int) -> tuple[float, ...]:
    """For each n, the chance that `held` cards drawn from the pool include none of n given ones."""
    return tuple(comb(pool - cards, held) / comb(pool, held) for cards in range(pool + 1))


def best_reply(threats: Threats, unseen: list[int], lacks: tuple[float, ...]) -> tuple[float, float]:
    """What the next seat can expect to gain, and the chance that it gains nothing. `unseen` is by rank."""
    expected, better, chance = 0.0, 0, 1.0
    for gain, rank in threats:
        if copies := unseen[rank]:
            # The hands that hold this rank, and none that gains more.
            better += copies
            expected += gain * (chance - lacks[better])
            chance = lacks[better]
    return expected, chance


def count_matters(view: View) -> bool:
    return min(view.scores) < view.options.count_limit


class Steady:
    """Weighs plays as the steady player does, under the house rules of one view."""

    def __init__(self, view: View) -> None:
        self._stakes = stakes_by_standing(view.options, CARD if count_matters(view) else 0)

    def weigh(self, board: Board, hand: Tally) -> list[Weighed]:
        """Each play from the hand whose turn it is, with its appeal."""
        players, left, table = board.players, board.left, board.table
        other = 1 - board.turn % 2
        theirs = self._stakes[board.rows[other]][board.scores[other]]
        mine, next_holds = (left + players - 1) // players, (left + players - 2) // players
        lacks = lacking(board.stock + left - mine, next_holds if next_holds else min(HAND_SIZE, board.stock))
        unseen, plays = copies_by_rank(board.unplayed - hand), []
        for gain, rank, taken in self.plays(board, hand):
            if taken:
                threats = theirs.threats(table ^ taken, 0)
            else:
                threats = theirs.threats(table | 1 << rank, 1 << rank if next_holds else 0)
            plays.append((gain - best_reply(threats, unseen, lacks)[0], rank, taken))
        return plays

    def plays(self, board: Board, hand: Tally) -> list[Weighed]:
        """As `weigh`, but quicker, for it is blind to the reply."""
        side = board.turn % 2
        by_rank = self._stakes[board.rows[side]][board.scores[side]].plays(board.table, board.last)
        plays: list[Weighed] = []
        for rank in ranks_in(hand):
            plays += by_rank[rank]
        return plays


@lru_cache(maxsize=4096)
def first_pick(table: Mask, stock: Tally, sums: str) -> tuple[float, float]:
    """The cards that the next deal's first play can expect from this table, and its chance of clearing it."""
    threats, unseen = _stakes(sums, 1, 0, 0, 0).threats(table, 0), copies_by_rank(stock)
    lacks, whole_table, clearing = lacking(sum(unseen), HAND_SIZE), table.bit_count() + 1, 0
    for cards, rank in threats:
        if cards == whole_table:
            clearing += unseen[rank]
    return best_reply(threats, unseen, lacks)[0], 1 - lacks[clearing]


def appeals(view: View, plays: list[Play], weighed: list[Weighed]) -> dict[Play, float]:
    """The plays, by their appeal in `weighed`. One that wins the game has no reply, so nothing has more."""
    appeal = {(rank, taken): worth for worth, rank, taken in weighed}
    return {
        play: 2 * GAME if wins_by(view, play) else appeal[rank_of(play.card), mask(play.taken)]
        for play in plays
    }
