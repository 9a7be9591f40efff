"""What each click, drag and key does with a card at Carioca's table."""

import pygame

from game.carioca.moves import Add
from game.carioca.options import ESCALERA
from game.events import NOBODY
from game.moves import Move
from scenes.games.carioca.board import DISCARD, CariocaBoard, meld, tray
from scenes.games.carioca.ends import End, ends_of
from scenes.games.carioca.outlook import Way
from scenes.games.carioca.turn import Turn
from scenes.system.language import _
from scenes.table.handling import Handling
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.controls import Control, Point
from scenes.words.cards import card_name

_NUDGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_SHIFTED_NUDGES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def keys() -> list[tuple[str, str]]:
    return [
        ("D", _("Draw from the stock")),
        ("T", _("Take the discard")),
        ("1 – 4", _("Put the card in that slot")),
        (_("X, double click"), _("Discard the card")),
        (_("F, right click"), _("Add it where it fits, or to the tray and back")),
        (_("Shift + arrows"), _("Move the card along")),
        ("A", _("Arrange for me")),
        ("O", _("Open, or lay down")),
        ("R, S", _("Sort by rank, by suit")),
        ("P", _("Score sheet")),
    ]


class Gestures:
    """A card is chosen and then sent somewhere, or dragged there."""

    def __init__(self, handling: Handling[CariocaBoard], turn: Turn) -> None:
        self.handling, self.turn, self.arranger = handling, turn, turn.arranger
        self.board, self.stage, self.controls = handling.board, handling.stage, handling.shell.controls
        self.ends: list[End] = []  # Of the raised meld, for the chosen card.

    def put_back(self) -> None:
        self.board.raised, self.ends = None, []

    def active(self) -> Sprite | None:
        """The card whose places are shown: the one held, chosen or pointed at."""
        handling = self.handling
        pointed = handling.pointed_in(self.arranger.hand) if handling.shell.settings.previews else None
        active = self.stage.held or handling.chosen or pointed
        return active if active and self.arranger.holds(active) else None

    def key(self, key: int, shift: bool) -> bool:
        sprite = self.handling.chosen or self._pointed()
        step = (_SHIFTED_NUDGES if shift else _NUDGES).get(key)
        if sprite is None or self.board.dealing:
            return False
        if step:
            self.arranger.nudge(sprite, step)
        elif 0 <= key - pygame.K_1 < len(self.board.slots):
            self.send(sprite, tray(key - pygame.K_1))
        elif key == pygame.K_x:
            self.send(sprite, DISCARD)
        elif key == pygame.K_f:
            if not self.controls.echo.repeating:  # The next card has come under the focus.
                self.place(sprite)
        else:
            return False
        return True

    def _pointed(self) -> Sprite | None:
        pointed = (each for each in self.stage if each.key == self.controls.pointed)
        return next(filter(self.arranger.holds, pointed), None)

    def choose(self, sprite: Sprite) -> None:
        again = sprite is self.handling.chosen
        self.handling.cancel()
        self.handling.chosen = None if again else sprite

    def place(self, sprite: Sprite) -> None:
        """The right click: a card goes to its one place, or to the one that a hint has named."""
        view, ways = self.board.view, self.board.outlook.ways(sprite.card)
        in_tray = self.stage.zone_of(sprite) != self.arranger.hand
        self.handling.cancel()
        if in_tray or not view.opened[view.seat]:
            self.arranger.shuttle(sprite)
        elif self.board.slots and not ways:
            self._save_for_new_meld(sprite)
        else:
            self.add(sprite)

    def _save_for_new_meld(self, sprite: Sprite) -> None:
        """The first card to go to the tray may have been meant for a meld, so the table says why not."""
        first = not any(self.board.holding.tray)
        self.arranger.shuttle(sprite)
        if first and sprite.card:
            card = card_name(sprite.card)
            why = _("The {card} fits no meld, so it waits in the tray for a new one", card=card)
            self.handling.referee.refuse(why)

    def add(self, sprite: Sprite) -> None:
        """To whichever meld it fits. If it fits several, they light up and wait."""
        assert sprite.card
        ways = self.board.outlook.ways(sprite.card)
        melds = list(dict.fromkeys(way.meld for way in ways))
        if not ways:
            why = _("The {card} fits no meld. To discard it, double-click it.", card=card_name(sprite.card))
            self.handling.referee.refuse(why)
        elif hinted := self.turn.hinted_of(ways):
            self.play(sprite, hinted)
        elif len(melds) == 1 or not self.board.view.may_lay:
            self.send(sprite, meld(melds[0]))
        else:
            self.handling.chosen, self.controls.focus = sprite, f"meld:{melds[0]}"

    def add_chosen(self) -> None:
        if self.handling.chosen:
            self.add(self.handling.chosen)

    def play(self, sprite: Sprite, way: Way) -> None:
        self.handling.cancel()
        self._focus_beside(sprite)
        self.turn.play(sprite, way)

    def _send_to_meld(self, sprite: Sprite, number: int) -> None:
        """If it could go to either end, the meld is raised to ask. A hint's end has the focus."""
        assert sprite.card
        ways = self.board.outlook.ways(sprite.card, number)
        if len(ways) > 1 and self.board.view.may_lay:
            self.handling.chosen, self.board.raised = sprite, number
            self.ends = ends_of(self.board.view, ways)
            self.controls.focus = str(self.turn.hinted_of(ways) or self.ends[0].way)
        else:
            self.turn.play(sprite, ways[0] if ways else Add(sprite.card, number))

    def send_chosen(self, zone: Zone) -> None:
        if self.handling.chosen:
            self.send(self.handling.chosen, zone)
        else:
            self.handling.referee.refuse(_("First choose a card from your hand."))

    def send(self, sprite: Sprite, zone: Zone, place: int | None = None) -> None:
        self.handling.cancel()
        if not self.arranger.holds(sprite):
            return
        self._focus_beside(sprite)
        if zone == DISCARD:
            self.turn.discard(sprite)
        elif zone.kind == "meld":
            self._send_to_meld(sprite, zone.number)
        else:
            self.arranger.put(sprite, zone, place)

    def _focus_beside(self, sprite: Sprite) -> None:
        """The keyboard goes on from where the card was."""
        cards = self.stage.zones[self.arranger.hand]
        others = [each for each in cards if each is not sprite]
        if sprite in cards and others:
            self.controls.focus = others[min(cards.index(sprite), len(others) - 1)].key

    def drag(self, sprite: Sprite, point: Point) -> None:
        if not (self.ends and sprite is self.handling.chosen):  # That one may be on its way to an end.
            self.handling.cancel()
        self.stage.hold(sprite, point)
        if self.stage.zone_of(sprite) == self.arranger.hand and self.controls.pointed == "hand":
            self.stage.move(sprite, self.arranger.hand, self.arranger.place_at(sprite, sprite.pose.x))

    def drop(self, sprite: Sprite, target: Control | None) -> None:
        kind, _colon, number = target.key.partition(":") if target else ("", "", "")
        ways = {str(way): way for way in self.board.outlook.ways(sprite.card)}
        if kind in ways and self.arranger.holds(sprite):
            self.play(sprite, ways[kind])
        elif kind == "hand":
            self.send(sprite, self.arranger.hand, self.arranger.place_at(sprite, sprite.pose.x))
        elif kind == "tray":
            slot = self.board.slots[int(number)]
            low_end = slot.kind == ESCALERA and sprite.pose.x < slot.poses[0].x
            self.send(sprite, tray(int(number)), 0 if low_end else None)
        elif kind in ("meld", "discard"):
            self.send(sprite, Zone(kind, int(number or 0)))
        if self.board.view.seat == self.board.sight.viewer != NOBODY and not self.board.dealing:
            self.arranger.restore()

    def drop_drawn(self, move: Move, sprite: Sprite, target: Control | None) -> None:
        """A card dragged from a pile goes where it is dropped, unless a sort holds."""
        x = sprite.pose.x
        if target and target.key != "discard":
            self.stage.touched = sprite
            if (fresh := self.turn.draw(move)) and target.key == "hand" and not self.arranger.sorted_by:
                self.arranger.put(fresh, self.arranger.hand, self.arranger.place_at(fresh, x))
