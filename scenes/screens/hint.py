"""A hint as it is written at the table."""

import pygame
from pygame import FRect

from scenes.art.theme import INK, MINT, TextStyle
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import button, button_width

_MOVE, _REASON = TextStyle(17, "bold", INK), TextStyle(16, "regular", INK)


def draw_hint(ui: Canvas, place: FRect, move: str, reason: str, see_ending: Action | None) -> None:
    """The move over its reason, as large as they need. It grows upwards, away from the hand."""
    label = _("See the ending")
    beside = button_width(ui, label, 15) - WIDE if see_ending else 0
    longest = max(ui.measure(move, *_MOVE[:2]), ui.measure(reason, *_REASON[:2])) + TIGHT
    width = min(longest, place.width - beside - 3 * GAP)
    heights = ui.height_of(move, width, *_MOVE[:2]), ui.height_of(reason, width, *_REASON[:2])
    box = centred(place, width + beside + 3 * GAP, sum(heights) + GAP).move_to(bottom=place.bottom)
    ui.panel(box, MINT, 255, 16)
    words, action = columns(inset(box, GAP + TIGHT, TIGHT), width, FILL, gap=TIGHT)
    upper, lower = rows(words, *heights, gap=0)
    ui.text(move, upper, *_MOVE, "centre")
    ui.text(reason, lower, *_REASON, "centre")
    if see_ending:
        button(
            ui, "ending", centred(action, height=CHOICE), label, see_ending, size=15, shortcuts=(pygame.K_e,)
        )
