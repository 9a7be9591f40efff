"""What the pages of the house share."""

from collections.abc import Iterator

from pygame import FRect

from game.results import Result
from scenes.art.theme import MUTED, PROSE, TITLE
from scenes.games import FRONT_ENDS
from scenes.play import dates
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, centred, columns, grid, inset, rows
from scenes.ui.widgets import pane

_EMBLEM, _BANNER, _INVITATION = 84, 58, 220


def game_panes(ui: Canvas, room: FRect) -> Iterator[tuple[AnyFrontEnd, FRect]]:
    """Draws a pane for each game, side by side, and gives the room under its name."""
    for front, box in zip(FRONT_ENDS.values(), grid(room, len(FRONT_ENDS), len(FRONT_ENDS)), strict=True):
        banner, body = rows(pane(ui, box, GAP), _BANNER, FILL)
        ui.panel(banner, front.felt, 255, GAP - 2)
        name, emblem = columns(inset(banner, GAP + TIGHT, 0), FILL, _EMBLEM)
        ui.text(front.title, name, *TITLE._replace(face="black"))
        for card, pose in zip(
            front.small_emblem, fan(emblem.center, len(front.small_emblem), 32, 80, 9), strict=True
        ):
            draw_lying(ui, card, pose)
        yield front, inset(body, TIGHT, 0)


def draw_invitation(ui: Canvas, box: FRect, front: AnyFrontEnd, words: str) -> None:
    """In a pane that has nothing to show yet."""
    cards, below = rows(centred(inset(box, WIDE, 0), height=_INVITATION), FILL, BUTTON + WIDE)
    for card, pose in zip(front.emblem, fan(cards.center, len(front.emblem), 76, 190, 8), strict=True):
        draw_lying(ui, card, pose)
    ui.text(words, below, *PROSE._replace(colour=MUTED), "centre")


def day_of(result: Result) -> str:
    """Nothing, if its record has no date."""
    moment = dates.last_played(result.identity, "")
    return moment.date().isoformat() if moment else ""
