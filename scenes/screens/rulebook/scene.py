"""The rulebook: its chapters down the left, and the open one beside them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.catalog import rules_of
from game.options import OptionSet
from scenes.art.theme import BODY, CREAM, EDGE, GOLD, INK, MUTED, NOTE, PROSE, SUBHEADING, TITLE
from scenes.games import FRONT_ENDS
from scenes.screens.lessons import Lesson
from scenes.screens.rulebook.figures import draw_figure
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.chapter import Chapter, Passage
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.form import Form, Item, fixed, in_columns, paragraph, stacked
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, WIDE, columns, grid, inset, rows
from scenes.ui.widgets import arrow_button, button, choice, divider, pane

_SIDE_WIDTH, _FIGURE_WIDTH, _FIGURE_HEIGHT, _ARROW_WIDTH = 236, 480, 184, 48
_TIP_FIGURE, _ROW_FIGURE = (130, 94), 68  # The size of one beside a text, and the height of one alone.


class Rulebook(Page):
    """With `options`, the rules of one match. Without, the classic rules of either game."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, options: OptionSet | None = None) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.options, self.number = front, front.name, options, 0
        self.focus, self.form = "chapter:0", Form()

    @property
    def chapters(self) -> Sequence[Chapter]:
        return self.front.chapters(self.options or rules_of(self.cloth).presets["classic"])

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("The rules of this match") if self.options else _("Classic rules")

    def _open(self, number: int) -> None:
        self.number, self.form = number, Form()

    def _switch(self, game: str) -> None:
        self.front, self.cloth = FRONT_ENDS[game], game
        self._open(0)

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        chapters = self.chapters
        side, page = columns(room, _SIDE_WIDTH + ui.gained(150), FILL)
        contents = pane(ui, side, GAP)
        if not self.options:
            switch, contents, offer, learn = rows(contents, CHOICE, FILL, ui.line(NOTE), BUTTON, gap=TIGHT)
            games = {game: front.title for game, front in FRONT_ENDS.items()}
            choice(ui, "game", switch, games, self.cloth, self._switch, _("Game"))
            ui.text(_("Or learn by playing:"), offer, *NOTE, "centre")
            button(ui, "tutorial", learn, _("Tutorial"), self._learn, size=17)
        high = min(CHOICE + TIGHT, contents.height / len(chapters))
        for number, box in enumerate(rows(contents, *[high] * len(chapters), gap=0)):
            self._draw_entry(ui, inset(box, 0, TIGHT / 2), number, chapters[number].title)
        self._draw_chapter(ui, pane(ui, page), chapters)

    def _learn(self) -> None:
        self.shell.push(Lesson(self.shell, self.front))

    def _draw_entry(self, ui: Canvas, box: FRect, number: int, title: str) -> None:
        opened, turn_to = number == self.number, partial(self._open, number)
        pointed = ui.controls.add(
            Control(f"chapter:{number}", "list item", title, box, turn_to, opened, radius=10)
        )
        if opened or pointed:
            ui.panel(box, GOLD if opened else EDGE, 255 if opened else 80, 10)
        ui.text(title, inset(box, GAP, 0), 17, "bold" if opened else "regular", INK if opened else CREAM)

    def _draw_chapter(self, ui: Canvas, box: FRect, chapters: Sequence[Chapter]) -> None:
        chapter = chapters[self.number]
        head, body = rows(box, CHOICE, FILL)
        title, turning = columns(head, FILL, 4 * _ARROW_WIDTH + ui.gained(_ARROW_WIDTH))
        ui.text(chapter.title, title, *TITLE)
        if chapter.intro:
            intro = paragraph(chapter.intro, BODY._replace(colour=MUTED))
            self.form.draw(
                ui, body, [intro, *in_columns(list(map(_listed, chapter.passages)), ui.fewer(2))], GAP
            )
        elif ui.large:
            self.form.draw(ui, body, [item for each in chapter.passages for item in self._told(each)], GAP)
        else:
            for passage, row in zip(chapter.passages, grid(body, len(chapter.passages), 1), strict=True):
                self._draw_passage(ui, row, passage)
        # Last, so that Page Down turns the page only once it has been read to the end.
        self._draw_turning(ui, turning, len(chapters))

    def _draw_turning(self, ui: Canvas, box: FRect, count: int) -> None:
        back, place, on = columns(box, _ARROW_WIDTH, FILL, _ARROW_WIDTH, gap=0)
        first = "" if self.number else _("This is the first chapter.")
        last = "" if self.number + 1 < count else _("This is the last chapter.")
        for key, arrow, label, angle, step, why_not, shortcut in (
            ("previous", back, _("Previous chapter"), 180, -1, first, pygame.K_PAGEUP),
            ("next", on, _("Next chapter"), 0, 1, last, pygame.K_PAGEDOWN),
        ):
            turn = partial(self._open, self.number + step)
            arrow_button(ui, key, arrow, label, angle, turn, why_not=why_not, shortcuts=(shortcut,))
        ui.text(_("{n} of {total}", n=self.number + 1, total=count), place, *NOTE, "centre")

    def _told(self, passage: Passage) -> list[Item]:
        """The figure under the words, where there is no room beside them."""
        words = stacked(paragraph(passage.heading, SUBHEADING), paragraph(passage.text, PROSE))
        return [words, fixed(_FIGURE_HEIGHT, partial(self._draw_felt, passage))]

    def _draw_felt(self, passage: Passage, ui: Canvas, box: FRect) -> None:
        ui.panel(box, self.front.felt, 255, 12)
        draw_figure(ui, passage.figure, inset(box, GAP, TIGHT))

    def _draw_passage(self, ui: Canvas, box: FRect, passage: Passage) -> None:
        words, felt = columns(box, FILL, _FIGURE_WIDTH, gap=WIDE)
        divider(ui, words)
        heading, text = rows(inset(words, 0, TIGHT), CHOICE, FILL, gap=0)
        ui.text(passage.heading, heading, *SUBHEADING)
        ui.text(passage.text, text, *PROSE, top=True)
        self._draw_felt(passage, ui, felt)


def _listed(passage: Passage) -> Item:
    """A passage as one entry of a list."""
    body = paragraph(passage.text)
    if passage.figure and passage.text:
        body = Item(partial(_tip_height, passage), partial(_draw_tip, passage))
    elif passage.figure:
        body = fixed(_ROW_FIGURE, lambda ui, box: draw_figure(ui, passage.figure, box, centred=False))
    return stacked(fixed(1, divider), paragraph(passage.heading, SUBHEADING), body)


def _tip_height(passage: Passage, ui: Canvas, width: float) -> float:
    return max(_TIP_FIGURE[1], ui.room_for(passage.text, width - _TIP_FIGURE[0] - GAP, PROSE))


def _draw_tip(passage: Passage, ui: Canvas, box: FRect) -> None:
    figure, words = columns(box, _TIP_FIGURE[0], FILL)
    draw_figure(ui, passage.figure, figure)
    ui.text(passage.text, words, *PROSE, top=True)
