"""A pile as it is counted: spread out in a row, with a gap before the first card that scores."""

from pygame import FRect

from game.cuarenta.scoring import HALF_THE_DECK
from scenes.art.theme import GOLD, INK, PANEL
from scenes.table.seats import SIDES, draw_sign
from scenes.table.sprite import Pose
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, centred, columns

_SIGN, _NUMBER = 48, 72


def _parts(row: FRect) -> list[FRect]:
    return columns(row, _SIGN, FILL, _NUMBER)


def spread(row: FRect, longest: int) -> list[Pose]:
    """The places of so many cards. Both sides' rows are spaced for the longer pile, so that they compare."""
    _sign, room, _number = _parts(row)
    width = room.height / 1.4
    step = (room.width - 2 * width) / (max(longest, HALF_THE_DECK) - 1)
    return [
        Pose(
            room.left + width / 2 + place * step + (width if place >= HALF_THE_DECK - 1 else 0),
            room.centery,
            width,
        )
        for place in range(longest)
    ]


def draw_tally(ui: Canvas, row: FRect, side: int, cards: int) -> None:
    """The side's sign, and how many have been told. The number lights up once it scores."""
    sign, _room, number = _parts(row)
    scores, colour = cards >= HALF_THE_DECK, SIDES[side].colour
    draw_sign(ui, SIDES[side], sign.center, _SIGN)
    number = centred(number, height=_SIGN + 8)
    ui.panel(number, GOLD if scores else PANEL, 255, 16, None if scores else colour)
    ui.text(str(cards), number, 36, "black", INK if scores else colour, "centre")
