"""What each person has achieved, from the finished matches."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.bots import Thinking
from game.catalog import GAMES
from game.record import HUMAN
from game.statistics import ANYBODY, OPPONENTS, Person, Tallies, Tally
from scenes.art.theme import (
    CREAM,
    EDGE,
    GOLD,
    MUTED,
    NOTE,
    PROSE,
    ROSE,
    TITLE,
    TextStyle,
)
from scenes.games import FRONT_ENDS
from scenes.play.thinker import Thinker
from scenes.screens.waiting import WORK, draw_waiting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import N_, _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import Canvas
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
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
from scenes.ui.scroller import Scroller
from scenes.ui.text import fit_name
from scenes.ui.widgets import bar, button, choice, divider, list_row, pane
from scenes.words.names import LEVEL_NAMES

_PERSON_HEIGHT, _EMPTY_SIZE, _TROPHY = 60, (600, 420), 140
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
        self.played: Counter[Person] = Counter()
        self.person: Person | None = None
        self.assisted = False
        self.scroller = Scroller()
        self._reading = Thinker(lambda hurry: self._read())
        self.update(0)  # A few matches are read at once, with no flash of the bar.

    def _read(self) -> Thinking[list[Person]]:
        library = self.shell.storage.library
        self.unreadable = yield from library.each_result(self.tallies.add_result, self._progress)
        self.played = self.tallies.played
        people = [person for person, _matches in self.played.most_common()]
        if people:
            self._choose(people[0])
        return people

    def _progress(self, share: float) -> None:
        self.percent = int(100 * share)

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

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        people = self._reading.answer
        if people is None:
            note = _("Every finished match is being read.")
            draw_waiting(ui, _("Adding it all up"), note, self.percent, self.back)
        elif self.person is None:
            self._draw_empty(ui, centred(room, *_EMPTY_SIZE))
        else:
            side, page = columns(room, Share(2), Share(7))
            self._draw_people(ui, pane(ui, side, GAP), people)
            for front, box in zip(FRONT_ENDS.values(), grid(page, len(FRONT_ENDS), 1), strict=True):
                self._draw_game(
                    ui, pane(ui, box), front, self.tallies.of(self.person, front.name, self.assisted)
                )

    def _draw_empty(self, ui: Canvas, box: FRect) -> None:
        inside = pane(ui, box, 3 * WIDE, EDGE)
        trophy, title, words, choose, note = rows(
            inside, _TROPHY, ui.line(TITLE), FILL, BUTTON, ui.line(NOTE)
        )
        ui.picture("trophy", centred(trophy, _TROPHY))
        ui.text(_("Your first win is waiting"), title, *TITLE, "centre")
        promise = _("Play a match to its end, and your wins, streaks and caídas will be counted here.")
        ui.text(promise, words, *PROSE, "centre")
        button(ui, "choose", centred(choose, choose.width / 2), _("Choose a game"), self.shell.home, True, 18)
        self._draw_unreadable(ui, note)

    def _draw_unreadable(self, ui: Canvas, box: FRect) -> None:
        if self.unreadable:
            words = ngettext("One file could not be read.", "{n} files could not be read.", self.unreadable)
            ui.text(words, box, 15, colour=ROSE, align="centre")

    def _draw_people(self, ui: Canvas, box: FRect, people: list[Person]) -> None:
        two_lines = 2 * ui.line(NOTE)
        listed, unreadable, switch, note = rows(box, FILL, two_lines, CHOICE, two_lines, gap=TIGHT)
        places = self.scroller.places(ui, listed, len(people), _PERSON_HEIGHT, TIGHT)
        for place, (number, row) in enumerate(places.items()):
            person = people[number]
            chosen = person == self.person
            list_row(ui, f"person:{place}", row, _name(person), chosen, partial(self._choose, person))
            name, matches = rows(inset(row, GAP, TIGHT), FILL, ui.line(NOTE), gap=0)
            ui.text(_name(person), name, PROSE.size, "bold", GOLD if chosen else CREAM)
            ui.text(ngettext("{n} match", "{n} matches", self.played[person]), matches, *NOTE)
        self._draw_unreadable(ui, unreadable)
        kinds = {False: _("Unassisted"), True: _("Assisted")}
        choice(ui, "assisted", switch, kinds, self.assisted, self._show_assisted, _("Matches"))
        ui.text(_("Matches with hints or take-backs are counted apart."), note, *NOTE, "centre")

    def _draw_game(self, ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
        side, table = columns(box, FILL, Share(4.5), gap=WIDE)
        cards, title, figure, track, note = rows(
            side, FILL, ui.line(TITLE), MAIN_BUTTON, TIGHT, ui.line(NOTE), gap=TIGHT
        )
        poses = fan(cards.center, len(front.small_emblem), 62, 130, 9)
        for card, pose in zip(front.small_emblem, poses, strict=True):
            draw_lying(ui, card, pose)
        ui.text(front.title, title, *TITLE._replace(face="black"), "centre")
        if not tallies:
            words = _("No assisted matches.") if self.assisted else _("No unassisted match finished yet.")
            ui.text(words, table, *PROSE._replace(colour=MUTED), "centre")
            return
        if tallies[ANYBODY].matches:  # Somebody who only stood in for a while has none.
            share = tallies[ANYBODY].wins / tallies[ANYBODY].matches
            ui.text(f"{share:.0%}", figure, 44, "black", align="centre")
            bar(ui, track, share)
            ui.text(_("of matches won"), note, *NOTE, "centre")
        _draw_table(ui, table, front, tallies)


def _draw_table(ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
    def line(row: FRect, label: str, cells: list[str], style: TextStyle) -> None:
        first, *others = columns(row, Share(1.4), *[FILL] * len(cells))
        ui.text(label, first, *style)
        for cell, place in zip(cells, others, strict=True):
            ui.text(cell, place, *style, "centre")

    head, *body = grid(box, len(OPPONENTS) + 1, 1, 0)
    line(head, _("Against"), list(_figures(front, tallies[ANYBODY])), NOTE)
    for opponents, row in zip(OPPONENTS, body, strict=True):
        tally, total = tallies.get(opponents), opponents == ANYBODY
        divider(ui, row, 255 if total else 90)
        cells = [str(each) if tally else "–" for each in _figures(front, tally or Tally()).values()]
        style = (
            PROSE._replace(face="bold", colour=GOLD if total else CREAM)
            if tally
            else PROSE._replace(colour=MUTED)
        )
        line(row, _(_AGAINST[opponents]), cells, style)
