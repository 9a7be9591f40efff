"""The panel with a cup's town and trophy."""

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, PANEL
from scenes.screens.cups.venues import Venue
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, centred, inset, rows

POSTER = 344  # Its width.
_TROPHY, _LIFTED = 128, 240


def draw_poster(ui: Canvas, box: FRect, venue: Venue, won: bool = False) -> FRect:
    """Gives the room beneath the picture."""
    ui.panel(box, PANEL, 245, 18, GOLD if won else EDGE, 2 if won else 1.5)
    inside = inset(box, GAP)
    cut = ui.gained(220)
    view, rest = rows(inside, inside.width - cut, FILL)
    ui.scenery(venue.picture, view, cut=cut)
    if won:
        size = min(_LIFTED, view.height)
        place = centred(view, size, size).move_to(bottom=view.bottom + GAP)
    else:
        place = FRect(0, 0, _TROPHY, _TROPHY).move_to(bottomright=view.move(6, 8).bottomright)
    ui.picture(venue.trophy, place)
    return rest
