"""What each game lays on the table, and how it acts out its events."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from game.cards import Card
from game.events import Dealt, Event, Shuffled
from game.view import View
from scenes.art.theme import EDGE
from scenes.shell.scene import Surroundings
from scenes.system.language import _
from scenes.table.director import Beat, Script
from scenes.table.effects import Effects
from scenes.table.layout import places
from scenes.table.pack import CUT, DRAWN, HIGHEST, OF_THE_PACK, Pack, lots
from scenes.table.seats import Side, plate
from scenes.table.sight import Sight
from scenes.table.sprite import FLICK, Pose
from scenes.table.stage import Contents, Faces, Stage, Zone, stack
from scenes.table.talk.company import Company
from scenes.table.talk.topics import Talk
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.words.agreement import Name
from scenes.words.cast import Seats
from scenes.words.names import name_of

V = TypeVar("V", bound=View)
STOCK = Zone("stock")
_DRAWN_WIDTH, _HIGHEST_WIDTH = 80, 108


def hand(seat: int) -> Zone:
    return Zone("hand", seat)


class Board(ABC, Generic[V]):
    """One game's table: its cards by zone, where each zone lies, and a script for each event."""

    deck_size: int
    talk: Talk[V]
    cut_before_deal = False

    def __init__(self, shell: Surroundings, sight: Sight[V]) -> None:
        self.shell, self.sight = shell, sight
        self.stage, self.effects = Stage(), Effects()
        self.company = Company(shell, sight, self.talk)
        self.places = places(sight.game, len(self.seats))
        self.large = False  # The places are those for large type.
        self.view = sight.view  # What is shown. It trails the match while events are acted out.
        self.in_earnest = False  # A match is being played on it, not taught or replayed.
        self.dealing = False
        self._dealt = 0  # How many cards each hand is being dealt.
        self.drawing = False  # For the first deal, so nobody is the dealer yet.
        self.caption = ""  # What is going on, where no event says it.
        self.latest: Event | None = None  # The event acted out last.
        self.telling: Sequence[Event] = ()  # All those of the move that is being acted out.

    @property
    def seats(self) -> Seats:
        return self.sight.seats

    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def contents(self) -> Contents:
        """Every card of the view, by zone."""

    @abstractmethod
    def poses(self, zone: Zone, faces: Faces) -> Sequence[Pose]: ...

    @abstractmethod
    def plate(self, seat: int) -> FRect: ...

    @abstractmethod
    def draw_under(self, ui: Canvas) -> None:
        """All that lies beneath the cards."""

    @abstractmethod
    def act(self, event: Event) -> Script: ...

    def lay_out(self) -> None:
        """Works out whatever `poses` needs, before each frame."""
        return

    def draw_over(self, ui: Canvas) -> None:
        """Labels on the cards."""
        return

    def needed(self, ui: Canvas) -> list[FRect]:
        """What the player must be able to see, and no talk may cover."""
        cards = (sprite.rest.box for sprite in self.stage if sprite.card and sprite.rest.layer >= 0)
        return [self.places["prompt"], *cards]

    def withheld(self, events: Sequence[Event]) -> range:
        """The places of those that the player must remember, and may not look up."""
        return range(0)

    def snap(self, glide: bool = False) -> None:
        """Show the match as it stands, with nothing acted out."""
        self.catch_up()
        if not glide:
            self.stage.settle()
        self.effects.clear()
        self.company.hush()
        self.latest = None

    def catch_up(self) -> None:
        self.view = self.sight.view
        self.stage.show(self.contents())

    def tell(self, events: Sequence[Event]) -> Script:
        self.telling = events
        self.company.attend()
        for event in events:
            self.dealing = isinstance(event, Shuffled | Dealt)
            self.latest = event
            self.company.hear(event)
            if isinstance(event, Shuffled):
                yield from self._prepare_pack(event)
            elif isinstance(event, Dealt):
                self._dealt = len(event.hands[0])
                yield from self.deal(event)
                self._dealt = 0
            else:
                yield from self.act(event)
        self.dealing, self.telling = False, ()
        self.catch_up()
        if last_word := self.company.await_move():
            yield Beat(last_word)

    def _prepare_pack(self, shuffled: Shuffled) -> Script:
        self.view = self.opening_view()
        pack, dealer = Pack(self.stage, self.deck_size), shuffled.dealer
        if shuffled.number == 1:
            self.drawing, self.caption = True, _("The highest card deals first")
            yield from pack.draw(lots(self.sight.id, len(self.seats), dealer))
            self.drawing, self.caption = False, _("{name} has the highest card", name=self.name(dealer))
            yield from pack.raise_highest(dealer)
        if not self.shell.still:  # With no motion these would only flicker.
            self.caption = _("{name} shuffles", name=self.name(dealer))
            yield from pack.shuffle()
            if self.cut_before_deal:
                rival = (dealer - 1) % len(self.seats)
                self.caption = _("{name} cuts", name=self.name(rival))
                yield from pack.cut(rival)
        self.caption = ""
        yield from pack.put_down(STOCK)

    def opening_view(self) -> V:
        """What to show while the cards are shuffled and dealt."""
        return self.sight.view

    @abstractmethod
    def deal(self, dealt: Dealt) -> Script: ...

    def room_in_hand(self, faces: Faces) -> int:
        """In cards. Each one that is dealt goes straight to its place, so the others need not shift."""
        return max(len(faces), self._dealt)

    def deal_card(self, card: Card | None, zone: Zone) -> None:
        stock, held = self.stage.faces(STOCK), self.stage.faces(zone)
        self.stage.arrange({STOCK: stock[:-1], zone: [*held, card]}, FLICK)

    def after(self, dealer: int) -> list[int]:
        """The seats in order of play."""
        return [(dealer + step) % len(self.seats) for step in range(1, len(self.seats) + 1)]

    def before(self, seat: int) -> Point:
        """Where that seat would lay a card for all to see."""
        if seat == self.sight.anchor:
            return self.places["hand 0"].center
        return self.plate(seat).move(0, _HIGHEST_WIDTH * 0.8).midbottom

    def stock_poses(self, zone: Zone, count: int) -> Sequence[Pose]:
        """Of the stock, and of the pack before it is put down as the stock."""
        box, middle = self.places["stock"], Vector2(self.places["banner"].move(0, -96).center)
        if zone == STOCK:
            return stack(box.center, count, box.width, rise=0.8)
        if zone.kind in (DRAWN, HIGHEST):
            return stack(
                self.before(zone.number), count, _DRAWN_WIDTH if zone.kind == DRAWN else _HIGHEST_WIDTH
            )
        if zone.kind == CUT:
            x, y = middle.move_towards(self.before(zone.number), 130)
            if zone.number == self.sight.anchor:  # The caption lies that way.
                x, y = middle.x + 130, middle.y
            return stack((x, y), count, box.width, (-8,), rise=0.8)
        return stack((middle.x + zone.number * 76, middle.y), count, box.width, (zone.number * 14,), rise=0.8)

    @property
    def stock_size(self) -> int:
        kinds = STOCK.kind, *OF_THE_PACK
        return sum(len(sprites) for (kind, _number), sprites in self.stage.zones.items() if kind in kinds)

    def draw_plate(self, ui: Canvas, seat: int, status: str, side: Side | None = None) -> None:
        turn = seat == self.view.turn and self.view.phase != "between" and not self.dealing
        dealer = seat == self.view.dealer and not self.drawing
        mood = self.company.mood(seat)
        ui.reuse_in(self.plate(seat), plate, self.seats, seat, status, turn, dealer, mood, side)

    def draw_spot(self, ui: Canvas, name: str, label: str) -> None:
        """The outline of a pile, with a label beneath."""
        box = self.places[name]
        ui.outline(box.inflate(-4, -4), EDGE, 8, 1.5)
        under = FRect(0, box.bottom + 6, ui.grown(112), ui.grown(20) + ui.gained(4))
        ui.text(label, under.move_to(centerx=box.centerx), 15, align="centre")

    def name(self, seat: int) -> Name:
        return name_of(self.seats, seat, self.sight.viewer)

    def announce(self, title: str, note: str = "", quiet: bool = False, seconds: float = 0) -> None:
        life = seconds or (1.7 if quiet else 1.3)
        self.effects.banner(title, note, lambda: self.places["banner"], life, quiet)
