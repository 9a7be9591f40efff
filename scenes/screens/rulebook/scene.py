"""The rulebook: its chapters down the left, and the open one beside them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.catalog import rules_of
from game.options import OptionSet
from scenes.art.theme import CREAM, EDGE, GOLD, INK, MUTED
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
from scenes.ui.widgets import arrow_button, button, choice

FIGURE_WIDTH = 480


class Rulebook(Page):
    """With `options`, the rules of one match. Without, the classic rules of either game."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, options: OptionSet | None = None) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.options, self.number = front, front.name, options, 0
        self.focus = "chapter:0"

    @property
    def chapters(self) -> Sequence[Chapter]:
        return self.front.chapters(self.options or rules_of(self.cloth).presets["classic"])

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("The rules of this match") if self.options else _("Classic rules")

    def _open(self, number: int) -> None:
        self.number = number

    def _switch(self, game: str) -> None:
        self.front, self.cloth, self.number = FRONT_ENDS[game], game, 0

    def draw_page(self, ui: Canvas) -> None:
        chapters, side = self.chapters, FRect(24, 80, 236, 624)
        ui.panel(side, alpha=235)
        side = side.inflate(-24, -24)
        if not self.options:
            games = {game: front.title for game, front in FRONT_ENDS.items()}
            choice(ui, "game", side.move_to(height=40), games, self.cloth, self._switch)
            self._draw_offer(ui, side.move_to(height=44, bottom=side.bottom))
        for number, chapter in enumerate(chapters):
            top = side.top + (0 if self.options else 54) + number * 41
            self._draw_entry(ui, side.move_to(y=top, height=38), number, chapter.title)
        self._draw_chapter(ui, FRect(272, 80, 984, 624), chapters)

    def _draw_offer(self, ui: Canvas, box: FRect) -> None:
        ui.text(
            _("Or learn by playing:"),
            box.move_to(height=24, bottom=box.top - 6),
            15,
            colour=MUTED,
            align="centre",
        )
        button(
            ui,
            "tutorial",
            box,
            _("Tutorial"),
            lambda: self.shell.push(Lesson(self.shell, self.front)),
            size=17,
        )

    def _draw_entry(self, ui: Canvas, box: FRect, number: int, title: str) -> None:
        opened, turn_to = number == self.number, partial(self._open, number)
        pointed = ui.controls.add(
            Control(f"chapter:{number}", "list item", title, box, turn_to, opened, radius=10)
        )
        if opened or pointed:
            ui.panel(box, GOLD if opened else EDGE, 255 if opened else 80, 10)
        ui.text(title, box.inflate(-24, 0), 17, "bold" if opened else "regular", INK if opened else CREAM)

    def _draw_chapter(self, ui: Canvas, box: FRect, chapters: Sequence[Chapter]) -> None:
        chapter, inside = chapters[self.number], box.inflate(-56, -32)
        ui.panel(box, alpha=235)
        head = inside.move_to(height=44)
        ui.text(chapter.title, head.move_to(width=700), 30, "serif", GOLD)
        self._draw_turning(ui, head, len(chapters))
        body = inside.move_to(y=head.bottom + 8, height=inside.height - 52)
        if chapter.intro:
            self._draw_list(ui, body, chapter)
        else:
            high = body.height / len(chapter.passages)
            for place, passage in enumerate(chapter.passages):
                self._draw_passage(ui, body.move_to(y=body.top + place * high, height=high - 10), passage)

    def _draw_turning(self, ui: Canvas, head: FRect, count: int) -> None:
        on = FRect(head.right - 48, head.top + 3, 48, 38)
        back = on.move(-128, 0)
        first = "" if self.number else _("This is the first chapter.")
        last = "" if self.number + 1 < count else _("This is the last chapter.")
        arrow_button(
            ui,
            "previous",
            back,
            _("Previous chapter"),
            180,
            partial(self._open, self.number - 1),
            why_not=first,
            shortcuts=(pygame.K_PAGEUP,),
        )
        arrow_button(
            ui,
            "next",
            on,
            _("Next chapter"),
            0,
            partial(self._open, self.number + 1),
            why_not=last,
            shortcuts=(pygame.K_PAGEDOWN,),
        )
        place = _("{n} of {total}", n=self.number + 1, total=count)
        ui.text(place, back.union(on).inflate(-96, 0), 15, colour=MUTED, align="centre")

    def _draw_passage(self, ui: Canvas, box: FRect, passage: Passage) -> None:
        felt = box.move_to(width=FIGURE_WIDTH, right=box.right)
        ui.panel(felt, self.front.felt, 255, 12)
        draw_figure(ui, passage.figure, felt.inflate(-28, -16))
        words = box.move_to(width=box.width - FIGURE_WIDTH - 28)
        ui.panel(words.move_to(height=1), EDGE, 110, 0)
        ui.text(passage.heading, words.move_to(y=box.top + 10, height=32), 21, "serif")
        ui.text(passage.text, words.move_to(y=box.top + 46, height=box.height - 46), 19, top=True)

    def _draw_list(self, ui: Canvas, body: FRect, chapter: Chapter) -> None:
        ui.text(chapter.intro, body.move_to(height=26), 18, colour=MUTED)
        rows, wide = (len(chapter.passages) + 1) // 2, body.width / 2 - 18
        high = min(180, (body.height - 38) / rows)
        for place, passage in enumerate(chapter.passages):
            corner = body.left + place // rows * (wide + 36), body.top + 38 + place % rows * high
            self._draw_item(ui, FRect(corner, (wide, high - 6)), passage)

    def _draw_item(self, ui: Canvas, box: FRect, passage: Passage) -> None:
        roomy = box.height > 140
        ui.panel(box.move_to(height=1), EDGE, 110, 0)
        heading = box.move_to(y=box.top + (12 if roomy else 6), height=28)
        ui.text(passage.heading, heading, 21 if roomy else 18, "serif")
        rest = box.move_to(y=heading.bottom + 6 * roomy, height=box.bottom - heading.bottom - 6 * roomy)
        if passage.figure:
            size = (130, 94) if passage.text else (rest.width, min(68, rest.height - 4))
            draw_figure(ui, passage.figure, FRect(rest.topleft, size).move(0, 3), centred=bool(passage.text))
            rest = rest.move_to(width=rest.width - 148, right=rest.right)
        ui.text(passage.text, rest, 19 if roomy else 17, top=True)
