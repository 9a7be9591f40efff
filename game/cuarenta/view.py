"""What one seat at Cuarenta may know, and what follows from it."""

from dataclasses import dataclass

from game import view
from game.cards import Card, Cards, in_order, without
from game.cuarenta import scoring
from game.cuarenta.captures import DECK, captures
from game.cuarenta.events import Award, FourShown, Played
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.rules import judge
from game.cuarenta.state import State
from game.events import NOBODY
from game.moves import DEAL, Move


@dataclass(frozen=True, slots=True)
class View(view.View):
    """The state without the other hands, the stock and the secret rondas."""

    options: Options
    number: int
    table: Cards
    last: Card | None
    piles: tuple[Cards, ...]  # Every card in them was seen face up.
    chicas: tuple[int, ...]
    announced: tuple[bool, ...]  # Who has announced a ronda in this deal.
    plays: tuple[Played, ...]  # Of this hand. A match begun from a position may lack the earliest.
    awards: tuple[Award, ...]
    four: FourShown | None
    winner: int | None

    @property
    def side(self) -> int:
        return self.seat % 2

    @property
    def chica(self) -> int:
        """The number of the one that is being played, or has just been won."""
        return sum(self.chicas) + (1 if self.winner is None else 0)

    @property
    def unseen(self) -> Cards:
        """The other hands and the stock, together."""
        return without(DECK, self.hand + self.table + self.piles[0] + self.piles[1])

    @property
    def caidas_in_a_row(self) -> tuple[int, ...]:
        """By side. Zeros, unless four of them win at this table."""
        if not self.options.four_caidas:
            return (0, 0)
        return tuple(scoring.caidas_in_a_row(self.plays, side) for side in (0, 1))

    @property
    def won_by(self) -> str | None:
        """As in `ChicaWon.by`, once the chica has a winner."""
        if self.winner is None:
            return None
        if self.four:
            return "four_of_a_kind"
        if max(self.scores) < scoring.GOAL and self.options.four_caidas:
            return "four_caidas"
        return "points"


def view_of(state: State, seat: int) -> View:
    return View(
        seat=seat,
        phase=state.phase,
        dealer=state.dealer,
        turn=state.turn,
        hand=() if seat == NOBODY else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        scores=state.scores,
        options=state.options,
        number=state.number,
        table=state.table,
        last=state.last,
        piles=tuple(map(in_order, state.piles)),
        chicas=state.chicas,
        announced=state.announced,
        plays=state.plays,
        awards=tuple(award for award in state.awards if award.seen_by(seat)),
        four=state.four,
        winner=state.winner,
    )


def plays_of(view: View, card: Card) -> list[Play]:
    possible = captures(card, view.table, view.options.sums)
    if not possible:
        return [Play(card)]
    return [Play(card, capture.cards) for capture in possible]


def legal_moves(view: View) -> list[Move]:
    if view.turn != view.seat:
        return []
    if view.phase == "between":
        return [DEAL]
    return [play for card in view.hand for play in plays_of(view, card)]


def preview(view: View, play: Play) -> tuple[Played, list[Award]]:
    """What a play would take and score. A caída en ronda is not foreseen: the ronda's rank is secret."""
    played = judge(view.options, view.seat, view.hand, view.table, play, view.last)
    limpia = bool(play.taken) and len(play.taken) == len(view.table)
    return played, scoring.play_awards(view.options, view.seat, view.scores[view.side], played.caida, limpia)


def wins_by(view: View, play: Play) -> str | None:
    """As in `ChicaWon.by`, if the play would win the chica on the spot."""
    played, awards = preview(view, play)
    if view.scores[view.side] + sum(award.points for award in awards) >= scoring.GOAL:
        return "points"
    if scoring.wins_by_caidas(view.options, (*view.plays, played), view.side):
        return "four_caidas"
    return None
