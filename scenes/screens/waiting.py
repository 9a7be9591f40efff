"""The panel of a page that is still working something out."""

from scenes.art.theme import BODY, LABEL, MUTED
from scenes.shell.dialog import sheet
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, centred, columns, rows
from scenes.ui.widgets import bar, button

_WIDTH, _CANCEL_WIDTH = 556, 180


def draw_waiting(ui: Canvas, title: str, note: str, percent: int, cancel: Action) -> None:
    width = ui.grown(_WIDTH)
    heights = ui.height_of(note, width, BODY.size), BUTTON, BUTTON
    words, line, foot = rows(sheet(ui, width, sum(heights) + 2 * GAP, title), *heights)
    ui.text(note, words, *BODY._replace(colour=MUTED), "centre")
    track, figure = columns(line, FILL, ui.measure("100%", *LABEL[:2]) + TIGHT)
    bar(ui, centred(track, height=GAP), percent / 100)
    with ui.described(f"{percent}%", line, quiet=True):
        ui.text(f"{percent}%", figure, *LABEL, "right")
    button(ui, "cancel", centred(foot, _CANCEL_WIDTH), _("Cancel"), cancel, default=True)
