"""How a person's clicks, drags and keys become moves. Each game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.moves import Move
from scenes.table.board import Board
from scenes.table.director import Director
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control

B = TypeVar("B", bound=Board[Any])
HOVER, CHOSEN = 12, 26  # How far a card rises.


class Referee(Protocol):
    director: Director

    def attempt(self, move: Move, notes: dict[str, Any] | None = None) -> bool:
        """Plays it, or says why not."""

    def refuse(self, why: str) -> None: ...


class Handling(ABC, Generic[B]):
    def __init__(self, board: B, referee: Referee) -> None:
        self.board, self.referee = board, referee
        self.app, self.sitting, self.stage = board.app, board.sitting, board.stage
        self.chosen: Sprite | None = None

    @abstractmethod
    def declare(self, ui: Canvas) -> str:
        """Declares the controls and lights the cards. Returns the line that says what to do."""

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

    def card(
        self,
        ui: Canvas,
        sprite: Sprite,
        press: Action,
        drop: Callable[[Control | None], object] | None = None,
        **more: Any,
    ) -> bool:
        """Declares a card, which can be dragged if it can be dropped. True if it is pointed at."""

        def dropped(target: Control | None) -> None:
            self.stage.let_go()
            if drop:
                drop(target)

        box = sprite.rest.box
        box = box.union(box.move(0, -CHOSEN if sprite is self.chosen else 0))
        if drop:
            more = {"drag": partial(self.stage.hold, sprite), "drop": dropped, **more}
        pointed = ui.controls.add(
            Control(more.pop("key", sprite.key), box, press, is_card=True, radius=0, **more)
        )
        sprite.focused = pointed and ui.controls.by_keys
        return pointed
