"""What the viewer's cards could do, worked out once for each view."""

from functools import cached_property

from game.cards import Card
from game.carioca import solver
from game.carioca.melds import Meld, added, swapped
from game.carioca.moves import Add, Swap
from game.carioca.view import View, placings
from game.events import NOBODY

Way = Add | Swap  # Into a meld on the table.


def grown(view: View, way: Way) -> Meld:
    """The meld as that move would leave it."""
    grow = swapped if isinstance(way, Swap) else added
    return grow(view.melds[way.meld], way.card, way.end, view.options)


class Outlook:
    """The table asks in every frame, and the answers change only with a move."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def fitting(self) -> dict[Card, list[Way]]:
        """The ways of each card that has any, in the hand or free to be taken. None before opening."""
        view = self.view
        if view.seat == NOBODY or not view.opened[view.seat]:
            return {}
        cards = view.hand + view.discard[:1] if view.may_take else view.hand
        return {card: list(dict.fromkeys(ways)) for card in cards if (ways := placings(view, card))}

    def ways(self, card: Card | None, meld: int | None = None) -> list[Way]:
        """Into any meld, or into that one, which offers two at most."""
        ways = self.fitting.get(card, []) if card else []
        return ways if meld is None else [way for way in ways if way.meld == meld]

    @property
    def can_add(self) -> bool:
        return self.view.may_lay and any(card in self.fitting for card in self.view.hand)

    @cached_property
    def can_open(self) -> bool:
        return solver.can_open(self.view.hand, self.view.contract, self.view.options)

    @cached_property
    def can_meld(self) -> bool:
        """Beyond the contract."""
        hand, options = self.view.hand, self.view.options
        allowed = self.view.may_lay and options.new_melds
        return allowed and bool(solver.trios(hand) or solver.escaleras(hand, options.wrap))
