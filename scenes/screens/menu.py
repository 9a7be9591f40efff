"""The title screen."""

import math
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect, Surface

from scenes.art.theme import CREAM, EDGE, GOLD, MUTED, PANEL
from scenes.art.vector import render
from scenes.games import FRONT_ENDS
from scenes.screens.about import About
from scenes.screens.matches import Matches
from scenes.screens.preferences import Preferences
from scenes.screens.rulebook import Rulebook
from scenes.screens.setup import Setup
from scenes.screens.statistics import Statistics
from scenes.shell.scene import Scene, Shell
from scenes.system.language import LANGUAGES, _, spoken
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import HEIGHT, WIDTH, Canvas
from scenes.ui.controls import Control
from scenes.ui.widgets import button, choice

TABLE_EDGE = 532


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int], scale: float) -> Surface:
    """The picture covers the window, with the table's edge as near its usual place as can be."""
    surface, zoom = Surface(size), max(size[0] / WIDTH, size[1] / HEIGHT)
    picture = render("title", (math.ceil(WIDTH * zoom), math.ceil(HEIGHT * zoom)))
    top = size[1] / 2 + (TABLE_EDGE - HEIGHT / 2) * scale - TABLE_EDGE * zoom
    surface.blit(picture, ((size[0] - picture.width) // 2, min(0, max(size[1] - picture.height, top))))
    return surface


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
        ui.backdrop(_backdrop(ui.size, ui.scale))
        ui.text("Sobremesa", (240, 34, 800, 110), 92, "black", CREAM, "centre")
        ui.text(_("Stay at the table a little longer"), (340, 140, 600, 32), 22, "serif", CREAM, "centre")
        for place, front in enumerate(FRONT_ENDS.values()):
            self._draw_tile(ui, front, FRect(320 + place * 340, 208, 300, 300))
        if self.latest:
            resume = partial(shell.resume, self.latest)
            game = next((front.title for front in FRONT_ENDS.values() if front.name in self.latest.name), "")
            label = _("Continue the {game} match", game=game) if game else _("Continue")
            button(ui, "continue", (460, 560, 360, 52), label, resume, True, 20)
        entries = [
            ("rules", _("How to play"), lambda: shell.push(Rulebook(shell, next(iter(FRONT_ENDS.values()))))),
            ("matches", _("Matches"), lambda: shell.push(Matches(shell))),
            ("statistics", _("Statistics"), lambda: shell.push(Statistics(shell))),
            ("settings", _("Settings"), lambda: shell.push(Preferences(shell))),
        ]
        left, top = 646 - len(entries) * 81.5, 630 if self.latest else 596
        for place, (key, label, press) in enumerate(entries):
            button(ui, key, (left + place * 163, top, 151, 44), label, press, size=17)
        small = FRect(ui.bounds.left + 16, ui.bounds.top + 16, 104, 36)
        button(ui, "quit", small, _("Quit"), shell.quit, size=15)
        button(ui, "about", small.move(112, 0), _("About"), lambda: shell.push(About(shell)), size=15)
        corner = (ui.bounds.right - 216, ui.bounds.top + 16, 200, 36)
        choice(ui, "language", corner, LANGUAGES, spoken(), lambda language: shell.change(language=language))

    def _draw_tile(self, ui: Canvas, front: AnyFrontEnd, box: FRect) -> None:
        def set_up() -> None:
            self.shell.push(Setup(self.shell, front))

        tile = Control(front.name, "button", front.title, box, set_up, default=not self.latest, radius=22)
        pointed = ui.controls.add(tile)
        ui.panel(box, front.felt, 255, 22, GOLD if pointed else EDGE, 3 if pointed else 1.5)
        poses = fan(
            (box.centerx, box.top + (90 if pointed else 96)),
            4,
            96,
            232 if pointed else 214,
            9 if pointed else 7,
        )
        for card, pose in zip(front.emblem, poses, strict=True):
            draw_lying(ui, card, pose)
        ui.panel((box.left + 10, box.bottom - 110, box.width - 20, 100), PANEL, 235, 15)
        ui.text(front.title, (box.left, box.bottom - 108, box.width, 48), 34, "black", GOLD, "centre")
        ui.text(
            _(front.words.blurb),
            (box.left + 14, box.bottom - 62, box.width - 28, 44),
            16,
            colour=MUTED,
            align="centre",
        )
