"""The menu in mid-match."""

from typing import TYPE_CHECKING

from game import Match
from scenes.dialog import sheet
from scenes.keys import Keys
from scenes.preferences import Preferences
from scenes.rulebook import Rulebook
from scenes.scene import Scene
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.theme import MUTED
from scenes.ui.widgets import button

if TYPE_CHECKING:
    from scenes.app import App


class Pause(Scene):
    overlay = True

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match

    def draw(self, ui: Canvas) -> None:
        app, room = self.app, sheet(ui, 400, 430, _("Paused"))
        entries = [
            ("resume", _("Resume"), app.pop),
            ("rules", _("Rules"), lambda: app.push(Rulebook(app, self.match.game, self.match.options))),
            ("settings", _("Settings"), lambda: app.push(Preferences(app))),
            ("keys", _("Keys"), lambda: app.push(Keys(app))),
            ("leave", _("Leave the table"), app.home),
        ]
        for place, (key, label, press) in enumerate(entries):
            button(ui, key, (room.left, room.top + place * 58, room.width, 48), label, press, place == 0, 18)
        if not app.cannot_store:
            note = room.move_to(height=24, bottom=room.bottom)
            ui.text(_("Every move is saved."), note, 15, colour=MUTED, align="centre")
