"""Whose a seat is. Like the language, the household is told once, and holds for every name and face."""

from collections.abc import Callable

from scenes.system.household import ADDRESSES, Household, Member
from scenes.words.cast import Seats, bot_address

_household: Callable[[], Household] = Household


def introduce(household: Callable[[], Household] = Household) -> None:
    """It is asked each time, so a change shows at once."""
    global _household
    _household = household


def up_to_date(seats: Seats) -> Seats:
    """With the names that their people have now."""
    return [_household().up_to_date(seat) for seat in seats]


def member_at(seats: Seats, seat: int) -> Member | None:
    """None for a guest or a bot, and for two who played each other and were then merged."""
    household = _household()
    member = household.member_in(seats[seat])
    if member and sum(household.member_in(other) is member for other in seats) == 1:
        return member
    return None


def address_of(seats: Seats, seat: int) -> str:
    """One of ADDRESSES. A guest's is neutral."""
    if not seats[seat].human:
        return bot_address(seats, seat)
    member = member_at(seats, seat)
    return member.address if member else ADDRESSES[0]
