"""The Campeonato's first page: the cups on offer, and those that have been played."""

import math
from functools import partial

from pygame import FRect

from game.cups import Cup
from scenes.art.theme import CREAM, EDGE, GOLD, HEADING, INK, LABEL, MUTED, NOTE, PANEL, SMALL, TITLE
from scenes.play.thinker import HEAD_START, Thinker
from scenes.screens.cups.bracket import BracketPage, tell_damage
from scenes.screens.cups.entry import Entry
from scenes.screens.cups.venues import Venue, day_begun, venue_of, venues
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import arrow_button, list_row, pane, pill
from scenes.words.cast import seat_for
from scenes.words.names import names_of

_HONOURS, _SHOWN, _TROPHY, _FACE, _CORNER = 122, 4, 112, 30, 18


class Towns(Page):
    """A card for each cup. It leads to the bracket if one is under way there, and else to the entry."""

    def __init__(self, shell: Shell, front: AnyFrontEnd) -> None:
        super().__init__(shell)
        self.front, self.cloth = front, front.name
        self._first = 0  # Of the finished cups in sight.

    def arrive(self) -> None:
        self._reading = Thinker(lambda hurry: self.shell.storage.cups.read_all())
        self._reading.advance(HEAD_START)

    def update(self, seconds: float) -> bool:
        return self._reading.answer is not None and tell_damage(self.shell)

    def use_spare(self, seconds: float) -> bool:
        return self._reading.answer is None and self._reading.advance(seconds) is not None

    @property
    def cups(self) -> list[Cup]:
        return [cup for cup in self._reading.answer or () if cup.game == self.front.name]

    def _held_at(self, venue: Venue) -> list[Cup]:
        return [cup for cup in self.cups if venue_of(cup) == venue]

    def heading(self) -> tuple[str, str]:
        return "Campeonato", self.front.title

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        cards, honours = rows(room, FILL, _HONOURS + ui.gained(40))
        places = venues(self.front.name)
        first = next((venue_of(cup) for cup in self.cups if cup.due), places[0])
        for venue, box in zip(places, columns(cards, *[FILL] * len(places)), strict=True):
            self._draw_venue(ui, box, venue, venue == first)
        self._draw_honours(ui, pane(ui, honours, GAP + TIGHT))

    def _draw_venue(self, ui: Canvas, box: FRect, venue: Venue, default: bool) -> None:
        press = partial(self._visit, venue)
        key, name = f"town:{venue.town or 'home'}", _(venue.cup)
        pointed = ui.controls.add(Control(key, "button", name, box, press, default=default, radius=_CORNER))
        ui.panel(box, PANEL, 245, _CORNER, GOLD if pointed else EDGE, 3 if pointed else 1.5)
        inside = inset(box, GAP)
        cut, lines = ui.gained(270), 2 if ui.large else 1
        heights = inside.width - cut, 40, 44 + ui.gained(96), lines * ui.line(SMALL), FILL
        view, title, about, rules, faces = rows(inside, *heights, gap=TIGHT)
        ui.scenery(venue.picture, view, cut=cut)
        ui.picture(
            venue.trophy, FRect(0, 0, _TROPHY, _TROPHY).move_to(bottomright=view.move(6, 8).bottomright)
        )
        if label := _standing(self._held_at(venue)):
            pill(ui, label, (view.centerx, view.top + WIDE), view.width, 15, GOLD, INK)
        ui.text(name, title, *TITLE, "centre")
        ui.text(_(venue.about), about, *SMALL._replace(colour=MUTED), "centre")
        words = self.front.words.rules
        played_by = (
            words.name(venue.preset, words.rules.presets[venue.preset]) if venue.preset else _("Your rules")
        )
        between = "\n" if ui.large else "  ·  "
        ui.text(_(venue.strength) + between + played_by, rules, 15, "bold", CREAM, "centre")
        if venue.town:
            rivals = [seat_for(each) for each in reversed(venue.rivals)]
            for number, place in enumerate(columns(faces, *[FILL] * len(rivals), gap=0)):
                avatar(ui, rivals, number, place.center, _FACE + TIGHT)
        else:
            ui.text(_("Up to eight people. Characters fill the other seats."), faces, *NOTE, "centre")

    def _draw_honours(self, ui: Canvas, box: FRect) -> None:
        finished = [cup for cup in self.cups if cup.champions]
        title, body = rows(box, ui.line(HEADING), FILL, gap=TIGHT / 2)
        ui.text(_("Champions"), title, *HEADING)
        if self._reading.answer is None:
            return
        if not finished:
            ui.text(_("Nobody has lifted a cup yet. The first name here could be yours."), body, *SMALL)
            return
        places, earlier, later = columns(body, FILL, CHOICE, CHOICE, gap=TIGHT)
        count = ui.fewer(_SHOWN)
        shown = finished[self._first : self._first + count]
        for number, (cup, place) in enumerate(zip(shown, columns(places, *[FILL] * count), strict=False)):
            self._draw_champions(ui, place, f"cup:{self._first + number}", cup)
        turns = (("newer", earlier, _("Newer"), 180, -count), ("older", later, _("Older"), 0, count))
        for key, place, label, angle, step in turns if len(finished) > count else ():
            why_not = "" if 0 <= self._first + step < len(finished) else _("There are no more cups.")
            turn = partial(self._turn, step)
            arrow_button(ui, key, centred(place, height=CHOICE), label, angle, turn, why_not=why_not)

    def _draw_champions(self, ui: Canvas, box: FRect, key: str, cup: Cup) -> None:
        venue, names = venue_of(cup), names_of(cup.champions, range(len(cup.champions)))
        list_row(ui, key, box, f"{_(venue.cup)}: {names}", False, partial(self._open, cup))
        trophy, words = columns(box, box.height, FILL, gap=TIGHT)
        ui.picture(venue.trophy, trophy)
        who, when = rows(inset(words, 0, TIGHT), FILL, FILL, gap=0)
        ui.text(names, who, *LABEL)
        ui.text(f"{_(venue.cup)}  ·  {day_begun(cup)}", when, *NOTE)

    def _turn(self, step: int) -> None:
        self._first += step

    def _open(self, cup: Cup) -> None:
        self.shell.push(BracketPage(self.shell, cup))

    def _visit(self, venue: Venue) -> None:
        self._reading.advance(math.inf)
        cups = self._held_at(venue)
        if under_way := next((cup for cup in cups if cup.due), None):
            self._open(under_way)
        else:
            self.shell.push(Entry(self.shell, self.front, venue, cups[0] if cups else None))


def _standing(cups: list[Cup]) -> str:
    if any(cup.due for cup in cups):
        return _("Under way")
    won = sum(any(seat.human for seat in cup.champions) for cup in cups)
    return ngettext("Won once", "Won {n} times", won) if won else ""
