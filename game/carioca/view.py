"""What one seat at Carioca may know, and what follows from it."""

from dataclasses import dataclass
from itertools import islice

from game import view
from game.cards import Card, Cards
from game.carioca import solver
from game.carioca.events import Bonus
from game.carioca.melds import Meld, fits
from game.carioca.moves import DRAW, TAKE, Add, Discard, NewMeld, Open, Swap
from game.carioca.options import Options
from game.carioca.rules import MOST_REBUILDS, may_discard, may_take
from game.carioca.state import State, Turn
from game.events import NOBODY
from game.moves import DEAL, Move

OPENINGS_LISTED = 8


@dataclass(frozen=True, slots=True)
class View(view.View):
    """The table as one seat sees it. The fields that it shares with `State` are explained there."""

    options: Options
    round: int
    opened: tuple[bool, ...]
    just_opened: bool
    melds: tuple[Meld, ...]
    discard: Cards  # Top first. Every card in it was seen face up.
    known: tuple[Cards, ...]
    turns: tuple[Turn, ...]
    takes: int
    rebuilds: int
    recycled: Cards
    sheet: tuple[tuple[int, ...], ...]
    ending: str | None
    shown: tuple[Cards, ...]  # Every hand, once the round has ended; until then, none.

    @property
    def contract(self) -> str:
        return self.options.contracts[self.round - 1]

    @property
    def in_play(self) -> bool:
        """The round has not ended."""
        return self.phase in ("draw", "play")

    @property
    def last_pass(self) -> bool:
        """When this stock runs out, the round ends."""
        return self.in_play and self.rebuilds >= MOST_REBUILDS

    @property
    def may_lay(self) -> bool:
        """Whether this seat may add, swap and meld right now."""
        waits = self.just_opened and not self.options.same_turn
        return self.phase == "play" and self.turn == self.seat and self.opened[self.seat] and not waits

    @property
    def may_take(self) -> bool:
        """Whether this seat may begin a turn with the top discard."""
        return bool(self.discard) and may_take(self.opened[self.seat], self.stock_size, self.options)

    @property
    def on_offer(self) -> Cards:
        return self.discard[:1] if self.phase == "draw" else ()

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """Those of the round that has just ended."""
        if self.ending != "closed" or not self.sheet or () not in self.shown:
            return ()
        closer, closing = self.shown.index(()), self.options.closing_bonus
        earned = {"closing": closing, "one_go": -self.sheet[-1][closer] - closing}
        return tuple(Bonus(closer, kind, points) for kind, points in earned.items() if points > 0)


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
        round=state.round,
        opened=state.opened,
        just_opened=state.just_opened,
        melds=state.melds,
        discard=state.discard,
        known=state.known,
        turns=state.turns,
        takes=state.takes,
        rebuilds=state.rebuilds,
        recycled=state.recycled,
        sheet=state.sheet,
        ending=state.ending,
        shown=state.hands if state.phase in ("between", "over") else (),
    )


def placings(view: View, card: Card) -> list[Add | Swap]:
    """Every way that a card goes into a meld on the table, whether or not it may do so yet."""
    return [
        Swap(card, number, fit.end) if fit.swap else Add(card, number, fit.end)
        for number, meld in enumerate(view.melds)
        for fit in fits(meld, view.options)
        if fit.card == card
    ]


def legal_moves(view: View) -> list[Move]:
    if view.turn != view.seat:
        return []
    if view.phase == "between":
        return [DEAL]
    if view.phase == "draw":
        return [move for move, legal in ((DRAW, view.stock_size), (TAKE, view.may_take)) if legal]
    hand, options, cards = view.hand, view.options, dict.fromkeys(view.hand)
    moves: list[Move] = []
    if not view.opened[view.seat]:
        moves += map(Open, islice(solver.legal_openings(hand, view.contract, options), OPENINGS_LISTED))
    elif view.may_lay:
        if options.new_melds:
            moves += map(NewMeld, solver.trios(hand) + solver.escaleras(hand, options.wrap))
        moves += [move for card in cards for move in placings(view, card)]
    return moves + [Discard(card) for card in cards if may_discard(card, hand, view.contract, options)]
