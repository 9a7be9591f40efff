"""A finished match as a chart: a band for each chica or round, and a line for each side."""

from collections.abc import Sequence

from pygame import FRect

from scenes.art.theme import CREAM, EDGE, GOLD, NOTE, PANEL, TextStyle
from scenes.screens.review.chart import spread
from scenes.system.language import _
from scenes.table.seats import Side, avatar, draw_sign
from scenes.table.story import Runner, Story, Stretch
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, GAP, TIGHT, Share, abreast, centred, columns, inset, rows
from scenes.ui.marks import Curve, curves
from scenes.ui.widgets import pane
from scenes.words.cast import Seats
from scenes.words.names import name_of, names_of

_AXIS, _FINISH, _LEADER, _SCORE = 34, 290, 22, 62  # Widths.
_WINNER, _STAR, _TALLEST_RUNNER = 30, 26, 156
_HEADING, _NAME, _SMALL = TextStyle(16, "bold", CREAM), TextStyle(16, "bold", CREAM), NOTE._replace(size=14)


class Race:
    """It ends in the sides' faces and final scores, the best at the top."""

    def __init__(self, story: Story, seats: Seats, winners: Sequence[int]) -> None:
        self.story, self.seats, self.winners = story, seats, winners

    def draw(self, ui: Canvas, box: FRect) -> None:
        story = self.story
        if ui.reads:
            self._describe(ui, box)
            return
        axis, chart, _leaders, finish = columns(
            pane(ui, box, GAP), ui.grown(_AXIS), FILL, _LEADER, _FINISH + ui.gained(140), gap=0
        )
        bands, legend = rows(chart, FILL, ui.room_for(story.legend, chart.width, _SMALL), gap=2)
        head, plot = rows(bands, _WINNER + TIGHT + ui.line(_HEADING) * ui.large, FILL, gap=0)
        plot = inset(plot, 0, _STAR / 2)
        ui.text(story.legend, legend, *_SMALL, "centre")
        self._draw_levels(ui, axis, plot)
        places = columns(
            bands, *(Share(max(1, len(each.levels) - 1) ** 0.5) for each in story.stretches), gap=0
        )
        room = min((place.width for place in places), default=0)
        for number, (stretch, place) in enumerate(zip(story.stretches, places, strict=True)):
            if number % 2 == 0:
                ui.panel(place, CREAM, 12, 8)
            self._draw_heading(ui, place.move_to(height=head.height), stretch, room)
        self._draw_lines(ui, box, plot, places, finish)

    def _describe(self, ui: Canvas, box: FRect) -> None:
        last = self.story.stretches[-1].levels[-1] if self.story.stretches else None
        sides = range(len(self.story.runners))
        for side in sorted(sides, key=lambda side: (not self._won(side), last and self._y(box, last[side]))):
            runner = self.story.runners[side]
            ui.describe(f"{names_of(self.seats, runner.seats)}: {runner.score}  ·  {runner.note}", box)
        for stretch in self.story.stretches:
            won = _("Won by {names}", names=names_of(self.seats, stretch.winners)) if stretch.winners else ""
            ui.describe(f"{stretch.headings[0]}  ·  {won}", box, quiet=True)

    def _y(self, plot: FRect, level: int) -> float:
        return plot.bottom - plot.height * (level - self.story.bottom) / (self.story.top - self.story.bottom)

    def _draw_levels(self, ui: Canvas, axis: FRect, plot: FRect) -> None:
        highest = max(self.story.bottom, self.story.top)
        step = next((size for size in (10, 20, 50, 100, 200, 500) if highest < size * 6), 1000)
        for level in range(0, highest + 1, step):
            y = self._y(plot, level)
            ui.panel((plot.left, y, plot.width, 1), EDGE, 80, 0)
            label = FRect(axis.left - TIGHT, 0, axis.width, ui.line(_SMALL)).move_to(centery=y)
            ui.text(str(level), label, *_SMALL, "right")

    def _draw_heading(self, ui: Canvas, box: FRect, stretch: Stretch, room: float) -> None:
        """Beside the faces of those who won it. `room` is the narrowest band's, so that all are alike."""
        face = min(_WINNER, room / 2)
        room -= TIGHT if ui.large else len(stretch.winners) * face + 2 * TIGHT
        heading = next((each for each in stretch.headings if ui.measure(each, *_HEADING[:2]) < room), "")
        heading = heading or min(stretch.headings, key=len)
        size = _HEADING.size if ui.measure(heading, *_HEADING[:2]) < room else _SMALL.size
        widths = ui.measure(heading, size, "bold") + 4, *[face] * len(stretch.winners)
        words, *faces = columns(centred(box, sum(widths)), *widths, gap=0)
        if ui.large:  # The faces go beneath it.
            above, below = rows(box, ui.line(_HEADING), FILL, gap=0)
            words, faces = centred(above, words.width), abreast(below, len(faces), face, 0) if faces else []
        ui.text(heading, words, size, "bold")
        for seat, place in zip(stretch.winners, faces, strict=True):
            avatar(ui, self.seats, seat, place.center, face - 2)

    def _points(self, plot: FRect, band: FRect, stretch: Stretch, side: int) -> list[Point]:
        levels = stretch.levels if len(stretch.levels) > 1 else [*stretch.levels] * 2
        step = band.width / (len(levels) - 1)
        return [(band.left + step * place, self._y(plot, each[side])) for place, each in enumerate(levels)]

    def _draw_lines(self, ui: Canvas, box: FRect, plot: FRect, bands: list[FRect], finish: FRect) -> None:
        story, sides = self.story, range(len(self.story.runners))
        traces = [
            [
                self._points(plot, band, stretch, side)
                for band, stretch in zip(bands, story.stretches, strict=True)
            ]
            for side in sides
        ]
        ends = [trace[-1][-1] if trace else plot.topright for trace in traces]
        high = min(_TALLEST_RUNNER, finish.height / len(sides))
        heights = spread([y for _x, y in ends], high, finish.top + high / 2, finish.bottom - high / 2)
        lines = []
        for side in sorted(sides, key=self._won):  # The winner's goes on top.
            runner = story.runners[side]
            lines += [
                Curve(tuple(points), runner.colour, 4 if self._won(side) else 2.5) for points in traces[side]
            ]
            lines.append(Curve((ends[side], (finish.left, heights[side])), runner.colour, 1))
            self._draw_runner(
                ui, centred(finish, height=high - TIGHT / 2).move_to(centery=heights[side]), runner, side
            )
        curves(ui, *lines)
        if story.turning_point:
            steps, side = story.turning_point
            reached = [
                point
                for stretch, points in zip(story.stretches, traces[side], strict=True)
                for point in points[1 : len(stretch.levels)]
            ]
            draw_star(ui, reached[-1 - steps])

    def _won(self, side: int) -> bool:
        return self.story.runners[side].seats[0] in self.winners

    def _draw_runner(self, ui: Canvas, box: FRect, runner: Runner, side: int) -> None:
        won, roomy = self._won(side), box.height > 110
        ui.panel(box, runner.colour, 30 if won else 0, 14, runner.colour, 2.5 if won else 1)
        inside = inset(box, GAP if roomy else TIGHT + 2, GAP if box.height > 120 else 3)
        upper, lower = rows(inside, FILL, ui.line(NOTE) + TIGHT if roomy else 0, gap=0)
        face = min(upper.height, 64 if len(runner.seats) == 1 else 46)
        *faces, names, score = columns(
            upper, *[face * 0.84] * len(runner.seats), FILL, _SCORE + ui.gained(32), gap=0
        )
        for seat, place in zip(runner.seats, faces, strict=True):
            centre = place.left + face / 2, place.centery
            avatar(ui, self.seats, seat, centre, face, "triumphant" if won else "dismayed")
        names = columns(names, face * 0.16, FILL, gap=TIGHT)[1]
        if roomy:
            ui.text(runner.note, lower, *NOTE, "right")
        elif inside.height >= ui.line(_NAME) + ui.line(_SMALL):
            names, note = rows(
                centred(names, height=ui.line(_NAME) + ui.line(_SMALL)), ui.line(_NAME), FILL, gap=0
            )
            ui.text(runner.note, note, *_SMALL)
        ui.text("\n".join(name_of(self.seats, seat) for seat in runner.seats), names, *_NAME)
        ui.text(runner.score, score, 34 if roomy else 24, "black", runner.colour, "right")
        if runner.sign:
            draw_sign(ui, Side(runner.colour, runner.sign), (lower.left + _STAR / 2, lower.centery), _STAR)


def draw_star(ui: Canvas, centre: Point) -> None:
    """The mark of the turning point."""
    box = FRect(0, 0, _STAR, _STAR).move_to(center=centre)
    ui.panel(box, GOLD, 255, _STAR / 2, PANEL)
    ui.picture("pips/star", inset(box, 4))
