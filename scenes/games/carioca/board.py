"""Carioca's table, and its events acted out."""

from collections.abc import Sequence

from pygame import FRect

from game.cards import JOKER
from game.carioca.events import (
    Added,
    Bonus,
    Discarded,
    Drew,
    JokerTaken,
    LaidDown,
    Rebuilt,
    RoundEnded,
    Took,
    TurnedUp,
)
from game.carioca.melds import deck_of
from game.carioca.options import SIZES, kinds_of
from game.carioca.view import View
from game.events import NOBODY, Dealt, Event
from scenes.art.theme import CREAM, MUTED, PANEL, TEAL
from scenes.games.carioca import slots, summaries, words
from scenes.games.carioca.holding import Holding, holding_of, slots_of
from scenes.games.carioca.packing import STEP, pack
from scenes.games.carioca.talk import TALK
from scenes.shell.scene import Surroundings
from scenes.system.language import _, ngettext
from scenes.table.board import STOCK, Board, hand
from scenes.table.director import Beat, Script
from scenes.table.sight import Sight
from scenes.table.sprite import FLY, Pose, Sprite
from scenes.table.stage import Contents, Faces, Zone, row, stack
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import pill
from scenes.words.cards import card_names

DISCARD = Zone("discard")
NEW_MELD_ROOM = 200
FAINT = (66, 94, 122)


def meld(number: int) -> Zone:
    return Zone("meld", number)


def tray(slot: int) -> Zone:
    return Zone("tray", slot)


class CariocaBoard(Board[View]):
    """The piles, each seat's melds, and the viewer's hand and tray."""

    talk = TALK

    def __init__(self, shell: Surroundings, sight: Sight[View]) -> None:
        super().__init__(shell, sight)
        self.deck_size = len(deck_of(self.view.options.packs))
        self.fresh: Sprite | None = None  # The card that last came to the hand, in this turn.
        self.slots: list[slots.Slot] = []
        self.boxes: dict[Zone, FRect] = {}  # Of the melds, and of other seats' hands when face up.

    def subtitle(self) -> str:
        return f"{summaries.progress(self.view)}  ·  {words.contract_name(self.view.contract)}"

    @property
    def holding(self) -> Holding:
        return holding_of(self.view, self.sight.note)

    def own_contents(self) -> Contents:
        held = self.holding
        in_tray = {tray(slot): cards for slot, cards in enumerate(held.tray)}
        return {hand(self.view.seat): held.hand, **in_tray}

    def contents(self) -> Contents:
        view = self.view
        return {
            STOCK: (None,) * view.stock_size,
            DISCARD: view.discard[::-1],
            **{meld(number): slots.as_shown(each) for number, each in enumerate(view.melds)},
            **{hand(seat): faces for seat, faces in enumerate(view.shown or self.sight.hands())},
            **(self.own_contents() if view.seat != NOBODY else {}),
        }

    def _chair(self, seat: int) -> int:
        return (seat - self.sight.anchor) % len(self.seats)

    def plate(self, seat: int) -> FRect:
        if chair := self._chair(seat):
            box = self.places[f"seat {chair}"]
            return FRect(box.move(8, 9).topleft, (min(196, box.width - 58), 52))
        return self.places["plate 0"]

    def lay_out(self) -> None:
        view, area = self.view, self.places["tray"]
        kinds = slots_of(view) if view.seat != NOBODY else ()
        opened = view.opened[self.sight.anchor]
        held = [tuple(card for card in self.stage.faces(tray(n)) if card) for n in range(len(kinds))]
        room = (
            area.move_to(width=NEW_MELD_ROOM + 22 * len(held[0]), right=area.right)
            if opened and kinds
            else area
        )
        self.slots = slots.lay_out(room, kinds, held, view.options) if kinds else []
        self.boxes = {}
        for seat in range(len(self.seats)):
            zones = [meld(number) for number, each in enumerate(view.melds) if each.seat == seat]
            if self._chair(seat) == 0:
                wide = (self.slots[0].box.left - 12 if opened and kinds else area.right) - area.left
                self._pack(zones, area.move_to(width=wide).inflate(-16, -12), 62, centred=True)
                continue
            zones += [hand(seat)] if any(self.stage.faces(hand(seat))) else []
            box = self.places[f"seat {self._chair(seat)}"]
            footer = 20 if view.known[seat] and hand(seat) not in zones else 0
            self._pack(
                zones, FRect(box.left + 10, box.top + 68, box.width - 20, box.height - 75 - footer), 60
            )

    def _pack(self, zones: list[Zone], area: FRect, widest: int, centred: bool = False) -> None:
        boxes = pack(area, [len(self.stage.zones[zone]) for zone in zones], widest)
        if boxes and centred:
            whole = boxes[0].unionall(boxes)
            boxes = [box.move(area.centerx - whole.centerx, area.centery - whole.centery) for box in boxes]
        self.boxes |= dict(zip(zones, boxes, strict=True))

    def poses(self, zone: Zone, faces: Faces) -> Sequence[Pose]:
        if box := self.boxes.get(zone):
            poses = row(box.center, len(faces), box.height / 1.4, box.width + 1, box.height / 1.4 * STEP)
            if zone.kind == "meld" and JOKER in faces:
                stand_ins = self.view.melds[zone.number].stand_ins
                return [pose._replace(means=meant) for pose, meant in zip(poses, stand_ins, strict=True)]
            return poses
        if zone.kind == "tray":
            return self.slots[zone.number].card_poses
        if zone == DISCARD:
            box = self.places["discard"]
            return stack(box.center, len(faces), box.width, (-3, 4, 0))
        if zone.kind != "hand":
            return self.stock_poses(zone, len(faces))
        if chair := self._chair(zone.number):
            box = self.places[f"seat {chair}"]
            room = min(200, max(36, box.width - 220))
            wide = min(room, 32 + 12 * (len(faces) - 1))
            return row((box.right - 10 - wide / 2, box.top + 35), len(faces), 32, room, 12)
        box = self.places["hand 0"]
        return row(box.center, len(faces), box.height / 1.4, box.width, 76, layer=1)

    def draw_under(self, ui: Canvas) -> None:
        view, zones = self.view, self.stage.zones
        self.draw_spot(ui, "stock", _("Stock: {n}", n=self.stock_size))
        self.draw_spot(ui, "discard", _("Discards"))
        for seat in range(len(self.seats)):
            if chair := self._chair(seat):
                self._draw_seat(ui, seat, self.places[f"seat {chair}"])
            elif view.known[seat] and not self.dealing:
                self._draw_taken(ui, seat, self.places["taken 0"])
            cards = len(zones[hand(seat)]) + (0 if chair else sum(len(slot.cards) for slot in self.slots))
            status = ngettext("{n} card", "{n} cards", cards) + " · " + _("{n} pts", n=view.scores[seat])
            self.draw_plate(ui, seat, status)

    def _draw_seat(self, ui: Canvas, seat: int, box: FRect) -> None:
        ui.panel(box, PANEL, 120)
        inside, known = box.inflate(-28, -12), self.view.known[seat]
        if hand(seat) in self.boxes:
            return
        if not self.view.opened[seat]:
            ui.text(_("Not opened yet"), (inside.left, box.top + 72, inside.width, 22), 15, colour=MUTED)
            self._draw_contract(ui, inside.move_to(y=box.top + 100))
            if known:
                self._draw_taken(ui, seat, inside.move_to(height=76, bottom=inside.bottom - 4))
        elif known:
            took = _("Took {cards}", cards=card_names(known))
            ui.text(took, inside.move_to(height=18, bottom=inside.bottom + 1), 14, colour=MUTED)

    def _draw_contract(self, ui: Canvas, box: FRect) -> None:
        """The outlines of the melds still owed."""
        for meld_box in pack(
            box.move_to(height=48), [SIZES[kind] for kind in kinds_of(self.view.contract)], 32
        ):
            width = meld_box.height / 1.4
            ui.outline(meld_box, FAINT, 4, 1)
            for place in range(1, round((meld_box.width - width) / (width * STEP)) + 1):
                ui.panel(
                    (meld_box.left + place * width * STEP, meld_box.top, 1, meld_box.height), FAINT, 255, 0
                )

    def _draw_taken(self, ui: Canvas, seat: int, box: FRect) -> None:
        known = self.view.known[seat]
        label = _("They saw you take") if seat == self.view.seat else _("Took from the discards")
        ui.text(label, box.move_to(height=20), 14, colour=MUTED)
        width = min(36, box.width / (1 + STEP * (len(known) - 1)))
        step = min(width + 4, (box.width - width) / max(1, len(known) - 1))
        for place, card in enumerate(known):
            ui.card(card, (box.left + place * step, box.top + 24), width)

    def draw_over(self, ui: Canvas) -> None:
        for zone, box in self.boxes.items():
            if zone.kind == "hand":
                ui.outline(box.inflate(6, 6), MUTED, 6, 1.5)
                pill(ui, _("in hand"), (box.centerx, box.bottom), 120, 14, TEAL, CREAM, slim=True)
        fresh = self.fresh
        mine = self.view.turn == self.view.seat and self.view.phase == "play"
        if mine and fresh in self.stage.zones[hand(self.view.seat)] and fresh is not self.stage.held:
            box = fresh.pose.box
            pill(ui, _("new"), (box.left + 29, box.bottom - 18), 90, 14, TEAL, CREAM, slim=True)

    def deal(self, dealt: Dealt) -> Script:
        for place in range(len(dealt.hands[0])):
            for seat in self.after(dealt.dealer):
                self.deal_card(dealt.hands[seat][place], hand(seat))
                yield Beat(0.11 / len(self.seats), "deal" if seat == dealt.dealer else "")
        yield Beat(0.2)

    def act(self, event: Event) -> Script:
        match event:
            case TurnedUp():
                self.catch_up()
                self.announce(
                    _("Round {n}", n=self.view.round), words.contract_name(self.view.contract), quiet=True
                )
                yield Beat(0.5, "place")
            case Drew(seat) | Took(seat):
                before = set(self.stage.zones[hand(seat)])
                self.catch_up()
                self.fresh = next((each for each in self.stage.zones[hand(seat)] if each not in before), None)
                yield Beat(0.3, "deal")
            case Discarded():
                self._discard(event)
                yield Beat(0.26)
                yield Beat(0.1, "place")
            case LaidDown(seat, opening=opening):
                self.catch_up()
                yield Beat(0.35, "sweep")
                if opening:
                    self.announce(_("{name} opens!", name=self.name(seat)))
                yield Beat(0.9 if opening else 0.3, "fanfare" if opening else "")
            case Added():
                self.catch_up()
                yield Beat(0.28)
                yield Beat(0.15, "place")
            case JokerTaken(seat):
                self.fresh = next(
                    (each for each in self.stage.zones[hand(seat)][::-1] if each.card == JOKER), None
                )
                yield Beat(0.6, "deal")
            case Rebuilt(size):
                self.announce(_("New stock"), _("The discards are shuffled"), quiet=True)
                self.stage.arrange({DISCARD: self.view.discard, STOCK: (None,) * size}, FLY._replace(arc=0))
                yield Beat(0.9, "shuffle")
            case RoundEnded(ending, closer):
                if closer is None:
                    self.announce(_("The round ends"), words.ending(ending), quiet=True)
                else:
                    bonuses = (words.bonus_line(each) for each in self.telling if isinstance(each, Bonus))
                    self.announce(_("{name} closes!", name=self.name(closer)), "  ·  ".join(bonuses))
                yield Beat(1.8, "fanfare")

    def _discard(self, discarded: Discarded) -> None:
        """If the stock is about to be rebuilt, the card must first be seen to land."""
        self.view = self.sight.view
        contents = dict(self.contents())
        if any(isinstance(event, Rebuilt) for event in self.telling):
            contents |= {STOCK: (), DISCARD: [*self.stage.faces(DISCARD), discarded.card]}
        self.stage.show(contents)
