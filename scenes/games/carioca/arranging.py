"""Moving one's own cards about the hand and the tray. None of it is a move of the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.cards import Card, Cards, without
from game.carioca.options import ESCALERA
from game.carioca.tray import arranged, ordered, progresses
from scenes.games.carioca.board import CariocaBoard, tray
from scenes.games.carioca.holding import SORTS, Holding, slots_of, sort_of
from scenes.games.carioca.slots import kind_meant
from scenes.table.board import hand
from scenes.table.sprite import FLY, Sprite
from scenes.table.stage import Zone


def _place_for(card: Card, hand: Cards) -> int:
    """In a hand that is sorted, but perhaps for its last card, a card finds its place. Else it goes last."""
    keys: list[Callable[[Card], Any]] = [tuple, *SORTS.values()]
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

    @property
    def sorted_by(self) -> str:
        return sort_of(self.board.sight.note)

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
        return Holding(cards(self.hand), tuple(in_order), self.sorted_by)

    def note_without(self, sprite: Sprite) -> dict[str, Any]:
        self.stage.touched = sprite
        return self._on_stage(sprite).as_note(self.board.view)

    def _keep(self, holding: Holding) -> None:
        self.board.sight.keep_note(holding.in_order().as_note(self.board.view))
        self.restore()

    def restore(self) -> None:
        self.stage.arrange(self.board.own_contents())

    def put(self, sprite: Sprite, zone: Zone, place: int | None = None) -> None:
        """A card that is given a place in the hand against the sort ends the sort."""
        if self.stage.zone_of(sprite) != zone:
            sprite.send(sprite.card, FLY)
        self.stage.move(sprite, zone, place)
        held = self._on_stage()
        if zone == self.hand and place is not None and held != held.in_order():
            held = held._replace(sort="")
        self._keep(held)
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
            place = _place_for(card, self.board.holding.hand) if card and not self.sorted_by else None
            self.put(sprite, self.hand, place)
        elif slots and card:
            self.put(sprite, tray(min(range(len(slots)), key=partial(self._misfit, card))))

    def _misfit(self, card: Card, number: int) -> tuple[bool, bool, int, bool]:
        """Least for the slot that the card does not spoil, that it brings nearer, and that is fullest."""
        view, slot = self.board.view, self.board.slots[number]
        kind, cards = slots_of(view)[number], (*slot.cards, card)
        others = [each for each in self.board.slots if each is not slot]
        kinds = [*(each.kind for each in others), kind_meant(kind, cards)]
        *_others, after = progresses(kinds, [*(each.cards for each in others), cards], view.options)
        no_nearer = after.missing >= slot.progress.missing
        twins = sum(each.rank == card.rank for each in view.hand) > 1  # They belong in a trio.
        return bool(after.fault), no_nearer, -len(cards), (kind == ESCALERA) == twins

    def sort(self, sort: str) -> None:
        self._keep(self.board.holding._replace(sort=sort))

    def fill(self, drafts: Sequence[Cards]) -> None:
        """The tray gets these, and the hand the rest, in the order it had."""
        held = self.board.holding
        cards = held.hand
        for card in (card for draft in held.tray for card in draft):
            place = _place_for(card, cards)
            cards = (*cards[:place], card, *cards[place:])
        rest = without(cards, (card for draft in drafts for card in draft))
        self._keep(Holding(rest, tuple(drafts), held.sort))
        self.board.shell.audio.play("sweep")

    def arrange_for_me(self) -> None:
        view = self.board.view
        self.fill(arranged(view.hand, view.contract, view.options))
