"""The scores through a match, or the chance of winning it, with a pin at each flagged decision."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, pairwise
from math import ceil

from pygame import FRect

from game import Match
from game.review import Item, beginnings, standings
from scenes.art.theme import CREAM, EDGE, GOLD, INK, MUTED, PANEL, ROSE
from scenes.games import FRONT_ENDS
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control, Point
from scenes.ui.marks import Curve, curves
from scenes.words.names import name_of, names_of
from scenes.words.verdicts import percent

PIN, LABEL = 26, 20


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Each as near its wanted place as keeps them all that far apart, and within the bounds."""
    order, places = sorted(range(len(wanted)), key=lambda each: wanted[each]), list(wanted)
    for each in order:
        places[each] = max(places[each], low)
        low = places[each] + gap
    for each in reversed(order):
        places[each] = min(places[each], high)
        high = places[each] - gap
    return places


def pin(ui: Canvas, centre: Point, number: int, chosen: bool) -> None:
    size = PIN + ui.gained(16)
    box = FRect(0, 0, size, size).move_to(center=centre)
    ui.panel(box, ROSE if chosen else PANEL, 255, size / 2, ROSE, 1.5)
    ui.text(str(number), box, 16, "bold", INK if chosen else ROSE, "centre")


def _draw_level(ui: Canvas, plot: FRect, y: float, label: str, strong: bool) -> None:
    ui.panel((plot.left, y, plot.width, 1), EDGE, 255 if strong else 70, 0)
    ui.text(label, (plot.left - 8 - ui.grown(48), y - 9, ui.grown(48), 18), 14, colour=MUTED, align="right")


class Chart:
    """A band for each hand or round. Over them, the seat's chance of winning, or else each side's score."""

    def __init__(self, match: Match) -> None:
        self.match, self.standings = match, standings(match)
        self.words = FRONT_ENDS[match.game].words
        self.colours = FRONT_ENDS[match.game].side_colours(self.standings[match.length])
        self.chapters = {step: match.after(step).public_view() for step in beginnings(match)}
        highest = max(map(max, self.standings.values()))
        lowest = min(0, *(min(scores) for scores in self.standings.values()))
        grids = (size * 10**zeros for zeros in count(1) for size in (1, 2, 5))
        self.grid = next(grid for grid in grids if highest - lowest < grid * 5)
        self.top = max(highest, self.grid)
        self.bottom: int = lowest

    def _x(self, plot: FRect, step: int) -> float:
        return plot.left + plot.width * step / max(1, self.match.length)

    def _y(self, plot: FRect, score: int) -> float:
        return plot.bottom - plot.height * (score - self.bottom) / (self.top - self.bottom)

    def draw(self, ui: Canvas, box: FRect, seat: int, chances: Sequence[float] | None) -> FRect:
        """Gives the box of the plot itself. It stays bare while it is not known whether there are chances."""
        ui.panel(box, alpha=235)
        left, top = ui.grown(60), ui.grown(36)
        plot = FRect(box.left + left, box.top + top, box.width - ui.grown(290), box.height - top - 40)
        if ui.reads:
            ui.describe("" if chances is None else self._in_words(seat, chances), box)
            return plot
        self._draw_bands(ui, box, plot)
        legend = FRect(plot.right + 16, box.top + 9, ui.grown(200), ui.grown(20))
        if chances:
            ui.text(_("Your chance of winning"), legend, 14, colour=MUTED)
            self._draw_chances(ui, plot, seat, chances)
        elif chances is not None:
            ui.text(_(self.words.goal), legend, 14, colour=MUTED)
            for score in range(ceil(self.bottom / self.grid) * self.grid, self.top + 1, self.grid):
                _draw_level(ui, plot, self._y(plot, score), str(score), strong=score == 0)
            self._draw_lines(ui, plot, seat)
        return plot

    def _in_words(self, seat: int, chances: Sequence[float]) -> str:
        if chances:
            return _(
                "Chart: your chance of winning began at {first}, and ranged from {low} to {high}. {end}",
                first=percent(chances[0]),
                high=percent(max(chances[:-1] or chances)),
                low=percent(min(chances[:-1] or chances)),
                end=self.words.standing(self.match.view(seat)),
            )
        seats, finals = self.match.seats, self.standings[self.match.length]
        sides = (names_of(seats, range(side, len(seats), len(finals))) for side in range(len(finals)))
        scores = "; ".join(f"{names}, {score}" for names, score in zip(sides, finals, strict=True))
        return _("Chart: the scores end at {scores}. {goal}", scores=scores, goal=_(self.words.goal))

    def _draw_bands(self, ui: Canvas, box: FRect, plot: FRect) -> None:
        steps = list(self.chapters)
        for number, (start, end) in enumerate(zip(steps, [*steps[1:], self.match.length], strict=True), 1):
            left, right = self._x(plot, start), self._x(plot, end)
            if number % 2 == 0:
                ui.panel((left, box.top + 8, right - left, plot.bottom - box.top - 8), CREAM, 12, 0)
            labels = self.words.hand_name(self.chapters[start]), str(number)
            label = next((each for each in labels if ui.measure(each, 14) + 6 < right - left), "")
            ui.text(label, (left, box.top + 9, right - left, ui.grown(20)), 14, colour=MUTED, align="centre")

    def _draw_chances(self, ui: Canvas, plot: FRect, seat: int, chances: Sequence[float]) -> None:
        for level in (0, 0.5, 1):
            _draw_level(ui, plot, plot.bottom - plot.height * level, percent(level), strong=level == 0.5)
        line = [(self._x(plot, step), plot.bottom - plot.height * each) for step, each in enumerate(chances)]
        curves(ui, Curve(tuple(line), GOLD, 3))
        ui.panel(FRect(0, 0, 9, 9).move_to(center=line[-1]), GOLD, 255, 4.5)
        label = (
            FRect(plot.right + 16, 0, ui.grown(200), ui.grown(2 * LABEL))
            .move_to(centery=line[-1][1])
            .clamp(plot.move(plot.width + 16, 0))
        )
        ui.text(self.words.standing(self.match.view(seat)), label, 15, "bold", GOLD)

    def _draw_lines(self, ui: Canvas, plot: FRect, seat: int) -> None:
        finals, seats = self.standings[self.match.length], self.match.seats
        sides = len(finals)
        members = [range(side, len(seats), sides) for side in range(sides)]
        high = ui.grown(LABEL) * len(members[0])
        heights = spread(
            [self._y(plot, score) for score in finals], high, plot.top + high / 2 - 4, plot.bottom + 16
        )
        for away in reversed(range(sides)):  # The person's own line goes on top.
            side = (seat + away) % sides
            colour = self.colours[side]
            line = [(self._x(plot, step), self._y(plot, each[side])) for step, each in self.standings.items()]
            parts = []
            for step, (start, end) in zip(list(self.standings)[1:], pairwise(line), strict=True):
                starts_afresh = step in self.chapters and end[1] > start[1]  # As a new chica does.
                if not starts_afresh:
                    parts.append(Curve((start, end), colour, 2 if away else 3.5))
            curves(ui, *parts)
            ui.panel(FRect(0, 0, 9, 9).move_to(center=line[-1]), colour, 255, 4.5)
            label = FRect(plot.right + 16, heights[side] - high / 2, ui.grown(44), high)
            ui.text(str(finals[side]), label, 16, "bold", colour)
            names = "\n".join(name_of(seats, each) for each in members[side])
            ui.text(
                names,
                label.move_to(x=label.right, width=ui.grown(160)),
                15,
                "regular" if away else "bold",
                colour,
            )

    def draw_flags(
        self,
        ui: Canvas,
        plot: FRect,
        items: Sequence[Item],
        listed: Sequence[int],
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        """Each mistake gets a dot, and the items that are listed their numbers."""
        for worst, repeats in items:
            for mistake in (worst, *repeats):
                dot = FRect(0, 0, 7, 7).move_to(center=(self._x(plot, mistake.step), plot.bottom))
                ui.panel(dot, ROSE, 255, 3.5)
        wanted = [self._x(plot, items[number].worst.step) for number in listed]
        places = spread(wanted, PIN + 3 + ui.gained(16), plot.left + ui.gained(PIN), plot.right - PIN / 2)
        for number, x, place in zip(listed, wanted, places, strict=True):
            centre = place, plot.bottom + 21
            top = plot.top if number == chosen else plot.bottom
            curves(ui, Curve(((x, top), (x, plot.bottom), centre), ROSE, 1))
            box = FRect(0, 0, PIN, PIN).move_to(center=centre)
            flag = Control(
                f"pin:{number}", "radio", str(number + 1), box, partial(choose, number), number == chosen
            )
            flag.focusable = flag.read = False  # The list has the same items.
            pointed = ui.controls.add(flag)
            pin(ui, centre, number + 1, pointed or number == chosen)
