"""A solved ending, stepped through with the rival's cards face up."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.bots import Ending, Step
from scenes.art.theme import HEADING, LABEL, MINT, NOTE, ROSE, SMALL
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, fixed
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, Share, centred, columns, inset, rows
from scenes.ui.widgets import button, choice, list_row, pane
from scenes.words.cast import Seats

_LONGEST_LINE, _STEP_WIDTH, _FACE = 11, 150, 28


class SolvedEnding(Page):
    """Two lines from one position: after the advised move, and after the one that it is compared with."""

    def __init__(
        self, shell: Shell, front: AnyFrontEnd, view: Any, ending: Ending, seats: Seats, other: str
    ) -> None:
        """`other` is what the second line is called."""
        super().__init__(shell)
        self.front, self.cloth, self.view, self.ending, self.seats = front, front.name, view, ending, seats
        self._labels = {True: _("Best move"), False: other}
        self.best, self._form = True, Form(paged=False)
        self.step = 0  # The move about to be made; after the last comes the result.

    @property
    def secret(self) -> bool:
        return self.aside

    @property
    def line(self) -> tuple[Step, ...]:
        return self.ending.line if self.best else self.ending.other_line

    def heading(self) -> tuple[str, str]:
        return _("The ending"), _("Every other card has been seen, so your rival's hand can be worked out")

    def _follow(self, best: bool) -> None:
        self.best, self.step, self._form.first = best, 0, 0

    def _go_to(self, step: int) -> None:
        self.step = step

    def _move(self, steps: int) -> None:
        self.step += steps
        self._form.first = max(0, self.step - 3)  # Keeps it in sight.

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        listing, detail = columns(room, Share(1 + ui.gained(0.4)), Share(2))
        self._draw_line(ui, pane(ui, listing, GAP))
        self._draw_step(ui, pane(ui, detail, GAP))

    def _draw_line(self, ui: Canvas, box: FRect) -> None:
        which, listed, note = rows(box, CHOICE, FILL, 2 * ui.line(NOTE))
        choice(ui, "line", which, self._labels, self.best, self._follow, _("The ending"))
        height = ui.grown((listed.height + TIGHT / 2) / _LONGEST_LINE - TIGHT / 2) - 1e-6
        entries = [fixed(height, partial(self._draw_entry, number)) for number in range(len(self.line) + 1)]
        self._form.draw(ui, listed, entries, TIGHT / 2)
        ui.text(_("After the first move, both sides play as well as can be."), inset(note, TIGHT, 0), *NOTE)

    def _draw_entry(self, number: int, ui: Canvas, box: FRect) -> None:
        """A move of the line, or its result."""
        step = self.line[number] if number < len(self.line) else None
        label = self.front.words.move(step.move) if step else self.front.words.standing(self.line[-1].view)
        list_row(ui, f"step:{number}", box, label, number == self.step, partial(self._go_to, number))
        face, words = columns(inset(box, TIGHT, 0), _FACE, FILL)
        if step:
            avatar(ui, self.seats, step.seat, face.center, _FACE)
        ui.text(label, words, *(SMALL if step else LABEL._replace(colour=MINT if self.best else ROSE)))

    def _draw_step(self, ui: Canvas, box: FRect) -> None:
        words, line = self.front.words, self.line
        view = line[self.step - 1].view if self.step else self.view
        coming = line[self.step] if self.step < len(line) else None
        head, felt, foot = rows(inset(box, GAP, 0), ui.line(HEADING), FILL, 5 * ui.line(SMALL))
        ui.text(words.standing(view), head, *HEADING)
        ui.panel(felt, self.front.felt, 255, 12)
        assert self.front.draw_ending
        self.front.draw_ending(ui, inset(felt, 16, 8), view, self.seats, self.ending.hand, coming)
        story, *buttons = columns(foot, FILL, _STEP_WIDTH, _STEP_WIDTH)
        ui.text(self._story(coming), story, *SMALL)
        back, on = (centred(place, height=ui.grown(BUTTON)) for place in buttons)
        earlier, later = partial(self._move, -1), partial(self._move, 1)
        why_not = "" if self.step else _("This is where the line begins.")
        button(
            ui, "previous", back, _("Previous move"), earlier, why_not=why_not, shortcuts=(pygame.K_PAGEUP,)
        )
        why_not = "" if coming else _("This is where the line ends.")
        button(ui, "next", on, _("Next move"), later, True, why_not=why_not, shortcuts=(pygame.K_PAGEDOWN,))

    def _story(self, coming: Step | None) -> str:
        """The last move's own sentence goes with it, and all that follows from it with the result."""
        told = self.front.words.events((coming or self.line[-1]).events, self.seats)
        if coming is self.line[-1]:
            told = told[:1]
        elif coming is None:
            told = told[1:]
        return "\n".join(told)
