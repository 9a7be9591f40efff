"""The coach goes over a person's decisions, then shows those that cost most."""

from functools import partial

from pygame import FRect

from game import Match
from game.catalog import make_coach
from game.review import Mistake, Report, review
from scenes.art.theme import CREAM, EDGE, GOLD, MINT, MUTED, ROSE, TEAL
from scenes.games import FRONT_ENDS
from scenes.play import repeats
from scenes.play.thinker import Thinker
from scenes.screens.replay import Replay
from scenes.screens.review.chart import Chart, pin
from scenes.screens.waiting import WORK, draw_waiting
from scenes.shell.dialog import sheet
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _, ngettext
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.marks import mark
from scenes.ui.scroller import Scroller
from scenes.ui.text import shortened
from scenes.ui.widgets import button, list_row
from scenes.words.names import name_of

ROWS, ROW = 5, 64


def _cost(mistake: Mistake) -> str:
    points = round(mistake.verdict.cost)
    return ngettext("about a point", "about {n} points", points) if points else _("under a point")


class Review(Page):
    """The chart, the list of mistakes, and the chosen one's position."""

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.match, self.cloth, self.chart = match, match.game, Chart(match)
        self.front = FRONT_ENDS[match.game]
        self.words = self.front.words
        self.people = [number for number, seat in enumerate(match.seats) if seat.human]
        self.seat: int | None = None
        self.percent, self.chosen, self.scroller = 0, 0, Scroller()
        self._reviews: dict[int, Thinker[Report]] = {}
        if len(self.people) == 1:
            self._begin(self.people[0])

    @property
    def report(self) -> Report | None:
        return None if self.seat is None else self._reviews[self.seat].answer

    def _begin(self, seat: int) -> None:
        self.seat, self.percent, self.chosen, self.scroller = seat, 0, 0, Scroller()
        if seat not in self._reviews:
            coach = make_coach(self.match.game)
            self._reviews[seat] = Thinker(lambda hurry: review(self.match, seat, coach, self._progress))

    def _progress(self, share: float) -> None:
        self.percent = int(100 * share)

    def _choose(self, number: int) -> None:
        self.chosen = number

    def _try(self, mistake: Mistake) -> None:
        self.shell.sit(repeats.from_move(self.match, mistake.step))

    def update(self, seconds: float) -> bool:
        if self.seat is None or self.report:
            return False
        before = self.percent
        if self._reviews[self.seat].advance(WORK):
            self.shell.controls.focus = None
        return bool(self.report) or self.percent != before

    def back(self) -> None:
        if self.seat is not None and len(self.people) > 1:
            self.seat = None
        else:
            super().back()

    def heading(self) -> tuple[str, str]:
        whose = [] if self.seat is None else [name_of(self.match.seats, self.seat)]
        return _("Review"), "  ·  ".join([self.front.title, *whose])

    def draw_page(self, ui: Canvas) -> None:
        report = self.report
        if self.seat is None:
            self._draw_people(ui)
        elif report is None:
            note = _("Each decision is judged by what you could know at the time, never by the hidden cards.")
            draw_waiting(ui, _("Going over your decisions"), note, self.percent, self.back)
        elif not report.mistakes:
            self.chart.draw(ui, FRect(24, 84, 1232, 340), self.seat)
            self._draw_praise(ui, FRect(24, 436, 1232, 264), report)
        else:
            plot = self.chart.draw(ui, FRect(24, 76, 1232, 196), self.seat)
            listed = self._draw_list(ui, FRect(24, 282, 360, 426), report)
            self.chart.draw_flags(ui, plot, report.mistakes, listed, self.chosen, self._choose)
            self._draw_mistake(ui, FRect(394, 282, 862, 426), report.mistakes[self.chosen])

    def _draw_people(self, ui: Canvas) -> None:
        room = sheet(ui, max(560, 64 + 172 * len(self.people)), 270, _("Whose decisions?"))
        for place, seat in enumerate(self.people):
            box = room.move_to(width=160, centerx=room.centerx + (place - (len(self.people) - 1) / 2) * 172)
            name, begin = name_of(self.match.seats, seat), partial(self._begin, seat)
            control = Control(f"person:{seat}", "button", name, box, begin, default=place == 0, radius=16)
            pointed = ui.controls.add(control)
            ui.panel(box, TEAL, 70 if pointed else 30, 16, GOLD if pointed else EDGE)
            avatar(ui, self.match.seats, seat, (box.centerx, box.top + 62), 80)
            ui.text(name, box.move_to(y=box.bottom - 48, height=32), 19, "bold", align="centre")

    def _draw_praise(self, ui: Canvas, box: FRect, report: Report) -> None:
        ui.panel(box, alpha=235)
        won = self.match.outcome is not None and self.seat in self.match.outcome.winners
        ui.picture("trophy" if won else "icon", (box.left + 230, box.centery - 80, 160, 160))
        words = FRect(box.left + 430, box.top + 44, 720, 50)
        title, line = _("Nothing to decide"), _("Every move of yours was forced: the cards played this one.")
        if report.decisions:
            title = _("Well played!") if won else _("No clear mistakes")
            line = ngettext(
                "You had one decision to make, and no other move was clearly better.",
                "In your {n} decisions, no other move was clearly better than yours.",
                report.decisions,
            )
        ui.text(title, words, 38, "black", GOLD)
        ui.text(line, words.move(0, 54), 19)
        watch = partial(self._watch, 0)
        button(ui, "replay", (words.left, words.top + 126, 240, 44), _("Watch replay"), watch, True, 17)

    def _watch(self, step: int) -> None:
        self.shell.push(Replay(self.shell, self.match, step, self.seat))

    def _draw_list(self, ui: Canvas, box: FRect, report: Report) -> range:
        ui.panel(box, alpha=235)
        mistakes, head = report.mistakes, FRect(box.left + 20, box.top + 12, box.width - 40, 32)
        ui.text(_("What cost you most"), head, 22, "serif", GOLD)
        summary = _(
            "Decisions reviewed: {total}\nWith a clearly better move: {n}",
            n=len(mistakes),
            total=report.decisions,
        )
        ui.text(summary, head.move_to(y=head.bottom, height=42), 15, colour=MUTED, top=True)
        top = box.bottom - 8 - ROWS * ROW
        listed = self.scroller.show(ui, (box.right - 38, top, 30, ROWS * ROW - 6), len(mistakes), ROWS)
        for place, number in enumerate(listed):
            row = FRect(
                box.left + 10, top + place * ROW, box.width - (54 if len(mistakes) > ROWS else 20), ROW - 6
            )
            mistake, chosen = mistakes[number], number == self.chosen
            list_row(
                ui,
                f"mistake:{place}",
                row,
                self.words.move(mistake.played),
                chosen,
                partial(self._choose, number),
                default=chosen,
            )
            pin(ui, (row.left + 25, row.centery), number + 1, chosen)
            line = FRect(row.left + 48, row.top + 7, row.width - 56, 24)
            ui.text(shortened(self.words.move(mistake.played), "bold", 17, line.width - 12), line, 17, "bold")
            ui.text(
                f"{self.words.hand_name(mistake.view)}  ·  {_cost(mistake)}",
                line.move(0, 22),
                15,
                colour=MUTED,
            )
        return listed

    def _draw_mistake(self, ui: Canvas, box: FRect, mistake: Mistake) -> None:
        ui.panel(box, alpha=235)
        view, advice, inside = mistake.view, mistake.verdict.advice, box.inflate(-48, -24)
        head = inside.move_to(height=32)
        ui.text(f"{self.words.hand_name(view)}  ·  {self.words.situation(view)}", head, 22, "serif", GOLD)
        ui.text(_("It cost {points}", points=_cost(mistake)), head, 17, "bold", ROSE, "right")
        felt = inside.move_to(y=head.bottom + 6, height=232)
        ui.panel(felt, self.front.felt, 255, 12)
        moves = (mistake.played, False), (advice.move, True)
        self.front.draw_position(ui, felt.inflate(-32, -16), view, self.match.seats, moves)
        foot = inside.move_to(height=126, bottom=inside.bottom)
        line = FRect(foot.left + 34, foot.top + 8, foot.width - 254, 36)
        for label, move in ((_("You played"), mistake.played), (_("Better"), advice.move)):
            better = move is advice.move
            mark(ui, (foot.left + 12, line.centery), better)
            ui.text(label, line.move_to(width=86), 16, "regular", MINT if better else ROSE)
            ui.text(
                self.words.move(move), line.move_to(x=line.x + 90, width=line.width - 90), 18, "bold", CREAM
            )
            line = line.move(0, 36)
        why = line.move_to(x=line.x + 90, width=line.width - 90, height=44)
        ui.text(self.words.reason(advice.reason), why, 16, top=True)
        action = FRect(foot.right - 204, foot.top + 18, 204, 44)
        tip = _("A new match from this moment, marked as assisted.")
        button(
            ui,
            "try",
            action,
            _("Try it from here"),
            partial(self._try, mistake),
            True,
            default=False,
            tip=tip,
        )
        button(
            ui, "replay", action.move(0, 54), _("See it in the replay"), partial(self._watch, mistake.step)
        )
