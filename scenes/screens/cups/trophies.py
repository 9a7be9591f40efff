"""The cups that a person has won."""

from typing import NamedTuple

from scenes.screens.cups.venues import day_begun, venue_of
from scenes.shell.scene import Shell
from scenes.system.household import Member
from scenes.system.language import N_, _

KINDS = {
    "cups/bronze": N_("Bronze cup"),
    "cups/silver": N_("Silver cup"),
    "cups/gold": N_("Gold cup"),
    "cups/clay": N_("Family Cup"),
}


class Trophy(NamedTuple):
    """One cup on a shelf."""

    title: str
    picture: str
    day: str
    assisted: bool


def trophies(shell: Shell, member: Member) -> list[Trophy]:
    """The latest first."""
    storage = shell.storage
    return [
        Trophy(_(venue_of(cup).cup), venue_of(cup).trophy, day_begun(cup), cup.assisted)
        for cup in storage.cups.all()
        if member in map(storage.household.member_in, cup.champions)
    ]
