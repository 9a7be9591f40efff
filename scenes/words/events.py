"""The events that every game has, in words."""

from game.events import Dealt, Event, Outcome
from scenes.system.language import _, ngettext
from scenes.words.cast import Seats
from scenes.words.names import name_of, names_of


def common_sentence(event: Event, seats: Seats) -> str:
    """Nothing, for an event that is not told."""
    match event:
        case Dealt(dealer):
            return _("{name} deals", name=name_of(seats, dealer))
        case Outcome(winners):
            names = names_of(seats, winners)
            return ngettext("{names} wins the match", "{names} win the match", len(winners), names=names)
    return ""


def match_won(winners: int) -> str:
    """It follows the names of so many winners."""
    return ngettext("wins the match", "win the match", winners)


def seed_line(seed: int) -> str:
    digits = str(seed)
    if len(digits) > 24:
        digits = digits[:23] + "…"
    return _("Seed {seed}", seed=digits)
