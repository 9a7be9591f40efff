"""The log of a match in words. It holds only what was public."""

from typing import TYPE_CHECKING

from game import Match
from game.events import Shuffled
from scenes.page import Page
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.theme import GOLD
from scenes.ui.widgets import Scroller
from scenes.words.carioca import contract_name
from scenes.words.events import sentence

if TYPE_CHECKING:
    from scenes.app import App

ROWS, LINE = 22, 26


class History(Page):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match, self.cloth = match, match.game
        self.events = match.events()
        self.scroller = Scroller(ROWS, first=len(self.events))

    def heading(self) -> tuple[str, str]:
        return _("Log"), _("Every move so far")

    def draw_page(self, ui: Canvas) -> None:
        ui.panel((220, 84, 840, 616), alpha=235)
        for place, number in enumerate(
            self.scroller.show(ui, (1008, 104, 32, ROWS * LINE), len(self.events))
        ):
            event, y = self.events[number], 104 + place * LINE
            if isinstance(event, Shuffled):
                ui.text(self._chapter(event), (252, y, 740, LINE), 18, "serif", GOLD)
            else:
                ui.text(sentence(event, self.match.seats), (272, y, 720, LINE), 17)

    def _chapter(self, shuffled: Shuffled) -> str:
        if self.match.game == "cuarenta":
            return _("Hand {n}", n=shuffled.number)
        contract = self.match.options.contracts[shuffled.number - 1]
        return f"{_('Round {n}', n=shuffled.number)}  ·  {contract_name(contract)}"

    def scroll(self, steps: int) -> None:
        self.scroller.scroll(steps * 3)
