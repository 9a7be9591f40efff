"""What the tables of all puzzles share: the goal, the hint, and the verdict on a try."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.moves import Move
from scenes.art.theme import BODY, CREAM, GOLD, HEADING, MINT, PANEL, ROSE, TITLE, Colour
from scenes.play.puzzles import PuzzleSitting
from scenes.screens.rulebook import Rulebook
from scenes.screens.table import Table
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.table.board import hand
from scenes.table.layout import Layout, clear_of_plate
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import button

_PICTURE, _ANSWER_WIDTH = 96, 190


class Errand(NamedTuple):
    """What the list tells a table."""

    name: str
    solved: Callable[[], object]
    go_next: Action | None  # To the next that is unsolved, if there is one.


class Ending(NamedTuple):
    """The verdict on a try."""

    picture: str
    title: str
    colour: Colour
    text: str
    answers: list[Answer]  # The first has the focus.


class PuzzleTable(Table):
    """A position on the real table. Its kinds differ in how they judge a move."""

    corner_buttons = 2

    def __init__(self, shell: Shell, posed: PuzzleSitting, errand: Errand, goal: str, terms: str) -> None:
        super().__init__(shell, posed)
        self.posed, self.errand, self.goal, self.terms = posed, errand, goal, terms
        self.start = posed.length
        self.ending: Ending | None = None
        self.hint = ""
        self.hinted: Move | None = None

    @abstractmethod
    def give_hint(self) -> None: ...

    @abstractmethod
    def show_solution(self) -> None: ...

    @property
    @abstractmethod
    def narration(self) -> str:
        """What is going on, whenever it is not for the solver to move."""

    def go_back(self, length: int) -> None:
        self.skip()
        self.posed.go_back(length)
        self.ending, self.hint, self.hinted = None, "", None
        self.show_match(glide=True)

    def point_out(self, move: Move) -> None:
        self.hint, self.hinted = self.front.words.move(move), move
        self.handling.prepare(move)

    def end_solved(self, text: str) -> None:
        self.errand.solved()
        self.shell.audio.play("fanfare")
        self._end(Ending("trophy", _("Solved!"), GOLD, text, self._ways_on()))

    def end_shown(self, text: str) -> None:
        again = Answer("again", _("Try it yourself"), partial(self.go_back, self.start))
        self._end(Ending("icon", _("That is the way"), MINT, text, [again, self._ways_on()[0]]))

    def end_refuted(self, text: str, before: int) -> None:
        """The next try begins after `before` moves."""
        again = Answer("again", _("Try again"), partial(self.go_back, before))
        solution = Answer("solution", _("See the solution"), self.show_solution)
        self._end(Ending("shoe", _("Not that way"), ROSE, text, [again, solution]))

    def _ways_on(self) -> list[Answer]:
        onward = [Answer("next", _("Next puzzle"), self.errand.go_next)] if self.errand.go_next else []
        return [*onward, Answer("list", _("All puzzles"), self.shell.pop)]

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self.shell.controls.focus = ending.answers[0].key

    def play(self, move: Move, note: object = None) -> None:
        super().play(move, note)
        self.hint, self.hinted = "", None

    def subtitle(self) -> str:
        return f"{self.errand.name}  ·  {self.goal}  ·  {super().subtitle()}"

    @property
    def _handled(self) -> bool:
        return not (self.ending or self.narration)

    def highlight(self) -> str:
        prompt = super().highlight()
        if self.hinted:
            self.handling.light(self.hinted)
        return prompt

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        handling = self.handling
        if self.ending:
            return
        if self.narration:
            prompt = self.narration
        elif self.hint and not handling.chosen:
            prompt, fill = self.hint, MINT
        elif self.posed.length == self.start and (
            ui.reads or not (handling.chosen or handling.pointed_in(hand(self.posed.solver)))
        ):
            prompt, fill = f"{self.goal}. {self.terms}", GOLD
        super().draw_prompt(ui, prompt, fill)

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        shell, tool = self.shell, partial(button, ui, size=15, anytime=True)
        rules = partial(Rulebook, shell, self.front, self.posed.options)
        tool("rules", corner[0], _("Rules"), lambda: shell.push(rules()), shortcuts=(pygame.K_F1,))
        tool("leave", corner[1], _("Leave"), shell.pop)
        if self.ending:
            self._draw_ending(ui, self.ending)
            return
        hint, solution = columns(self.board.places["tools"], FILL, FILL, gap=TIGHT)
        wait = _("Wait for your turn.") if self.narration else ""
        button(ui, "hint", hint, _("Hint"), self.give_hint, why_not=wait, shortcuts=(pygame.K_h,))
        button(ui, "solution", solution, _("Solution"), self.show_solution, why_not=wait)

    def _draw_ending(self, ui: Canvas, ending: Ending) -> None:
        """Over the hand, which has been played, so that the table stays in sight."""
        places = self.board.places
        if ui.large:
            _draw_large_ending(ui, places, ending)
            return
        box = centred(inset(places["hand 0"], -TIGHT), width=places["prompt"].width + GAP)
        box = clear_of_plate(box, places)
        ui.panel(box, PANEL, 255, 18, ending.colour, 2)
        picture, words, answers = columns(inset(box, WIDE, GAP), _PICTURE, FILL, _ANSWER_WIDTH, gap=WIDE)
        ui.picture(ending.picture, centred(picture, height=_PICTURE))
        high = ui.line(TITLE) + TIGHT + ui.height_of(ending.text, words.width, BODY.size)
        title, text = rows(centred(words, height=min(high, words.height)), ui.line(TITLE), FILL, gap=TIGHT)
        ui.text(ending.title, title, *TITLE._replace(colour=ending.colour))
        ui.text(ending.text, text, *BODY, top=True)
        count = len(ending.answers)
        lines = rows(centred(answers, height=count * (BUTTON + GAP) - GAP), *[FILL] * count)
        for answer, line in zip(ending.answers, lines, strict=True):
            button(ui, answer.key, line, answer.label, answer.act, answer is ending.answers[0], 17)


def _draw_large_ending(ui: Canvas, places: Layout, ending: Ending) -> None:
    """Its answers stand beside the title, so that the words have the whole width."""
    width = places["prompt"].right - places["plate 0"].right - GAP
    high = BUTTON + ui.room_for(ending.text, width - 2 * WIDE, BODY) + 2 * GAP + TIGHT
    box = FRect(places["plate 0"].right + GAP, places["plate 0"].bottom - high, width, high)
    ui.panel(box, PANEL, 255, 18, ending.colour, 2)
    head, text = rows(inset(box, WIDE, GAP), BUTTON, FILL, gap=TIGHT)
    widths = [ui.measure(answer.label, 15, "bold") + WIDE for answer in ending.answers]
    title, *buttons = columns(head, FILL, *widths, gap=TIGHT)
    ui.text(ending.title, title, *HEADING._replace(colour=ending.colour))
    ui.text(ending.text, text, *BODY, top=True)
    for answer, place in zip(ending.answers, buttons, strict=True):
        button(ui, answer.key, place, answer.label, answer.act, answer is ending.answers[0], 15)
