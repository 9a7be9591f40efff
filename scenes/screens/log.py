"""The log of a match in words. It holds only what was public."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.events import Event, Shuffled
from scenes.art.theme import BODY, GOLD, LABEL, SUBHEADING
from scenes.games import FRONT_ENDS
from scenes.play.sitting import SeatChanged, Sitting
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import Words
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, TIGHT, centred, columns
from scenes.ui.scroller import END, Scroller
from scenes.ui.widgets import pane
from scenes.words.cast import Seats
from scenes.words.names import name_of

_WIDTH = 840


def entry_line(words: Words[Any, Any], event: Event, seats: Seats) -> str:
    if isinstance(event, SeatChanged):
        new, old = name_of(seats, event.seat), name_of(event.before, event.seat)
        return _("{name} takes over from {other}", name=new, other=old)
    return words.event(event, seats)


class Log(Page):
    """Every move so far, under a heading for each hand or round."""

    def __init__(self, shell: Shell, sitting: Sitting, withheld: Callable[[Sequence[Event]], range]) -> None:
        super().__init__(shell)
        self.cloth, self.words = sitting.game, FRONT_ENDS[sitting.game].words
        self.options, log = sitting.options, sitting.log()
        self.withheld = withheld([event for event, _seats in log])
        self.events = [entry for place, entry in enumerate(log) if place not in self.withheld]
        self.scroller = Scroller(END, notch=3)

    def heading(self) -> tuple[str, str]:
        return _("Log"), _("Of this hand, only the last play") if self.withheld else _("Every move so far")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        inside = pane(ui, centred(room, min(room.width, ui.grown(_WIDTH))))
        for number, row in self.scroller.places(ui, inside, len(self.events), ui.line(BODY) + TIGHT).items():
            event, seats = self.events[number]
            if isinstance(event, Shuffled):
                ui.text(
                    self.words.hand_heading(event.number, self.options),
                    row,
                    *SUBHEADING._replace(colour=GOLD),
                )
            elif isinstance(event, SeatChanged):
                ui.text(entry_line(self.words, event, seats), row, *LABEL)
            else:
                ui.text(entry_line(self.words, event, seats), columns(row, TIGHT, FILL)[1], *BODY)
