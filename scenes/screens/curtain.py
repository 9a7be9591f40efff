"""Pass-and-play: no hand is shown until the next person says that they are looking."""

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, MUTED, PANEL
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.screens.pause import Pause
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.table.layout import places
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.scroller import END, Scroller
from scenes.ui.text import wrapped
from scenes.ui.widgets import button
from scenes.words.names import name_of

ROWS, LINE = 8, 22


class Curtain(Scene):
    """Names the next person, and tells them what they have missed."""

    overlay, light = True, 205
    guard = 0.8  # Whoever has just played may still be pressing to skip the animation.

    def __init__(self, shell: Shell, sitting: Sitting, seat: int, reveal: Action) -> None:
        super().__init__(shell)
        self.sitting, self.seat, self.reveal = sitting, seat, reveal
        self.events, self.scroller = sitting.missed(seat), Scroller(END)

    def draw(self, ui: Canvas) -> None:
        seats, words = self.sitting.seats, FRONT_ENDS[self.sitting.game].words
        name = name_of(seats, self.seat)
        lines = words.events(self.events, seats) or [_("Nothing has happened since your last move.")]
        # It lies over the hand, so that everybody can go on studying the table.
        tools = places(self.sitting.game, len(seats), *ui.bounds.size)["tools"]
        box = FRect(0, 0, 820, 204).move_to(midbottom=(640, tools.bottom + 15))
        ui.panel(box, PANEL, 255, 20, GOLD, 2)
        left = FRect(box.left + 24, box.top + 18, 290, 60)
        avatar(ui, seats, self.seat, (left.left + 28, left.centery), 56)
        ui.text(_("{name}'s turn", name=name), left.move_to(x=left.left + 68, width=222), 26, "serif", GOLD)
        ui.text(_("Pass the machine, and let the others look away."), left.move(0, 58), 16, colour=MUTED)
        # Left of where a short hand's cards will lie.
        reveal = FRect(left.left, box.bottom - 66, 200, 48)
        button(ui, "reveal", reveal, _("Show my cards"), self._confirm, True, 18)
        news = FRect(box.left + 346, box.top + 14, 424, LINE)
        ui.panel((news.left - 16, news.top, 1, ROWS * LINE), EDGE, 255, 0)
        lines = [
            row for line in lines for row in wrapped(line, "regular", ui.pixels(16), ui.pixels(news.width))
        ]
        shown = self.scroller.show(ui, (box.right - 46, news.top, 28, ROWS * LINE), len(lines), ROWS)
        for place, number in enumerate(shown):
            ui.text(lines[number], news.move(0, place * LINE), 16)

    def _confirm(self) -> None:
        self.shell.pop()
        self.shell.controls.by_keys = False  # So that one Enter too many plays no card.
        self.reveal()

    def back(self) -> None:
        self.shell.push(Pause(self.shell, self.sitting))
