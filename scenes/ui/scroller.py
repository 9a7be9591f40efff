"""A list too long for its room: which of its rows are in sight, and the bar that moves them."""

from functools import partial

import pygame
from pygame import FRect
from pygame.typing import RectLike

from scenes.art.theme import MUTED
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import arrow_button

END = 10**9  # A first row beyond any list, which therefore shows its last.
_TRACK = (44, 58, 60)


class Scroller:
    """It scrolls by whole rows, so nothing is ever cut through."""

    def __init__(self, first: int = 0, notch: int = 1) -> None:
        self.first, self._notch = first, notch  # A notch of the wheel moves so many rows.

    def in_sight(self, count: int, rows: int) -> range:
        """Of `count` rows, when there is room for so many."""
        first = max(0, min(self.first, count - rows))
        return range(first, min(count, first + rows))

    def show(self, ui: Canvas, box: RectLike, count: int, rows: int) -> range:
        """The rows in sight. It draws its bar in the box, if there is need of one."""
        shown = self.in_sight(count, rows)
        self.draw_bar(ui, FRect(box), shown, count)
        return shown

    def draw_bar(self, ui: Canvas, box: FRect, shown: range, count: int) -> None:
        if len(shown) == count:
            return

        def move(rows: int) -> None:
            self.first = max(0, shown.start + rows)

        up = box.move_to(height=box.width)
        down = up.move_to(bottom=box.bottom)
        page = max(1, len(shown) - 1)
        arrow_button(
            ui, "scroll:up", up, _("Scroll up"), 90, partial(move, -page), shortcuts=(pygame.K_PAGEUP,)
        )
        arrow_button(
            ui,
            "scroll:down",
            down,
            _("Scroll down"),
            270,
            partial(move, page),
            shortcuts=(pygame.K_PAGEDOWN,),
            scroll=lambda notches: move(notches * self._notch),
        )
        track = FRect(box.centerx - 3, up.bottom + 8, 6, down.top - up.bottom - 16)
        thumb = track.move_to(height=max(18, track.height * len(shown) / count))
        thumb.y += (track.height - thumb.height) * shown.start / (count - len(shown))
        ui.panel(track, _TRACK, 255, 3)
        ui.panel(thumb, MUTED, 255, 3)
