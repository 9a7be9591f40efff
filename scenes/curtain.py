"""Pass-and-play: no hand is shown until the next person says that they are looking."""

from typing import TYPE_CHECKING

from pygame import FRect

from game import Match
from game.moves import DEAL
from scenes.pause import Pause
from scenes.people import avatar, name_of
from scenes.scene import Scene
from scenes.system.language import _
from scenes.table.layout import places
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.text import wrapped
from scenes.ui.theme import EDGE, GOLD, MUTED, PANEL
from scenes.ui.widgets import Scroller, button
from scenes.words.events import sentences

if TYPE_CHECKING:
    from scenes.app import App

ROWS, LINE = 8, 22


def steps_unseen(match: Match, seat: int) -> int:
    """The first step since the seat last held its cards."""
    played = (step for step, (mover, move) in enumerate(match.history, 1) if mover == seat and move != DEAL)
    return max(played, default=0)


class Curtain(Scene):
    overlay, light = True, 205
    guard = 0.8  # Whoever has just played may still be pressing to skip the animation.

    def __init__(self, app: "App", match: Match, seat: int, reveal: Action) -> None:
        super().__init__(app)
        self.match, self.seat, self.reveal = match, seat, reveal
        since = steps_unseen(match, seat)
        self.events = match.events(start=since)[bool(since) :]  # Less their own last play.
        self.scroller = Scroller(ROWS, first=3 * len(self.events))  # At the end.

    def draw(self, ui: Canvas) -> None:
        seats, name = self.match.seats, name_of(self.match.seats, self.seat)
        lines = sentences(self.events, seats) or [_("Nothing has happened since your last move.")]
        # It lies over the hand, so that everybody can go on studying the table.
        tools = places(self.match.game, self.match.players, *ui.bounds.size)["tools"]
        box = FRect(0, 0, 820, 204).move_to(midbottom=(640, tools.bottom + 15))
        ui.panel(box, PANEL, 255, 20, GOLD, 2)
        left = FRect(box.left + 24, box.top + 18, 290, 60)
        avatar(ui, seats, self.seat, (left.left + 28, left.centery), 56)
        ui.text(_("{name}'s turn", name=name), left.move_to(x=left.left + 68, width=222), 26, "serif", GOLD)
        ui.text(_("Pass the machine, and let the others look away."), left.move(0, 58), 16, colour=MUTED)
        # Left of where Cuarenta's cards will lie.
        reveal = FRect(left.left, box.bottom - 66, 200, 48)
        button(ui, "reveal", reveal, _("Show my cards"), self._confirm, True, 18)
        news = FRect(box.left + 346, box.top + 14, 424, LINE)
        ui.panel((news.left - 16, news.top, 1, ROWS * LINE), EDGE, 255, 0)
        lines = [
            row for line in lines for row in wrapped(line, "regular", ui.pixels(16), ui.pixels(news.width))
        ]
        shown = self.scroller.show(ui, (box.right - 46, news.top, 28, ROWS * LINE), len(lines))
        for place, number in enumerate(shown):
            ui.text(lines[number], news.move(0, place * LINE), 16)

    def _confirm(self) -> None:
        self.app.pop()
        self.app.controls.by_keys = False  # So that one Enter too many plays no card.
        self.reveal()

    def scroll(self, steps: int) -> None:
        self.scroller.scroll(steps)

    def back(self) -> None:
        self.app.push(Pause(self.app, self.match))
