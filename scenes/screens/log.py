"""The log of a match in words. It holds only what was public."""

from game.events import Shuffled
from scenes.art.theme import GOLD
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.scroller import END, Scroller

ROWS, LINE = 22, 26


class Log(Page):
    """Every move so far, under a heading for each hand or round."""

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.cloth, self.words = sitting.game, FRONT_ENDS[sitting.game].words
        self.seats, self.options, self.events = sitting.seats, sitting.options, sitting.public_events()
        self.scroller = Scroller(END, notch=3)

    def heading(self) -> tuple[str, str]:
        return _("Log"), _("Every move so far")

    def draw_page(self, ui: Canvas) -> None:
        ui.panel((220, 84, 840, 616), alpha=235)
        for place, number in enumerate(
            self.scroller.show(ui, (1008, 104, 32, ROWS * LINE), len(self.events), ROWS)
        ):
            event, y = self.events[number], 104 + place * LINE
            if isinstance(event, Shuffled):
                ui.text(
                    self.words.hand_heading(event.number, self.options),
                    (252, y, 740, LINE),
                    18,
                    "serif",
                    GOLD,
                )
            else:
                ui.text(self.words.event(event, self.seats), (272, y, 720, LINE), 17)
