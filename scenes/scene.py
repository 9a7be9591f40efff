"""A scene: one screen, or one panel over another screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from scenes.ui.canvas import Canvas

if TYPE_CHECKING:
    from scenes.app import App


class Scene(ABC):
    overlay = False  # The scene beneath shows through, dimmed.
    light = 90  # How much of it, out of 255.
    guard = 0.35  # For so many seconds after it appears, a press is taken to be meant for the scene before.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None  # Kept while another scene lies on top.

    @abstractmethod
    def draw(self, ui: Canvas) -> None:
        """Paint it all, and declare its controls. Called only after a change."""

    def update(self, seconds: float) -> bool:
        """Called every frame while on top. True if it must be drawn again."""
        return False

    @property
    def preset(self) -> str:
        """The rules that it is about, whose country's words it and the scenes above it use."""
        return ""

    @property
    def busy(self) -> bool:
        """While it is, a click or Enter calls `skip` and does nothing else."""
        return False

    def stir(self) -> None:
        """A button or a key has gone down, and is about to be handled."""
        return

    def skip(self) -> None:
        return

    def back(self) -> None:
        """Escape."""
        self.app.pop()

    def key(self, key: int, shift: bool) -> bool:
        """A first look at a key. True if it was used."""
        return False

    def scroll(self, steps: int) -> None:
        return

    def refuse(self, why: str) -> None:
        self.app.notify(why)

    def leave(self) -> None:
        """It is being taken off the stack, or the window is closing."""
        return

    def arrive(self) -> None:
        """It has come to the top of the stack, for the first time or again."""
        return
