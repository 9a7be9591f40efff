"""Buttons, choices, fields and lists. Each draws itself and declares its control."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import pygame
from pygame import FRect
from pygame.typing import RectLike

from scenes.ui import text
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.ui.theme import CREAM, EDGE, GOLD, INK, MUTED, PANEL, TEAL, Colour, Face

T = TypeVar("T")
_LIT = (48, 76, 72)
_LIT_GOLD = (250, 208, 118)
_SPENT = (44, 58, 60)
_SPENT_TEXT = (166, 178, 176)


def button(
    ui: Canvas,
    key: str,
    box: RectLike,
    label: str,
    press: Action,
    primary: bool = False,
    size: float = 16,
    **more: Any,
) -> None:
    """`more` is any other field of Control."""
    box = FRect(box)
    control = Control(key, box, press, radius=box.height / 2, **{"default": primary, **more})
    pointed = ui.controls.add(control)
    if control.why_not:
        fill, edge, ink = _SPENT, None, _SPENT_TEXT
    elif primary:
        fill, edge, ink = _LIT_GOLD if pointed else GOLD, None, INK
    else:
        fill, edge, ink = _LIT if pointed else PANEL, GOLD if pointed else EDGE, CREAM
    if ui.controls.held and ui.controls.held.key == key:
        box = box.move(0, 1.5)
    ui.panel(box, fill, 255, box.height / 2, edge)
    ui.text(label, box.inflate(-16, 0), size, "bold" if primary else "semibold", ink, "centre")


def arrow_button(ui: Canvas, key: str, box: RectLike, angle: int, press: Action, **more: Any) -> None:
    button(ui, key, box, "", press, **more)
    ui.arrow(FRect(box).center, angle, _SPENT_TEXT if more.get("why_not") else CREAM)


def choice(
    ui: Canvas,
    key: str,
    box: RectLike,
    labels: Mapping[T, str],
    chosen: object,
    choose: Callable[[T], object],
) -> None:
    """A row of which one is lit. Each gets room in proportion to its label."""
    box = FRect(box)
    ui.panel(box, PANEL, 255, box.height / 2, EDGE, 1)
    needs = [ui.measure(label, 15, "bold") for label in labels.values()]
    spare, left = (box.width - sum(needs)) / len(needs), box.left
    for (value, label), need in zip(labels.items(), needs, strict=True):
        part = FRect(left, box.top, need + spare, box.height)
        pointed = ui.controls.add(
            Control(f"{key}:{value}", part, partial(choose, value), radius=box.height / 2)
        )
        lit = value == chosen
        if lit or pointed:
            ui.panel(part.inflate(-4, -4), GOLD if lit else _LIT, 255, box.height / 2)
        ui.text(label, part.inflate(-4, 0), 15, "bold" if lit else "regular", INK if lit else CREAM, "centre")
        left = part.right


def list_row(ui: Canvas, key: str, box: FRect, chosen: bool, choose: Action, default: bool = False) -> None:
    """The ground of one row of a list, of which one is chosen."""
    if ui.controls.add(Control(key, box, choose, default=default, radius=12)) or chosen:
        ui.panel(box, TEAL, 70 if chosen else 30, 12, GOLD if chosen else EDGE, 2 if chosen else 1)


def option_row(
    ui: Canvas,
    key: str,
    box: RectLike,
    name: str,
    line: str,
    labels: Mapping[T, str],
    chosen: object,
    choose: Callable[[T], object],
) -> None:
    """A choice beside its name, over a line that explains it."""
    box = FRect(box)
    wide = 340 if len(labels) > 2 else 270
    ui.text(name, (box.left, box.top, box.width - wide - 8, 36), 17, "bold")
    choice(ui, key, (box.right - wide, box.top, wide, 36), labels, chosen, choose)
    ui.text(line, (box.left, box.top + 39, box.width, 22), 15, colour=MUTED)


def name_field(
    ui: Canvas, key: str, box: RectLike, name: str, placeholder: str, rename: Callable[[str], object]
) -> None:
    def typed(letters: str) -> None:
        longer = name
        for letter in text.printable(letters):
            # It stops when the widest letter would not fit, so that no name loses one from its middle.
            if len(longer) < 24 and text.width(longer + "W", "bold", 16) <= text.NAME_WIDTH:
                longer += letter
        rename(name[:-1] if letters == "\b" else longer.lstrip())

    box = FRect(box)
    pointed = ui.controls.add(Control(key, box, lambda: None, typed=typed, radius=8))
    editing = ui.controls.focus == key
    ui.panel(box, CREAM, 255, 8, GOLD if editing or pointed else None, 2.5)
    ui.text(
        name or placeholder,
        box.inflate(-24, 0),
        17,
        "bold" if name else "regular",
        INK if name else (96, 98, 104),
    )
    if editing:
        ui.panel(
            (box.left + 11 + ui.measure(name, 17, "bold") + bool(name) * 2, box.centery - 10, 1.5, 20),
            INK,
            255,
            0,
        )


def pill(
    ui: Canvas,
    words: str,
    centre: tuple[float, float],
    widest: float = 900,
    size: float = 17,
    fill: Colour = CREAM,
    ink: Colour = INK,
    face: Face = "semibold",
    slim: bool = False,
) -> FRect:
    """A label with a ground of its own, as large as its words need."""
    margin = size * (0.55 if slim else 0.9)
    wide = min(widest - 2 * margin, ui.measure(words, size, face) + 3)
    box = FRect(0, 0, wide + 2 * margin, ui.height_of(words, wide, size, face) + (0 if slim else size * 0.7))
    box = box.move_to(center=centre).clamp(ui.bounds.inflate(-12, -12))
    ui.panel(box, fill, 255, size)
    ui.text(words, box.inflate(-2 * margin, 0), size, face, ink, "centre")
    return box


def bar(ui: Canvas, box: RectLike, share: float, colour: Colour = GOLD) -> None:
    box = FRect(box)
    ui.panel(box, (62, 84, 82), 255, box.height / 2)
    if share > 0:
        ui.panel(box.move_to(width=max(box.height, box.width * min(1, share))), colour, 255, box.height / 2)


class Scroller:
    """Which rows of a long list are in sight."""

    def __init__(self, rows: int, first: int = 0) -> None:
        self.rows, self.first, self._last = rows, first, first

    def scroll(self, steps: int) -> None:
        self.first = max(0, min(self.first + steps, self._last))

    def show(self, ui: Canvas, box: RectLike, count: int) -> range:
        """Draws the scroll bar in the box, if there is need of one."""
        self._last = count - self.rows
        self.scroll(0)
        if count > self.rows:
            box = FRect(box)
            up = box.move_to(height=box.width)
            down = up.move_to(bottom=box.bottom)
            page = max(1, self.rows - 1)
            arrow_button(ui, "scroll:up", up, 90, partial(self.scroll, -page), shortcuts=(pygame.K_PAGEUP,))
            arrow_button(
                ui, "scroll:down", down, 270, partial(self.scroll, page), shortcuts=(pygame.K_PAGEDOWN,)
            )
            track = FRect(box.centerx - 3, up.bottom + 8, 6, down.top - up.bottom - 16)
            thumb = track.move_to(height=max(18, track.height * self.rows / count))
            thumb.y += (track.height - thumb.height) * self.first / (count - self.rows)
            ui.panel(track, _SPENT, 255, 3)
            ui.panel(thumb, MUTED, 255, 3)
        return range(self.first, min(count, self.first + self.rows))
