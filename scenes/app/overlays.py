"""What is drawn over every scene: a notice, and the focus ring and tip.

Each `advance` gives True if the window must be drawn again.
"""

from scenes.art.theme import CREAM, GOLD, INK
from scenes.shell.page import BAR, ROOM
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Controls
from scenes.ui.layout import GAP, WIDE
from scenes.ui.widgets import pill

_TYPE = 17  # Of a notice.
TIP_AFTER = 0.45  # Seconds.


class Toast:
    """A notice that goes away by itself, once there has been time to read it."""

    def __init__(self) -> None:
        self.text, self._left = "", 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, 2.5 + len(text) / 20

    def advance(self, seconds: float) -> bool:
        self._left -= seconds
        expired = bool(self.text) and self._left <= 0
        if expired:
            self.text = ""
        return expired

    def draw(self, ui: Canvas, band_taken: bool) -> None:
        """On the woven band, between a title bar and its page. A long one grows over the title."""
        if not self.text:
            return
        high = ui.height_of(self.text, ROOM.width - 2 * _TYPE, _TYPE, "semibold") + GAP
        page = ROOM.top + ui.gained(WIDE)  # Large type reaches into its margin.
        top = page if band_taken else min(ui.bounds.top + BAR, page - high)
        pill(ui, self.text, (ui.bounds.centerx, top + high / 2), ROOM.width, _TYPE, GOLD, INK)


class Pointing:
    """The ring round the focus, and the tip of a control that the pointer rests on."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._rests_on, self._rested = controls.pointed, 0.0

    def advance(self, seconds: float) -> bool:
        if self._rests_on != self._controls.pointed:
            self._rests_on, self._rested = self._controls.pointed, 0
        before, self._rested = self._rested, self._rested + seconds
        return before < TIP_AFTER <= self._rested

    def draw(self, ui: Canvas) -> None:
        controls = self._controls
        control = controls.all.get(controls.pointed or "")
        if control is None or control.reveal or controls.dragging:
            return
        if controls.by_keys and control.radius:
            ui.outline(control.box.inflate(12, 12), INK, control.radius + 6, 6)
            ui.outline(control.box.inflate(10, 10), CREAM, control.radius + 5, 3)
        lingering = self._rests_on == control.key and self._rested >= TIP_AFTER
        if lingering and (tip := control.why_not or control.tip):
            x, y = control.box.midtop if control.box.top > 150 else control.box.move(0, 64).midbottom
            pill(ui, tip, (x, y - ui.grown(32)), ui.grown(440), 14)
