"""The coach goes over a person's decisions, then shows those that cost most."""

from functools import partial

from pygame import FRect

from game import Match
from game.catalog import make_coach
from game.review import Mistake, Report, review
from scenes.art.theme import EDGE, GOLD, HEADING, LABEL, MINT, NOTE, PROSE, ROSE, SMALL, TEAL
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
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
    FILL,
    GAP,
    TIGHT,
    WIDE,
    Share,
    abreast,
    centred,
    columns,
    inset,
    rows,
)
from scenes.ui.marks import mark
from scenes.ui.scroller import Scroller
from scenes.ui.text import shortened
from scenes.ui.widgets import button, list_row, pane
from scenes.words.names import name_of

_ITEM_HEIGHT, _PERSON, _CHART_HEIGHT, _POSITION_HEIGHT, _ACTION_WIDTH = 58, 160, 190, 232, 204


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

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        report = self.report
        if self.seat is None:
            self._draw_people(ui)
        elif report is None:
            note = _("Each decision is judged by what you could know at the time, never by the hidden cards.")
            draw_waiting(ui, _("Going over your decisions"), note, self.percent, self.back)
        elif not report.mistakes:
            chart, praise = rows(room, Share(4), Share(3))
            self.chart.draw(ui, chart, self.seat)
            self._draw_praise(ui, pane(ui, praise), report)
        else:
            chart, lower = rows(room, _CHART_HEIGHT, FILL)
            listing, detail = columns(lower, Share(3), Share(7))
            plot = self.chart.draw(ui, chart, self.seat)
            listed = self._draw_list(ui, pane(ui, listing, GAP), report)
            self.chart.draw_flags(ui, plot, report.mistakes, listed, self.chosen, self._choose)
            self._draw_mistake(ui, pane(ui, detail, GAP), report.mistakes[self.chosen])

    def _draw_people(self, ui: Canvas) -> None:
        room = sheet(ui, max(3, len(self.people)) * (_PERSON + GAP), _PERSON, _("Whose decisions?"))
        for seat, box in zip(self.people, abreast(room, len(self.people), _PERSON), strict=True):
            name, begin = name_of(self.match.seats, seat), partial(self._begin, seat)
            control = Control(f"person:{seat}", "button", name, box, begin, default=True, radius=16)
            pointed = ui.controls.add(control)
            ui.panel(box, TEAL, 70 if pointed else 30, 16, GOLD if pointed else EDGE)
            face, label = rows(inset(box, TIGHT, GAP), FILL, CHOICE, gap=0)
            avatar(ui, self.match.seats, seat, face.center, _PERSON / 2)
            ui.text(name, label, PROSE.size, "bold", align="centre")

    def _draw_praise(self, ui: Canvas, box: FRect, report: Report) -> None:
        won = self.match.outcome is not None and self.seat in self.match.outcome.winners
        _margin, picture, words = columns(centred(box, height=_PERSON), FILL, _PERSON, Share(4), gap=2 * WIDE)
        ui.picture("trophy" if won else "icon", picture)
        title, line = _("Nothing to decide"), _("Every move of yours was forced: the cards played this one.")
        if report.decisions:
            title = _("Well played!") if won else _("No clear mistakes")
            line = ngettext(
                "You had one decision to make, and no other move was clearly better.",
                "In your {n} decisions, no other move was clearly better than yours.",
                report.decisions,
            )
        head, body, foot = rows(words, BUTTON, FILL, BUTTON, gap=TIGHT)
        ui.text(title, head, 38, "black", GOLD)
        ui.text(line, body, *PROSE)
        button(
            ui,
            "replay",
            foot.move_to(width=_ACTION_WIDTH),
            _("Watch replay"),
            partial(self._watch, 0),
            True,
            17,
        )

    def _watch(self, step: int) -> None:
        self.shell.push(Replay(self.shell, self.match, step, self.seat))

    def _draw_list(self, ui: Canvas, box: FRect, report: Report) -> list[int]:
        """Gives the numbers of those in sight."""
        mistakes = report.mistakes
        title, summary, listed = rows(box, ui.line(HEADING), 2 * ui.line(NOTE), FILL, gap=TIGHT)
        ui.text(_("What cost you most"), inset(title, TIGHT, 0), *HEADING)
        counts = _(
            "Decisions reviewed: {total}\nWith a clearly better move: {n}",
            n=len(mistakes),
            total=report.decisions,
        )
        ui.text(counts, inset(summary, TIGHT, 0), *NOTE)
        places = self.scroller.places(ui, listed, len(mistakes), _ITEM_HEIGHT, TIGHT)
        for place, (number, row) in enumerate(places.items()):
            mistake, chosen = mistakes[number], number == self.chosen
            played = self.words.move(mistake.played)
            list_row(
                ui, f"mistake:{place}", row, played, chosen, partial(self._choose, number), default=chosen
            )
            flag, words = columns(inset(row, TIGHT), CHOICE, FILL, gap=TIGHT)
            pin(ui, flag.center, number + 1, chosen)
            upper, lower = rows(words, FILL, FILL, gap=0)
            ui.text(shortened(played, LABEL.face, round(LABEL.size), upper.width - GAP), upper, *LABEL)
            ui.text(f"{self.words.hand_name(mistake.view)}  ·  {_cost(mistake)}", lower, *NOTE)
        return list(places)

    def _draw_mistake(self, ui: Canvas, box: FRect, mistake: Mistake) -> None:
        view, advice = mistake.view, mistake.verdict.advice
        head, felt, foot = rows(
            inset(box, GAP, 0), ui.line(HEADING) + TIGHT, _POSITION_HEIGHT, FILL, gap=TIGHT
        )
        ui.text(f"{self.words.hand_name(view)}  ·  {self.words.situation(view)}", head, *HEADING)
        ui.text(_("It cost {points}", points=_cost(mistake)), head, *LABEL._replace(colour=ROSE), "right")
        ui.panel(felt, self.front.felt, 255, 12)
        moves = (mistake.played, False), (advice.move, True)
        self.front.draw_position(ui, inset(felt, 16, 8), view, self.match.seats, moves)
        words, actions = columns(foot, FILL, _ACTION_WIDTH)
        *lines, why = (
            columns(row, WIDE, FILL, Share(5), gap=TIGHT) for row in rows(words, CHOICE, CHOICE, FILL, gap=0)
        )
        for (move, better), (sign, label, line) in zip(moves, lines, strict=True):
            mark(ui, sign.center, better)
            ui.text(
                _("Better") if better else _("You played"),
                label,
                *SMALL._replace(colour=MINT if better else ROSE),
            )
            ui.text(self.words.move(move), line, *LABEL)
        ui.text(self.words.reason(advice.reason), why[-1], *SMALL, top=True)
        again, watch = rows(centred(actions, height=2 * BUTTON + GAP), FILL, FILL)
        tip = _("A new match from this moment, marked as assisted.")
        button(
            ui, "try", again, _("Try it from here"), partial(self._try, mistake), True, default=False, tip=tip
        )
        button(ui, "replay", watch, _("See it in the replay"), partial(self._watch, mistake.step))
