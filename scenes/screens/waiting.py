"""The panel of a page that is still working something out."""

from scenes.art.theme import MUTED
from scenes.shell.dialog import sheet
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.widgets import bar, button

WORK = 0.025  # Seconds of each frame. Only the bar moves, so the work may have most of the time.


def draw_waiting(ui: Canvas, title: str, note: str, percent: int, cancel: Action) -> None:
    room = sheet(ui, 620, 270, title)
    ui.text(note, room.move_to(height=48), 17, colour=MUTED, align="centre")
    line = room.move_to(y=room.top + 62, height=28)
    bar(ui, (line.left, line.centery - 6, line.width - 64, 12), percent / 100)
    ui.text(f"{percent}%", line, 18, "bold", align="right")
    button(ui, "cancel", (room.centerx - 90, room.bottom - 46, 180, 46), _("Cancel"), cancel, default=True)
