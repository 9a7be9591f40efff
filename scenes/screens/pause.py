"""The menu in mid-match."""

from scenes.art.theme import MUTED
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.screens.keys import Keys
from scenes.screens.preferences import Preferences
from scenes.screens.rulebook import Rulebook
from scenes.shell.dialog import sheet
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


class Pause(Scene):
    """The match waits beneath it."""

    overlay = True

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.front, self.options = FRONT_ENDS[sitting.game], sitting.options

    def draw(self, ui: Canvas) -> None:
        shell, room = self.shell, sheet(ui, 400, 430, _("Paused"))
        entries = [
            ("resume", _("Resume"), shell.pop),
            ("rules", _("Rules"), lambda: shell.push(Rulebook(shell, self.front, self.options))),
            ("settings", _("Settings"), lambda: shell.push(Preferences(shell))),
            ("keys", _("Keys"), lambda: shell.push(Keys(shell))),
            ("leave", _("Leave the table"), shell.home),
        ]
        for place, (key, label, press) in enumerate(entries):
            button(ui, key, (room.left, room.top + place * 58, room.width, 48), label, press, place == 0, 18)
        if shell.storage.all_saved:
            note = room.move_to(height=24, bottom=room.bottom)
            ui.text(_("Every move is saved."), note, 15, colour=MUTED, align="centre")
