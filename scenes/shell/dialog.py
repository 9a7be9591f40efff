"""A panel that says something, and offers a few answers."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, PANEL
from scenes.shell.scene import Answer, Scene, Shell
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


def sheet(ui: Canvas, width: float, height: float, title: str) -> FRect:
    """Draws a titled panel in the middle, and gives the room inside it."""
    box = FRect(0, 0, width, height).move_to(center=(640, 360))
    ui.panel(box, PANEL, 255, 20, EDGE)
    ui.text(title, (box.left + 32, box.top + 22, width - 64, 44), 28, "serif", GOLD, "centre")
    return FRect(box.left + 32, box.top + 78, width - 64, height - 106)


class Dialog(Scene):
    """The first answer is the safe one: it has the focus. Escape answers nothing."""

    overlay = True

    def __init__(self, shell: Shell, title: str, message: str, answers: Sequence[Answer]) -> None:
        super().__init__(shell)
        self.title, self.message, self.answers = title, message, answers

    def draw(self, ui: Canvas) -> None:
        high = min(420, ui.height_of(self.message, 556, 18))
        room = sheet(ui, 620, high + 182, self.title)
        ui.text(self.message, room.move_to(height=high), 18, align="centre")
        wide = min(240, (room.width + 16) / len(self.answers))
        left = room.centerx - wide * len(self.answers) / 2 + 8
        for place, answer in enumerate(self.answers):
            box = (left + place * wide, room.bottom - 46, wide - 16, 46)
            button(ui, answer.key, box, answer.label, partial(self._answer, answer), place == 0, 17)

    def _answer(self, answer: Answer) -> None:
        self.shell.pop()
        answer.act()
