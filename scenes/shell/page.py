"""A screen on the cloth, under a title bar."""

from abc import abstractmethod

from pygame import FRect

from game.catalog import GAMES
from scenes.art.theme import BODY, GOLD, MUTED, TextStyle
from scenes.shell.scene import Scene
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, centred, columns, inset
from scenes.ui.widgets import button

ROOM = FRect(24, 80, 1232, 624)  # What a page has, beneath the title bar and within the margins.
BAR, _CORNER_WIDTH, _CORNER_HEIGHT, _CORNER_GAP = 48, 104, 32, 8
_NAME = TextStyle(26, "black", GOLD)


def title_bar(ui: Canvas, game: str, title: str, subtitle: str = "", buttons: int = 1) -> list[FRect]:
    """Draws the cloth and the title. Gives the places for that many buttons, left to right."""
    ui.cloth(game)
    bar = inset(ui.bounds.move_to(height=BAR), GAP, 0)
    _margin, name, rest, *corner = columns(
        bar, 0, ui.measure(title, *_NAME[:2]) + GAP, FILL, *[_CORNER_WIDTH] * buttons, gap=_CORNER_GAP
    )
    ui.text(title, name, *_NAME)
    ui.text(subtitle, rest.move(0, 1), *BODY._replace(colour=MUTED))
    return [centred(place, height=_CORNER_HEIGHT) for place in corner]


class Page(Scene):
    """A screen with a title, and a way back."""

    cloth = next(iter(GAMES))  # The game whose cloth it lies on.

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Title and subtitle."""

    @abstractmethod
    def draw_page(self, ui: Canvas, room: FRect) -> None: ...

    def draw(self, ui: Canvas) -> None:
        (corner,) = title_bar(ui, self.cloth, *self.heading())
        self.draw_page(ui, ROOM)
        button(ui, "back", corner, _("Back"), self.back, size=15, default=True, anytime=True)
