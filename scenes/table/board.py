"""What each game lays on the table, and how it acts out its events."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.cards import Card
from game.events import Dealt, Event, Shuffled
from game.view import View
from scenes.art.theme import EDGE
from scenes.shell.scene import Surroundings
from scenes.table.director import Beat, Script
from scenes.table.effects import Effects
from scenes.table.layout import places
from scenes.table.seats import Side, plate
from scenes.table.sight import Sight
from scenes.table.sprite import FLY, SHIFT, Pose
from scenes.table.stage import Contents, Faces, Stage, Zone, stack
from scenes.ui.canvas import Canvas
from scenes.words.agreement import Name
from scenes.words.cast import Seats
from scenes.words.names import name_of

V = TypeVar("V", bound=View)
STOCK = Zone("stock")
SQUARED, HALVES = Zone("shuffle"), (Zone("shuffle", -1), Zone("shuffle", 1))


def hand(seat: int) -> Zone:
    return Zone("hand", seat)


class Board(ABC, Generic[V]):
    """One game's table: its cards by zone, where each zone lies, and a script for each event."""

    deck_size: int

    def __init__(self, shell: Surroundings, sight: Sight[V]) -> None:
        self.shell, self.sight = shell, sight
        self.stage, self.effects = Stage(), Effects()
        self.places = places(sight.game, len(self.seats))
        self.view = sight.view  # What is shown. It trails the match while events are acted out.
        self.in_earnest = False  # A match is being played on it, not taught or replayed.
        self.dealing = False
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

    def withheld(self, events: Sequence[Event]) -> range:
        """The places of those that the player must remember, and may not look up."""
        return range(0)

    def snap(self, glide: bool = False) -> None:
        """Show the match as it stands, with nothing acted out."""
        self.catch_up()
        if not glide:
            self.stage.settle()
        self.effects.clear()
        self.latest = None

    def catch_up(self) -> None:
        self.view = self.sight.view
        self.stage.show(self.contents())

    def tell(self, events: Sequence[Event]) -> Script:
        self.telling = events
        for event in events:
            self.dealing = isinstance(event, Shuffled | Dealt)
            self.latest = event
            if isinstance(event, Shuffled):
                yield from self._shuffle()
            elif isinstance(event, Dealt):
                yield from self.deal(event)
            else:
                yield from self.act(event)
        self.dealing, self.telling = False, ()
        self.catch_up()

    def _shuffle(self) -> Script:
        self.view = self.opening_view()
        backs = (None,) * self.deck_size
        self.stage.show({SQUARED: backs})
        self.stage.settle()
        yield Beat(0.12, "shuffle")
        for _ in range(2):
            self.stage.arrange({SQUARED: (), **dict.fromkeys(HALVES, backs[::2])}, SHIFT)
            yield Beat(0.17)
            self.stage.arrange({SQUARED: backs, **dict.fromkeys(HALVES, ())}, SHIFT)
            yield Beat(0.17)
        self.stage.arrange({SQUARED: (), STOCK: backs}, FLY._replace(arc=0))
        yield Beat(0.34)

    def opening_view(self) -> V:
        """What to show while the cards are shuffled and dealt."""
        return self.sight.view

    @abstractmethod
    def deal(self, dealt: Dealt) -> Script: ...

    def deal_card(self, card: Card | None, zone: Zone) -> None:
        self.stage.arrange({STOCK: self.stage.faces(STOCK)[:-1], zone: [*self.stage.faces(zone), card]})

    def after(self, dealer: int) -> list[int]:
        """The seats in order of play."""
        return [(dealer + step) % len(self.seats) for step in range(1, len(self.seats) + 1)]

    def stock_poses(self, zone: Zone, count: int) -> Sequence[Pose]:
        box = self.places["stock"]
        if zone == STOCK:
            return stack(box.center, count, box.width, rise=0.8)
        x, y = self.places["banner"].move(zone.number * 76, -96).center
        return stack((x, y), count, box.width, (zone.number * 14,), rise=0.8)

    @property
    def stock_size(self) -> int:
        return sum(len(self.stage.zones[zone]) for zone in (STOCK, SQUARED, *HALVES))

    def draw_plate(self, ui: Canvas, seat: int, status: str, side: Side | None = None) -> None:
        turn = seat == self.view.turn and self.view.phase != "between" and not self.dealing
        plate(ui, self.plate(seat), self.seats, seat, status, turn, seat == self.view.dealer, side=side)

    def draw_spot(self, ui: Canvas, name: str, label: str) -> None:
        """The outline of a pile, with a label beneath."""
        box = self.places[name]
        ui.outline(box.inflate(-4, -4), EDGE, 8, 1.5)
        ui.text(label, (box.centerx - 56, box.bottom + 6, 112, 20), 15, align="centre")

    def name(self, seat: int) -> Name:
        return name_of(self.seats, seat, self.sight.viewer)

    def say(self, seat: int, words: str, beside: bool = False) -> None:
        if self.shell.settings.table_talk:
            self.effects.say(words, lambda: self.plate(seat), beside)

    def announce(self, title: str, note: str = "", quiet: bool = False, seconds: float = 0) -> None:
        life = seconds or (1.7 if quiet else 1.3)
        self.effects.banner(title, note, lambda: self.places["banner"], life, quiet)
