"""What the pages of the house share."""

from collections.abc import Iterator

from pygame import FRect

from game.results import Result
from scenes.art.theme import MUTED, PROSE, TITLE
from scenes.games import FRONT_ENDS
from scenes.play import dates
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, grid, inset, rows
from scenes.ui.widgets import choice, pane

_EMBLEM, _BANNER, _INVITATION = 84, 58, 220


class GamePanes:
    """The games side by side, or in large type one at a time, under a choice of which."""

    def __init__(self) -> None:
        self._game = next(iter(FRONT_ENDS))

    def _show(self, game: str) -> None:
        self._game = game

    def shown(self, ui: Canvas, room: FRect) -> tuple[list[AnyFrontEnd], FRect]:
        """The games to draw, and the room that is left for them."""
        if not ui.large:
            return list(FRONT_ENDS.values()), room
        switch, rest = rows(room, CHOICE, FILL)
        titles = {game: front.title for game, front in FRONT_ENDS.items()}
        choice(ui, "game", centred(switch, switch.width / 2), titles, self._game, self._show, _("Game"))
        return [FRONT_ENDS[self._game]], rest

    def draw(self, ui: Canvas, room: FRect) -> Iterator[tuple[AnyFrontEnd, FRect]]:
        """Draws a pane for each, and gives the room under its name."""
        fronts, room = self.shown(ui, room)
        for front, box in zip(fronts, grid(room, len(fronts), len(fronts)), strict=True):
            body = pane(ui, box, GAP)
            if not ui.large:
                banner, body = rows(body, _BANNER, FILL)
                _draw_banner(ui, banner, front)
            yield front, inset(body, TIGHT, 0)


def _draw_banner(ui: Canvas, box: FRect, front: AnyFrontEnd) -> None:
    ui.panel(box, front.felt, 255, GAP - 2)
    name, emblem = columns(inset(box, GAP + TIGHT, 0), FILL, _EMBLEM)
    ui.text(front.title, name, *TITLE._replace(face="black"))
    poses = fan(emblem.center, len(front.small_emblem), 32, 80, 9)
    for card, pose in zip(front.small_emblem, poses, strict=True):
        draw_lying(ui, card, pose)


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
