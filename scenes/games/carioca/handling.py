"""A person's turn at Carioca: drawing, opening, adding and discarding."""

from functools import partial
from typing import Any

import pygame

from game.cards import JOKER
from game.carioca.melds import jokers_allowed, likely_kind
from game.carioca.moves import DRAW, HIGH, TAKE, Add, Discard, NewMeld, Open, Swap
from game.carioca.options import ESCALERA, kinds_of
from game.carioca.rules import may_discard
from game.carioca.view import View, placings
from game.events import NOBODY
from game.moves import Move
from scenes.art.theme import CREAM, GOLD, MINT, MUTED
from scenes.games.carioca import words
from scenes.games.carioca.arranging import Arranger, by_rank, by_suit
from scenes.games.carioca.board import DISCARD, CariocaBoard, meld, tray
from scenes.games.carioca.gathering import TrayGathering
from scenes.games.carioca.refusals import refusal
from scenes.games.carioca.slots import draw_slot
from scenes.shell.scene import Answer
from scenes.system.language import _
from scenes.table.board import STOCK
from scenes.table.course import Course, Gathering
from scenes.table.handling import CHOSEN, HOVER, Handling, Referee
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control, Point
from scenes.ui.widgets import button
from scenes.words.cards import card_name, card_names

HOVER_ON_PILE = 5
_NUDGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_SHIFTED_NUDGES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def keys() -> list[tuple[str, str]]:
    return [
        ("D", _("Draw from the stock")),
        ("T", _("Take the discard")),
        ("1 – 4", _("Put the card in that slot")),
        ("X", _("Discard the card")),
        (_("Shift + arrows"), _("Move the card along")),
        ("A", _("Arrange for me")),
        ("O", _("Open, or lay down")),
        ("R, S", _("Sort by rank, by suit")),
        (_("Right click"), _("To the tray and back")),
    ]


class CariocaHandling(Handling[CariocaBoard]):
    """A card is chosen and then sent somewhere, or dragged there."""

    def __init__(self, board: CariocaBoard, referee: Referee) -> None:
        super().__init__(board, referee)
        self.arranger = Arranger(board)
        self._hinted: tuple[View, Move] | None = None  # The latest hint, and where it was given.

    def gathering(self, course: Course) -> Gathering:
        return TrayGathering(self.arranger, course.tray)

    def _in(self, phase: str) -> bool:
        return self.sight.viewers_turn and self.board.view.phase == phase

    def _focused(self) -> Sprite | None:
        own = (each for each in self.stage if each.key == self.shell.controls.pointed)
        return next((each for each in own if self.arranger.holds(each)), None)

    def key(self, key: int, shift: bool) -> bool:
        sprite = self.chosen or self._focused()
        step = (_SHIFTED_NUDGES if shift else _NUDGES).get(key)
        if sprite is None or self.board.dealing:
            return False
        if step:
            self.arranger.nudge(sprite, step)
        elif 0 <= key - pygame.K_1 < len(self.board.slots):
            self._send(sprite, tray(key - pygame.K_1))
        elif key == pygame.K_x:
            self._send(sprite, DISCARD)
        else:
            return False
        return True

    def _choose(self, sprite: Sprite) -> None:
        self.chosen = None if sprite is self.chosen else sprite

    def _send_chosen(self, zone: Zone) -> None:
        if self.chosen:
            self._send(self.chosen, zone)
        else:
            self.referee.refuse(_("First choose a card from your hand."))

    def _send(self, sprite: Sprite, zone: Zone, place: int | None = None) -> None:
        self.cancel()
        if not self.arranger.holds(sprite):
            return
        self._focus_beside(sprite)
        if zone == DISCARD:
            self._discard(sprite)
        elif zone.kind == "meld":
            self._add(sprite, zone.number)
        else:
            self.arranger.put(sprite, zone, place)

    def _focus_beside(self, sprite: Sprite) -> None:
        """The keyboard goes on from where the card was."""
        cards = self.stage.zones[self.arranger.hand]
        others = [each for each in cards if each is not sprite]
        if sprite in cards and others:
            self.shell.controls.focus = others[min(cards.index(sprite), len(others) - 1)].key

    def _play(self, sprite: Sprite, move: Move) -> None:
        self.referee.attempt(move, self.arranger.note_without(sprite))

    def _discard(self, sprite: Sprite) -> None:
        view, card = self.board.view, sprite.card
        assert card
        discard = partial(self._play, sprite, Discard(card))
        legal = self._in("play") and may_discard(card, view.hand, view.contract, view.options)
        fits = view.opened[view.seat] and placings(view, card)
        wild = card == JOKER and jokers_allowed(kinds_of(view.contract)[0], view.options.long_jokers)
        if legal and (fits or wild) and len(view.hand) > 1 and self.shell.settings.confirmations:
            why = (
                _("It can be added to a meld on the table.") if fits else _("A joker can stand for any card.")
            )
            answers = [Answer("keep", _("Keep it")), Answer("confirm", _("Discard"), discard)]
            self.shell.ask(_("Discard the {card}?", card=card_name(card)), why, answers)
        else:
            discard()

    def _add(self, sprite: Sprite, number: int) -> None:
        view, card = self.board.view, sprite.card
        assert card
        ways = [way for way in placings(view, card) if way.meld == number]
        ways.sort(key=lambda way: (view, way) != self._hinted)  # The first answer has the focus.
        if len(ways) > 1 and view.may_lay:
            answers = [
                Answer(str(way), words.placing(view, way), partial(self._play, sprite, way)) for way in ways
            ]
            moving = JOKER if all(isinstance(way, Swap) for way in ways) else card
            title = _("Where does the {card} go?", card=card_name(moving))
            self.shell.ask(title, card_names(view.melds[number].cards), answers)
        else:
            self._play(sprite, ways[0] if ways else Add(card, number))

    def _lay_down(self) -> None:
        view, held = self.board.view, self.board.holding
        move = NewMeld(held.tray[0]) if view.opened[view.seat] else Open(held.tray)
        self.referee.attempt(move, held._replace(tray=()).as_note(view))

    def _drag(self, sprite: Sprite, point: Point) -> None:
        self.cancel()
        self.stage.hold(sprite, point)
        if self.stage.zone_of(sprite) == self.arranger.hand and self.shell.controls.pointed == "hand":
            self.stage.move(sprite, self.arranger.hand, self.arranger.place_at(sprite, sprite.pose.x))

    def _drop(self, sprite: Sprite, target: Control | None) -> None:
        kind, _colon, number = target.key.partition(":") if target else ("", "", "")
        if kind == "hand":
            self._send(sprite, self.arranger.hand, self.arranger.place_at(sprite, sprite.pose.x))
        elif kind == "tray" and target:
            slot = self.board.slots[int(number)]
            low_end = slot.kind == ESCALERA and sprite.pose.x < slot.poses[0].x
            self._send(sprite, tray(int(number)), 0 if low_end else None)
        elif kind in ("meld", "discard"):
            self._send(sprite, Zone(kind, int(number or 0)))
        if self.board.view.seat == self.sight.viewer != NOBODY and not self.board.dealing:
            self.arranger.restore()

    def _draw(self, move: Move) -> Sprite | None:
        """Noting the hand's order first makes the new card join its end."""
        if (
            not self.referee.attempt(move, self.board.holding.as_note(self.board.view))
            or not self.board.fresh
        ):
            return None
        self.shell.controls.focus = self.board.fresh.key
        return self.board.fresh

    def _draw_to(self, move: Move, sprite: Sprite, target: Control | None) -> None:
        """A card dragged from a pile goes where it is dropped."""
        x = sprite.pose.x
        if target and target.key != "discard":
            self.stage.touched = sprite
            if (fresh := self._draw(move)) and target.key == "hand":
                self.arranger.put(fresh, self.arranger.hand, self.arranger.place_at(fresh, x))

    def _active(self) -> Sprite | None:
        """The card whose places are shown: the one held, chosen or pointed at."""
        pointed = self.pointed_in(self.arranger.hand) if self.shell.settings.previews else None
        active = self.stage.held or self.chosen or pointed
        return active if active and self.arranger.holds(active) else None

    def highlight(self) -> str:
        view, controls = self.board.view, self.shell.controls
        if view.phase not in ("draw", "play"):
            return ""
        for zone in (STOCK, DISCARD):
            if top := self._drawable(zone):
                top.glow = CREAM
                if controls.pointed == zone.kind:
                    top.glow, top.lift, top.focused = GOLD, HOVER_ON_PILE, controls.by_keys
        pointed, active = self.pointed_in(self.arranger.hand), self._active()
        if pointed:
            pointed.lift = HOVER
        if self.chosen and self.chosen in self.stage.zones[self.arranger.hand]:
            self.chosen.glow, self.chosen.lift = GOLD, CHOSEN
        if not self.sight.viewers_turn:
            return ""
        complete = all(slot.progress.complete for slot in self.board.slots)
        in_hand = active is not pointed or active is self.chosen
        return words.prompt(view, active.card if active else None, in_hand, complete)

    def _drawable(self, pile: Zone) -> Sprite | None:
        sprites = self.stage.zones[pile]
        allowed = self._in("draw") and (pile == STOCK or self.board.view.may_take)
        return sprites[-1] if sprites and allowed else None

    def draw(self, ui: Canvas) -> None:
        if self.board.view.phase in ("draw", "play"):
            self._declare_pile(ui, STOCK, _("Stock"), DRAW, pygame.K_d)
            self._declare_pile(ui, DISCARD, _("Discards"), TAKE, pygame.K_t)
            self._declare_tray(ui)
            self._declare_hand(ui)
            self._declare_melds(ui, self._active())
            self._declare_buttons(ui)

    def _declare_pile(self, ui: Canvas, zone: Zone, label: str, move: Move, key: int) -> None:
        box = self.board.places[zone.kind]
        press: Action = partial(self._draw, move)
        more: dict[str, Any] = {
            "key": zone.kind,
            "label": label,
            "shortcuts": (key,),
            "target": zone == DISCARD,
        }
        if top := self._drawable(zone):
            self.card(ui, top, press, partial(self._draw_to, move, top), default=zone == STOCK, **more)
            return
        if zone == DISCARD and self.chosen:
            press, more["shortcuts"] = partial(self._send_chosen, DISCARD), ()
        pointed = ui.controls.add(
            Control(role="place", box=box.inflate(12, 12), press=press, radius=8, **more)
        )
        if zone == DISCARD and self._in("play") and (self.chosen or self.stage.held):
            ui.outline(box.inflate(18, 18), GOLD if pointed else CREAM, 14, 4 if pointed else 2)

    def _declare_tray(self, ui: Canvas) -> None:
        for number, slot in enumerate(self.board.slots):
            send = partial(self._send_chosen, tray(number))
            label = words.slot_label(slot.kind, slot.cards, slot.progress)
            control = Control(
                f"tray:{number}", "place", label, slot.box, send, radius=12, target=True, anytime=True
            )
            control.focusable = self.chosen is not None
            draw_slot(ui, slot, label, ui.controls.add(control) and bool(self.chosen or self.stage.held))
            if not self.chosen:
                for sprite in self.stage.zones[tray(number)]:
                    self._declare_own(ui, sprite, partial(self.arranger.shuttle, sprite))

    def _declare_hand(self, ui: Canvas) -> None:
        area = self.board.places["hand 0"].inflate(20, 50)
        ui.controls.add(
            Control("hand", "place", _("Your hand"), area, self.cancel, focusable=False, target=True)
        )
        for sprite in self.stage.zones[self.arranger.hand]:
            self._declare_own(ui, sprite, partial(self._choose, sprite))

    def _declare_own(self, ui: Canvas, sprite: Sprite, press: Action) -> None:
        def shuttle() -> None:
            self.cancel()
            self.arranger.shuttle(sprite)

        drag, drop = partial(self._drag, sprite), partial(self._drop, sprite)
        default = self.stage.zone_of(sprite) == self.arranger.hand
        self.card(ui, sprite, press, drop, drag=drag, right_click=shuttle, anytime=True, default=default)

    def _declare_melds(self, ui: Canvas, active: Sprite | None) -> None:
        view = self.board.view
        fitting = set()
        if active and active.card and view.may_lay:
            fitting = {way.meld for way in placings(view, active.card)}
        for number, laid in enumerate(view.melds):
            box, send = self.board.boxes[meld(number)], partial(self._send_chosen, meld(number))
            control = Control(
                f"meld:{number}", "place", card_names(laid.cards), box, send, target=True, radius=6
            )
            control.focusable = number in fitting
            pointed = ui.controls.add(control)
            if number in fitting:
                ui.panel(box.inflate(11, 11), CREAM if pointed else GOLD, 255, 8)
                ui.arrow((box.centerx, box.top - 9), 270, GOLD, 14)

    def _declare_buttons(self, ui: Canvas) -> None:
        view, slots = self.board.view, self.board.slots
        first = self.board.places["actions"].move_to(height=42)
        opened = view.opened[view.seat]
        if not opened:
            arrange = self.arranger.arrange_for_me
            button(ui, "arrange", first, _("Arrange for me"), arrange, shortcuts=(pygame.K_a,), anytime=True)
        waiting = "" if self._in("play") else _("Wait for your turn.")
        if self._in("draw"):
            waiting = refusal("draw_first")
        if slots:
            why = waiting or words.unready([(slot.kind, slot.progress) for slot in slots])
            label = _("Lay down") if opened else _("Open")
            more = {"why_not": why, "shortcuts": (pygame.K_o,), "default": False}
            button(ui, "open", first.move(0, 50), label, self._lay_down, True, 17, **more)
        why = waiting or ("" if self.chosen else _("First choose a card from your hand."))
        button(
            ui, "throw", first.move(0, 100), _("Discard"), partial(self._send_chosen, DISCARD), why_not=why
        )
        box = self.board.places["sort"]
        ui.text(_("Sort by"), box.move_to(height=20), 14, colour=MUTED, align="centre")
        left = box.move_to(size=(box.width / 2 - 4, 40), bottom=box.bottom)
        sort = partial(button, ui, anytime=True)
        sort("rank", left, _("Rank"), partial(self.arranger.sort, by_rank), shortcuts=(pygame.K_r,))
        right = left.move_to(right=box.right)
        sort("suit", right, _("Suit"), partial(self.arranger.sort, by_suit), shortcuts=(pygame.K_s,))

    def prepare(self, move: Move) -> None:
        super().prepare(move)
        self._hinted = self.board.view, move
        if isinstance(move, Add | Swap | Discard):
            self.shell.controls.focus = self.arranger.find(move.card).key
        if isinstance(move, NewMeld):
            self.arranger.fill([move.cards])
        elif isinstance(move, Open):
            kinds = kinds_of(self.board.view.contract)
            self.arranger.fill(sorted(move.melds, key=lambda cards: likely_kind(cards) != kinds[0]))

    def light(self, move: Move) -> None:
        zones, lit = self.stage.zones, []
        if isinstance(move, Swap) and move.end is None:
            lit = [each for each in zones[meld(move.meld)] if each.rest.means == move.card]
        elif isinstance(move, Add | Swap):
            lit = zones[meld(move.meld)][-1:] if move.end == HIGH else zones[meld(move.meld)][:1]
        if isinstance(move, Add | Swap | Discard):
            lit.append(self.arranger.find(move.card))
            if lit[-1] in zones[self.arranger.hand]:
                lit[-1].lift = max(lit[-1].lift, HOVER)
        elif move in (DRAW, TAKE):
            lit = zones[STOCK if move == DRAW else DISCARD][-1:]
        for sprite in lit:
            sprite.glow = MINT
