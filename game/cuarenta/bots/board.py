"""One deal of Cuarenta without suits, for thinking ahead quickly."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from game.cuarenta import scoring
from game.cuarenta.bots.ranks import ONE, Mask, Tally, mask, rank_of, tally
from game.cuarenta.captures import RANKS, bases
from game.cuarenta.events import Played
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.scoring import GOAL, WINNING_ROW
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View, plays_of, preview


@cache
def _bases(rank: int, sums: str) -> tuple[int, ...]:
    return tuple(sum(1 << RANKS.index(each) for each in base) for base in bases(RANKS[rank], sums))


@cache
def takes(table: Mask, rank: int, sums: str) -> tuple[Mask, ...]:
    """Each set of table cards that the rank can take; only the empty set if it must be left."""
    run, above = 0, 2 << rank
    while table & above:
        run, above = run | above, above << 1
    captures = tuple(base | run for base in _bases(rank, sums) if table & base == base)
    return captures if captures else (0,)


def is_caida(rank: int, taken: Mask, last: Mask) -> bool:
    return last == 1 << rank and taken & last != 0


def choices(view: View) -> list[Play]:
    """The legal plays, with one card standing for all those of its rank."""
    return [
        play for card in {card.rank: card for card in view.hand}.values() for play in plays_of(view, card)
    ]


def alike(play: Play, other: Play) -> bool:
    return (play.card.rank, play.taken) == (other.card.rank, other.taken)


def raised(pair: tuple[int, ...], side: int, more: int) -> tuple[int, int]:
    """A pair of scores or piles, with more for one side."""
    return (pair[0], pair[1] + more) if side else (pair[0] + more, pair[1])


def plays_of_deal(view: View) -> tuple[Played, ...]:
    made = HAND_SIZE * view.players - sum(view.hand_sizes)
    return view.plays[-made:] if made else ()


def passed_by_seat(plays: Sequence[Played], players: int) -> tuple[Mask, ...]:
    passed = [0] * players
    for before, play in pairwise(plays):
        if not before.base and play.card.rank != before.card.rank:
            passed[play.seat] |= 1 << rank_of(before.card)
    return tuple(passed)


@dataclass(slots=True)
class Board:
    """A position of the search: all but the hands. `piles`, `scores`, `claims` and `rows` are by side."""

    options: Options
    players: int
    stock: int  # How many cards are still to be dealt.
    rondas: tuple[int, ...]  # By seat, the bit of its ronda's rank, or 0. A guess, where secret.
    turn: int
    left: int  # Plays, until the deal ends.
    unplayed: Tally  # The hands and the stock together.
    table: Mask
    last: Mask  # The bit of the card open to a caída, or 0.
    piles: tuple[int, ...]
    scores: tuple[int, ...]
    claims: tuple[int, ...]  # Caídas en ronda, to be paid when the hand ends.
    rows: tuple[int, ...]  # Caídas in a row, where four of them win.
    passed: tuple[Mask, ...]  # By seat, the ranks on which it has let a caída go by in this deal.
    finished: bool  # The deal, or the game.

    @classmethod
    def of(cls, view: View) -> "Board":
        return cls(
            view.options,
            view.players,
            view.stock_size,
            rondas=(0,) * view.players,
            turn=view.seat if view.turn is None else view.turn,
            left=sum(view.hand_sizes),
            unplayed=tally(view.hand + view.unseen),
            table=mask(view.table),
            last=mask([view.last] if view.last else []),
            piles=tuple(map(len, view.piles)),
            scores=view.scores,
            claims=(0, 0),
            rows=view.caidas_in_a_row,
            passed=passed_by_seat(plays_of_deal(view), view.players),
            finished=not any(view.hand_sizes)
            or max(view.scores) >= GOAL
            or WINNING_ROW in view.caidas_in_a_row,
        )

    def copy(self) -> "Board":
        """Several times quicker than `dataclasses.replace`."""
        return Board(
            self.options,
            self.players,
            self.stock,
            self.rondas,
            self.turn,
            self.left,
            self.unplayed,
            self.table,
            self.last,
            self.piles,
            self.scores,
            self.claims,
            self.rows,
            self.passed,
            self.finished,
        )

    def play(self, rank: int, taken: Mask, overlooked: Mask = 0) -> None:
        """In place, for a play-out has no use for the boards along its way."""
        turn, last, card = self.turn, self.last, 1 << rank
        side, caida = turn % 2, last == card and taken & last != 0
        self.turn = (turn + 1) % self.players
        self.left -= 1
        self.unplayed -= ONE[rank]
        self.finished = not self.left
        if self.options.four_caidas:
            self.rows = raised(self.rows, side, 1 if caida else -self.rows[side])
            self.finished |= self.rows[side] == WINNING_ROW
        if last and last != card:
            passed = list(self.passed)
            passed[turn] |= last
            self.passed = tuple(passed)
        if not taken:
            self.table |= card
            self.last = card
            return
        if caida or taken == self.table:
            self._score(side, caida, taken == self.table, caida and self.rondas[turn - 1] == last)
        self.piles = raised(self.piles, side, taken.bit_count() + 1)
        if overlooked:
            self.piles = raised(self.piles, 1 - side, overlooked.bit_count())
        self.table ^= taken | overlooked
        self.last = 0

    def after(self, rank: int, taken: Mask, overlooked: Mask = 0) -> "Board":
        board = self.copy()
        board.play(rank, taken, overlooked)
        return board

    def after_play(self, view: View, play: Play) -> "Board":
        return self.after(rank_of(play.card), mask(play.taken), mask(preview(view, play)[0].overlooked))

    def _score(self, side: int, caida: bool, limpia: bool, on_ronda: bool) -> None:
        self.scores = raised(
            self.scores, side, points(self.options, self.scores[side], caida, limpia, on_ronda)
        )
        self.finished |= self.scores[side] >= GOAL
        if on_ronda and self.options.caida_en_ronda == "ten":
            self.claims = raised(self.claims, side, 1)


@lru_cache(maxsize=1024)
def points(options: Options, score: int, caida: bool, limpia: bool, on_ronda: bool = False) -> int:
    return sum(award.points for award in scoring.play_awards(options, 0, score, caida, limpia, on_ronda))
