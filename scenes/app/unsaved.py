"""What the player sees while something cannot be saved."""

from scenes.art.theme import BRICK, CREAM
from scenes.play.storage import Storage, Trouble
from scenes.shell.dialog import Dialog
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.widgets import pill
from scenes.words import troubles


class Alarm:
    """A sign over every scene, for as long as something is not saved."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.text = ""

    def advance(self, seconds: float) -> bool:
        trouble = self._storage.trouble
        before, self.text = self.text, troubles.not_saved(trouble) if trouble else ""
        return self.text != before

    def draw(self, ui: Canvas) -> None:
        if self.text:
            # On the woven band under a title, where it hides nothing.
            pill(
                ui,
                self.text,
                (ui.bounds.centerx, ui.bounds.top + 55),
                900 + ui.gained(600),
                15,
                CREAM,
                BRICK,
                "bold",
                slim=True,
            )


class Unsaved(Dialog):
    """Asks before the player leaves the table, or quits, with something that is not saved."""

    def __init__(self, shell: Shell, trouble: Trouble, quitting: bool, go_on: Action) -> None:
        storage = shell.storage
        title = _("This match is not saved")
        risk = _("If you leave the table, the game keeps trying to save it, but only until you quit.")
        if quitting:
            title, risk = _("Quit without saving?"), troubles.at_stake(storage.unsaved_matches)
        answers = [
            Answer("stay", _("Stay")),
            Answer("confirm", _("Quit anyway") if quitting else _("Leave anyway"), go_on),
        ]
        super().__init__(shell, title, f"{troubles.cannot_store(trouble, storage.folder)}\n{risk}", answers)
        self.quitting, self._go_on = quitting, go_on

    def update(self, seconds: float) -> bool:
        """Once all is saved there is nothing left to ask."""
        if self.shell.storage.all_saved:
            self.shell.pop()
            self._go_on()
        return False
