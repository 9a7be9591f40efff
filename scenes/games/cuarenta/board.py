"""Cuarenta's table, and its events acted out."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.cards import Card, in_order
from game.cuarenta.captures import DECK
from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.cuarenta.scoring import still_paid
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View
from game.events import NOBODY, Dealt, Event
from scenes.art.theme import BRICK, CREAM, MUTED
from scenes.games.cuarenta import expert, words
from scenes.games.cuarenta.house_rules import RULE_WORDS
from scenes.games.cuarenta.scoreboard import draw_pile_place, draw_pile_sign, draw_score, number_in
from scenes.games.cuarenta.sentences import sentence
from scenes.games.cuarenta.talk import TALK
from scenes.shell.scene import Surroundings
from scenes.system.language import _
from scenes.table.board import STOCK, Board, hand
from scenes.table.director import Beat, Script
from scenes.table.props import draw_props
from scenes.table.seats import SIDES
from scenes.table.sight import Sight
from scenes.table.sprite import FLY, SLAP, Pose
from scenes.table.stage import Contents, Faces, Zone, fan, row, stack
from scenes.ui.canvas import WIDTH, Canvas
from scenes.ui.widgets import pill
from scenes.words.names import LEVEL_NAMES

TABLE, CATCH = Zone("table"), Zone("catch")  # A capture gathers in CATCH before the pile takes it.
RECENT = 8


def pile(side: int) -> Zone:
    return Zone("pile", side)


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


class CuarentaBoard(Board[View]):
    """The cards on the table, the hands and piles around them, and the scoreboard."""

    deck_size = len(DECK)
    talk = TALK

    def __init__(self, shell: Surroundings, sight: Sight[View]) -> None:
        super().__init__(shell, sight)
        self._told: list[Event] = []
        self._row: list[Card] = []  # The table as a capture found it: its gaps stay until the end.
        self._spots: dict[Card, int] = {}  # Of the expert's table.
        self._struck = 0  # Where in that row the card came down.

    @property
    def for_experts(self) -> bool:
        return self.in_earnest and self.shell.settings.cuarenta_expert_table

    def withheld(self, events: Sequence[Event]) -> range:
        return expert.earlier_plays(events) if self.for_experts and self.view.phase == "play" else range(0)

    def subtitle(self) -> str:
        view, batch = self.view, HAND_SIZE * len(self.seats)
        deal = max(1, math.ceil((self.deck_size - self.stock_size) / batch))
        parts = [RULE_WORDS.name(self.sight.preset, view.options)]
        if view.options.length == "mesa":
            parts.append(_("chica {n}", n=sum(view.chicas) + (1 if view.winner is None else 0)))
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
        self._spots = expert.spots_of(self.view)
        self._told = self.sight.public_events(max(0, self.sight.length - RECENT))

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
        if zone.kind == "hand":
            return self._hand_poses(self._chair(zone.number), faces)
        return self.stock_poses(zone, len(faces))

    def _hand_poses(self, chair: int, faces: Faces) -> Sequence[Pose]:
        box = self.places[f"hand {chair}"]
        if box.height > box.width:
            return (_laid_open if any(faces) else _held_sideways)(box, len(faces))
        return fan(box.center, len(faces), box.height / 1.4, box.width, -4 if chair else 4, layer=1)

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
            counted = not self.for_experts or self.view.phase != "play"
            cards = len(self.stage.zones[pile(side)]) if counted else None
            draw_pile_place(ui, self.pile_box(side), side, cards)
        self.draw_spot(ui, "stock", _("{n} to deal", n=self.stock_size))
        for seat in range(len(self.seats)):
            self.draw_plate(ui, seat, self._status(seat), SIDES[seat % 2])
        self._draw_recent(ui)

    def _status(self, seat: int) -> str:
        parts = [] if self.seats[seat].human else [_(LEVEL_NAMES[self.seats[seat].level])]
        if seat == self.view.turn == self.sight.viewer and self.view.phase == "play" and not self.dealing:
            parts.append(_("Your turn"))
        if self.view.announced[seat] and not self.dealing:
            parts.append(_("Ronda"))
        if len(self.seats) == 4 and self._chair(seat) == 2:
            parts.append(_("{who:Partner}", who=self.name(seat)))
        return " · ".join(parts[-2:])

    def _draw_recent(self, ui: Canvas) -> None:
        box = self.places["recent"].inflate(-16, 0)
        told = self._told[-RECENT:]
        told = told[self.withheld(told).stop :]
        lines = [line for event in told if (line := sentence(event, self.seats))][-5:]
        heights = [ui.height_of(line, box.width, 15) + 6 for line in lines]
        while sum(heights) > box.height:
            del lines[0], heights[0]
        for place, line in enumerate(lines):
            row = box.move_to(y=box.top + sum(heights[:place]), height=heights[place] - 6)
            latest = place == len(lines) - 1
            ui.text(line, row, 15, colour=CREAM if latest else MUTED)

    def draw_over(self, ui: Canvas) -> None:
        for side in (0, 1):
            draw_pile_sign(ui, self.pile_box(side), side)
        for sprite in self.stage.zones[TABLE]:
            if sprite.card == self.view.last and not self.telling:
                pill(
                    ui,
                    _("just played"),
                    (sprite.pose.x, sprite.pose.box.top - 9),
                    160,
                    14,
                    BRICK,
                    CREAM,
                    slim=True,
                )

    def tell(self, events: Sequence[Event]) -> Script:
        if self.sight.length == 0 and any(isinstance(event, Dealt) for event in events):
            # The first deal's rondas are in the match before they have been told.
            self._told = [event for event in self._told if isinstance(event, Dealt)]
        return super().tell(events)

    def opening_view(self) -> View:
        view = super().opening_view()
        awards = [event for event in self.telling if isinstance(event, Award)]
        owed = (sum(award.points for award in awards if award.side == side) for side in (0, 1))
        return replace(view, scores=tuple(a - b for a, b in zip(view.scores, owed, strict=True)))

    def deal(self, dealt: Dealt) -> Script:
        for seat in self.after(dealt.dealer):
            for card in dealt.hands[seat]:
                self.deal_card(card, hand(seat))
                yield Beat(0.07, "deal")
        yield Beat(0.3)

    def act(self, event: Event) -> Script:
        if public := event.seen_by(NOBODY):
            self._told.append(public)
        match event:
            case Played():
                yield from self._play(event)
            case Award():
                yield from self._award(event)
            case FourShown(seat):
                self.stage.arrange({hand(seat): self._with_four(self.stage.faces(hand(seat)), event)})
                self.announce(_("Four of a kind!"), _("{name} wins the chica", name=self.name(seat)))
                yield Beat(2, "fanfare")
            case Counted():
                yield Beat(0.3)
            case ChicaWon(side, by="four_caidas"):
                self.announce(_("Four caídas in a row!"), words.side_names(self.seats, side))
                yield Beat(2, "fanfare")
            case ChicaWon(side, zapatero, by="points"):
                losers = words.side_names(self.seats, 1 - side)
                if zapatero:
                    self.announce(words.zapatero_cry(losers), _("Under 10 points: {names}", names=losers))
                else:
                    self.announce("¡Cuarenta!", words.side_names(self.seats, side))
                yield Beat(1.4, "fanfare")

    def _play(self, played: Played) -> Script:
        stage, seat = self.stage, played.seat
        self._spots = expert.spots_of(self.sight.view)
        rest = self.sight.hands()[seat] if len(stage.zones[hand(seat)]) > 1 else ()
        table = [card for card in stage.faces(TABLE) if card]
        if not played.base:
            stage.arrange({hand(seat): rest, TABLE: in_order([*table, played.card])})
            yield Beat(0.26)
            yield Beat(0.1, "place")
            return
        caida = played.caida
        self._row, self._struck = list(table), table.index(played.base[0])
        stage.arrange({hand(seat): rest, CATCH: [played.card]}, SLAP if caida else FLY)
        yield Beat(0.32)
        if caida:
            self.effects.ring(self._table_poses(self._row)[self._struck][:2])
        yield Beat(0.3, "slap" if caida else "place")
        for cards in (played.base, *((card,) for card in played.run)):
            table = [card for card in table if card not in cards]
            stage.arrange({TABLE: table, CATCH: [*cards, *stage.faces(CATCH)]}, FLY._replace(arc=0))
            yield Beat(0.26, "deal")
        yield Beat(0.12)
        taken = {seat % 2: len(stage.zones[CATCH]), 1 - seat % 2: len(played.overlooked)}
        piles = {pile(side): (None,) * (len(stage.zones[pile(side)]) + more) for side, more in taken.items()}
        stage.arrange({CATCH: (), pile(seat % 2): piles[pile(seat % 2)]})
        yield Beat(0.34, "sweep")
        if played.overlooked:
            missed = _("{who:Overlooked!}", who=self.name(seat))
            self.announce(missed, _("The rest of the run goes to the other side"), quiet=True)
            yield Beat(0.6)
            stage.arrange({TABLE: [card for card in table if card not in played.overlooked], **piles})
            yield Beat(0.6, "sweep")
        self._row = []

    def _award(self, award: Award) -> Script:
        caida = self._caida_with(award)
        both = caida is not None
        title = "¡Caída y limpia!" if both else words.award_title(award)
        if award.unpaid in ("limit", "short"):
            self.announce(title, words.blocked(award), quiet=True)
            yield Beat(1.6, "tick")
            return
        points = award.points + (caida.points if caida else 0)
        self.announce(title, words.earners(self.seats, award) + (f"  +{points}" if points else ""))
        yield Beat(0.5, "fanfare" if award.kind in ("limpia", "ronda", "four_of_a_kind") else "")
        if award.points:
            yield from self._pay(award)
            yield from self._warn_of_limits(award)

    def _caida_with(self, limpia: Award) -> Award | None:
        """The other award of a limpia's own play, which is told just before it."""
        before = self.telling[self.telling.index(limpia) - 1]
        paid_limpia = limpia.kind == "limpia" and limpia.unpaid != "limit"
        return before if paid_limpia and isinstance(before, Award) else None

    def _pay(self, award: Award) -> Script:
        self.effects.fly(
            f"+{award.points}",
            lambda: self.places["banner"].move(-160, 0),
            lambda: number_in(self.score_box(award.side)),
            0.5,
        )
        yield Beat(0.5)
        scores = list(self.view.scores)
        scores[award.side] += award.points
        self.view = replace(self.view, scores=tuple(scores))
        yield Beat(0.3, "points")

    def _warn_of_limits(self, award: Award) -> Script:
        """Once a side has been paid all that the move earned, says so if little can pay it any more."""
        paid = [
            each
            for each in self.telling
            if isinstance(each, Award) and each.side == award.side and each.points
        ]
        if award is not paid[-1] or self.sight.view.winner is not None:
            return
        options, score = self.view.options, self.view.scores[award.side]
        before, now = (
            still_paid(options, score - sum(each.points for each in paid)),
            still_paid(options, score),
        )
        if set(before) - set(now) <= {"ronda"}:
            return
        title = _("{n} points", n=score)
        if words.stuck(options, score):
            title = words.STUCK
        self.announce(title, words.still_scoring(now), quiet=True)
        yield Beat(1.5)
