"""The names and faces of the computer's players."""

from collections.abc import Sequence
from dataclasses import replace

from game.characters import LEVEL_OF
from game.record import Seat

Seats = Sequence[Seat]
NAMES = {
    "nico": "Nico",
    "vale": "Vale",
    "tomi": "Tomi",
    "cami": "Cami",
    "rosa": "Rosa",
    "pancho": "Pancho",
    "ines": "Inés",
    "lucho": "Lucho",
    "carmen": "Doña Carmen",
    "efrain": "Don Efraín",
    "chela": "Doña Chela",
    "ramon": "Don Ramón",
}
WOMEN = {"vale", "cami", "rosa", "ines", "carmen", "chela"}
_BY_NAME = {name: character for character, name in NAMES.items()}


def seat_for(player: str) -> Seat:
    """From a level, or a character's id."""
    return Seat(level=LEVEL_OF[player], character=player) if player in LEVEL_OF else Seat(level=player)


def face_of(seats: Seats, seat: int) -> str:
    """A bot that is only a level borrows a face that nobody else at the table has."""
    faces = {number: _own_face(player) for number, player in enumerate(seats) if not player.human}
    for number in faces:
        if not faces[number]:
            faces[number] = next(
                each for each in _faces_for(seats[number].level) if each not in faces.values()
            )
    return faces[seat]


def _own_face(player: Seat) -> str:
    return player.character or _BY_NAME.get(player.name.removesuffix(" II"), "")


def _faces_for(level: str) -> list[str]:
    """Those of that level, and then the nearest to them."""
    everybody = list(LEVEL_OF)
    own = [each for each in everybody if LEVEL_OF[each] == level]
    return own + sorted(everybody, key=lambda each: abs(everybody.index(each) - everybody.index(own[0])))


def bot_name(seats: Seats, seat: int) -> str:
    face = face_of(seats, seat)
    doubles = sum(not seats[other].human and face_of(seats, other) == face for other in range(seat))
    return f"{NAMES[face]} {('II', 'III', 'IV', 'V', 'VI')[doubles - 1]}" if doubles else NAMES[face]


def bot_address(seats: Seats, seat: int) -> str:
    """Nothing is known of one that a record has given a name of its own."""
    face, name = face_of(seats, seat), seats[seat].name
    if name and not name.startswith(NAMES[face]):
        return "neutral"
    return "feminine" if face in WOMEN else "masculine"


def named(seats: Seats) -> list[Seat]:
    """Bots get their names. A person's stays empty until chosen, so that it follows the language."""
    return [
        seat if seat.human or seat.name else replace(seat, name=bot_name(seats, number))
        for number, seat in enumerate(seats)
    ]
