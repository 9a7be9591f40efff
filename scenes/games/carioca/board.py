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
from game.carioca.view import View
from game.events import NOBODY, Dealt, Event
from scenes.art.theme import BRICK, CREAM, MUTED, TEAL
from scenes.games.carioca import ends, rivals, slots, summaries, words
from scenes.games.carioca.holding import Holding, holding_of, slots_of
from scenes.games.carioca.outlook import Outlook
from scenes.games.carioca.packing import MELD_CARD, STEP, pack
from scenes.games.carioca.talk import TALK
from scenes.shell.scene import Surroundings
from scenes.system.language import _, ngettext
from scenes.table.board import STOCK, Board, hand
from scenes.table.director import Beat, Script
from scenes.table.props import draw_props
from scenes.table.sight import Sight
from scenes.table.sprite import FLY, Pose, Sprite
from scenes.table.stage import Contents, Faces, Zone, row, stack
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import pill
from scenes.words.numbers import signed

DISCARD = Zone("discard")
_PILES = STOCK, DISCARD
NEW_MELD_ROOM = 200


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
        self.raised: int | None = None  # The meld whose end is being chosen.
        self.down_to_one: set[int] = set()  # The seats that have been called out.
        self.last_pass = False  # It has been announced that the stock will not be rebuilt again.
        self._outlook = Outlook(self.view)
        self._rivals: dict[int, rivals.Place] = {}  # By seat.
        self._laid_out_for: object = None

    def subtitle(self) -> str:
        return f"{summaries.progress(self.view)}  ·  {words.contract_name(self.view.contract)}"

    @property
    def holding(self) -> Holding:
        return holding_of(self.view, self.sight.note)

    @property
    def outlook(self) -> Outlook:
        if self._outlook.view is not self.view:
            self._outlook = Outlook(self.view)
        return self._outlook

    def snap(self, glide: bool = False) -> None:
        super().snap(glide)
        self.down_to_one, self.last_pass = rivals.down_to_one(self.view), self.view.last_pass

    def needed(self, ui: Canvas) -> list[FRect]:
        grounds = [] if self.raised is None else [ends.ground_of(self.boxes[meld(self.raised)])]
        return [*super().needed(ui), *grounds]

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
        return self._place(seat).plate if self._chair(seat) else self.places["plate 0"]

    def _place(self, seat: int) -> rivals.Place:
        return rivals.divide(
            self.places[f"seat {self._chair(seat)}"], self.places["rival's plate"].size, self.large
        )

    def lay_out(self) -> None:
        """Only after a change of the view, the window or the cards: most frames find it done."""
        zones = self.stage.zones
        cards = {zone: self.stage.faces(zone) for zone in zones if zones[zone] and zone not in _PILES}
        state = self.view, self.places, self.sight.anchor, self.raised, cards
        if state != self._laid_out_for:
            self._laid_out_for, self.boxes = state, {}
            self._rivals = {seat: self._place(seat) for seat in range(len(self.seats)) if self._chair(seat)}
            self._lay_out_own()
            for seat, place in self._rivals.items():
                self._lay_out_rival(seat, place)
            if self.raised is not None:
                self._raise(meld(self.raised))

    def _melds_of(self, seat: int) -> list[Zone]:
        return [meld(number) for number, each in enumerate(self.view.melds) if each.seat == seat]

    def _lay_out_own(self) -> None:
        """The tray has the middle of the table to itself, until melds come to lie beside it."""
        view, area = self.view, self.places["tray"]
        kinds = slots_of(view) if view.seat != NOBODY else ()
        held = [tuple(card for card in self.stage.faces(tray(n)) if card) for n in range(len(kinds))]
        shared = view.opened[self.sight.anchor] and kinds
        room = area.move_to(width=NEW_MELD_ROOM + 22 * len(held[0]), right=area.right) if shared else area
        self.slots = slots.lay_out(room, kinds, held, view.options, self.large) if kinds else []
        wide = (self.slots[0].box.left - 12 if shared else area.right) - area.left
        self._pack(
            self._melds_of(self.sight.anchor), area.move_to(width=wide).inflate(-16, -12), centred=True
        )

    def _lay_out_rival(self, seat: int, place: rivals.Place) -> None:
        zones, room = self._melds_of(seat), place.melds
        if any(self.stage.faces(hand(seat))):
            zones.append(hand(seat))
        else:
            room = room.move_to(height=room.height - place.footer)
        self._pack(zones, room, centred=place.upright)

    def _raise(self, zone: Zone) -> None:
        """It keeps below the rivals' names."""
        table = self.places["tray"].unionall([place.melds for place in self._rivals.values()])
        self.boxes[zone] = ends.raised(self.boxes[zone], len(self.stage.zones[zone]), table)

    def _pack(self, zones: list[Zone], area: FRect, centred: bool) -> None:
        boxes = pack(area, [len(self.stage.zones[zone]) for zone in zones], MELD_CARD)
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
        if place := self._rivals.get(zone.number):
            return rivals.hand_poses(place, self.room_in_hand(faces))[: len(faces)]
        box = self.places["hand 0"]
        poses = row(box.center, self.room_in_hand(faces), box.height / 1.4, box.width, 76, layer=1)
        return poses[: len(faces)]

    def draw_under(self, ui: Canvas) -> None:
        view, zones = self.view, self.stage.zones
        draw_props(ui, self.places)
        self.draw_spot(ui, "stock", _("Stock: {n}", n=self.stock_size))
        self.draw_spot(ui, "discard", _("Discards"))
        for seat in range(len(self.seats)):
            place = self._rivals.get(seat)
            if place:
                self._draw_rival(ui, seat, place)
            elif not self.dealing:
                label = _("They saw you take") if seat == view.seat else _("Took from the discards")
                ui.reuse_in(self.places["taken 0"], rivals.draw_seen, label, view.known[seat])
            cards = len(zones[hand(seat)]) + (0 if place else sum(len(slot.cards) for slot in self.slots))
            status = (
                ngettext("{n} card", "{n} cards", cards) + " · " + _("{n} pts", n=signed(view.scores[seat]))
            )
            self.draw_plate(ui, seat, status)

    def _draw_rival(self, ui: Canvas, seat: int, place: rivals.Place) -> None:
        rivals.draw_ground(ui, place, seat in self.down_to_one)
        if hand(seat) in self.boxes:
            return
        view = self.view
        seen = view.known[seat], rivals.last_discard(view, seat)
        if view.opened[seat]:
            ui.reuse_in(rivals.footer_in(ui, place), rivals.draw_footer, *seen)
        else:
            ui.reuse_in(place.melds, rivals.draw_unopened, view.contract, place.upright, *seen)

    def draw_over(self, ui: Canvas) -> None:
        for zone, box in self.boxes.items():
            if zone.kind == "hand":
                ui.outline(box.inflate(6, 6), MUTED, 6, 1.5)
                pill(ui, _("in hand"), (box.centerx, box.bottom), 120, 14, TEAL, CREAM, slim=True)
        for seat in self.down_to_one & self._rivals.keys():
            rivals.draw_last_card(ui, self._rivals[seat])
        if self.last_pass:
            pill(
                ui, _("Last pass"), self.places["stock"].center, 124 + ui.gained(16), 15, BRICK, CREAM, "bold"
            )
        fresh = self.fresh
        mine = self.view.turn == self.view.seat and self.view.phase == "play"
        if mine and fresh in self.stage.zones[hand(self.view.seat)] and fresh is not self.stage.held:
            box = fresh.pose.box
            pill(ui, _("new"), (box.left + 29, box.bottom - 18), ui.grown(90), 14, TEAL, CREAM, slim=True)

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
            case Discarded(seat):
                self._discard(event)
                yield Beat(0.26)
                yield Beat(0.1, "place")
                yield from self._call_last_card(seat)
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
                yield from self._rebuild(size)
            case RoundEnded(ending, closer):
                self.down_to_one, self.last_pass = set(), False
                if closer is None:
                    self.announce(_("The round ends"), words.ending(ending), quiet=True)
                else:
                    bonuses = (words.bonus_line(each) for each in self.telling if isinstance(each, Bonus))
                    self.announce(_("{name} closes!", name=self.name(closer)), "  ·  ".join(bonuses))
                yield Beat(1.8, "fanfare")

    def _call_last_card(self, seat: int) -> Script:
        """Once, when a rival comes down to it. The mark on their place then stands."""
        called, self.down_to_one = self.down_to_one, rivals.down_to_one(self.view)
        if seat in self.down_to_one - called and seat != self.view.seat:
            self.announce(_("{name} has one card left!", name=self.name(seat)))
            yield Beat(0.7, "call")

    def _rebuild(self, size: int) -> Script:
        """The banner stays while play goes on."""
        self.stage.arrange({DISCARD: self.view.discard, STOCK: (None,) * size}, FLY._replace(arc=0))
        self.last_pass = self.view.last_pass
        if self.last_pass:
            self.announce(_("Last pass!"), _("When this stock runs out, the round ends"), seconds=2.6)
        else:
            self.announce(_("New stock"), _("The discards are shuffled"), quiet=True)
        yield Beat(0.2, "shuffle")
        yield Beat(0.2, "call" if self.last_pass else "")

    def _discard(self, discarded: Discarded) -> None:
        """If the stock is about to be rebuilt, the card must first be seen to land."""
        self.view = self.sight.view
        contents = dict(self.contents())
        if any(isinstance(event, Rebuilt) for event in self.telling):
            contents |= {STOCK: (), DISCARD: [*self.stage.faces(DISCARD), discarded.card]}
        self.stage.show(contents)
