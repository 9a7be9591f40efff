"""The menu in mid-match."""

from scenes.art.theme import NOTE
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.screens.change_seats import ChangeSeats
from scenes.screens.keys import Keys
from scenes.screens.preferences import Preferences
from scenes.screens.rulebook import Rulebook
from scenes.shell.dialog import sheet
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, FILL, GAP, rows
from scenes.ui.widgets import button

_WIDTH = 336


class Pause(Scene):
    """The match waits beneath it."""

    overlay = True

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting, self.front = sitting, FRONT_ENDS[sitting.game]

    def draw(self, ui: Canvas) -> None:
        shell = self.shell
        full = shell.settings.full_screen
        screen = _("Leave full screen") if full else _("Full screen")
        entries = [
            ("resume", _("Resume"), shell.pop),
            ("rules", _("Rules"), lambda: shell.push(Rulebook(shell, self.front, self.sitting.options))),
            ("seats", _("Change players"), lambda: shell.push(ChangeSeats(shell, self.sitting))),
            ("settings", _("Settings"), lambda: shell.push(Preferences(shell))),
            ("keys", _("Keys"), lambda: shell.push(Keys(shell))),
            ("full_screen", screen, lambda: shell.change(full_screen=not full)),
            ("leave", _("Leave the table"), shell.home),
            ("quit", _("Quit the game"), shell.quit),
        ]
        room = sheet(ui, ui.grown(_WIDTH), len(entries) * (BUTTON + GAP) + ui.line(NOTE), _("Paused"))
        *places, note = rows(room, *[BUTTON] * len(entries), FILL)
        for (key, label, press), place in zip(entries, places, strict=True):
            button(ui, key, place, label, press, key == "resume", 18)
        if shell.storage.all_saved:
            ui.text(_("Every move is saved."), note, *NOTE, "centre")
