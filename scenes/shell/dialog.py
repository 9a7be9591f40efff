"""A panel that says something, and offers a few answers."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from scenes.art.theme import EDGE, PANEL, PROSE, TITLE
from scenes.shell.scene import Answer, Scene, Shell
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, FILL, GAP, WIDE, abreast, centred, inset, rows
from scenes.ui.widgets import button

_WIDTH, _MARGIN, _ANSWER_WIDTH, _TALLEST = 556, 30, 224, 420


def sheet(ui: Canvas, width: float, height: float, title: str) -> FRect:
    """Draws a titled panel in the middle, and gives the room inside it, which has that size."""
    head = ui.height_of(title, width, *TITLE[:2])
    inside = centred(ui.bounds, width, head + GAP + height)
    ui.panel(inset(inside, -_MARGIN), PANEL, 255, 20, EDGE)
    heading, room = rows(inside, head, FILL)
    ui.text(title, heading, *TITLE, "centre")
    return room


class Dialog(Scene):
    """The first answer is the safe one: it has the focus. Escape answers nothing."""

    overlay = True

    def __init__(self, shell: Shell, title: str, message: str, answers: Sequence[Answer]) -> None:
        super().__init__(shell)
        self.title, self.message, self.answers = title, message, answers

    def draw(self, ui: Canvas) -> None:
        width = ui.grown(_WIDTH)
        high = min(_TALLEST, ui.height_of(self.message, width, PROSE.size))
        message, foot = rows(sheet(ui, width, high + WIDE + BUTTON, self.title), FILL, BUTTON, gap=WIDE)
        ui.text(self.message, message, *PROSE, "centre")
        for answer, box in zip(
            self.answers, abreast(foot, len(self.answers), ui.grown(_ANSWER_WIDTH)), strict=True
        ):
            button(
                ui,
                answer.key,
                box,
                answer.label,
                partial(self._answer, answer),
                answer is self.answers[0],
                17,
            )

    def _answer(self, answer: Answer) -> None:
        self.shell.pop()
        answer.act()
