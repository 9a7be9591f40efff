"""Both kinds of puzzle, as the list shows them and opens them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.puzzles import Puzzle
from game.record import Seat
from scenes.play.lapses import Lapse
from scenes.screens.puzzles.own import GOAL, OwnTable
from scenes.screens.puzzles.proved import ProvedTable, match_of
from scenes.screens.puzzles.table import Errand
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.table.diagram import Marked
from scenes.table.front_end import AnyFrontEnd
from scenes.words import verdicts
from scenes.words.cast import Seats
from scenes.words.puzzles import who_misses


class Preview(NamedTuple):
    """A look at a puzzle before it is tried."""

    view: Any
    seats: Seats
    goal: str
    note: str
    marked: Marked = ()


class Entry(NamedTuple):
    """One tile of the list."""

    id: str
    number: int
    name: str
    preview: Callable[[], Preview]
    table: Callable[[Errand], Scene]


def proved_entry(shell: Shell, front: AnyFrontEnd, number: int, puzzle: Puzzle, solver: Seat) -> Entry:
    def preview() -> Preview:
        match, words = match_of(puzzle, solver), front.words.puzzles
        view = match.view(0)
        note = f"{words.stakes(view)}\n{who_misses(puzzle.missed_by)}"
        return Preview(view, match.seats, _(words.goal), note.strip())

    return Entry(
        puzzle.id, number, _("Puzzle {n}", n=number), preview, partial(ProvedTable, shell, puzzle, solver)
    )


def own_entry(shell: Shell, front: AnyFrontEnd, number: int, lapse: Lapse) -> Entry:
    def preview() -> Preview:
        step, view, played, verdict = lapse.mistake
        words = front.words
        when = f"{words.hand_name(view)}  ·  {words.situation(view)}"
        note = f"{when}\n{words.move(played)}. {verdicts.cost_line(verdict)}."
        return Preview(view, lapse.match.seats_at(step), _(GOAL), note, [(played, False)])

    return Entry(lapse.id, number, _("Mistake {n}", n=number), preview, partial(OwnTable, shell, lapse))
