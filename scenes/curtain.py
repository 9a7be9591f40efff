"""Pass-and-play: no hand is shown until the next person says that they are looking."""

from typing import TYPE_CHECKING

from game import Match
from game.moves import DEAL
from scenes.dialog import sheet
from scenes.pause import Pause
from scenes.people import avatar, name_of
from scenes.scene import Scene
from scenes.system.language import _
from scenes.table.layout import places
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.theme import MUTED
from scenes.ui.widgets import Scroller, button
from scenes.words.events import sentences

if TYPE_CHECKING:
    from scenes.app import App

ROWS, LINE = 9, 24


def steps_unseen(match: Match, seat: int) -> int:
    """The first step since the seat last held its cards."""
    played = (step for step, (mover, move) in enumerate(match.history, 1) if mover == seat and move != DEAL)
    return max(played, default=0)


class Curtain(Scene):
    overlay = True
    guard = 0.8  # Whoever has just played may still be pressing to skip the animation.

    def __init__(self, app: "App", match: Match, seat: int, reveal: Action) -> None:
        super().__init__(app)
        self.match, self.seat, self.reveal = match, seat, reveal
        since = steps_unseen(match, seat)
        self.events = match.events(start=since)[bool(since) :]  # Less their own last play.
        self.scroller = Scroller(ROWS, first=len(self.events))

    def draw(self, ui: Canvas) -> None:
        seats, name = self.match.seats, name_of(self.match.seats, self.seat)
        lines = sentences(self.events, seats)
        high = min(ROWS, len(lines)) * LINE
        # The button lies over the prompt, where a second click finds no card.
        prompt = places(self.match.game, self.match.players, *ui.bounds.size)["prompt"]
        room = sheet(ui, 620, high + 216, _("{name}'s turn", name=name), bottom=prompt.centery + 53)
        avatar(ui, seats, self.seat, (640, room.top - 92), 64)
        note = _("Pass the machine, and let the others look away.")
        ui.text(note, room.move_to(height=24, y=room.top - 6), 16, colour=MUTED, align="centre")
        shown = self.scroller.show(ui, (room.right - 20, room.top + 34, 28, high), len(lines))
        for place, number in enumerate(shown):
            row = room.inflate(-48, 0).move_to(y=room.top + 34 + place * LINE, height=LINE)
            ui.text(lines[number], row, 16, align="centre")
        box = room.move_to(size=(360, 50), midbottom=room.midbottom)
        button(ui, "reveal", box, _("I am {name}: show my cards", name=name), self._confirm, True, 17)

    def _confirm(self) -> None:
        self.app.pop()
        self.app.controls.by_keys = False  # So that one Enter too many plays no card.
        self.reveal()

    def scroll(self, steps: int) -> None:
        self.scroller.scroll(steps)

    def back(self) -> None:
        self.app.push(Pause(self.app, self.match))
