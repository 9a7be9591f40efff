"""Pass-and-play: no hand is shown until the next person says that they are looking."""

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, LABEL, MUTED, PANEL, SMALL, TITLE
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.screens.log import entry_line
from scenes.screens.pause import Pause
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.table.layout import Layout, clear_of_plate, places
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.scroller import END, Scroller
from scenes.ui.widgets import button
from scenes.words.names import name_of

_SIZE, _FACE, _BUTTON_WIDTH = (820, 204), 56, 200


class Curtain(Scene):
    """Names the next person, and tells them what they have missed."""

    overlay, light = True, 205
    guard = 0.8  # Whoever has just played may still be pressing to skip the animation.

    def __init__(self, shell: Shell, sitting: Sitting, seat: int, reveal: Action, again: bool) -> None:
        """It comes `again` for the person who was the last to look."""
        super().__init__(shell)
        self.sitting, self.seat, self.reveal, self.again = sitting, seat, reveal, again
        self.missed, self.scroller = sitting.missed(seat), Scroller(END)

    def draw(self, ui: Canvas) -> None:
        seats, words = self.sitting.seats, FRONT_ENDS[self.sitting.game].words
        name = name_of(seats, self.seat)
        lines = [told for entry in self.missed if (told := entry_line(words, *entry))]
        lines = lines or [_("Nothing has happened since your last move.")]
        box = _over_hand(ui, places(self.sitting.game, len(seats), *ui.bounds.size, large=ui.large))
        ui.panel(box, PANEL, 255, 20, GOLD, 2)
        left, line, news = columns(inset(box, WIDE, GAP), FILL, 1, FILL, gap=GAP + TIGHT)
        head, note, foot = rows(inset(left, 0, TIGHT), _FACE, FILL, BUTTON, gap=TIGHT)
        face, title = columns(head, _FACE, FILL)
        avatar(ui, seats, self.seat, face.center, _FACE)
        # With room for one line only, a long name gets smaller type and stays whole.
        ui.text(_("{name}'s turn", name=name), centred(title, height=ui.line(LABEL)), *TITLE)
        ui.text(self._advice(), note, *SMALL._replace(colour=MUTED))
        # Left of where a short hand's cards will lie.
        button(
            ui,
            "reveal",
            foot.move_to(width=ui.grown(_BUTTON_WIDTH)),
            _("Show my cards"),
            self._confirm,
            True,
            18,
        )
        ui.panel(line, EDGE, 255, 0)
        self.scroller.write(ui, news, "\n".join(lines), SMALL)

    def _advice(self) -> str:
        if self.again:
            return _("Your cards are covered. See that nobody else is looking.")
        return _("Pass the machine, and let the others look away.")

    def _confirm(self) -> None:
        self.shell.pop()
        self.shell.controls.by_keys = False  # So that one Enter too many plays no card.
        self.reveal()

    def back(self) -> None:
        self.shell.push(Pause(self.shell, self.sitting))


def _over_hand(ui: Canvas, layout: Layout) -> FRect:
    """It hides the whole hand, and spares the table and the name beside it."""
    tools = layout["tools"]
    box = FRect((0, 0), _SIZE).inflate(0, ui.gained(60))
    box = box.move_to(midbottom=(ui.bounds.centerx, tools.bottom + TIGHT + 2))
    box = clear_of_plate(box.union(layout["hand 0"].inflate(0, 2 * GAP)), layout)
    if ui.large:  # The words need the buttons' room too, and that of any list of plays above them.
        return box.unionall([tools, layout.get("recent", tools)])
    return box
