"""What each person has achieved, from the finished matches."""

from functools import partial

from pygame import FRect

from game.bots import Thinking
from game.catalog import GAMES
from game.record import HUMAN, BadRecord
from game.statistics import ANYBODY, OPPONENTS, Person, Tallies, Tally
from scenes.art.theme import CREAM, EDGE, GOLD, MUTED, PANEL, ROSE, Colour, Face
from scenes.games import FRONT_ENDS
from scenes.play.library import load
from scenes.play.thinker import Thinker
from scenes.screens.waiting import WORK, draw_waiting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import N_, _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import Canvas
from scenes.ui.scroller import Scroller
from scenes.ui.text import fit_name
from scenes.ui.widgets import bar, button, choice, list_row
from scenes.words.names import LEVEL_NAMES

ROWS, ROW = 7, 66
_AGAINST = LEVEL_NAMES | {HUMAN: N_("People"), ANYBODY: N_("Everybody")}


def _name(person: Person) -> str:
    return _("Player {n}", n=person.number) if person.number else fit_name(person.name) or "?"


def _figures(front: AnyFrontEnd, tally: Tally) -> dict[str, int]:
    """By column."""
    return {
        _("Matches"): tally.matches,
        _("Won"): tally.wins,
        _("Current streak"): tally.streak,
        _("Best streak"): tally.best_streak,
        **front.figures(tally),
    }


class Statistics(Page):
    """The people down the left, and the chosen one's figures for each game."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tallies, self.unreadable, self.percent = Tallies(), 0, 0
        self.person: Person | None = None
        self.assisted = False
        self.scroller = Scroller()
        self._reading = Thinker(lambda hurry: self._read())
        self.update(0)  # A few matches are read at once, with no flash of the bar.

    def _read(self) -> Thinking[list[Person]]:
        paths = self.shell.storage.library.paths(finished=True)
        for done, path in enumerate(reversed(paths), 1):
            try:
                self.tallies.add(load(path))
            except (OSError, BadRecord):
                self.unreadable += 1
            self.percent = 100 * done // len(paths)
            yield
        people = [person for person, _matches in self.tallies.played.most_common()]
        if people:
            self._choose(people[0])
        return people

    def _choose(self, person: Person) -> None:
        self.person = person
        self.assisted = not any(self.tallies.of(person, game, assisted=False) for game in GAMES)

    def _show_assisted(self, assisted: bool) -> None:
        self.assisted = assisted

    def update(self, seconds: float) -> bool:
        if self._reading.answer is not None:
            return False
        before = self.percent
        return self._reading.advance(WORK) is not None or self.percent != before

    def heading(self) -> tuple[str, str]:
        return _("Statistics"), _("From the finished matches, by the level of the strongest opponent")

    def draw_page(self, ui: Canvas) -> None:
        people = self._reading.answer
        if people is None:
            note = _("Every finished match is being read.")
            draw_waiting(ui, _("Adding it all up"), note, self.percent, self.back)
        elif self.person is None:
            self._draw_empty(ui)
        else:
            self._draw_people(ui, FRect(24, 84, 272, 616), people)
            for place, front in enumerate(FRONT_ENDS.values()):
                tallies = self.tallies.of(self.person, front.name, self.assisted)
                self._draw_game(ui, FRect(308, 84 + place * 314, 948, 302), front, tallies)

    def _draw_empty(self, ui: Canvas) -> None:
        ui.panel((340, 150, 600, 420), PANEL, 240, 20, EDGE)
        ui.picture("trophy", (570, 176, 140, 140))
        ui.text(_("Your first win is waiting"), (370, 328, 540, 44), 30, "serif", GOLD, "centre")
        words = _("Play a match to its end, and your wins, streaks and caídas will be counted here.")
        ui.text(words, (440, 378, 400, 60), 18, align="centre")
        button(ui, "choose", (520, 460, 240, 48), _("Choose a game"), self.shell.home, True, 18)
        self._draw_unreadable(ui, FRect(370, 522, 540, 36))

    def _draw_unreadable(self, ui: Canvas, box: FRect) -> None:
        if self.unreadable:
            words = ngettext("One file could not be read.", "{n} files could not be read.", self.unreadable)
            ui.text(words, box, 15, colour=ROSE, align="centre")

    def _draw_people(self, ui: Canvas, box: FRect, people: list[Person]) -> None:
        ui.panel(box, alpha=235)
        shown = self.scroller.show(ui, (box.right - 40, box.top + 12, 30, ROWS * ROW - 6), len(people), ROWS)
        wide = box.width - (24 if len(people) <= ROWS else 60)
        for place, number in enumerate(shown):
            person, row = people[number], FRect(box.left + 12, box.top + 12 + place * ROW, wide, ROW - 6)
            chosen = person == self.person
            list_row(ui, f"person:{place}", row, _name(person), chosen, partial(self._choose, person))
            inside = row.inflate(-32, -12).move_to(height=26)
            ui.text(_name(person), inside, 19, "bold", GOLD if chosen else CREAM)
            matches = ngettext("{n} match", "{n} matches", self.tallies.played[person])
            ui.text(matches, inside.move(0, 23), 15, colour=MUTED)
        foot = box.inflate(-24, 0).move_to(height=40)
        self._draw_unreadable(ui, foot.move_to(y=box.bottom - 142))
        kinds = {False: _("Unassisted"), True: _("Assisted")}
        choice(ui, "assisted", foot.move_to(y=box.bottom - 98), kinds, self.assisted, self._show_assisted)
        note = _("Matches with hints or take-backs are counted apart.")
        ui.text(note, foot.move_to(y=box.bottom - 52), 14, colour=MUTED, align="centre")

    def _draw_game(self, ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
        ui.panel(box, alpha=235)
        side = box.move_to(width=200).inflate(-40, 0)
        poses = fan((side.centerx, box.top + 72), 3, 62, 130, 9)
        for card, pose in zip(front.small_emblem, poses, strict=True):
            draw_lying(ui, card, pose)
        ui.text(front.title, side.move_to(y=box.top + 128, height=40), 28, "black", GOLD, "centre")
        table = FRect(box.left + 208, box.top + 16, box.width - 232, box.height - 32)
        if not tallies:
            words = _("No assisted matches.") if self.assisted else _("No unassisted match finished yet.")
            ui.text(words, table, 19, colour=MUTED, align="centre")
            return
        share = tallies[ANYBODY].wins / tallies[ANYBODY].matches
        ui.text(f"{share:.0%}", side.move_to(y=box.top + 180, height=52), 44, "black", align="centre")
        bar(ui, side.move_to(y=box.top + 238, height=8), share)
        ui.text(_("of matches won"), side.move_to(y=box.top + 252, height=28), 15, "regular", MUTED, "centre")
        _draw_table(ui, table, front, tallies)


def _draw_table(ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
    def line(row: FRect, label: str, cells: list[str], size: int, face: Face, colour: Colour) -> None:
        wide = (row.width - 110) / len(cells)
        ui.text(label, row.move_to(width=110), size, face, colour)
        for place, cell in enumerate(cells):
            column = row.move_to(x=row.left + 118 + place * wide, width=wide - 16)
            ui.text(cell, column, size, face, colour, "centre")

    row = box.move_to(height=46)
    line(row, _("Against"), list(_figures(front, tallies[ANYBODY])), 15, "regular", MUTED)
    for opponents in OPPONENTS:
        row = row.move_to(y=row.bottom, height=44)
        tally, total = tallies.get(opponents), opponents == ANYBODY
        ui.panel(row.move_to(height=1), EDGE, 255 if total else 90, 0)
        cells = [str(each) if tally else "–" for each in _figures(front, tally or Tally()).values()]
        colour = GOLD if total else CREAM if tally else MUTED
        line(row, _(_AGAINST[opponents]), cells, 19, "bold" if tally else "regular", colour)
