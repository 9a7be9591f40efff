"""The log of a match in words. It holds only what was public."""

from pygame import FRect

from game.events import Event, Shuffled
from scenes.art.theme import BODY, GOLD, SUBHEADING
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, TIGHT, centred, columns
from scenes.ui.scroller import END, Scroller
from scenes.ui.widgets import pane

_WIDTH = 840


class Log(Page):
    """Every move so far, under a heading for each hand or round."""

    def __init__(self, shell: Shell, sitting: Sitting, events: list[Event]) -> None:
        super().__init__(shell)
        self.cloth, self.words = sitting.game, FRONT_ENDS[sitting.game].words
        self.seats, self.options, self.events = sitting.seats, sitting.options, events
        self.whole = events == sitting.public_events()
        self.scroller = Scroller(END, notch=3)

    def heading(self) -> tuple[str, str]:
        return _("Log"), _("Every move so far") if self.whole else _("Of this hand, only the last play")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        inside = pane(ui, centred(room, _WIDTH))
        for number, row in self.scroller.places(ui, inside, len(self.events), ui.line(BODY) + TIGHT).items():
            event = self.events[number]
            if isinstance(event, Shuffled):
                ui.text(
                    self.words.hand_heading(event.number, self.options),
                    row,
                    *SUBHEADING._replace(colour=GOLD),
                )
            else:
                ui.text(self.words.event(event, self.seats), columns(row, TIGHT, FILL)[1], *BODY)
