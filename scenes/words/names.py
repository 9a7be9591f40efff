"""What those at the table are called on the screen."""

from collections.abc import Sequence

from game.events import NOBODY
from game.names import twins
from game.record import HUMAN
from scenes.system.language import N_, _
from scenes.ui.text import fit_name
from scenes.words.agreement import Name, group, person
from scenes.words.cast import Seats, bot_name
from scenes.words.lists import all_of
from scenes.words.people import address_of, member_at, up_to_date

LEVEL_NAMES = {HUMAN: N_("Person"), "easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}


def name_of(seats: Seats, seat: int, viewer: int = NOBODY) -> Name:
    """Given the viewer, a text can speak to them in the second person."""
    return person(_called(seats, seat), address_of(seats, seat), you=seat == viewer)


def _called(seats: Seats, seat: int) -> str:
    if name := fit_name((member_at(seats, seat) or seats[seat]).name):
        return name
    # By the seat, which stays the same whoever else comes or goes.
    return _("Player {n}", n=seat + 1) if seats[seat].human else bot_name(seats, seat)


def names_of(seats: Seats, some: Sequence[int], viewer: int = NOBODY) -> Name:
    names = [name_of(seats, seat, viewer) for seat in some]
    return group(all_of(names), names)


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
