"""The names and faces of the computer's players."""

from collections.abc import Sequence

from game.record import Seat

Seats = Sequence[Seat]
_CAST = {
    "easy": {"nico": "Nico", "vale": "Vale", "tomi": "Tomi", "cami": "Cami"},
    "normal": {"rosa": "Rosa", "pancho": "Pancho", "ines": "Inés", "lucho": "Lucho"},
    "hard": {"carmen": "Doña Carmen", "efrain": "Don Efraín", "chela": "Doña Chela", "ramon": "Don Ramón"},
}


def ordinal(seats: Seats, seat: int) -> int:
    """How many of the same level sit before it."""
    return sum(other.level == seats[seat].level for other in seats[:seat])


def face_of(seats: Seats, seat: int) -> str:
    faces = list(_CAST[seats[seat].level])
    return faces[ordinal(seats, seat) % len(faces)]


def bot_name(seats: Seats, seat: int) -> str:
    names = _CAST[seats[seat].level]
    name = names[face_of(seats, seat)]
    return name if ordinal(seats, seat) < len(names) else f"{name} II"


def named(seats: Seats) -> list[Seat]:
    """Bots get their names. A person's stays empty until chosen, so that it follows the language."""
    return [
        seat if seat.human or seat.name else Seat(bot_name(seats, number), seat.level)
        for number, seat in enumerate(seats)
    ]
