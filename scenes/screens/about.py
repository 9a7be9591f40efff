"""The version, and the notices of what Sobremesa is made with."""

from functools import partial

from game import __version__
from scenes.art.theme import GOLD, MUTED
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.system.notices import notices
from scenes.ui import text
from scenes.ui.canvas import Canvas
from scenes.ui.scroller import Scroller
from scenes.ui.widgets import button

ROWS, LINE, ROOM = 25, 22, 740


class About(Page):
    """The list of libraries, beside the licence of the one chosen."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.notices = notices()
        self._show(0)

    def _show(self, number: int) -> None:
        self.shown, self.scroller = number, Scroller(notch=3)
        lines = self.notices[number].text.splitlines()
        self._plain = "\n".join(text.printable(line).strip() for line in lines)

    def heading(self) -> tuple[str, str]:
        return _("About"), f"Sobremesa {__version__}"

    def draw_page(self, ui: Canvas) -> None:
        ui.panel((24, 88, 372, 608), alpha=235)
        blurb = _(
            "The sobremesa is the time spent at the table after a meal. "
            "The cards, faces and sounds were made for this game, which is built with:"
        )
        ui.text(blurb, (44, 104, 332, 108), 16, top=True)
        for number, each in enumerate(self.notices):
            box = (44, 216 + number * 46, 332, 38)
            button(ui, f"notice:{number}", box, each.name, partial(self._show, number), number == self.shown)
        place = text.printable(str(self.shell.storage.folder))[-110:]
        ui.text(
            _("Matches and settings are kept in {folder}", folder=place), (44, 594, 332, 92), 14, colour=MUTED
        )
        notice = self.notices[self.shown]
        ui.panel((412, 88, 844, 608), alpha=235)
        ui.text(
            f"{notice.name} {notice.version}  ·  {notice.licence}", (436, 100, 796, 32), 20, "serif", GOLD
        )
        lines = text.wrapped(self._plain, "regular", ui.pixels(16), ui.pixels(ROOM))
        for row, number in enumerate(self.scroller.show(ui, (1204, 140, 32, ROWS * LINE), len(lines), ROWS)):
            ui.text(lines[number], (436, 140 + row * LINE, ROOM + 4, LINE), 16)
