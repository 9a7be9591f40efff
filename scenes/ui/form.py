"""A form: items of measured height, one under another, that scroll when they do not all fit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from scenes.art.theme import BODY, EDGE, GOLD, HEADING, LABEL, NOTE, TEAL, TextStyle
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, grid, inset, rows
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.widgets import choice, choice_width

T = TypeVar("T")
_NARROWEST_CHOICE, _MARK, _PICTURE_HEIGHT = 230, 10, 154


class Item(NamedTuple):
    """One row of a form."""

    height: Callable[[Canvas, float], float]  # At that width.
    draw: Callable[[Canvas, FRect], object]


def fixed(height: float, draw: Callable[[Canvas, FRect], object]) -> Item:
    return Item(lambda ui, width: height, draw)


def fitted(build: Callable[[Canvas], Item]) -> Item:
    """One whose make-up depends on the size of the type."""
    return Item(lambda ui, width: build(ui).height(ui, width), lambda ui, box: build(ui).draw(ui, box))


def paragraph(words: str, style: TextStyle = BODY) -> Item:
    return Item(
        lambda ui, width: ui.height_of(words, width, style.size, style.face),
        lambda ui, box: ui.text(words, box, *style, top=True),
    )


def heading(words: str) -> Item:
    return stacked(paragraph(words, HEADING), fixed(1, lambda ui, box: ui.panel(box, EDGE, 110, 0)))


def stacked(*items: Item, gap: float = TIGHT) -> Item:
    """Several that scroll as one."""

    def heights(ui: Canvas, width: float) -> list[float]:
        return [item.height(ui, width) for item in items]

    def draw(ui: Canvas, box: FRect) -> None:
        for item, row in zip(items, rows(box, *heights(ui, box.width), gap=gap), strict=True):
            item.draw(ui, row)

    return Item(lambda ui, width: sum(heights(ui, width)) + gap * (len(items) - 1), draw)


def in_columns(items: Sequence[Item], across: int = 2, gap: float = 2 * WIDE) -> list[Item]:
    """So many to a row, in the order of reading."""

    def row(cells: Sequence[Item]) -> Item:
        def height(ui: Canvas, width: float) -> float:
            return max(cell.height(ui, (width - gap * (across - 1)) / across) for cell in cells)

        def draw(ui: Canvas, box: FRect) -> None:
            for cell, place in zip(cells, columns(box, *[FILL] * across, gap=gap), strict=False):
                cell.draw(ui, place)

        return Item(height, draw)

    return [row(items[first : first + across]) for first in range(0, len(items), across)]


def _note(name: str, line: str) -> Item:
    """What a choice does. Heard alone, it needs the choice's name."""
    note = paragraph(line, NOTE)

    def draw(ui: Canvas, box: FRect) -> None:
        with ui.described(f"{name}: {line}" if line else "", box):
            note.draw(ui, box)

    return Item(note.height, draw)


def option(
    key: str, name: str, line: str, labels: Mapping[T, str], chosen: object, choose: Callable[[T], object]
) -> Item:
    """A choice beside its name, over a line that explains it."""

    def draw(ui: Canvas, box: FRect) -> None:
        label, values = columns(box, FILL, max(ui.grown(_NARROWEST_CHOICE), choice_width(ui, labels)))
        ui.text(name, label, *LABEL)
        choice(ui, key, values, labels, chosen, choose, name)

    return stacked(fixed(CHOICE, draw), _note(name, line), gap=TIGHT / 2)


def gallery(
    key: str,
    name: str,
    line: str,
    labels: Mapping[T, str],
    chosen: object,
    choose: Callable[[T], object],
    picture: Callable[[Canvas, FRect, T], object],
) -> Item:
    """As `option`, but each value is shown by a picture over its label."""

    def height(ui: Canvas, width: float) -> float:
        return _PICTURE_HEIGHT - ui.gained(2 * WIDE) + ui.line(LABEL) + 2 * GAP + TIGHT

    def draw(ui: Canvas, box: FRect) -> None:
        for (value, label), tile in zip(labels.items(), columns(box, *[FILL] * len(labels)), strict=True):
            lit = value == chosen
            control = Control(
                f"{key}:{value}", "radio", label, tile, partial(choose, value), lit, name, radius=14
            )
            if ui.controls.add(control) or lit:
                ui.panel(tile, TEAL, 70 if lit else 30, 14, GOLD if lit else EDGE, 2.5 if lit else 1)
            above, below = rows(inset(tile, GAP), FILL, ui.line(LABEL), gap=TIGHT)
            picture(ui, above, value)
            ui.text(label, below, *(LABEL._replace(colour=GOLD) if lit else BODY), "centre")

    return stacked(stacked(paragraph(name, LABEL), _note(name, line)), Item(height, draw), gap=GAP)


def marked(item: Item) -> Item:
    """With a dot in the margin."""

    def draw(ui: Canvas, box: FRect) -> None:
        item.draw(ui, box)
        margin = FRect(box.left - WIDE, box.top, WIDE, min(CHOICE, box.height))
        ui.panel(centred(margin, _MARK, _MARK), GOLD, 255, _MARK / 2)

    return Item(item.height, draw)


class Form(Scroller):
    """Items out of sight still declare their controls, so the focus can reach them and bring them in."""

    def draw(self, ui: Canvas, box: FRect, items: Sequence[Item], gap: float = GAP + TIGHT) -> None:
        heights = [item.height(ui, box.width) for item in items]
        bar = box
        if _how_many_fit(heights, box.height, gap) < len(items):
            box, bar = columns(box, FILL, BAR, gap=WIDE)
            heights = [item.height(ui, box.width) for item in items]
        first = min(self.first, len(items) - _how_many_fit(heights[::-1], box.height, gap))
        shown = range(first, first + _how_many_fit(heights[first:], box.height, gap))
        whole = box.move(0, -sum(heights[:first]) - gap * first)
        declared = len(ui.controls.all)
        for number, (item, row) in enumerate(zip(items, rows(whole, *heights, gap=gap), strict=True)):
            if number in shown:
                item.draw(ui, row)
                continue
            # From above it comes in at the top, and from below at the foot.
            up_to_it = _how_many_fit(heights[number::-1], box.height, gap)
            with ui.out_of_sight(partial(self._go_to, number if number < first else number + 1 - up_to_it)):
                item.draw(ui, row)
        # Where the focus scrolls the form by itself, the bar's arrows would only be in its way.
        self.draw_bar(ui, bar, shown, len(items), focusable=len(ui.controls.all) == declared)

    def tiles(
        self,
        ui: Canvas,
        box: FRect,
        tiles: Sequence[Callable[[Canvas, FRect], object]],
        across: int,
        down: int,
        gap: float = GAP,
    ) -> None:
        """A grid that fills the box, and scrolls if it has more than `down` rows."""
        if len(tiles) > across * down:
            height = (box.height + gap) // down - gap
            self.draw(ui, box, in_columns([fixed(height, tile) for tile in tiles], across, gap), gap)
            return
        for tile, place in zip(tiles, grid(box, len(tiles), across, gap), strict=True):
            tile(ui, place)

    def _go_to(self, first: int) -> None:
        self.first = first


def _how_many_fit(heights: Sequence[float], room: float, gap: float) -> int:
    """At least one, if there are any."""
    for count, height in enumerate(heights):
        room -= height
        if room < 0:
            return max(1, count)
        room -= gap
    return len(heights)
