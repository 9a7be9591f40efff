"""Cuarenta's table at any one moment: where each card lies, and all that is drawn around the cards."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.cards import Card
from game.cuarenta.captures import DECK
from game.cuarenta.events import FourShown
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View
from game.events import Event
from scenes.art.theme import BRICK, CREAM, MUTED
from scenes.games.cuarenta import count, expert
from scenes.games.cuarenta.house_rules import RULE_WORDS
from scenes.games.cuarenta.scoreboard import draw_pile_place, draw_pile_sign, draw_score, with_ribbon
from scenes.games.cuarenta.sentences import sentence
from scenes.games.cuarenta.talk import TALK
from scenes.shell.scene import Surroundings
from scenes.system.language import _
from scenes.table.board import STOCK, Board, hand
from scenes.table.props import draw_props
from scenes.table.seats import SIDES
from scenes.table.sight import Sight
from scenes.table.sprite import Pose
from scenes.table.stage import Contents, Faces, Zone, fan, row, stack
from scenes.ui.canvas import WIDTH, Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, centred, rows
from scenes.ui.widgets import pill
from scenes.words.cast import Seats
from scenes.words.names import LEVEL_NAMES

TABLE, CATCH = Zone("table"), Zone("catch")  # A capture gathers in CATCH before the pile takes it.
ASIDE = Zone("aside")  # What was left on the table, while the piles are counted.
RECENT = 8
_ASIDE_WIDTH = 52


def pile(side: int) -> Zone:
    return Zone("pile", side)


def counted(side: int) -> Zone:
    return Zone("counted", side)


def _held_sideways(box: FRect, count: int) -> list[Pose]:
    """A hand face down at the left or the right of the table, fanned towards its middle."""
    inwards = 1 if box.centerx < WIDTH / 2 else -1
    return [
        each._replace(
            x=box.centerx - inwards * each.y, y=box.centery + each.x, angle=90 + inwards * each.angle
        )
        for each in fan((0, 0), count, box.width / 1.4, box.height, 6, layer=1)
    ]


def _laid_open(box: FRect, count: int) -> list[Pose]:
    """The same hand face up: upright and in two rows, so that each rank and suit can be read."""
    width, upper = box.width * 0.6, min(count, 3)
    return [
        pose
        for way, cards in ((-1, upper), (1, count - upper))
        for pose in row((box.centerx, box.centery + way * width * 0.75), cards, width, 2 * width, width, 1)
    ]


def _draw_recent(ui: Canvas, box: FRect, told: Sequence[Event], seats: Seats) -> None:
    lines = [line for event in told if (line := sentence(event, seats))][-5:]
    heights = [ui.height_of(line, box.width, 15) + 6 for line in lines]
    while sum(heights) > box.height:
        del lines[0], heights[0]
    for place, line in enumerate(lines):
        row = box.move_to(y=box.top + sum(heights[:place]), height=heights[place] - 6)
        latest = place == len(lines) - 1
        ui.text(line, row, 15, colour=CREAM if latest else MUTED)


class Tabletop(Board[View]):
    """The cards on the table, the hands and piles around them, and the scoreboard."""

    deck_size = len(DECK)
    talk = TALK
    cut_before_deal = True

    def __init__(self, shell: Surroundings, sight: Sight[View]) -> None:
        super().__init__(shell, sight)
        self._told: list[Event] = []
        self._row: list[Card] = []  # The table as a capture found it: its gaps stay until the end.
        self._spots: dict[Card, int] = {}  # Of the expert's table.
        self._struck = 0  # Where in that row the card came down.
        self._longest = 0  # Of the piles that are being counted.

    @property
    def for_experts(self) -> bool:
        return self.in_earnest and self.shell.settings.cuarenta_expert_table

    def needed(self, ui: Canvas) -> list[FRect]:
        last = (each.rest.box for each in self.stage.zones[TABLE] if each.card == self.view.last)
        labels = (box.move(0, -20).inflate(20, 0) for box in last if not self.telling)  # "just played"
        scores = (with_ribbon(ui, self.score_box(side), side, self.view) for side in (0, 1))
        return [*super().needed(ui), *labels, *scores]

    def withheld(self, events: Sequence[Event]) -> range:
        return expert.earlier_plays(events) if self.for_experts and self.view.phase == "play" else range(0)

    def subtitle(self) -> str:
        view, batch = self.view, HAND_SIZE * len(self.seats)
        deal = max(1, math.ceil((self.deck_size - self.stock_size) / batch))
        parts = [RULE_WORDS.name(self.sight.preset, view.options)]
        if view.options.length == "mesa":
            parts.append(_("chica {n}", n=view.chica))
        return "  ·  ".join([*parts, _("deal {n} of {total}", n=deal, total=self.deck_size // batch)])

    def contents(self) -> Contents:
        view, hands = self.view, self.sight.hands()
        if view.four:
            hands[view.four.seat] = self._with_four(hands[view.four.seat], view.four)
        return {
            STOCK: (None,) * view.stock_size,
            TABLE: view.table,
            **{pile(side): (None,) * len(cards) for side, cards in enumerate(view.piles)},
            **{hand(seat): faces for seat, faces in enumerate(hands)},
        }

    @staticmethod
    def _with_four(faces: Faces, four: FourShown) -> tuple[Card | None, ...]:
        return (*four.cards, None) if None in faces else tuple(faces)

    def catch_up(self) -> None:
        super().catch_up()
        self._spots, self._longest = expert.spots_of(self.view), 0
        self._told = self.sight.recent_events(RECENT)

    def _chair(self, seat: int) -> int:
        way = 1 if self.view.options.direction == "clockwise" else -1
        return (seat - self.sight.anchor) * way % len(self.seats)

    def _near(self, side: int) -> int:
        """0 for the side whose score and pile lie at the left. They stay put as the machine is passed."""
        return (side - min(self.sight.people, default=0)) % 2

    def plate(self, seat: int) -> FRect:
        return self.places[f"plate {self._chair(seat)}"]

    def score_box(self, side: int) -> FRect:
        return self.places[f"score {self._near(side)}"]

    def pile_box(self, side: int) -> FRect:
        return self.places[f"pile {self._near(side)}"]

    def before(self, seat: int) -> Point:
        held = Vector2(self.places[f"hand {self._chair(seat)}"].center)
        x, y = held.move_towards(self.places["table"].center, 30)
        return x, y

    def _counting_row(self, side: int) -> FRect:
        table = self.places["table"]
        return rows(centred(table, height=table.height * 1.25), FILL, FILL)[1 - self._near(side)]

    def poses(self, zone: Zone, faces: Faces) -> Sequence[Pose]:
        if zone == TABLE:
            cards = self._row or [card for card in faces if card]
            return [pose for card, pose in zip(cards, self._table_poses(cards), strict=True) if card in faces]
        if zone == CATCH:
            x, y, width, *_ = self._table_poses(self._row)[self._struck]
            return [Pose(x + 12 + n * 6, y + 10, width, -9 + n % 3 * 4, 2) for n in range(len(faces))]
        if zone.kind == "pile":
            box = self.pile_box(zone.number)
            return stack(box.center, len(faces), box.width, (84, 97, 90))
        if zone.kind == "counted":
            return count.spread(self._counting_row(zone.number), self._longest)[: len(faces)]
        if zone == ASIDE:
            box = self.places["hand 0"]
            return row(box.center, len(faces), _ASIDE_WIDTH, box.width, _ASIDE_WIDTH + 4)
        if zone.kind == "hand":
            return self._hand_poses(self._chair(zone.number), faces)[: len(faces)]
        return self.stock_poses(zone, len(faces))

    def _hand_poses(self, chair: int, faces: Faces) -> Sequence[Pose]:
        box, cards = self.places[f"hand {chair}"], self.room_in_hand(faces)
        if box.height > box.width:
            return (_laid_open if any(faces) else _held_sideways)(box, cards)
        return fan(box.center, cards, box.height / 1.4, box.width, -4 if chair else 4, layer=1)

    def _table_poses(self, cards: Sequence[Card]) -> list[Pose]:
        box = self.places["table"]
        if self.for_experts:
            return expert.where_they_fell(cards, self._spots, box)
        width = min(box.height / 1.4, box.width / max(1, len(cards)) - 6)
        poses = row(box.center, len(cards), width, box.width, width + 14)
        return [pose._replace(angle=card.rank * 3 % 5 - 2) for card, pose in zip(cards, poses, strict=True)]

    def draw_under(self, ui: Canvas) -> None:
        draw_props(ui, self.places)
        for side in (0, 1):
            draw_score(ui, self.score_box(side), self.seats, side, self.view)
            shown = not self.for_experts or self.view.phase != "play"
            cards = len(self.stage.zones[pile(side)]) if shown else None
            draw_pile_place(ui, self.pile_box(side), side, cards)
        self.draw_spot(ui, "stock", _("{n} to deal", n=self.stock_size))
        for seat in range(len(self.seats)):
            self.draw_plate(ui, seat, self._status(seat), SIDES[seat % 2])
        if not self.drawing:  # It would tell who deals.
            told = self._told[-RECENT:]
            recent = tuple(told[self.withheld(told).stop :])
            ui.reuse_in(self.places["recent"].inflate(-16, 0), _draw_recent, recent, self.seats)

    def _status(self, seat: int) -> str:
        parts = [] if self.seats[seat].human else [_(LEVEL_NAMES[self.seats[seat].level])]
        if seat == self.view.turn == self.sight.viewer and self.view.phase == "play" and not self.dealing:
            parts.append(_("Your turn"))
        if self.view.announced[seat] and not self.dealing:
            parts.append(_("Ronda"))
        if len(self.seats) == 4 and self._chair(seat) == 2:
            parts.append(_("{who:Partner}", who=self.name(seat)))
        return " · ".join(parts[-2:])

    def draw_over(self, ui: Canvas) -> None:
        for side in (0, 1):
            draw_pile_sign(ui, self.pile_box(side), side)
            if self._longest:
                cards = len(self.stage.zones[counted(side)])
                count.draw_tally(ui, self._counting_row(side), side, cards)
        if self.stage.zones[ASIDE]:
            box = self.places["hand 0"].move(0, _ASIDE_WIDTH)
            ui.text(_("Left on the table: they count for nobody"), box, 15, align="centre")
        for sprite in self.stage.zones[TABLE]:
            if sprite.card == self.view.last and not self.telling:
                pill(
                    ui,
                    _("just played"),
                    (sprite.pose.x, sprite.pose.box.top - 9 - ui.gained(6)),
                    ui.grown(160),
                    14,
                    BRICK,
                    CREAM,
                    slim=True,
                )
