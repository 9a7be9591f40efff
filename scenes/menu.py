"""The title screen."""

import math
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.cards import read_cards
from scenes.about import About
from scenes.art.vector import render
from scenes.matches import Matches
from scenes.preferences import Preferences
from scenes.rulebook import Rulebook
from scenes.scene import Scene
from scenes.setup import Setup
from scenes.statistics import Statistics
from scenes.system.language import LANGUAGES, _, later, spoken
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import HEIGHT, WIDTH, Canvas
from scenes.ui.controls import Control
from scenes.ui.theme import CLOTHS, CREAM, EDGE, GOLD, MUTED, PANEL
from scenes.ui.widgets import button, choice

if TYPE_CHECKING:
    from scenes.app import App

TABLE_EDGE = 532
_TILES = {
    "cuarenta": (later("Ecuador's quick fishing game\n2 or 4 players"), "5H JD QH KS"),
    "carioca": (later("The rummy of Chile and Argentina\n2 to 5 players"), "8C 9C 10C *"),
}


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int], scale: float) -> Surface:
    """The picture covers the window, with the table's edge as near its usual place as can be."""
    surface, zoom = Surface(size), max(size[0] / WIDTH, size[1] / HEIGHT)
    picture = render("title", (math.ceil(WIDTH * zoom), math.ceil(HEIGHT * zoom)))
    top = size[1] / 2 + (TABLE_EDGE - HEIGHT / 2) * scale - TABLE_EDGE * zoom
    surface.blit(picture, ((size[0] - picture.width) // 2, min(0, max(size[1] - picture.height, top))))
    return surface


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.latest: list[Path] = []
        self.arrive()

    def arrive(self) -> None:
        paths = self.app.library.paths(finished=False)
        self.latest = [path for path in paths if path not in self.app.unreadable][:1]

    def draw(self, ui: Canvas) -> None:
        app = self.app
        ui.backdrop(_backdrop(ui.size, ui.scale))
        ui.text("Sobremesa", (240, 34, 800, 110), 92, "black", CREAM, "centre")
        ui.text(_("Stay at the table a little longer"), (340, 140, 600, 32), 22, "serif", CREAM, "centre")
        for place, game in enumerate(_TILES):
            self._draw_tile(ui, game, FRect(320 + place * 340, 208, 300, 300))
        if self.latest:
            resume = partial(app.resume, self.latest[0])
            game = next((game.title() for game in _TILES if game in self.latest[0].name), "")
            label = _("Continue the {game} match", game=game) if game else _("Continue")
            button(ui, "continue", (460, 560, 360, 52), label, resume, True, 20)
        entries = [
            ("rules", _("How to play"), lambda: app.push(Rulebook(app, "cuarenta"))),
            ("matches", _("Matches"), lambda: app.push(Matches(app))),
            ("statistics", _("Statistics"), lambda: app.push(Statistics(app))),
            ("settings", _("Settings"), lambda: app.push(Preferences(app))),
        ]
        left, top = 646 - len(entries) * 81.5, 630 if self.latest else 596
        for place, (key, label, press) in enumerate(entries):
            button(ui, key, (left + place * 163, top, 151, 44), label, press, size=17)
        small = FRect(ui.bounds.left + 16, ui.bounds.top + 16, 104, 36)
        button(ui, "quit", small, _("Quit"), app.quit, size=15)
        button(ui, "about", small.move(112, 0), _("About"), lambda: app.push(About(app)), size=15)
        corner = (ui.bounds.right - 216, ui.bounds.top + 16, 200, 36)
        choice(ui, "language", corner, LANGUAGES, spoken(), lambda language: app.change(language=language))

    def _draw_tile(self, ui: Canvas, game: str, box: FRect) -> None:
        line, cards = _TILES[game]
        tile = Control(
            game, box, lambda: self.app.push(Setup(self.app, game)), default=not self.latest, radius=22
        )
        pointed = ui.controls.add(tile)
        ui.panel(box, CLOTHS[game], 255, 22, GOLD if pointed else EDGE, 3 if pointed else 1.5)
        poses = fan(
            (box.centerx, box.top + (90 if pointed else 96)),
            4,
            96,
            232 if pointed else 214,
            9 if pointed else 7,
        )
        for card, pose in zip(read_cards(cards), poses, strict=True):
            draw_lying(ui, card, pose)
        ui.panel((box.left + 10, box.bottom - 110, box.width - 20, 100), PANEL, 235, 15)
        ui.text(game.title(), (box.left, box.bottom - 108, box.width, 48), 34, "black", GOLD, "centre")
        ui.text(
            _(line), (box.left + 14, box.bottom - 62, box.width - 28, 44), 16, colour=MUTED, align="centre"
        )
