"""A screen on the cloth, under a title bar."""

from abc import abstractmethod

from pygame import FRect

from game.catalog import GAMES
from scenes.art.theme import GOLD, MUTED
from scenes.shell.scene import Scene
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


def title_bar(ui: Canvas, game: str, title: str, subtitle: str = "", buttons: int = 1) -> list[FRect]:
    """Draws the cloth and the title. Gives the places for that many buttons, left to right."""
    ui.cloth(game)
    left, top, right = ui.bounds.left + 20, ui.bounds.top, ui.bounds.right - 12
    wide = ui.measure(title, 26, "black") + 4
    ui.text(title, (left, top + 3, wide, 42), 26, "black", GOLD)
    ui.text(
        subtitle, (left + wide + 16, top + 5, right - buttons * 112 - left - wide - 24, 40), 17, colour=MUTED
    )
    return [FRect(right - (buttons - place) * 112, top + 8, 104, 32) for place in range(buttons)]


class Page(Scene):
    """A screen with a title, and a way back."""

    cloth = next(iter(GAMES))  # The game whose cloth it lies on.

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Title and subtitle."""

    @abstractmethod
    def draw_page(self, ui: Canvas) -> None:
        """Its room is 1280 wide, from y = 76 to 708."""

    def draw(self, ui: Canvas) -> None:
        (corner,) = title_bar(ui, self.cloth, *self.heading())
        self.draw_page(ui)
        button(ui, "back", corner, _("Back"), self.back, size=15, default=True, anytime=True)
