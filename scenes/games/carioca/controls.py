"""The controls of Carioca's table: the piles, the tray, the hand, the melds and the buttons."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.carioca.moves import DRAW, HIGH, LOW, TAKE, Add
from game.moves import Move
from scenes.art.theme import CREAM, GOLD
from scenes.games.carioca import ends, words
from scenes.games.carioca.board import DISCARD, meld, tray
from scenes.games.carioca.gestures import Gestures
from scenes.games.carioca.outlook import Way
from scenes.games.carioca.rivals import CAPTION
from scenes.games.carioca.slots import draw_slot
from scenes.system.language import _
from scenes.table.board import STOCK
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.ui.layout import FILL, TIGHT, columns, rows
from scenes.ui.widgets import button
from scenes.words.cards import card_name, card_names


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

    def declare_over(self, ui: Canvas) -> None:
        """What lies on top of the cards."""
        self._badges(ui)
        if self.board.raised is not None and self.handling.chosen:
            self._raised_meld(ui, self.board.raised, self.handling.chosen)

    def _marked(self, sprite: Sprite) -> bool:
        return self.handling.shell.settings.previews and sprite.card in self.board.outlook.fitting

    def _badges(self, ui: Canvas) -> None:
        gathered = [
            sprite for slot in range(len(self.board.slots)) for sprite in self.stage.zones[tray(slot)]
        ]
        for sprite in filter(
            None, (*self.stage.zones[self.arranger.hand], *gathered, self.turn.drawable(DISCARD))
        ):
            carried = sprite in (self.stage.held, self.handling.chosen)
            if self._marked(sprite) and not (carried or sprite.airborne):
                box = sprite.pose.box
                # Over a card in the tray are the tray's own words.
                y = box.bottom - ends.BADGE / 2 if sprite in gathered else box.top - TIGHT
                ends.draw_badge(ui, (box.left + box.width * 0.18, y))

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
            label = words.slot_label(slot.kind, slot.cards, slot.progress, slot.gaps)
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
            discard = partial(self.gestures.send, sprite, DISCARD)
            self._own_card(
                ui, sprite, partial(self.gestures.choose, sprite), default=True, double_click=discard
            )

    def _own_card(self, ui: Canvas, sprite: Sprite, press: Action, **more: Any) -> None:
        gestures = self.gestures
        more |= {"drag": partial(gestures.drag, sprite), "right_click": partial(gestures.place, sprite)}
        if sprite.card and self._marked(sprite):
            more["label"] = _("{card}, fits a meld", card=card_name(sprite.card))
        self.handling.card(ui, sprite, press, partial(gestures.drop, sprite), anytime=True, **more)

    def _melds(self, ui: Canvas) -> None:
        board, active = self.board, self.gestures.active()
        offered = active and board.view.may_lay and board.raised is None
        fitting = board.outlook.ways(active.card) if active and offered else []
        for number, laid in enumerate(board.view.melds):
            box, send = board.boxes[meld(number)], partial(self.gestures.send_chosen, meld(number))
            ways = [way for way in fitting if way.meld == number]
            control = Control(
                f"meld:{number}", "place", card_names(laid.cards), box, send, target=True, radius=6
            )
            control.focusable = bool(ways)
            pointed = ui.controls.add(control)
            if active and ways:
                ui.panel(box.inflate(11, 11), CREAM if pointed else GOLD, 255, 8)
                self._arrows(ui, box, active, ways)

    def _arrows(self, ui: Canvas, box: FRect, sprite: Sprite, ways: list[Way]) -> None:
        """One over the meld; or one over each end, if the card can be put straight on either."""
        both_ends = len(ways) > 1 and all(isinstance(way, Add) for way in ways)
        if not (both_ends and self._carrying) or self.turn.hinted_of(ways):
            ui.arrow((box.centerx, box.top - 9), 270, GOLD, 14)
            return
        for way, side in zip(ways, (LOW, HIGH), strict=True):
            end, label = ends.outermost(box, side), words.placing(self.board.view, way)
            play = partial(self.gestures.play, sprite, way)
            pointed = ui.controls.add(
                Control(str(way), "place", label, end, play, focusable=False, target=True)
            )
            ui.arrow((end.centerx, end.top - 9), 270, CREAM if pointed else GOLD, 22 if pointed else 14)

    def _raised_meld(self, ui: Canvas, number: int, chosen: Sprite) -> None:
        """Its ground takes the clicks and drops that miss an end, so that none reaches a meld beneath."""
        box, choices = self.board.boxes[meld(number)], self.gestures.ends
        ways = [end.way for end in choices]
        ground = Control("ends", "place", words.which_end(ways), ends.ground_of(box), lambda: None)
        ground.focusable, ground.target = False, True
        ui.controls.add(ground)
        ends.draw_ground(ui, box)
        for sprite in self.stage.zones[meld(number)]:
            sprite.draw(ui)
        lit = ui.controls.pointed if ui.controls.pointed in [str(way) for way in ways] else ui.controls.focus
        for end in choices:
            label = words.placing(self.board.view, end.way)
            play = partial(self.gestures.play, chosen, end.way)
            place = ends.beside(box, end.side).inflate(10, 10)
            ui.controls.add(Control(str(end.way), "button", label, place, play, target=True, radius=9))
            ends.draw_end(ui, box, end, lit == str(end.way), end.way == self.turn.hinted_of(ways))

    def _actions(self, ui: Canvas) -> None:
        view, slots, waiting = self.board.view, self.board.slots, self.turn.why_wait()
        first = self.board.places["actions"].move_to(height=42)
        opened = view.opened[view.seat]
        unchosen = "" if self.handling.chosen else _("First choose a card from your hand.")
        if opened:
            add = self.gestures.add_chosen
            button(ui, "add", first, _("Add to a meld"), add, why_not=waiting or unchosen)
        else:
            arrange = self.arranger.arrange_for_me
            button(ui, "arrange", first, _("Arrange for me"), arrange, shortcuts=(pygame.K_a,), anytime=True)
        if slots:
            why = waiting or words.unready([slot.progress for slot in slots])
            label = _("Lay down") if opened else _("Open")
            more = {"why_not": why, "shortcuts": (pygame.K_o,), "default": False}
            button(ui, "open", first.move(0, 50), label, self.turn.lay_down, True, 17, **more)
        throw = partial(self.gestures.send_chosen, DISCARD)
        button(ui, "throw", first.move(0, 100), _("Discard"), throw, why_not=waiting or unchosen)

    def _sorts(self, ui: Canvas) -> None:
        """The one that holds is lit."""
        holding = self.arranger.sorted_by
        head, foot = rows(self.board.places["sort"], FILL, 40, gap=2)
        head = head.move_to(height=ui.line(CAPTION), bottom=head.bottom)
        ui.text(_("Kept sorted by") if holding else _("Sort by"), head, *CAPTION, "centre")
        sorts = ("rank", _("Rank"), pygame.K_r), ("suit", _("Suit"), pygame.K_s)
        for (sort, label, key), box in zip(sorts, columns(foot, FILL, FILL, gap=8), strict=True):
            lit, press = sort == holding, partial(self.arranger.sort, sort)
            button(ui, sort, box, label, press, lit, value=lit, shortcuts=(key,), default=False, anytime=True)
