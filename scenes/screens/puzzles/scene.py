"""The list of a game's puzzles: the grades, what has been solved, and a look at the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.puzzles import GRADES, Puzzle
from game.record import Seat
from scenes.art.theme import CREAM, EDGE, GOLD, HEADING, INK, LABEL, MINT, NOTE, PANEL, SMALL, TEAL
from scenes.play.puzzles import Solved
from scenes.screens.puzzles.proved import ProvedTable, match_of
from scenes.screens.puzzles.shipped import puzzles_of
from scenes.screens.puzzles.table import Errand
from scenes.shell.page import Page
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    MAIN_BUTTON,
    TIGHT,
    WIDE,
    Share,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from scenes.ui.marks import mark, stars
from scenes.ui.widgets import bar, button, divider, list_row, pane
from scenes.words import troubles
from scenes.words.cast import Seats
from scenes.words.names import name_of
from scenes.words.puzzles import GRADE_NAMES, who_misses

_TILES, _ACROSS = 40, 10
_GRID_HEIGHT, _POSITION_HEIGHT, _SOLVE_WIDTH, _FACE, _STAR, _BAR = 236, 232, 220, 56, 17, 8


class Preview(NamedTuple):
    """A puzzle as the list shows it."""

    view: Any
    seats: Seats
    goal: str
    note: str


class Entry(NamedTuple):
    """One tile of the list."""

    id: str
    number: int
    name: str
    preview: Callable[[], Preview]
    table: Callable[[Errand], Scene]


class Puzzles(Page):
    """It opens at the first that the person has not solved."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, solver: Seat) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.solver = front, front.name, solver
        self.solved = Solved(shell.storage, front.name, solver.name)
        if self.solved.fault:
            shell.notify(troubles.bad_settings(shell.storage.settings_file.path, [self.solved.fault]))
        self.shelves: dict[int, list[Entry]] = {grade: [] for grade in GRADES}
        for number, puzzle in enumerate(puzzles_of(front.name), 1):
            self.shelves[puzzle.grade].append(self._entry(number, puzzle))
        self._turn_to(next((grade for grade in GRADES if self._unsolved(grade)), GRADES[0]))

    def _entry(self, number: int, puzzle: Puzzle) -> Entry:
        def preview() -> Preview:
            match, words = match_of(puzzle, self.solver), self.front.words.puzzles
            view = match.view(0)
            return Preview(
                view,
                match.seats,
                _(words.goal),
                f"{words.stakes(view)}\n{who_misses(puzzle.missed_by)}".strip(),
            )

        table = partial(ProvedTable, self.shell, puzzle, self.solver)
        return Entry(puzzle.id, number, _("Puzzle {n}", n=number), preview, table)

    def _unsolved(self, shelf: int) -> list[Entry]:
        return [entry for entry in self.shelves[shelf] if entry.id not in self.solved.ids]

    def _turn_to(self, shelf: int) -> None:
        self._choose(shelf, (self._unsolved(shelf) or self.shelves[shelf])[0])

    def _choose(self, shelf: int, entry: Entry) -> None:
        self.shelf, self.chosen, self.preview = shelf, entry, entry.preview()

    def _press(self, entry: Entry) -> None:
        if entry is self.chosen:
            self._solve()
        else:
            self._choose(self.shelf, entry)

    def _solve(self) -> None:
        entry, following = self.chosen, self._following()
        go_next = partial(self._go_on_to, *following) if following else None
        self.shell.push(entry.table(Errand(entry.name, partial(self.solved.add, entry.id), go_next)))

    def _following(self) -> tuple[int, Entry] | None:
        """The next unsolved after the chosen one, or failing that the first."""
        waiting = [
            (grade, entry) for grade in GRADES for entry in self._unsolved(grade) if entry is not self.chosen
        ]
        later = [(grade, entry) for grade, entry in waiting if entry.number > self.chosen.number]
        return next(iter(later or waiting), None)

    def _go_on_to(self, shelf: int, entry: Entry) -> None:
        self.shell.pop()
        self._choose(shelf, entry)
        self._solve()

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("Puzzles")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        side, rest = columns(room, Share(3), Share(7))
        tiles, chosen = rows(rest, _GRID_HEIGHT, FILL)
        self._draw_shelves(ui, pane(ui, side, GAP))
        self._draw_tiles(ui, pane(ui, tiles, GAP + TIGHT))
        self._draw_chosen(ui, pane(ui, chosen, GAP + TIGHT))

    def _draw_shelves(self, ui: Canvas, box: FRect) -> None:
        person, listed = rows(box, _FACE + WIDE, FILL, gap=TIGHT)
        self._draw_person(ui, inset(person, GAP))
        divider(ui, listed)
        for shelf, row in zip(
            self.shelves, grid(inset(listed, 0, GAP), len(self.shelves), 1, TIGHT), strict=True
        ):
            self._draw_shelf(ui, row, shelf)

    def _draw_person(self, ui: Canvas, box: FRect) -> None:
        face, words = columns(box, _FACE, FILL)
        name, count = rows(words, FILL, ui.line(NOTE), gap=0)
        total = sum(len(self.shelves[grade]) for grade in GRADES)
        solved = total - sum(len(self._unsolved(grade)) for grade in GRADES)
        avatar(ui, [self.solver], 0, face.center, _FACE)
        ui.text(name_of([self.solver], 0), name, *HEADING)
        ui.text(_("Solved: {n} of {total}", n=solved, total=total), count, *NOTE)

    def _draw_shelf(self, ui: Canvas, box: FRect, shelf: int) -> None:
        name, total = _(GRADE_NAMES[shelf]), len(self.shelves[shelf])
        solved = total - len(self._unsolved(shelf))
        list_row(ui, f"shelf:{shelf}", box, name, shelf == self.shelf, partial(self._turn_to, shelf))
        inside = centred(inset(box, GAP + TIGHT), height=BUTTON + TIGHT)
        upper, lower = (columns(row, FILL, len(GRADES) * _STAR) for row in rows(inside, FILL, FILL, gap=0))
        ui.text(name, upper[0], *LABEL)
        stars(ui, upper[1], shelf, len(GRADES))
        bar(ui, centred(lower[0], height=_BAR), solved / total, MINT if solved == total else GOLD)
        ui.text(_("{n} of {total}", n=solved, total=total), lower[1], *NOTE, "right")

    def _draw_tiles(self, ui: Canvas, box: FRect) -> None:
        entries = self.shelves[self.shelf]
        for entry, place in zip(entries, grid(box, max(_TILES, len(entries)), _ACROSS, TIGHT), strict=False):
            chosen, solved = entry is self.chosen, entry.id in self.solved.ids
            label = _("{puzzle}, solved", puzzle=entry.name) if solved else entry.name
            press = partial(self._press, entry)
            pointed = ui.controls.add(
                Control(f"puzzle:{entry.number}", "list item", label, place, press, chosen, radius=10)
            )
            fill = GOLD if chosen else TEAL if solved else PANEL
            ui.panel(place, fill, 255, 10, GOLD if chosen or pointed else EDGE, 2 if pointed else 1)
            number, tick = columns(inset(place, TIGHT), FILL, WIDE if solved else 0, gap=0)
            ui.text(str(entry.number), number, 19, "serif", INK if chosen else CREAM, "centre")
            if solved:
                mark(ui, tick.center, True)

    def _draw_chosen(self, ui: Canvas, box: FRect) -> None:
        view, seats, goal, note = self.preview
        head, felt, foot = rows(box, ui.line(HEADING), _POSITION_HEIGHT, FILL)
        ui.text(f"{self.chosen.name}  ·  {goal}", head, *HEADING)
        ui.panel(felt, self.front.felt, 255, 12)
        self.front.draw_position(ui, inset(felt, 16, 8), view, seats, ())
        words, solve = columns(foot, FILL, _SOLVE_WIDTH)
        ui.text(note, words, *SMALL)
        label = _("Solve it again") if self.chosen.id in self.solved.ids else _("Solve it")
        button(ui, "solve", centred(solve, height=MAIN_BUTTON), label, self._solve, True, 22)
