"""A screen on the cloth, under a title bar."""

from abc import abstractmethod
from collections.abc import Mapping

from pygame import FRect

from game.catalog import GAMES
from scenes.art.theme import BODY, GOLD, MUTED, PANEL, TextStyle
from scenes.shell.scene import Answer, Scene
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, WIDE, centred, columns, inset
from scenes.ui.widgets import button, button_width

ROOM = FRect(24, 80, 1232, 624)  # What a page has, beneath the title bar and within the margins.
BAR, _CORNER_WIDTH, _CORNER_HEIGHT, _CORNER_GAP = 48, 104, 32, 8
_DOT = 16
_NAME = TextStyle(26, "black", GOLD)


def title_bar(ui: Canvas, game: str, title: str, subtitle: str = "", buttons: int = 1) -> list[FRect]:
    """Draws the cloth and the title. Gives the places for that many buttons, left to right."""
    ui.cloth(game)
    bar = inset(ui.bounds.move_to(height=BAR), GAP, 0)
    _margin, name, rest, *corner = columns(
        bar,
        0,
        ui.measure(title, *_NAME[:2]) + GAP,
        FILL,
        *[_CORNER_WIDTH + ui.gained(56)] * buttons,
        gap=_CORNER_GAP,
    )
    ui.text(title, name, *_NAME)
    ui.text(subtitle, rest.move(0, 1), *BODY._replace(colour=MUTED))
    return [centred(place, height=_CORNER_HEIGHT + ui.gained(GAP)) for place in corner]


class Page(Scene):
    """A screen with a title, and a way back."""

    cloth = next(iter(GAMES))  # The game whose cloth it lies on.
    news: Mapping[str, str] = {}  # What awaits behind a link, by its key. That link wears a dot.

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Title and subtitle."""

    @abstractmethod
    def draw_page(self, ui: Canvas, room: FRect) -> None: ...

    def links(self) -> list[Answer]:
        """Ways to other pages, which stand in the title bar."""
        return []

    def draw(self, ui: Canvas) -> None:
        (corner,) = title_bar(ui, self.cloth, *self.heading())
        self.draw_page(ui, ROOM)
        links = self.links()
        widths = [button_width(ui, link.label, 15) - WIDE for link in links]
        before_back = corner.move_to(width=corner.left - _CORNER_GAP, left=0)
        _title, *places = columns(before_back, FILL, *widths, gap=_CORNER_GAP)
        for link, place in zip(links, places, strict=True):
            button(ui, link.key, place, link.label, link.act, size=15, tip=self.news.get(link.key, ""))
            if link.key in self.news:
                dot = FRect(0, 0, _DOT, _DOT).move_to(topright=place.move(1, -2).topright)
                ui.panel(dot, GOLD, 255, _DOT / 2, PANEL, 2)
        button(ui, "back", corner, _("Back"), self.back, size=15, default=True, anytime=True)
