"""The coach goes over a person's decisions, and shows those that cost most as it finds them."""

from functools import partial

from pygame import FRect

from game import Match
from game.bots import Ending
from game.review import Item, Mistake, beginnings
from scenes.art.theme import EDGE, GOLD, HEADING, LABEL, MINT, NOTE, PROSE, ROSE, SMALL, TEAL
from scenes.games import FRONT_ENDS
from scenes.play.reviews import Stint, stints
from scenes.play.study import Study
from scenes.screens.ending import SolvedEnding
from scenes.screens.replay import Replay
from scenes.screens.review.chart import Chart, pin
from scenes.screens.review.retrials import Retrials
from scenes.screens.review.trial import Trial
from scenes.shell.dialog import sheet
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _, ngettext
from scenes.table.seats import avatar
from scenes.ui import form
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.form import Form, paragraph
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
    grid,
    inset,
    rows,
)
from scenes.ui.marks import mark
from scenes.ui.scroller import Scroller
from scenes.ui.text import shortened
from scenes.ui.widgets import bar, button, list_row, pane
from scenes.words import verdicts
from scenes.words.names import name_of

_ITEM_HEIGHT, _PERSON, _CHART_HEIGHT, _POSITION_HEIGHT, _ACTION_WIDTH = 56, 160, 170, 232, 204
_MOST_PINS = 12


class Review(Page):
    """The chart, the list of mistakes, and the chosen one's position."""

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.match, self.cloth, self.chart = match, match.game, Chart(match)
        self.front = FRONT_ENDS[match.game]
        self.words, self.stints = self.front.words, stints(match)
        self.study: Study | None = None
        self.scroller, self._verdict = Scroller(), Form(name="verdict")
        self._charted = False  # In large type, the chart and the decisions take turns on the page.
        self._chosen: Mistake | None = None  # It stays chosen while costlier ones are found.
        if len(self.stints) == 1:
            self._begin(self.stints[0])

    def _begin(self, stint: Stint) -> None:
        self.study = Study(self.shell.storage.reviews, self.match, stint)
        self.scroller, self._chosen = Scroller(), None
        self.use_spare(0)

    @property
    def items(self) -> list[Item]:
        return self.study.items if self.study else []

    @property
    def chosen(self) -> int:
        """Its place in the list."""
        items = enumerate(self.items)
        return next((number for number, (worst, repeats) in items if self._chosen in (worst, *repeats)), 0)

    def _choose(self, number: int) -> None:
        self._chosen, self._charted = self.items[number].worst, False
        self._verdict.first = 0

    def use_spare(self, seconds: float) -> bool:
        news = self.study is not None and self.study.judge(seconds)
        if self.items and self._chosen is None:
            self._choose(0)
            if not self.shell.controls.by_keys:
                self.shell.controls.focus = None
        return news

    def back(self) -> None:
        if self.study and len(self.stints) > 1:
            self.study = None
        else:
            super().back()

    def _name(self, stint: Stint) -> str:
        return name_of(self.match.seats_at(stint.since), stint.seat)

    def heading(self) -> tuple[str, str]:
        whose = [self._name(self.study.stint)] if self.study else []
        return _("Review"), "  ·  ".join([self.front.title, *whose])

    def links(self) -> list[Answer]:
        if not (self._large and self.items):
            return []
        return [Answer("chart", _("See the decisions") if self._charted else _("See the chart"), self._turn)]

    @property
    def _large(self) -> bool:
        return self.shell.settings.type_size > 100

    def _turn(self) -> None:
        self._charted = not self._charted

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        study = self.study
        if study is None:
            self._draw_people(ui)
            return
        chart, lower = rows(room, _CHART_HEIGHT + ui.gained(280), FILL)
        draw_chart = partial(self.chart.draw, ui, seat=study.stint.seat, chances=study.findings.chances)
        if study.findings.finished and not study.items:
            draw_chart(chart)
            self._draw_praise(ui, pane(ui, lower), study)
        elif not ui.large:
            plot, listed = draw_chart(chart), self._draw_decisions(ui, lower, study)
            self.chart.draw_flags(ui, plot, study.items, listed, self.chosen, self._choose)
        elif self._charted:
            listed = list(range(min(_MOST_PINS, len(study.items))))
            self.chart.draw_flags(ui, draw_chart(room), study.items, listed, self.chosen, self._choose)
        else:
            self._draw_decisions(ui, room, study)

    def _draw_decisions(self, ui: Canvas, box: FRect, study: Study) -> list[int]:
        """Gives the numbers of the items in sight."""
        listing, detail = columns(box, Share(3 + ui.gained(1.4)), Share(7))
        listed = self._draw_list(ui, pane(ui, listing, GAP), study)
        if study.items:
            self._draw_item(ui, pane(ui, detail, GAP), study, study.items[self.chosen])
        else:
            note = _("Each decision is judged by what you could know at the time, never by the hidden cards.")
            ui.text(note, pane(ui, detail), *PROSE, "centre")
        return listed

    def _draw_people(self, ui: Canvas) -> None:
        width = min(
            max(3, len(self.stints)) * (ui.grown(_PERSON) + GAP),
            ui.bounds.width - _PERSON + ui.gained(_PERSON / 2),
        )
        room = sheet(ui, width, _PERSON + ui.gained(64), _("Whose decisions?"))
        for number, box in enumerate(abreast(room, len(self.stints), ui.grown(_PERSON))):
            stint = self.stints[number]
            name, begin = self._name(stint), partial(self._begin, stint)
            control = Control(f"person:{number}", "button", name, box, begin, default=True, radius=16)
            pointed = ui.controls.add(control)
            ui.panel(box, TEAL, 70 if pointed else 30, 16, GOLD if pointed else EDGE)
            face, label = rows(inset(box, TIGHT, GAP), FILL, CHOICE + ui.gained(64), gap=0)
            avatar(
                ui, self.match.seats_at(stint.since), stint.seat, face.center, min(_PERSON / 2, face.width)
            )
            ui.text(name, label, PROSE.size, "bold", align="centre")

    def _draw_praise(self, ui: Canvas, box: FRect, study: Study) -> None:
        won = self.match.outcome is not None and study.stint.seat in self.match.outcome.winners
        _margin, picture, words = columns(
            centred(box, height=_PERSON + ui.gained(64)), FILL, _PERSON, Share(4), gap=2 * WIDE
        )
        ui.picture("trophy" if won else "icon", centred(picture, height=_PERSON))
        title, line = _("Nothing to decide"), _("Every move of yours was forced: the cards played this one.")
        if decisions := study.findings.report.decisions:
            title = _("Well played!") if won else _("No clear mistakes")
            line = ngettext(
                "You had one decision to make, and no other move was clearly better.",
                "In your {n} decisions, no other move was clearly better than yours.",
                decisions,
            )
        head, body, foot = rows(words, BUTTON, FILL, BUTTON, gap=TIGHT)
        ui.text(title, head, 38, "black", GOLD)
        ui.text(line, body, *PROSE)
        replay, retrials, _rest = columns(
            foot, ui.grown(_ACTION_WIDTH), ui.grown(_ACTION_WIDTH + 2 * WIDE), FILL
        )
        button(ui, "replay", replay, _("Watch replay"), partial(self._watch, study, 0), True, 17)
        self._draw_retrials_button(ui, retrials, study)

    def _draw_retrials_button(self, ui: Canvas, box: FRect, study: Study) -> None:
        button(
            ui,
            "retrials",
            box,
            _("Were the cards bad?"),
            lambda: self.shell.push(Retrials(self.shell, study)),
        )

    def _draw_list(self, ui: Canvas, box: FRect, study: Study) -> list[int]:
        """Gives the numbers of the items in sight."""
        title, summary, listed, foot = rows(box, ui.line(HEADING), 2 * ui.line(NOTE), FILL, CHOICE, gap=TIGHT)
        ui.text(_("What cost you most"), inset(title, TIGHT, 0), *HEADING)
        self._draw_summary(ui, inset(summary, TIGHT, 0), study)
        places = self.scroller.places(ui, listed, len(study.items), _ITEM_HEIGHT + ui.gained(92), TIGHT)
        for place, (number, row) in enumerate(places.items()):
            (mistake, repeats), chosen = study.items[number], number == self.chosen
            played = self.words.move(mistake.played)
            list_row(
                ui, f"mistake:{place}", row, played, chosen, partial(self._choose, number), default=chosen
            )
            flag, words = columns(inset(row, TIGHT), CHOICE + ui.gained(GAP), FILL, gap=0)
            pin(ui, flag.center, number + 1, chosen)
            upper, lower = rows(words, FILL, Share(1 + ui.gained(1.6)), gap=0)
            facts = [self.words.hand_name(mistake.view), verdicts.cost(mistake.verdict)]
            if repeats:
                facts.append(f"×{len(repeats) + 1}")
            ui.text(
                shortened(played, LABEL.face, round(ui.look.type_size(LABEL.size)), upper.width - GAP),
                upper,
                *LABEL,
            )
            ui.text(" · ".join(facts), lower, *NOTE)
        self._draw_retrials_button(ui, foot, study)
        return list(places)

    def _draw_summary(self, ui: Canvas, box: FRect, study: Study) -> None:
        decisions, mistakes = study.findings.report
        if study.findings.finished:
            counts = _(
                "Decisions reviewed: {total}\nWith a clearly better move: {n}",
                n=len(mistakes),
                total=decisions,
            )
            ui.text(counts, box, *NOTE)
            return
        words, track = rows(box, FILL, FILL, gap=0)
        with ui.described(f"{_('Going over your decisions')}, {study.percent}%", box, quiet=True):
            ui.text(_("Going over your decisions"), words, *NOTE)
            ui.text(f"{study.percent}%", words, *NOTE, "right")
        bar(ui, centred(track, height=TIGHT), study.percent / 100)

    def _draw_item(self, ui: Canvas, box: FRect, study: Study, item: Item) -> None:
        mistake = item.worst
        view, advice = mistake.view, mistake.verdict.advice
        heights = ui.line(HEADING) + ui.line(LABEL) * ui.large, _POSITION_HEIGHT + ui.gained(32), FILL
        head, felt, foot = rows(inset(box, GAP, 0), *heights, gap=TIGHT)
        head, cost = rows(head, ui.line(HEADING), FILL, gap=0) if ui.large else (head, head)
        ui.text(f"{self.words.hand_name(view)}  ·  {self.words.situation(view)}", head, *HEADING)
        ui.text(self._cost_line(mistake), cost, *LABEL._replace(colour=ROSE), "left" if ui.large else "right")
        ui.panel(felt, self.front.felt, 255, 12)
        moves = (mistake.played, False), (advice.move, True)
        self.front.draw_position(ui, inset(felt, 16, 8), view, self.match.seats_at(mistake.step), moves)
        words, actions = (
            rows(foot, FILL, BUTTON, gap=TIGHT) if ui.large else columns(foot, FILL, _ACTION_WIDTH)
        )
        reason = self.words.reason(advice.reason)
        if item.repeats:
            again = ngettext(
                "You missed this move on one other turn.",
                "You missed this move on {n} other turns.",
                len(item.repeats),
            )
            reason = f"{reason} {again}"
        lines = [_move_line(self.words.move(move), better) for move, better in moves]
        if ui.large:
            self._verdict.draw(ui, words, [*lines, paragraph(reason, SMALL)], TIGHT)
        else:
            *places, why = rows(words, WIDE + TIGHT, WIDE + TIGHT, FILL, gap=0)
            for line, place in zip(lines, places, strict=True):
                line.draw(ui, place)
            ui.text(reason, why, *SMALL)
        self._draw_actions(ui, actions, study, mistake)

    def _cost_line(self, mistake: Mistake) -> str:
        if ending := mistake.verdict.advice.ending:
            later = (step - 1 for step in beginnings(self.match) if step > mistake.step)
            at_the_end = self.match.moment(min(later, default=self.match.length)).view(mistake.view.seat)
            if forfeit := self.words.forfeit(ending, at_the_end):
                return forfeit
        return verdicts.cost_line(mistake.verdict)

    def _draw_actions(self, ui: Canvas, box: FRect, study: Study, mistake: Mistake) -> None:
        actions = [("try", _("Try it from here"), partial(self._try, study, mistake))]
        if ending := mistake.verdict.advice.ending:
            actions.append(("ending", _("See the ending"), partial(self._see_ending, mistake, ending)))
        actions.append(("replay", _("See it in the replay"), partial(self._watch, study, mistake.step)))
        whole = centred(box, height=min(box.height, len(actions) * (BUTTON + TIGHT)))
        places = grid(whole, len(actions), len(actions) if ui.large else 1, TIGHT)
        for (key, label, press), place in zip(actions, places, strict=True):
            button(ui, key, place, label, press, key == "try", default=False)

    def _try(self, study: Study, mistake: Mistake) -> None:
        self.shell.push(Trial(self.shell, study, mistake))

    def _see_ending(self, mistake: Mistake, ending: Ending) -> None:
        self.shell.storage.note_hands_seen(self.match)
        seats = self.match.seats_at(mistake.step)
        self.shell.push(SolvedEnding(self.shell, self.front, mistake.view, ending, seats, _("You played")))

    def _watch(self, study: Study, step: int) -> None:
        self.shell.push(Replay(self.shell, self.match, step, study.stint.seat))


def _move_line(move: str, better: bool) -> form.Item:
    def parts(ui: Canvas, box: FRect) -> list[FRect]:
        return columns(box, WIDE, FILL, Share(6 - ui.gained(3)), gap=TIGHT)

    def height(ui: Canvas, width: float) -> float:
        return ui.room_for(move, parts(ui, FRect(0, 0, width, 0))[-1].width, LABEL)

    def draw(ui: Canvas, box: FRect) -> None:
        sign, label, text = parts(ui, box)
        mark(ui, sign.center, better)
        colour = MINT if better else ROSE
        ui.text(_("Better") if better else _("You played"), label, *SMALL._replace(colour=colour))
        ui.text(move, text, *LABEL)

    return form.Item(height, draw)
