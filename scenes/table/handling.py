"""How a person's clicks, drags and keys become moves. Each game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.moves import Move
from scenes.system.language import _
from scenes.table.board import Board
from scenes.table.course import Course, Gathering
from scenes.table.director import Director
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.words.cards import card_name

B = TypeVar("B", bound=Board[Any])
HOVER, CHOSEN = 12, 26  # How far a card rises.


class Referee(Protocol):
    """Whoever takes the moves: the scene."""

    director: Director

    def attempt(self, move: Move, note: object = None) -> bool:
        """Plays it, or says why not."""

    def refuse(self, why: str) -> None: ...


class Handling(ABC, Generic[B]):
    """The viewer's hands on one game's board."""

    def __init__(self, board: B, referee: Referee) -> None:
        self.board, self.referee = board, referee
        self.shell, self.sight, self.stage = board.shell, board.sight, board.stage
        self.chosen: Sprite | None = None

    @abstractmethod
    def highlight(self) -> str:
        """Lifts and lights the cards for the next frame. Returns the line that says what to do."""

    @abstractmethod
    def draw(self, ui: Canvas) -> None:
        """Declares the controls, and draws those that are not cards."""

    def draw_over(self, ui: Canvas) -> None:
        """The same for those that lie on top of the cards."""
        return

    @abstractmethod
    def light(self, move: Move) -> None:
        """Marks the cards of a hinted move, for this frame."""

    def prepare(self, move: Move) -> None:
        """A hint has come: get it ready to be played."""
        self.cancel()

    def cancel(self) -> bool:
        """Puts a half-made move back. True if there was one."""
        chosen, self.chosen = self.chosen, None
        return chosen is not None

    def key(self, key: int, shift: bool) -> bool:
        return False

    def gathering(self, course: Course) -> Gathering:
        """How a lesson has cards set aside before a move, in a game where they are."""
        return Gathering()

    def pointed_in(self, zone: Zone) -> Sprite | None:
        return next(
            (each for each in self.stage.zones[zone] if each.key == self.shell.controls.pointed), None
        )

    def card(
        self,
        ui: Canvas,
        sprite: Sprite,
        press: Action,
        drop: Callable[[Control | None], object] | None = None,
        **more: Any,
    ) -> None:
        """Declares a card, which can be dragged if it can be dropped."""

        def dropped(target: Control | None) -> None:
            self.stage.let_go()
            if drop:
                drop(target)

        box = sprite.rest.box
        box = box.union(box.move(0, -CHOSEN if sprite is self.chosen else 0))
        if drop:
            more = {"drag": partial(self.stage.hold, sprite), "drop": dropped, **more}
        label = card_name(sprite.card) if sprite.card else _("Face-down card")
        named = {"key": sprite.key, "label": label, "value": sprite is self.chosen, **more}
        ui.controls.add(Control(role="card", box=box, press=press, radius=0, **named))
