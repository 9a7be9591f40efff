"""One month of the calendar, drawn."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.art.theme import CREAM, EDGE, GOLD, INK, MINT, MUTED, NOTE, PANEL, TEAL
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import FILL, GAP, TIGHT, centred, columns, grid, inset, rows
from scenes.words.calendar import WEEKDAYS, day_name

_CORNER, _STAR, _TO_COME = 10, 20, (150, 168, 164)


class Square(NamedTuple):
    """A day that has been tried."""

    score: str = ""  # None yet, while it is unfinished.
    won: bool = False


def days_of(month: date) -> list[date]:
    """In whole weeks, from a Monday."""
    return list(Calendar().itermonthdates(month.year, month.month))


def draw_month(
    ui: Canvas,
    box: FRect,
    chosen: date,
    today: date,
    squares: Mapping[date, Square],
    choose: Callable[[date], object],
) -> None:
    names, weeks = rows(box, ui.line(NOTE), FILL, gap=TIGHT)
    for name, place in zip(WEEKDAYS, columns(names, *[FILL] * len(WEEKDAYS), gap=TIGHT), strict=True):
        with ui.unread():
            ui.text(_(name), place, *NOTE, "centre")
    days = days_of(chosen)
    for day, place in zip(days, grid(weeks, len(days), len(WEEKDAYS), TIGHT), strict=True):
        if day.month != chosen.month:
            continue
        square = squares.get(day)
        if day > today and not square:  # One that was played stays, even if the clock is set back.
            with ui.unread():
                ui.text(str(day.day), _corner(ui, place), 16, "regular", _TO_COME)
            continue
        control = Control(
            f"day:{day.day}",
            "list item",
            day_name(day),
            place,
            partial(choose, day),
            day == chosen,
            radius=_CORNER,
        )
        control.tip = _("A win") if ui.reads and square and square.won else ""
        _draw_day(ui, place, day, square, day == today, ui.controls.add(control))
        if day == chosen:
            ui.outline(inset(place, -2), CREAM, _CORNER + 2, 3)


def _corner(ui: Canvas, box: FRect) -> FRect:
    return inset(box, TIGHT + 2, TIGHT / 2).move_to(height=_STAR + 2 + ui.gained(GAP))


def _draw_day(ui: Canvas, box: FRect, day: date, square: Square | None, today: bool, pointed: bool) -> None:
    won, finished = bool(square and square.won), bool(square and square.score)
    fill, ink = (GOLD, INK) if won else (TEAL, CREAM) if finished else (PANEL, CREAM)
    ui.panel(
        box, fill, 255, _CORNER, GOLD if pointed or today else None if finished else EDGE, 2 if today else 1
    )
    ui.text(str(day.day), _corner(ui, box), 16, "bold", ink if finished else MUTED)
    _number, body = rows(inset(box, 2), _STAR + ui.gained(GAP), FILL, gap=0)
    if won:
        _number, star = columns(_corner(ui, box), FILL, _STAR - 2)
        ui.picture("pips/star", centred(star, height=star.width))
    if square and finished:
        ui.text(square.score, body, 17 if ui.large else 21, "serif", ink, "centre")
    elif square or today:
        begun = "•••" if ui.large and not ui.reads else _("Begun")  # The word is in the list beside it.
        ui.text(begun if square else _("Today"), body, 15, "bold", MINT if square else GOLD, "centre")
