"""The version, and the notices of what Sobremesa is made with."""

from functools import partial

from pygame import FRect

from game import __version__
from scenes.art.theme import HEADING, NOTE, SMALL
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.system.notices import notices
from scenes.ui import text
from scenes.ui.canvas import Canvas
from scenes.ui.layout import CHOICE, FILL, TIGHT, Share, centred, columns, grid, rows
from scenes.ui.scroller import Scroller
from scenes.ui.widgets import button, pane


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

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        side, page = columns(room, Share(ui.grown(3) + ui.gained(1)), Share(7))
        self._draw_list(ui, pane(ui, side))
        notice = self.notices[self.shown]
        inside, title = pane(ui, page), f"{notice.name} {notice.version}  ·  {notice.licence}"
        head, body = rows(inside, ui.room_for(title, inside.width, HEADING), FILL)
        ui.text(title, head, *HEADING)
        self.scroller.write(ui, body, self._plain, SMALL)

    def _draw_list(self, ui: Canvas, box: FRect) -> None:
        blurb = _(
            "The sobremesa is the time spent at the table after a meal. "
            "The cards, faces and sounds were made for this game, which is built with:"
        )
        folder = text.printable(str(self.shell.storage.folder))[-110:]
        kept = _("Matches and settings are kept in {folder}", folder=folder)
        head, names, foot = rows(
            box, ui.height_of(blurb, box.width), FILL, ui.height_of(kept, box.width, NOTE.size)
        )
        ui.text(blurb, head, *SMALL)
        places = grid(names, len(self.notices), 2 if ui.large else 1, TIGHT)
        for number, (notice, place) in enumerate(zip(self.notices, places, strict=True)):
            place = centred(place, height=min(CHOICE, place.height))
            button(
                ui, f"notice:{number}", place, notice.name, partial(self._show, number), number == self.shown
            )
        ui.text(kept, foot, *NOTE)
