"""How the player wants everything but the cards to look."""

from typing import NamedTuple

from scenes.art.cloth import OWN, PLAIN
from scenes.art.theme import BLACK, EDGE, MUTED, PANEL, WHITE, Colour

_READING_SIZE = 20  # Type above this size is large already, and gains only as much as this size does.
_STRONG_EDGE = (214, 222, 220)


class Look(NamedTuple):
    """The cloth, the contrast and the size of type. The canvas applies them to all that it draws."""

    chosen_cloth: str = OWN
    high_contrast: bool = False
    type_scale: float = 1

    @property
    def cloth(self) -> str:
        return PLAIN if self.high_contrast else self.chosen_cloth

    def type_size(self, size: float) -> float:
        return size + min(size, _READING_SIZE) * (self.type_scale - 1)

    def ink(self, colour: Colour) -> Colour:
        return WHITE if self.high_contrast and colour == MUTED else colour


def strengthened(
    fill: Colour, alpha: int, edge: Colour | None, line: float
) -> tuple[Colour, int, Colour | None, float]:
    """A panel in high contrast: a dark one is black with a light edge, and a coloured edge is bold."""
    if fill == EDGE and not edge:
        return _STRONG_EDGE, 255, None, line
    if fill == PANEL:
        fill, alpha, edge = BLACK, 255, EDGE if edge in (None, PANEL) else edge
    return (fill, alpha, _STRONG_EDGE, 1.5) if edge == EDGE else (fill, alpha, edge, line * 1.6)
