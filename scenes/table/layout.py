"""The Tiled maps of assets/tables: their named objects say where things lie.

An object of type `spot` keeps its size; an `area` grows with the window. Objects come from the layer
"any number" and from the one named for the number of players. In large type, a layer such as
"2 players, large" has the last word over "2 players".
"""

from functools import lru_cache

from pygame import FRect

from scenes.art.cloth import tiled_map
from scenes.ui.canvas import HEIGHT, WIDTH
from scenes.ui.layout import TIGHT

Layout = dict[str, FRect]
BAR = 64  # The title bar and its trim, which stay at the top of the window.
WIDEST, TALLEST = 1.3, 1.4  # How far things spread in a window of another shape.


@lru_cache(maxsize=4)
def places(
    game: str,
    players: int,
    width: float = WIDTH,
    height: float = HEIGHT,
    layers: tuple[str, ...] = (),
    large: bool = False,
) -> Layout:
    """For a window of that size, in layout units. Further `layers` add places, or move them."""
    across, down = min(WIDEST, width / WIDTH), min(TALLEST, (height - BAR) / (HEIGHT - BAR))
    middle = (HEIGHT + BAR) / 2
    layout = {}
    names = "any number", f"{players} players", *layers
    kinds = ("", ", large") if large else ("",)
    for layer in (name + kind for name in names for kind in kinds):
        for thing in tiled_map(game).get_layer_by_name(layer):
            box = FRect(thing.x, thing.y, thing.width, thing.height)
            centre = WIDTH / 2 + (box.centerx - WIDTH / 2) * across, middle + (box.centery - middle) * down
            if thing.type == "area":
                box.size = box.width * across, box.height * down
            layout[thing.name] = box.move_to(center=centre)
    return layout


def clear_of_plate(box: FRect, layout: Layout) -> FRect:
    """A panel over the viewer's hand, narrowed about its middle until it spares their name."""
    covered = layout["plate 0"].right + TIGHT - box.left
    return box.inflate(-2 * max(covered, 0), 0)
