"""The front ends: all that the screen knows of each game."""

from scenes.games import carioca, cuarenta
from scenes.table.front_end import AnyFrontEnd

FRONT_ENDS: dict[str, AnyFrontEnd] = {front.name: front for front in (cuarenta.FRONT_END, carioca.FRONT_END)}
