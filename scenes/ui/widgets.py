"""Buttons, choices, fields and lists. Each draws itself and declares its control."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from pygame import FRect
from pygame.typing import RectLike

from scenes.art.theme import CREAM, EDGE, GOLD, INK, PANEL, TEAL, Colour, Face
from scenes.system.language import _
from scenes.ui import text
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.ui.layout import GAP, TIGHT, WIDE, inset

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
    icon_button(ui, key, box, label, press, primary, **more)
    ink = _SPENT_TEXT if more.get("why_not") else INK if primary else CREAM
    face: Face = "bold" if primary else "semibold"
    ui.text(label, _sunk(ui, key, box).inflate(-16, 0), size, face, ink, "centre")


def icon_button(
    ui: Canvas, key: str, box: RectLike, label: str, press: Action, primary: bool = False, **more: Any
) -> None:
    """A button whose label is not written: the caller draws on it."""
    box = FRect(box)
    control = Control(key, "button", label, box, press, radius=box.height / 2, **{"default": primary, **more})
    pointed = ui.controls.add(control)
    if control.why_not:
        fill, edge = _SPENT, None
    elif primary:
        fill, edge = _LIT_GOLD if pointed else GOLD, None
    else:
        fill, edge = (_LIT, GOLD) if pointed else (PANEL, EDGE)
    ui.panel(_sunk(ui, key, box), fill, 255, box.height / 2, edge)


def _sunk(ui: Canvas, key: str, box: RectLike) -> FRect:
    held = ui.controls.held is not None and ui.controls.held.key == key
    return FRect(box).move(0, 1.5 if held else 0)


def arrow_button(
    ui: Canvas, key: str, box: RectLike, label: str, angle: int, press: Action, **more: Any
) -> None:
    icon_button(ui, key, box, label, press, **more)
    ui.arrow(FRect(box).center, angle, _SPENT_TEXT if more.get("why_not") else CREAM)


def choice(
    ui: Canvas,
    key: str,
    box: RectLike,
    labels: Mapping[T, str],
    chosen: object,
    choose: Callable[[T], object],
    name: str,
) -> None:
    """A row of which one is lit. Each gets room in proportion to its label."""
    box = FRect(box)
    ui.panel(box, PANEL, 255, box.height / 2, EDGE, 1)
    needs = [ui.measure(label, 15, "bold") for label in labels.values()]
    spare, left = (box.width - sum(needs)) / len(needs), box.left
    for (value, label), need in zip(labels.items(), needs, strict=True):
        part = FRect(left, box.top, need + spare, box.height)
        lit, press = value == chosen, partial(choose, value)
        pointed = ui.controls.add(
            Control(f"{key}:{value}", "radio", label, part, press, lit, name, radius=box.height / 2)
        )
        if lit or pointed:
            ui.panel(part.inflate(-4, -4), GOLD if lit else _LIT, 255, box.height / 2)
        ui.text(label, part.inflate(-4, 0), 15, "bold" if lit else "regular", INK if lit else CREAM, "centre")
        left = part.right


def choice_width(ui: Canvas, labels: Mapping[T, str]) -> float:
    return sum(ui.measure(label, 15, "bold") + WIDE + TIGHT - ui.gained(GAP) for label in labels.values())


def button_width(ui: Canvas, label: str, size: float = 17) -> float:
    return ui.measure(label, size, "bold") + 3 * WIDE - ui.gained(WIDE)


def pane(ui: Canvas, box: FRect, margin: float = WIDE, edge: Colour | None = None) -> FRect:
    """The dark ground of one part of a page. Gives the room inside it."""
    ui.panel(box, alpha=235, edge=edge)
    return inset(box, margin, min(margin, GAP + TIGHT))


def divider(ui: Canvas, box: FRect, alpha: int = 110) -> None:
    """A line along the top of the box."""
    ui.panel(box.move_to(height=1), EDGE, alpha, 0)


def list_row(
    ui: Canvas, key: str, box: FRect, label: str, chosen: bool, choose: Action, default: bool = False
) -> None:
    """The ground of one row of a list, of which one is chosen."""
    if (
        ui.controls.add(Control(key, "list item", label, box, choose, chosen, default=default, radius=12))
        or chosen
    ):
        ui.panel(box, TEAL, 70 if chosen else 30, 12, GOLD if chosen else EDGE, 2 if chosen else 1)


def name_field(
    ui: Canvas,
    key: str,
    box: RectLike,
    name: str,
    placeholder: str,
    rename: Callable[[str], object],
    explain: Callable[[str], object],
) -> None:
    """`explain` is told why, when something typed is not taken."""

    def typed(letters: str) -> None:
        if letters == "\b":
            rename(name[:-1])
            return
        wanted = unicodedata.normalize("NFC", name + letters).lstrip()
        drawable = text.printable(wanted)
        if len(drawable) < len(wanted):
            explain(_("Those signs cannot be drawn here. Please write the name with other letters."))
        elif len(drawable) > text.LONGEST_NAME:
            explain(_("A name has at most {n} letters.", n=text.LONGEST_NAME))
        rename(drawable[: text.LONGEST_NAME])

    box = FRect(box)
    pointed = ui.controls.add(
        Control(key, "text field", placeholder, box, lambda: None, name, typed=typed, radius=8)
    )
    editing = ui.controls.focus == key
    ui.panel(box, CREAM, 255, 8, GOLD if editing or pointed else None, 2.5)
    inside, shown = inset(box, GAP, 0), name
    # While a long name is being typed, it is its end that shows.
    while len(shown) > 1 and ui.measure(shown, 17, "bold") > inside.width - 2:
        shown = "…" + shown[2:] if editing else shown[:-2] + "…"
    if name:
        ui.text(shown, inside, 17, "bold", INK)
    else:
        ui.text(placeholder, inside, 17, "regular", (96, 98, 104))
    if editing:
        caret = inside.left + (ui.measure(shown, 17, "bold") + 1 if name else -1)
        ui.panel((caret, box.centery - ui.grown(10), 1.5, ui.grown(20)), INK, 255, 0)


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
