"""The house and its people, from the finished matches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.record import Seat
from game.results import Person
from scenes.art.theme import CREAM, EDGE, GOLD, NOTE, PROSE, ROSE, TITLE
from scenes.play.annals import Annals
from scenes.play.thinker import HEAD_START, Thinker
from scenes.screens.household.bests import draw_bests
from scenes.screens.household.figures import Figures
from scenes.screens.household.manage import Manage
from scenes.screens.household.panes import GamePanes
from scenes.screens.household.ranking import Ranking
from scenes.screens.household.rating import draw_ratings
from scenes.screens.household.rivals import Rivals
from scenes.screens.household.shelf import Shelf
from scenes.screens.waiting import draw_waiting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.household import Member
from scenes.system.language import N_, _, ngettext
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, fixed
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import button, button_width, choice, divider, list_row, pane
from scenes.words.names import name_of

_SIDE, _ROW, _FACE, _EMPTY_SIZE, _TROPHY = 256, 58, 44, (600, 420), 140
_NAME = 116  # The longest needs that much, even beside the list's bar.
_TABS = {
    "rating": N_("Rating"),
    "rivals": N_("Rivals"),
    "bests": N_("Bests"),
    "shelf": N_("Shelf"),
    "figures": N_("Figures"),
}
Draw = Callable[[Canvas, FRect], None]


class Statistics(Page):
    """The people down the left, beside the ranking or the pages of the one who is chosen."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.person: Person | None = None  # Nobody, for the ranking.
        self.tab, self._list = next(iter(_TABS)), Form()
        self._panes = GamePanes()
        self._page: Draw = lambda ui, box: None
        self._read()

    def _read(self) -> None:
        self.percent = 0
        self._reading = Thinker(lambda hurry: Annals.read(self.shell.storage, self._progress))
        self.use_spare(HEAD_START)

    def _progress(self, share: float) -> None:
        self.percent = int(100 * share)

    @property
    def annals(self) -> Annals | None:
        return self._reading.answer

    def use_spare(self, seconds: float) -> bool:
        if self.annals:
            return False
        before = self.percent
        if annals := self._reading.advance(seconds):
            self._choose(annals, self.person, self.tab)
        return annals is not None or self.percent != before

    def arrive(self) -> None:
        if self.annals and self.annals.household != self.shell.storage.household:
            self._read()

    def _choose(self, annals: Annals, person: Person | None, tab: str) -> None:
        member = annals.household.find(person.name) if person else None
        if member:
            person = None if member.removed else Person(member.name)
        self.person, self.tab = person, tab
        if person is None:
            self._page = partial(Ranking(annals).draw, self._panes)
        elif member is None or tab == "figures":
            self._page = partial(Figures(annals, person).draw, self._panes)
        else:
            self._page = self._page_of(annals, member)

    def _page_of(self, annals: Annals, member: Member) -> Draw:
        if self.tab == "rivals":
            return partial(Rivals(annals, member).draw, self._panes)
        if self.tab == "shelf":
            return Shelf(self.shell, annals, member).draw
        if self.tab == "bests":
            return partial(draw_bests, annals, member, self._panes)
        return partial(draw_ratings, self.shell, annals, member, self._panes)

    def heading(self) -> tuple[str, str]:
        return _("Statistics"), _(
            "Assisted, repeated and retried matches, and those with a change of players, are not rated"
        )

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        annals = self.annals
        if annals is None:
            note = _("Every finished match is being read.")
            draw_waiting(ui, _("Adding it all up"), note, self.percent, self.back)
        elif not (people := _listed(annals)):
            self._draw_empty(ui, centred(room, *_EMPTY_SIZE).inflate(ui.gained(600), ui.gained(120)), annals)
        else:
            side, page = columns(room, _SIDE + ui.gained(130), FILL)
            self._draw_people(ui, pane(ui, side, GAP), annals, people)
            if self.person:
                head, page = rows(page, CHOICE, FILL)
                self._draw_tabs(ui, head, annals, self.person)
            self._page(ui, page)

    def _draw_empty(self, ui: Canvas, box: FRect, annals: Annals) -> None:
        inside = pane(ui, box, 3 * WIDE, EDGE)
        trophy, title, words, choose, note = rows(
            inside, _TROPHY, ui.line(TITLE), FILL, BUTTON, ui.line(NOTE)
        )
        ui.picture("trophy", centred(trophy, _TROPHY))
        ui.text(_("Your first win is waiting"), title, *TITLE, "centre")
        promise = _("Play under your name, and your rating, your rivals and your feats will be kept here.")
        ui.text(promise, words, *PROSE, "centre")
        button(ui, "choose", centred(choose, choose.width / 2), _("Choose a game"), self.shell.home, True, 18)
        ui.text(_unreadable(annals), note, 15, colour=ROSE, align="centre")

    def _draw_people(self, ui: Canvas, box: FRect, annals: Annals, people: list[Person]) -> None:
        note = _unreadable(annals)
        row = _ROW + ui.gained(32)
        house, rule, listed, foot = rows(box, row, 1, FILL, 2 * ui.line(NOTE) if note else 0, gap=TIGHT)
        face = self._draw_row(ui, "house", house, annals, None, _("The house"), _("Ranking"))
        ui.picture("trophy", inset(face, -TIGHT / 2))
        divider(ui, rule)
        lines = [fixed(row, partial(self._draw_person, annals, *each)) for each in enumerate(people)]
        self._list.draw(ui, listed, lines, TIGHT / 2)
        ui.text(note, foot, 15, colour=ROSE, align="centre")

    def _draw_person(self, annals: Annals, number: int, person: Person, ui: Canvas, box: FRect) -> None:
        seats = [Seat(person.name)] * max(1, person.number)  # A guest is known by their place.
        name, matches = (
            name_of(seats, len(seats) - 1),
            ngettext("{n} match", "{n} matches", annals.played[person]),
        )
        face = self._draw_row(ui, f"person:{number}", box, annals, person, name, matches)
        avatar(ui, seats, len(seats) - 1, face.center, _FACE)

    def _draw_row(
        self, ui: Canvas, key: str, box: FRect, annals: Annals, person: Person | None, name: str, note: str
    ) -> FRect:
        """Gives the place for its picture."""
        chosen = person == self.person
        list_row(ui, key, box, name, chosen, partial(self._choose, annals, person, self.tab))
        face, words = columns(inset(box, TIGHT + 2, TIGHT), _FACE, FILL, gap=GAP - 2)
        first, second = rows(words, FILL, ui.line(NOTE), gap=0)
        ui.text(name, first.move_to(width=max(first.width, _NAME)), 18, "bold", GOLD if chosen else CREAM)
        ui.text(note, second, *NOTE)
        return centred(face, height=_FACE)

    def _draw_tabs(self, ui: Canvas, box: FRect, annals: Annals, person: Person) -> None:
        member = annals.household.find(person.name)
        if member is None:
            ui.text(
                _("A guest has only figures. Give a name at the set-up to get a rating and a shelf."),
                box,
                *PROSE,
            )
            return
        label = _("Edit person")
        tabs, edit = columns(box, FILL, button_width(ui, label, 15))
        labels = {tab: _(name) for tab, name in _TABS.items()}
        choice(ui, "tab", tabs, labels, self.tab, partial(self._choose, annals, person), member.name)
        button(ui, "manage", edit, label, lambda: self.shell.push(Manage(self.shell, member.name)), size=15)


def _listed(annals: Annals) -> list[Person]:
    """Those who play most come first, and the guests last."""
    people = [Person(member.name) for member in annals.household.people]
    people.sort(key=lambda person: -annals.played[person])
    return people + sorted(person for person in annals.played if person.number)


def _unreadable(annals: Annals) -> str:
    if not annals.unreadable:
        return ""
    return ngettext("One file could not be read.", "{n} files could not be read.", annals.unreadable)
