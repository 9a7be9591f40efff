"""Days and months, in the game's language whatever the system's."""

from datetime import date

from scenes.system.language import N_, _

_MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)
WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def day_name(day: date) -> str:
    return _("{day} {month}", day=day.day, month=_(_MONTHS[day.month - 1]))


def month_name(day: date) -> str:
    name = _("{month} {year}", month=_(_MONTHS[day.month - 1]), year=day.year)
    return name[0].upper() + name[1:]
