"""What can be pointed at, and the pointer and focus that do the pointing.

A scene declares its controls as it draws, so what is on the screen and what answers cannot drift apart.
Mouse, keyboard and game controller all end in the same `press`.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from scenes.ui.chords import Chord, Shortcut
from scenes.ui.echo import Echo

Point = tuple[float, float]
Action = Callable[[], object]
Role = Literal["button", "radio", "text field", "list item", "slider", "card", "place"]
MOUSE_TREMOR, FINGER_TREMOR = 7, 20  # In layout units.


@dataclass
class Control:
    """One thing that can be pressed. Its role, label and value say what it is without a picture."""

    key: str  # The same from frame to frame.
    role: Role  # A place is where cards can be put.
    label: str
    box: FRect
    press: Action
    value: str | bool | None = None  # The text of a field, where a slider stands, or whether it is chosen.
    group: str = ""  # The name of what it belongs to, such as a radio button's choice.
    why_not: str = ""  # If there is a reason, the control is disabled.
    tip: str = ""
    shortcuts: tuple[Shortcut, ...] = ()
    default: bool = False  # It gets the focus when nothing has it.
    anytime: bool = False  # It answers even while the scene is busy.
    focusable: bool = True
    radius: float = 20  # Of the focus ring; 0 if it draws its own.
    right_click: Action | None = None
    double_click: Action | None = None  # Follows `press`, if both clicks or taps fell on it.
    typed: Callable[[str], object] | None = None  # Text as it is typed; a backspace is "\b".
    drag: Callable[[Point], object] | None = None
    drop: Callable[["Control | None"], object] | None = None  # Gets the target under the pointer.
    target: bool = False  # Something can be dropped on it.
    scroll: Callable[[int], object] | None = None  # The wheel, in notches down.
    reveal: Action | None = None  # It is scrolled out of sight, and this brings it in.
    read: bool = True  # Screen readers get it: not so one that is only there to drop things on.

    @property
    def on_cloth(self) -> bool:
        """It makes no button's tick, and Enter first shows the focus on it rather than playing it unseen."""
        return self.role in ("card", "place")

    def answers(self, chord: Chord) -> bool:
        return any(chord == (Chord(each) if isinstance(each, int) else each) for each in self.shortcuts)


class Controls:
    """The controls of the scene on top, and which of them is focused, pointed at or held."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.pointer: Point | None = None
        self.focus: str | None = None
        self.by_keys = False  # The focus is shown, and stands in for the pointer.
        self.by_touch = False  # The last press was a finger's.
        self.pointed: str | None = None
        self.held: Control | None = None
        self.held_at: Point = (0, 0)
        self.dragging = False
        self.echo = Echo()

    def add(self, control: Control) -> bool:
        """Declare a control, over those before it. True if it is being pointed at."""
        self.all[control.key] = control
        return control.key == self.pointed

    def at(self, point: Point | None, targets: bool = False) -> Control | None:
        under = (each for each in reversed(self.all.values()) if point and each.box.collidepoint(point))
        under = (each for each in under if not each.reveal)
        return next((each for each in under if each.target or not targets), None)

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus or "")

    @property
    def tremor(self) -> float:
        """How far a held pointer may wander and still be a click."""
        return FINGER_TREMOR if self.by_touch else MOUSE_TREMOR

    def settle(self) -> bool:
        """Work out what is pointed at, now that controls or the pointer have moved. True if that changed."""
        if self.focused is None or not self.focused.focusable:
            self.focus = next((each.key for each in self._focusable() if each.default), None)
        control = self.focused if self.by_keys else self.at(self.pointer, targets=self.dragging)
        before, self.pointed = self.pointed, control.key if control else None
        return before != self.pointed

    def move_pointer(self, point: Point) -> None:
        self.pointer, self.by_keys = point, False
        if self.held and self.held.drag:
            self.dragging = self.dragging or math.dist(point, self.held_at) > self.tremor
            if self.dragging:
                self.held.drag(point)

    def release(self) -> Control | None:
        """The button came up: ends a drag, or gives the control that was clicked."""
        held, dragging = self.held, self.dragging
        target = self.at(self.pointer, targets=True)
        self.held, self.dragging = None, False
        if held and held.drop and dragging:
            held.drop(target)
            return None
        under = self.at(self.pointer)
        return under if held and under and under.key == held.key else None

    def let_go(self) -> None:
        """Whatever is held goes back where it was."""
        self.pointer = None
        self.release()

    def tab(self, step: int) -> None:
        keys = [control.key for control in self._focusable()]
        if keys:
            self.focus = keys[(keys.index(self.focus) + step) % len(keys) if self.focus in keys else 0]

    def steer(self, dx: int, dy: int) -> None:
        """Move the focus to the nearest control in that direction, preferring one in line."""
        if self.focused is None:
            self.tab(1)
            return
        here = self.focused.box

        def distance(box: FRect) -> float:
            gap_x = max(0, box.left - here.right + 1, here.left - box.right + 1)
            gap_y = max(0, box.top - here.bottom + 1, here.top - box.bottom + 1)
            off_x, off_y = box.centerx - here.centerx, box.centery - here.centery
            if off_x * dx + off_y * dy <= 2 or (dy and gap_y == 0 and gap_x > 0):
                return math.inf
            along, across = (gap_x, gap_y * 20) if dx else (gap_y, gap_x / 2)
            return along + across + math.hypot(off_x, off_y) / 20

        nearest = min(self._focusable(), key=lambda control: distance(control.box))
        if distance(nearest.box) < math.inf:
            self.focus = nearest.key

    def reveal_focus(self) -> None:
        if self.focused and self.focused.reveal:
            self.focused.reveal()

    def _focusable(self) -> list[Control]:
        return [control for control in self.all.values() if control.focusable]
