"""A list too long for its room: which of its rows are in sight, and the bar that moves them."""

from functools import partial

import pygame
from pygame import FRect

from scenes.art.theme import MUTED, TextStyle
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, columns, rows
from scenes.ui.widgets import arrow_button

BAR = 32  # The width that its bar needs.
END = 10**9  # A first row beyond any list, which therefore shows its last.
_TRACK = (44, 58, 60)


class Scroller:
    """It scrolls by whole rows, so nothing is ever cut through."""

    def __init__(self, first: int = 0, notch: int = 1, name: str = "scroll", paged: bool = True) -> None:
        self._paged = paged  # Page Up and Page Down move it, as far as it goes.
        self._name = name  # Two in one scene need a name each.
        self.first, self._notch = first, notch  # A notch of the wheel moves so many rows.

    def in_sight(self, count: int, room: int) -> range:
        """Of `count` rows, when there is room for so many."""
        first = max(0, min(self.first, count - room))
        return range(first, min(count, first + room))

    def places(self, ui: Canvas, box: FRect, count: int, height: float, gap: float = 0) -> dict[int, FRect]:
        """Of `count` rows of that height, the place of each in sight. It draws the bar, if need be."""
        shown = self.in_sight(count, max(1, int((box.height + gap) // (height + gap))))
        if len(shown) < count:
            box, bar = columns(box, FILL, BAR, gap=TIGHT)
            self.draw_bar(ui, bar, shown, count)
        return dict(zip(shown, rows(box, *[height] * len(shown), gap=gap), strict=True))

    def write(self, ui: Canvas, box: FRect, words: str, style: TextStyle) -> None:
        """A long text, a line to a row."""
        lines = ui.lines(words, box.width - BAR - GAP, style)
        with ui.described(words, box):
            for number, place in self.places(ui, box, len(lines), ui.line(style) + 2).items():
                ui.text(lines[number], place, *style)

    def draw_bar(self, ui: Canvas, box: FRect, shown: range, count: int, focusable: bool = True) -> None:
        if len(shown) == count:
            return

        def move(steps: int) -> None:
            self.first = max(0, shown.start + steps)

        up = box.move_to(height=box.width)
        down = up.move_to(bottom=box.bottom)
        page = max(1, len(shown) - 1)
        arrow_button(
            ui,
            f"{self._name}:up",
            up,
            _("Scroll up"),
            90,
            partial(move, -page),
            shortcuts=(pygame.K_PAGEUP,) if self._paged and shown.start else (),
            focusable=focusable,
        )
        arrow_button(
            ui,
            f"{self._name}:down",
            down,
            _("Scroll down"),
            270,
            partial(move, page),
            shortcuts=(pygame.K_PAGEDOWN,) if self._paged and shown.stop < count else (),
            focusable=focusable,
            scroll=lambda notches: move(notches * self._notch),
        )
        track = FRect(box.centerx - 3, up.bottom + 8, 6, down.top - up.bottom - 16)
        thumb = track.move_to(height=max(18, track.height * len(shown) / count))
        thumb.y += (track.height - thumb.height) * shown.start / (count - len(shown))
        ui.panel(track, _TRACK, 255, 3)
        ui.panel(thumb, MUTED, 255, 3)
