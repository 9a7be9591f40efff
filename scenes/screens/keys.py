"""The page of keys."""

from scenes.art.theme import CREAM, GOLD, INK
from scenes.games import FRONT_ENDS
from scenes.shell.page import Page
from scenes.system.language import _
from scenes.ui.canvas import Canvas

Column = list[tuple[str, list[tuple[str, str]]]]


def _columns() -> list[Column]:
    everywhere = [
        (_("Arrows, Tab"), _("Move the focus")),
        (_("Enter, Space"), _("Press, or finish an animation")),
        ("Esc", _("Put back, go back, or pause")),
        (_("PgUp, PgDn"), _("Scroll, or turn the page")),
        ("F11", _("Full screen")),
    ]
    table = [("H", _("Hint")), ("U, Z", _("Undo")), ("L", _("Log")), ("F1", _("Rules"))]
    controller = [
        (_("Pad, stick"), _("Move the focus")),
        ("A", _("Press, or finish an animation")),
        ("B, Start", _("Put back, go back, or pause")),
        ("X", _("Hint")),
        ("Y", _("Undo")),
        ("Select", _("Log")),
        ("LB, RB", _("Scroll, or move the card along")),
    ]
    replay = [
        (_("Arrows"), _("One move back or on")),
        (_("Space"), _("Play or pause")),
        (_("PgUp, PgDn"), _("One hand or round back or on")),
    ]
    return [
        [(_("Everywhere"), everywhere), (_("At the table"), table)],
        [(front.title, front.words.keys()) for front in FRONT_ENDS.values()],
        [(_("Controller"), controller), (_("Replay"), replay)],
    ]


class Keys(Page):
    """Every key and controller button, by where it works."""

    def heading(self) -> tuple[str, str]:
        return _("Keys"), _("Everything works with the mouse, the keyboard or a controller")

    def draw_page(self, ui: Canvas) -> None:
        for place, column in enumerate(_columns()):
            left, y = 24 + place * 416, 108.0
            ui.panel((left, 88, 400, 608), alpha=235)
            for title, rows in column:
                ui.text(title, (left + 20, y, 360, 30), 22, "serif", GOLD)
                y += 42
                for key, does in rows:
                    cap = (left + 20, y, 122, 30)
                    ui.panel(cap, CREAM, 255, 7)
                    ui.text(key, cap, 15, "bold", INK, "centre")
                    ui.text(does, (left + 154, y - 4, 234, 38), 16)
                    y += 41
                y += 20
