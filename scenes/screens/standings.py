"""The score sheet, consulted in the middle of a round."""

import pygame
from pygame import FRect

from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.ui.canvas import Canvas


class Standings(Page):
    """It has only the public view. The match waits beneath it."""

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.cloth, self.front = sitting.game, FRONT_ENDS[sitting.game]
        self.view = sitting.public_view
        assert self.front.standings
        self._draw = self.front.standings(self.view, sitting.seats)

    @property
    def read_on_arrival(self) -> bool:
        return True

    def heading(self) -> tuple[str, str]:
        return self.front.title, self.front.words.progress(self.view)

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        self._draw(ui, room)

    def key(self, key: int, shift: bool) -> bool:
        """The key that opened it closes it."""
        closes = key == pygame.K_p and not self.shell.controls.echo.repeating
        if closes:
            self.back()
        return closes
