"""The controls of Carioca's table: the piles, the tray, the hand, the melds and the buttons."""

from functools import partial
from typing import Any

import pygame

from game.carioca.moves import DRAW, TAKE
from game.carioca.view import placings
from game.moves import Move
from scenes.art.theme import CREAM, GOLD, MUTED
from scenes.games.carioca import words
from scenes.games.carioca.arranging import by_rank, by_suit
from scenes.games.carioca.board import DISCARD, meld, tray
from scenes.games.carioca.gestures import Gestures
from scenes.games.carioca.slots import draw_slot
from scenes.system.language import _
from scenes.table.board import STOCK
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.ui.widgets import button
from scenes.words.cards import card_names


class TableControls:
    """Declares them, each with its gesture, and draws those that are not cards."""

    def __init__(self, gestures: Gestures) -> None:
        self.gestures, self.handling, self.turn = gestures, gestures.handling, gestures.turn
        self.board, self.stage, self.arranger = gestures.board, gestures.stage, gestures.arranger

    @property
    def _carrying(self) -> bool:
        return bool(self.handling.chosen or self.stage.held)

    def declare(self, ui: Canvas) -> None:
        self._pile(ui, STOCK, _("Stock"), DRAW, pygame.K_d)
        self._pile(ui, DISCARD, _("Discards"), TAKE, pygame.K_t)
        self._tray(ui)
        self._hand(ui)
        self._melds(ui)
        self._actions(ui)
        self._sorts(ui)

    def _pile(self, ui: Canvas, zone: Zone, label: str, move: Move, key: int) -> None:
        box = self.board.places[zone.kind]
        press: Action = partial(self.turn.draw, move)
        more: dict[str, Any] = {
            "key": zone.kind,
            "label": label,
            "shortcuts": (key,),
            "target": zone == DISCARD,
        }
        if top := self.turn.drawable(zone):
            drop = partial(self.gestures.drop_drawn, move, top)
            self.handling.card(ui, top, press, drop, default=zone == STOCK, **more)
            return
        if zone == DISCARD and self.handling.chosen:
            press, more["shortcuts"] = partial(self.gestures.send_chosen, DISCARD), ()
        pointed = ui.controls.add(
            Control(role="place", box=box.inflate(12, 12), press=press, radius=8, **more)
        )
        if zone == DISCARD and self.turn.in_phase("play") and self._carrying:
            ui.outline(box.inflate(18, 18), GOLD if pointed else CREAM, 14, 4 if pointed else 2)

    def _tray(self, ui: Canvas) -> None:
        for number, slot in enumerate(self.board.slots):
            send = partial(self.gestures.send_chosen, tray(number))
            label = words.slot_label(slot.kind, slot.cards, slot.progress)
            control = Control(
                f"tray:{number}", "place", label, slot.box, send, radius=12, target=True, anytime=True
            )
            control.focusable = self.handling.chosen is not None
            draw_slot(ui, slot, label, ui.controls.add(control) and self._carrying)
            if not self.handling.chosen:
                for sprite in self.stage.zones[tray(number)]:
                    self._own_card(ui, sprite, partial(self.arranger.shuttle, sprite))

    def _hand(self, ui: Canvas) -> None:
        area = self.board.places["hand 0"].inflate(20, 50)
        ui.controls.add(
            Control("hand", "place", _("Your hand"), area, self.handling.cancel, focusable=False, target=True)
        )
        for sprite in self.stage.zones[self.arranger.hand]:
            self._own_card(ui, sprite, partial(self.gestures.choose, sprite), default=True)

    def _own_card(self, ui: Canvas, sprite: Sprite, press: Action, **more: Any) -> None:
        gestures = self.gestures
        more |= {"drag": partial(gestures.drag, sprite), "right_click": partial(gestures.shuttle, sprite)}
        self.handling.card(ui, sprite, press, partial(gestures.drop, sprite), anytime=True, **more)

    def _melds(self, ui: Canvas) -> None:
        view, active = self.board.view, self.gestures.active()
        fitting = set()
        if active and active.card and view.may_lay:
            fitting = {way.meld for way in placings(view, active.card)}
        for number, laid in enumerate(view.melds):
            box, send = self.board.boxes[meld(number)], partial(self.gestures.send_chosen, meld(number))
            control = Control(
                f"meld:{number}", "place", card_names(laid.cards), box, send, target=True, radius=6
            )
            control.focusable = number in fitting
            pointed = ui.controls.add(control)
            if number in fitting:
                ui.panel(box.inflate(11, 11), CREAM if pointed else GOLD, 255, 8)
                ui.arrow((box.centerx, box.top - 9), 270, GOLD, 14)

    def _actions(self, ui: Canvas) -> None:
        view, slots, waiting = self.board.view, self.board.slots, self.turn.why_wait()
        first = self.board.places["actions"].move_to(height=42)
        opened = view.opened[view.seat]
        if not opened:
            arrange = self.arranger.arrange_for_me
            button(ui, "arrange", first, _("Arrange for me"), arrange, shortcuts=(pygame.K_a,), anytime=True)
        if slots:
            why = waiting or words.unready([(slot.kind, slot.progress) for slot in slots])
            label = _("Lay down") if opened else _("Open")
            more = {"why_not": why, "shortcuts": (pygame.K_o,), "default": False}
            button(ui, "open", first.move(0, 50), label, self.turn.lay_down, True, 17, **more)
        why = waiting or ("" if self.handling.chosen else _("First choose a card from your hand."))
        throw = partial(self.gestures.send_chosen, DISCARD)
        button(ui, "throw", first.move(0, 100), _("Discard"), throw, why_not=why)

    def _sorts(self, ui: Canvas) -> None:
        box = self.board.places["sort"]
        ui.text(_("Sort by"), box.move_to(height=20), 14, colour=MUTED, align="centre")
        left = box.move_to(size=(box.width / 2 - 4, 40), bottom=box.bottom)
        sort = partial(button, ui, anytime=True)
        sort("rank", left, _("Rank"), partial(self.arranger.sort, by_rank), shortcuts=(pygame.K_r,))
        right = left.move_to(right=box.right)
        sort("suit", right, _("Suit"), partial(self.arranger.sort, by_suit), shortcuts=(pygame.K_s,))
