"""Where cups are held: a game's three towns, and the family's own table."""

from functools import cache
from typing import NamedTuple

from game.cups import Cup, Fixture
from scenes.games import FRONT_ENDS
from scenes.system.language import N_, _, ngettext


class Venue(NamedTuple):
    """A cup that can be entered."""

    town: str  # Empty at home.
    cup: str
    about: str
    preset: str  # Empty where the family chooses.
    trophy: str
    strength: str
    rivals: tuple[str, ...]  # The strongest first: those at the end give way to people.

    @property
    def picture(self) -> str:
        return f"towns/{self.town or 'home'}"

    @property
    def partner(self) -> str:
        """Until another is chosen: one of middling strength."""
        return self.rivals[len(self.rivals) // 2]


_TIERS = (
    ("cups/bronze", N_("For beginners"), ("ines", "pancho", "rosa", "cami", "tomi", "vale", "nico")),
    ("cups/silver", N_("For regulars"), ("efrain", "carmen", "lucho", "ines", "pancho", "rosa", "cami")),
    ("cups/gold", N_("For the best"), ("ramon", "chela", "efrain", "carmen", "lucho", "ines", "pancho")),
)
HOME = Venue(
    "",
    N_("Family Cup"),
    N_("At your own table, with whoever has come."),
    "",
    "cups/clay",
    N_("For the house"),
    ("rosa", "pancho", "ines", "lucho", "cami", "tomi", "carmen"),
)


@cache
def venues(game: str) -> list[Venue]:
    towns = FRONT_ENDS[game].occasions.towns
    return [*(Venue(*town, *tier) for town, tier in zip(towns, _TIERS, strict=True)), HOME]


def venue_of(cup: Cup) -> Venue:
    return next((venue for venue in venues(cup.game) if venue.town == cup.town), HOME)


def fixture_name(cup: Cup, fixture: Fixture) -> str:
    _stage, name = FRONT_ENDS[cup.game].occasions.brackets[cup.bracket.name].stages[fixture.stage]
    return _(name) if fixture == cup.final else f"{_(name)} {fixture.table + 1}"


def day_begun(cup: Cup) -> str:
    """By the clock of the place where it began."""
    return "".join(sign for sign in cup.began[:10] if sign in "0123456789-")


def triumph(cup: Cup) -> str:
    """What follows the champions' names."""
    return ngettext("lifts the {cup}", "lift the {cup}", len(cup.champions), cup=_(venue_of(cup).cup))
