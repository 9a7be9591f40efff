"""Moving one's own cards about the hand and the tray. None of it is a move of the game."""

from collections.abc import Callable, Sequence
from typing import Any

from game.cards import JOKER, KING, Card, Cards, without
from game.carioca.options import ESCALERA
from game.carioca.tray import arranged, ordered, progresses
from scenes.games.carioca.board import CariocaBoard, tray
from scenes.games.carioca.holding import Holding, slots_of
from scenes.games.carioca.slots import kind_meant
from scenes.table.board import hand
from scenes.table.sprite import FLY, Sprite
from scenes.table.stage import Zone

_SUIT_ORDER = ("S", "H", "C", "D", JOKER.suit)  # Black and red by turns.


def by_rank(card: Card) -> tuple[int, int]:
    return KING + 1 if card == JOKER else card.rank, _SUIT_ORDER.index(card.suit)


def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card.suit), card.rank


def _place_for(card: Card, hand: Cards) -> int:
    """In a hand that is sorted, but perhaps for its last card, a card finds its place. Else it goes last."""
    keys: list[Callable[[Card], Any]] = [tuple, by_rank, by_suit]
    for key in keys:
        for cards in (hand, hand[:-1]):
            if list(cards) == sorted(cards, key=key):
                return sum(key(each) <= key(card) for each in cards)
    return len(hand)


class Arranger:
    """It changes the stage first, so that of two twins the one that was touched moves."""

    def __init__(self, board: CariocaBoard) -> None:
        self.board, self.stage = board, board.stage

    @property
    def hand(self) -> Zone:
        return hand(self.board.view.seat)

    def holds(self, sprite: Sprite) -> bool:
        zone = self.stage.zone_of(sprite)
        return zone is not None and (zone == self.hand or zone.kind == "tray")

    def find(self, card: Card) -> Sprite:
        """Of two twins, the one that is not in the tray."""
        own = (each for each in self.stage if each.card == card and self.holds(each))
        return max(own, key=lambda each: self.stage.zone_of(each) == self.hand)

    def _on_stage(self, leaving: Sprite | None = None) -> Holding:
        view = self.board.view

        def cards(zone: Zone) -> Cards:
            return tuple(each.card for each in self.stage.zones[zone] if each.card and each is not leaving)

        drafts = [(kind, cards(tray(slot))) for slot, kind in enumerate(slots_of(view))]
        in_order = (ordered(kind_meant(kind, draft), draft, view.options.wrap) for kind, draft in drafts)
        return Holding(cards(self.hand), tuple(in_order))

    def note_without(self, sprite: Sprite) -> dict[str, Any]:
        self.stage.touched = sprite
        return self._on_stage(sprite).as_note(self.board.view)

    def _keep(self, holding: Holding) -> None:
        self.board.sight.keep_note(holding.as_note(self.board.view))
        self.restore()

    def restore(self) -> None:
        self.stage.arrange(self.board.own_contents())

    def put(self, sprite: Sprite, zone: Zone, place: int | None = None) -> None:
        if self.stage.zone_of(sprite) != zone:
            sprite.send(sprite.card, FLY)
        self.stage.move(sprite, zone, place)
        self._keep(self._on_stage())
        self.board.shell.audio.play("deal")

    def place_at(self, sprite: Sprite, x: float) -> int:
        """Where in the hand a card belongs that is held at `x`."""
        return sum(other.rest.x < x for other in self.stage.zones[self.hand] if other is not sprite)

    def nudge(self, sprite: Sprite, step: int) -> None:
        """In the tray only a joker has a choice of place: either end."""
        zone = self.stage.zone_of(sprite)
        if zone == self.hand:
            self.put(sprite, zone, max(0, self.stage.zones[zone].index(sprite) + step))
        elif zone:
            self.put(sprite, zone, 0 if step < 0 else None)

    def shuttle(self, sprite: Sprite) -> None:
        """From the tray back to the hand, or from the hand to the slot that wants it most."""
        slots, card = self.board.slots, sprite.card
        if self.stage.zone_of(sprite) != self.hand:
            self.put(sprite, self.hand, _place_for(card, self.board.holding.hand) if card else None)
        elif slots and card:

            def misfit(number: int) -> tuple[bool, bool, int, bool]:
                kind, cards = slots_of(self.board.view)[number], (*slots[number].cards, card)
                others = [slot for slot in slots if slot is not slots[number]]
                kinds = [*(slot.kind for slot in others), kind_meant(kind, cards)]
                after = progresses(kinds, [*(slot.cards for slot in others), cards], self.board.view.options)[
                    -1
                ]
                farther = after.missing >= slots[number].progress.missing
                twins = sum(each.rank == card.rank for each in self.board.view.hand) > 1
                return bool(after.fault), farther, -len(cards), (kind == ESCALERA) == twins

            self.put(sprite, tray(min(range(len(slots)), key=misfit)))

    def sort(self, key: Callable[[Card], tuple[int, int]]) -> None:
        held = self.board.holding
        self._keep(held._replace(hand=tuple(sorted(held.hand, key=key))))

    def fill(self, drafts: Sequence[Cards]) -> None:
        """The tray gets these, and the hand the rest, in the order it had."""
        held = self.board.holding
        cards = held.hand
        for card in (card for draft in held.tray for card in draft):
            place = _place_for(card, cards)
            cards = (*cards[:place], card, *cards[place:])
        self._keep(Holding(without(cards, (card for draft in drafts for card in draft)), tuple(drafts)))
        self.board.shell.audio.play("sweep")

    def arrange_for_me(self) -> None:
        view = self.board.view
        self.fill(arranged(view.hand, view.contract, view.options))
