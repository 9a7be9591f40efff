"""The page of keys."""

from itertools import chain, starmap, zip_longest

from pygame import FRect

from scenes.art.theme import CREAM, HEADING, INK, NOTE, SMALL
from scenes.games import FRONT_ENDS
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table import reading
from scenes.ui.canvas import Canvas
from scenes.ui.chords import command_name, full_screen_name
from scenes.ui.form import Form, Item, in_columns, paragraph, stacked
from scenes.ui.layout import FILL, GAP, WIDE, centred, columns
from scenes.ui.widgets import pane

Section = tuple[str, list[tuple[str, str]]]  # A title, and each key with what it does.
_CAP_WIDTH, _CAP_HEIGHT = 126, 30


def _columns() -> list[list[Section]]:
    everywhere = [
        (_("Arrows, Tab"), _("Move the focus")),
        (_("Enter, Space"), _("Press, or finish an animation")),
        ("Esc", _("Put back, go back, or pause")),
        (_("PgUp, PgDn"), _("Scroll, or turn the page")),
        (full_screen_name(), _("Full screen")),
    ]
    table = [
        ("H", _("Hint")),
        (f"U, Z, {command_name()}+Z", _("Undo")),
        (f"Y, {command_name()}+Y", _("Redo")),
        ("L", _("Log")),
        ("7, 8, 9", _("Answer the table talk")),
        ("F1", _("Rules")),
    ]
    controller = [
        (_("Pad, stick"), _("Move the focus")),
        ("A", _("Press, or finish an animation")),
        ("B, Start", _("Put back, go back, or pause")),
        ("X", _("Hint")),
        ("Y", _("Undo")),
        ("R3", _("Redo")),
        ("Select", _("Log")),
        ("LT, L3, RT", _("Answer the table talk")),
        ("LB, RB", _("Scroll, or move the card along")),
    ]
    replay = [
        (_("Arrows"), _("One move back or on")),
        (_("Space"), _("Play or pause")),
        (_("PgUp, PgDn"), _("One hand or round back or on")),
    ]
    listening = [
        (_("{command}+Up, Down", command=command_name()), _("Read line by line")),
        ("F2", _("Read the whole screen")),
        *reading.keys(),
    ]
    return [
        [(_("Everywhere"), everywhere), (_("At the table"), table), (_("Replay"), replay)],
        [(front.title, front.words.keys()) for front in FRONT_ENDS.values()],
        [(_("Controller"), controller), (_("With a screen reader"), listening)],
    ]


def _key(key: str, does: str) -> Item:
    def draw(ui: Canvas, box: FRect) -> None:
        cap, words = columns(box, ui.grown(_CAP_WIDTH), FILL)
        cap = centred(cap, height=_CAP_HEIGHT + ui.gained(GAP))
        ui.panel(cap, CREAM, 255, 7)
        with ui.described(f"{key}: {does}", box):
            ui.text(key, cap, NOTE.size, "bold", INK, "centre")
            ui.text(does, words, *SMALL)

    def height(ui: Canvas, width: float) -> float:
        return max(_CAP_HEIGHT + ui.gained(GAP), ui.height_of(does, width - ui.grown(_CAP_WIDTH) - GAP))

    return Item(height, draw)


def _items(sections: list[Section]) -> list[Item]:
    return [item for title, keys in sections for item in (paragraph(title, HEADING), *starmap(_key, keys))]


def _side_by_side() -> list[Item]:
    parts = list(map(_items, _columns()))
    cells = [cell for line in zip_longest(*parts, fillvalue=paragraph("")) for cell in line]
    return in_columns(cells, len(parts), WIDE)


def _one_under_another() -> list[Item]:
    items = []
    for title, keys in chain(*_columns()):
        first, *others = in_columns(list(starmap(_key, keys)), 2, WIDE)
        items += [stacked(paragraph(title, HEADING), first), *others]
    return items


class Keys(Page):
    """Every key and controller button, by where it works."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.form = Form()

    def heading(self) -> tuple[str, str]:
        return _("Keys"), _("Everything works with the mouse, the keyboard or a controller")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        self.form.draw(
            ui, pane(ui, room), _one_under_another() if ui.large or ui.reads else _side_by_side(), GAP
        )
