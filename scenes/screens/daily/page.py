"""The day's deal, everybody's result at it, and the calendar."""

from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game import Match
from game.bots import Thinking
from game.record import Seat
from scenes.art.theme import CREAM, EDGE, GOLD, HEADING, LABEL, MUTED, NOTE, PANEL, SMALL, TEAL, TITLE
from scenes.play import daily, repeats
from scenes.play.daily import DailyDeals, Tries
from scenes.play.finder import Found
from scenes.play.thinker import Thinker
from scenes.screens.daily.month import Square, days_of, draw_month
from scenes.screens.people.choose import ChoosePerson
from scenes.screens.replay import Replay
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.occasions import Mark
from scenes.table.seats import avatar
from scenes.ui.canvas import Align, Canvas
from scenes.ui.controls import Control
from scenes.ui.form import Form, fixed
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
    inset,
    rows,
)
from scenes.ui.widgets import arrow_button, button, button_width, pane
from scenes.words.calendar import day_name, month_name
from scenes.words.cast import NAMES, seat_for
from scenes.words.names import name_of, names_of

_DEAL_WIDTH, _BANNER, _ROW, _FACE = 564, 150, 50, 44


def deals_of(front: AnyFrontEnd) -> DailyDeals:
    return DailyDeals(front.name, front.occasions.daily_players, front.occasions.daily_options)


class Line(NamedTuple):
    """Somebody's result at the chosen day's deal."""

    player: Seat
    match: Match | None
    mark: Mark | None


class Daily(Page):
    """It reads the month's matches between frames, and then lets the strongest character play the day's."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, player: Seat, day: date | None = None) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.deals = front, front.name, deals_of(front)
        self.player, self.today = player, daily.today()
        self.day = day or self.today
        self.par: Match | None = None
        self._form = Form()
        self._found: dict[tuple[date, Seat], Found | None] = {}

    def arrive(self) -> None:
        storage = self.shell.storage
        self.player = storage.household.up_to_date(self.player)
        self.tries = Tries(self.deals, storage.finder(), storage.household)
        self._found.clear()
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        if day != self.day:
            self.par, self._form = None, Form()
        self.day = day
        self._read(day, self.player)
        self._work = Thinker(lambda hurry: self._read_the_rest())

    def _read(self, day: date, player: Seat) -> None:
        if (day, player) not in self._found:
            self._found[day, player] = self.tries.first(day, player)

    def _read_the_rest(self) -> Thinking[Match]:
        others = [*(member.seat for member in self.shell.storage.household.people), Seat()]
        month = [(day, self.player) for day in days_of(self.day) if day.month == self.day.month]
        for day, player in [*((self.day, other) for other in others), *month]:
            self._read(day, player)
            yield
        return self.par or (yield from self.shell.storage.exhibitions.play(self.deals.par(self.day)))

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, daily.today()
        return before != self.today

    def use_spare(self, seconds: float) -> bool:
        before = len(self._found), self.par
        self.par = self._work.advance(seconds) or self.par
        return before != (len(self._found), self.par)

    @property
    def own(self) -> Found | None:
        return self._found[self.day, self.player]

    def _mark(self, match: Match | None) -> Mark | None:
        if match and match.outcome and match.players == self.deals.players:
            return self.front.occasions.mark(match.outcome)
        return None

    def _lines(self) -> list[Line]:
        """The best first, and then those who have no result yet."""
        tries = {
            player: found.match if found else None
            for (day, player), found in self._found.items()
            if day == self.day and (found or player.name or player == self.player)
        }
        tries = {self.player: None, seat_for(daily.STRONGEST): self.par} | tries
        lines = [Line(player, match, self._mark(match)) for player, match in tries.items()]
        return sorted(lines, key=lambda line: (0, line.mark.rank) if line.mark else (1, ()))

    def heading(self) -> tuple[str, str]:
        return _("Daily deal"), _("{game}: the same cards for everybody", game=self.front.title)

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        deal, calendar = columns(room, _DEAL_WIDTH, FILL)
        ui.panel(deal, PANEL, 245, 18, EDGE)
        cut = ui.gained(_BANNER)
        notes = round(ui.grown(2)) * ui.line(NOTE)
        heights = _BANNER - cut, _FACE + ui.gained(84), FILL, notes, MAIN_BUTTON + ui.gained(WIDE)
        banner, rivals, results, note, buttons = rows(inset(deal, GAP), *heights, gap=GAP - ui.gained(GAP))
        ui.scenery("towns/dawn", banner, cut=cut)
        sky, _sunrise = columns(inset(banner, WIDE), Share(3), Share(2))
        title, year = rows(centred(sky, height=76), 50 - ui.gained(20), FILL, gap=0)
        ui.text(day_name(self.day), title, 38 - ui.gained(28), "black", CREAM)
        ui.text(_("Today") if self.day == self.today else str(self.day.year), year, 20, "serif", CREAM)
        self._draw_rivals(ui, inset(rivals, TIGHT, 0))
        lines = [
            fixed(_ROW + ui.gained(44), partial(self._draw_line, *each)) for each in enumerate(self._lines())
        ]
        self._form.draw(ui, results, lines, TIGHT / 2)
        self._draw_buttons(ui, note, buttons)
        self._draw_calendar(ui, pane(ui, calendar))

    def _draw_rivals(self, ui: Canvas, box: FRect) -> None:
        rivals = self.deals.rivals(self.day)
        *faces, words = columns(box, *[_FACE] * len(rivals), FILL, gap=TIGHT + 2)
        for number, face in enumerate(faces):
            avatar(ui, rivals, number, face.center, _FACE)
        who = _("Against {names}", names=names_of(rivals, range(len(rivals))))
        against, about = rows(words, Share(len(ui.lines(who, words.width, LABEL))), FILL, gap=0)
        ui.text(who, against, *LABEL)
        ui.text(_(self.front.occasions.daily_about), about, *NOTE)

    def _draw_line(self, number: int, line: Line, ui: Canvas, box: FRect) -> None:
        player, match, mark = line
        name, own, pointed = name_of([player], 0), player == self.player, False
        if match and mark:
            why_not = "" if self._finished() else _("Play it first: the replay shows the cards.")
            watch, tip = lambda: self.shell.push(Replay(self.shell, match)), _("Watch replay")
            label = f"{name}: {mark.full}"
            pointed = ui.controls.add(
                Control(f"try:{number}", "button", label, box, watch, why_not=why_not, tip=tip, radius=12)
            )
        ui.panel(box, TEAL, 80 if own else 28, 12, GOLD if pointed else None)
        face, who, result = columns(inset(box, GAP, 0), CHOICE, FILL, box.width / 2)
        avatar(ui, [player], 0, face.center, CHOICE)
        aside = _("assisted") if match and _helped(match) else "" if player.human else _("in the same seat")
        if ui.large:  # The result goes under the name.
            who, result = rows(inset(who.union(result), 0, TIGHT / 2), FILL, FILL, gap=0)
        elif aside:
            who, below = rows(inset(who, 0, TIGHT / 2), FILL, FILL, gap=0)
            ui.text(aside, below, *NOTE)
        ui.text(
            f"{name}  ·  {aside}" if aside and ui.large else name,
            who,
            *LABEL._replace(colour=GOLD if own else CREAM),
        )
        side: Align = "left" if ui.large else "right"
        if mark:
            ui.text(mark.full, result, 20, "serif", CREAM, side)
        else:
            state = _("Playing…") if not player.human else _("Begun") if match else _("Not played yet")
            ui.text(state, result, *SMALL._replace(colour=MUTED), side)

    def _finished(self) -> Match | None:
        return self.own.match if self.own and self._mark(self.own.match) else None

    def _draw_buttons(self, ui: Canvas, note: FRect, box: FRect) -> None:
        if match := self._finished():
            ui.text(self._line_to_send(match), note, *NOTE, "centre")
            again, copy = columns(box, FILL, FILL)
            tip, play = _("Only the first try counts."), lambda: self.shell.sit(repeats.same_deals(match))
            button(
                ui,
                "again",
                centred(again, height=ui.grown(BUTTON)),
                _("Same deals again"),
                play,
                size=17,
                tip=tip,
            )
            button(
                ui,
                "copy",
                copy,
                _("Copy the result"),
                partial(self._copy, match),
                True,
                17 if ui.large else 20,
            )
            return
        rising = _("The rivals grow stronger from Monday to Sunday.")
        ui.text(_("Only the first try counts.") + "\n" + rising, note, *NOTE, "centre")
        why_not = _("That day has not come yet.") if self.day > self.today and not self.own else ""
        button(
            ui, "play", box, _("Continue") if self.own else _("Play"), self._play, True, 24, why_not=why_not
        )

    def _draw_calendar(self, ui: Canvas, box: FRect) -> None:
        head, month, foot = rows(box, BUTTON, FILL, _ROW + ui.gained(92))
        title, *turns = columns(centred(head, height=CHOICE), FILL, CHOICE, CHOICE, gap=TIGHT)
        ui.text(month_name(self.day), title, *TITLE)
        before, after = self._months_around()
        for key, label, angle, day, place in (
            ("earlier", _("The month before"), 180, before, turns[0]),
            ("later", _("The month after"), 0, after, turns[1]),
        ):
            why_not = "" if day else _("The calendar ends here.")
            arrow_button(
                ui, key, place, label, angle, partial(self._choose, day or self.day), why_not=why_not
            )
        draw_month(ui, month, self.day, self.today, self._squares(), self._choose)
        self._draw_player(ui, foot)

    def _months_around(self) -> tuple[date | None, date | None]:
        """The day to turn to in each, if any. A clock that was set back hides no day that was played."""
        before = self.day.replace(day=1) - timedelta(1)
        after = (self.day.replace(day=28) + timedelta(4)).replace(day=1)
        days = [day for day in days_of(after) if day.month == after.month]
        open_days = [day for day in days if day <= self.today or self.tries.begun(day, self.player)]
        return before if before >= daily.FIRST_DAY else None, max(open_days, default=None)

    def _squares(self) -> dict[date, Square]:
        squares = {}
        for (day, player), found in self._found.items():
            if found and player == self.player:
                mark, outcome = self._mark(found.match), found.match.outcome
                squares[day] = Square(mark.brief, 0 in outcome.winners) if mark and outcome else Square()
        return squares

    def _draw_player(self, ui: Canvas, box: FRect) -> None:
        label = _("Somebody else")
        face, words, change = columns(box, _ROW, FILL, button_width(ui, label, 15))
        avatar(ui, [self.player], 0, face.center, _ROW)
        name, run = rows(words, ui.line(HEADING), FILL, gap=0)
        ui.text(name_of([self.player], 0), name, *HEADING)
        streak = self.tries.streak(self.today, self.player)
        days = ngettext("One day in a row", "{n} days in a row", streak)
        ui.text(days if streak > 1 else _("A missed day can be played later."), run, *NOTE)
        button(ui, "who", centred(change, height=CHOICE), label, self._ask_who, size=15)

    def _ask_who(self) -> None:
        self.shell.push(ChoosePerson(self.shell, self._change_player, self.player))

    def _change_player(self, player: Seat) -> None:
        self.player = player
        self.arrive()

    def _play(self) -> None:
        if self.own:
            self.shell.resume(self.own.path)
        else:
            self.shell.sit(self.deals.match(self.day, self.player))

    def _line_to_send(self, match: Match) -> str:
        """Scores only: no card, and no seed."""
        own, par = self._mark(match), self._mark(self.par)
        parts = [
            f"Sobremesa, {self.front.title} {self.day}",
            (own.full if own else "") + (f" ({_('assisted')})" if _helped(match) else ""),
            f"{NAMES[daily.STRONGEST]}: {par.full[0].lower()}{par.full[1:]}" if par else "",
        ]
        return " · ".join(filter(None, parts))

    def _copy(self, match: Match) -> None:
        try:
            pygame.scrap.put_text(self._line_to_send(match))
        except pygame.error:
            self.shell.notify(_("The system's clipboard does not answer. The line is above the button."))
        else:
            self.shell.notify(_("Copied. It gives no card away."))


def _helped(match: Match) -> bool:
    return match.assisted or bool(match.replaced)
