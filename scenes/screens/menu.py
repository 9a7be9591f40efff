"""The title screen."""

import math
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from scenes.art.backdrop import dear_backdrop
from scenes.art.theme import CREAM, EDGE, GOLD, MUTED, PANEL, SMALL
from scenes.art.vector import render
from scenes.games import FRONT_ENDS
from scenes.screens.about import About
from scenes.screens.household.scene import Statistics
from scenes.screens.matches import Matches
from scenes.screens.preferences import Preferences
from scenes.screens.rulebook import Rulebook
from scenes.screens.setup import Setup
from scenes.shell.scene import Scene, Shell
from scenes.system.language import LANGUAGES, _, spoken
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import HEIGHT, WIDTH, Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
    FILL,
    GAP,
    MAIN_BUTTON,
    TIGHT,
    abreast,
    centred,
    columns,
    inset,
    rows,
)
from scenes.ui.widgets import button, choice

TABLE_EDGE = 532
_COLUMN = FRect(320, 34, 640, 640)  # What the picture leaves free.
_TILE, _SMALL_WIDTH = 300, 104


def _paint_scenery(surface: Surface, scale: float) -> None:
    """The picture covers the window, with the table's edge as near its usual place as can be."""
    size = surface.size
    zoom = max(size[0] / WIDTH, size[1] / HEIGHT)
    picture = render("title", (math.ceil(WIDTH * zoom), math.ceil(HEIGHT * zoom)))
    top = size[1] / 2 + (TABLE_EDGE - HEIGHT / 2) * scale - TABLE_EDGE * zoom
    surface.blit(picture, ((size[0] - picture.width) // 2, min(0, max(size[1] - picture.height, top))))


class Menu(Scene):
    """A tile for each game, and the way to everything else."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.latest: Path | None = None
        self.arrive()

    def arrive(self) -> None:
        self.latest = self.shell.storage.latest()

    def draw(self, ui: Canvas) -> None:
        shell = self.shell
        if ui.paints:
            ui.backdrop(dear_backdrop(_paint_scenery, ui.size, ui.scale))
        name, motto, _sky, tiles, _edge, foot = rows(
            centred(_COLUMN, ui.grown(_COLUMN.width)), 106, 32, 36, _TILE, 52, FILL, gap=0
        )
        ui.text("Sobremesa", name, 92, "black", CREAM, "centre")
        ui.text(_("Stay at the table a little longer"), motto, 22, "serif", CREAM, "centre")
        for front, tile in zip(
            FRONT_ENDS.values(), abreast(tiles, len(FRONT_ENDS), _TILE + ui.gained(120), 40), strict=True
        ):
            self._draw_tile(ui, front, tile)
        if self.latest:
            resume = partial(shell.resume, self.latest)
            game = next((front.title for front in FRONT_ENDS.values() if front.name in self.latest.name), "")
            label = _("Continue the {game} match", game=game) if game else _("Continue")
            main, foot = rows(foot, MAIN_BUTTON, FILL)
            button(ui, "continue", centred(main, ui.grown(360)), label, resume, True, 20)
        entries = [
            ("rules", _("How to play"), lambda: shell.push(Rulebook(shell, next(iter(FRONT_ENDS.values()))))),
            ("matches", _("Matches"), lambda: shell.push(Matches(shell))),
            ("statistics", _("Statistics"), lambda: shell.push(Statistics(shell))),
            ("settings", _("Settings"), lambda: shell.push(Preferences(shell))),
        ]
        places = abreast(centred(foot, height=BUTTON), len(entries), foot.width)
        for (key, label, press), place in zip(entries, places, strict=True):
            button(ui, key, place, label, press, size=17)
        self._draw_corners(ui, inset(ui.bounds, GAP + TIGHT).move_to(height=CHOICE))

    def _draw_corners(self, ui: Canvas, box: FRect) -> None:
        shell = self.shell
        small = _SMALL_WIDTH + ui.gained(56)
        leave, about, _sky, languages = columns(box, small, small, FILL, 2 * small, gap=TIGHT)
        button(ui, "quit", leave, _("Quit"), shell.quit, size=15)
        button(ui, "about", about, _("About"), lambda: shell.push(About(shell)), size=15)
        choice(
            ui,
            "language",
            languages,
            LANGUAGES,
            spoken(),
            lambda code: shell.change(language=code),
            _("Language"),
        )

    def _draw_tile(self, ui: Canvas, front: AnyFrontEnd, box: FRect) -> None:
        def set_up() -> None:
            self.shell.push(Setup(self.shell, front))

        tile = Control(front.name, "button", front.title, box, set_up, default=not self.latest, radius=22)
        pointed = ui.controls.add(tile)
        ui.panel(box, front.felt, 255, 22, GOLD if pointed else EDGE, 3 if pointed else 1.5)
        cards, plate = rows(inset(box, GAP), FILL, 100 + ui.gained(44), gap=0)
        rise, spread, turn = (10, 232, 9) if pointed else (4, 214, 7)
        poses = fan(cards.move(0, -rise).center, len(front.emblem), 96, spread, turn)
        for card, pose in zip(front.emblem, poses, strict=True):
            draw_lying(ui, card, pose)
        ui.panel(plate, PANEL, 235, 15)
        title, blurb = rows(inset(plate, TIGHT / 2), FILL, 47 + ui.gained(36), gap=0)
        ui.text(front.title, title, 34, "black", GOLD, "centre")
        ui.text(_(front.words.blurb), blurb, *SMALL._replace(colour=MUTED), "centre")
