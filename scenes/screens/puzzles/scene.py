"""The list of a game's puzzles: the grades, what has been solved, and a look at the chosen one."""

from functools import partial

from pygame import FRect

from game.puzzles import GRADES
from game.record import Seat
from scenes.art.theme import (
    CREAM,
    EDGE,
    GOLD,
    HEADING,
    INK,
    LABEL,
    MINT,
    NOTE,
    PANEL,
    PROSE,
    SMALL,
    TEAL,
    TITLE,
)
from scenes.play.lapses import lapses
from scenes.play.puzzles import Solved
from scenes.play.thinker import Thinker
from scenes.screens.puzzles.entries import Entry, Preview, own_entry, proved_entry
from scenes.screens.puzzles.shipped import puzzles_of
from scenes.screens.puzzles.table import Errand
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.form import Form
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
from scenes.words.names import name_of
from scenes.words.puzzles import GRADE_NAMES

OWN = 0  # The shelf of a person's own mistakes. The others are the grades.
_TILES, _ACROSS, _PICTURE = 40, 10, 180
_GRID_HEIGHT, _POSITION_HEIGHT, _SOLVE_WIDTH, _FACE, _STAR, _BAR = 236, 232, 220, 56, 17, 8


class Puzzles(Page):
    """It opens at the first that the person has not solved."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, solver: Seat) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.solver = front, front.name, solver
        self.solved = Solved(shell.storage, front.name, solver.name)
        if self.solved.fault:
            shell.notify(troubles.bad_settings(shell.storage.settings_file.path, [self.solved.fault]))
        self.shelves: dict[int, list[Entry]] = {shelf: [] for shelf in (*GRADES, OWN)}
        for number, puzzle in enumerate(puzzles_of(front.name), 1):
            self.shelves[puzzle.grade].append(proved_entry(shell, front, number, puzzle, solver))
        self._gathering = Thinker(lambda hurry: lapses(shell.storage, front.name, self.solved.keys))
        self.chosen: Entry | None = None  # An empty shelf has none.
        self.preview: Preview | None = None
        self._turn_to(next((grade for grade in GRADES if self._unsolved(grade)), GRADES[0]))

    def use_spare(self, seconds: float) -> bool:
        """The person's own mistakes are looked for while the list is already in use."""
        if self._gathering.answer is not None or (found := self._gathering.advance(seconds)) is None:
            return False
        self.shelves[OWN] = [own_entry(self.shell, self.front, *each) for each in enumerate(found, 1)]
        if self.shelf == OWN:
            self._turn_to(OWN)
        return True

    def _unsolved(self, shelf: int) -> list[Entry]:
        return [entry for entry in self.shelves[shelf] if entry.id not in self.solved.ids]

    def _turn_to(self, shelf: int) -> None:
        entry = next(iter(self._unsolved(shelf) or self.shelves[shelf]), None)
        self._form = Form(self.shelves[shelf].index(entry) // _ACROSS if entry else 0)
        self._choose(shelf, entry)

    def _choose(self, shelf: int, entry: Entry | None) -> None:
        self.shelf, self.chosen = shelf, entry
        self.preview = entry.preview() if entry else None

    def _press(self, entry: Entry) -> None:
        if entry is self.chosen:
            self._solve(entry)
        else:
            self._choose(self.shelf, entry)

    def _solve(self, entry: Entry) -> None:
        following = self._following(entry)
        go_next = partial(self._go_on_to, *following) if following else None
        self.shell.push(entry.table(Errand(entry.name, partial(self.solved.add, entry.id), go_next)))

    def _following(self, entry: Entry) -> tuple[int, Entry] | None:
        """The next of its kind that is unsolved, or failing that the first."""
        shelves = (OWN,) if self.shelf == OWN else GRADES
        waiting = [(shelf, each) for shelf in shelves for each in self._unsolved(shelf) if each is not entry]
        later = [(shelf, each) for shelf, each in waiting if each.number > entry.number]
        return next(iter(later or waiting), None)

    def _go_on_to(self, shelf: int, entry: Entry) -> None:
        self.shell.pop()
        self._choose(shelf, entry)
        self._solve(entry)

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("Puzzles")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        side, rest = columns(room, Share(3 + ui.gained(1.2)), Share(7))
        self._draw_shelves(ui, pane(ui, side, GAP))
        if self.chosen and self.preview:
            tiles, chosen = rows(rest, _GRID_HEIGHT - ui.gained(190), FILL)
            self._draw_tiles(ui, pane(ui, tiles, GAP + TIGHT))
            self._draw_chosen(ui, pane(ui, chosen, GAP + TIGHT), self.chosen, self.preview)
        else:
            self._draw_no_mistakes(ui, pane(ui, rest))

    def _draw_no_mistakes(self, ui: Canvas, box: FRect) -> None:
        title = _("Thinking…") if self._gathering.answer is None else _("No mistakes to mend yet")
        how = _(
            "When a match ends, press Review. The decisions that cost you most then come back here, "
            "for you to get them right."
        )
        width = ui.grown(box.width * 2 / 3)
        heights = _PICTURE, ui.line(TITLE), ui.height_of(how, width, PROSE.size)
        picture, head, text = rows(centred(box, width, sum(heights) + 2 * GAP), *heights)
        ui.picture("shoe", centred(picture, _PICTURE))
        ui.text(title, head, *TITLE, "centre")
        ui.text(how, text, *PROSE, "centre")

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
        name, total = (
            _("Your own mistakes") if shelf == OWN else _(GRADE_NAMES[shelf]),
            len(self.shelves[shelf]),
        )
        solved = total - len(self._unsolved(shelf))
        list_row(ui, f"shelf:{shelf}", box, name, shelf == self.shelf, partial(self._turn_to, shelf))
        inside = centred(inset(box, GAP + TIGHT), height=BUTTON + TIGHT + ui.gained(16))
        upper, lower = (
            columns(row, FILL, len(GRADES) * _STAR + ui.gained(GAP))
            for row in rows(inside, FILL, FILL, gap=0)
        )
        ui.text(name, upper[0].union(upper[1]) if shelf == OWN else upper[0], *LABEL)
        if shelf != OWN:
            stars(ui, upper[1], shelf, len(GRADES))
        bar(ui, centred(lower[0], height=_BAR), solved / max(1, total), MINT if solved == total else GOLD)
        ui.text(_("{n} of {total}", n=solved, total=total), lower[1], *NOTE, "right")

    def _draw_tiles(self, ui: Canvas, box: FRect) -> None:
        listed = self.shelves[self.shelf]
        empty = [None] * (_TILES - len(listed))
        tiles = [partial(self._draw_tile, entry) for entry in (*listed, *empty)]
        self._form.tiles(ui, box, tiles, _ACROSS, ui.fewer(4) if ui.large else len(tiles), TIGHT)

    def _draw_tile(self, entry: Entry | None, ui: Canvas, box: FRect) -> None:
        if entry is None:
            ui.panel(box, TEAL, 24, 10)
            return
        chosen, solved = entry is self.chosen, entry.id in self.solved.ids
        label = _("{puzzle}, solved", puzzle=entry.name) if solved else entry.name
        press = partial(self._press, entry)
        pointed = ui.controls.add(
            Control(f"puzzle:{entry.number}", "list item", label, box, press, chosen, radius=10)
        )
        fill = GOLD if chosen else TEAL if solved else PANEL
        ui.panel(box, fill, 255, 10, GOLD if chosen or pointed else EDGE, 2 if pointed else 1)
        number, tick = columns(inset(box, TIGHT), FILL, WIDE if solved and not ui.large else 0, gap=0)
        ui.text(str(entry.number), number, 19, "serif", INK if chosen else CREAM, "centre")
        if solved:
            mark(ui, (tick.centerx, box.top + 2) if ui.large else tick.center, True)

    def _draw_chosen(self, ui: Canvas, box: FRect, entry: Entry, preview: Preview) -> None:
        view, seats, goal, note, marked = preview
        title = f"{entry.name}  ·  {goal}"
        heights = ui.room_for(title, box.width, HEADING), _POSITION_HEIGHT + ui.gained(32), FILL
        head, felt, foot = rows(box, *heights)
        ui.text(title, head, *HEADING)
        ui.panel(felt, self.front.felt, 255, 12)
        self.front.draw_position(ui, inset(felt, 16, 8), view, seats, marked)
        words, solve = columns(foot, FILL, _SOLVE_WIDTH + ui.gained(120))
        ui.text(note, words, *SMALL)
        label = _("Solve it again") if entry.id in self.solved.ids else _("Solve it")
        button(ui, "solve", centred(solve, height=MAIN_BUTTON), label, partial(self._solve, entry), True, 22)
