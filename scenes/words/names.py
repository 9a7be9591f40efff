"""What those at the table are called on the screen."""

import re
from collections.abc import Sequence

from game.names import twins
from game.record import HUMAN
from scenes.system.language import N_, _, pgettext
from scenes.ui.text import fit_name
from scenes.words.cast import Seats, bot_name, ordinal
from scenes.words.people import member_at, up_to_date

LEVEL_NAMES = {HUMAN: N_("Person"), "easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}


def name_of(seats: Seats, seat: int) -> str:
    if name := fit_name((member_at(seats, seat) or seats[seat]).name):
        return name
    return _("Player {n}", n=ordinal(seats, seat) + 1) if seats[seat].human else bot_name(seats, seat)


def names_of(seats: Seats, some: Sequence[int]) -> str:
    *others, last = (name_of(seats, seat) for seat in some)
    if others and re.match("h?[ií](?![aeo])", last.lower()):  # Spanish says "Lucho e Inés".
        return pgettext("before an i", "{first} and {last}", first=", ".join(others), last=last)
    return _("{first} and {last}", first=", ".join(others), last=last) if others else last


def same_names(seats: Seats) -> str:
    """Why these people cannot sit down together; nothing if they can."""
    seats = up_to_date(seats)
    alike = twins(seats)
    if not alike:
        return ""
    return _(
        "Two people are called {name}. Add an initial, so that each keeps their own wins.",
        name=name_of(seats, alike[0]),
    )
