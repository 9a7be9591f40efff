"""The stored matches, to resume, look at or delete. Only the rows in sight are ever read."""

import time
from functools import partial
from pathlib import Path

from pygame import FRect

from game import Match
from game.record import BadRecord
from scenes.art.theme import GOLD, MUTED, ROSE
from scenes.games import FRONT_ENDS
from scenes.play.library import load
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.scroller import Scroller
from scenes.ui.text import printable
from scenes.ui.widgets import button, choice
from scenes.words import troubles
from scenes.words.names import names_of

ROWS, ROW = 6, 92


def _standing(match: Match) -> str:
    view, words = match.public_view(), FRONT_ENDS[match.game].words
    parts = [
        words.rules.name(match.preset, match.options),
        words.event(match.outcome, match.seats) if match.outcome else words.progress(view),
        " – ".join(map(str, view.scores)),
        _("assisted") if match.assisted else "",
    ]
    return "  ·  ".join(filter(None, parts))


class Matches(Page):
    """The unfinished matches or the finished ones, the latest first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._list(finished=False)
        if not self.paths:
            self._list(finished=True)

    def _list(self, finished: bool) -> None:
        self.finished, self.paths, self.scroller = (
            finished,
            self.shell.storage.library.paths(finished),
            Scroller(),
        )
        self._read: dict[Path, tuple[Match, str] | OSError | BadRecord] = {}

    def heading(self) -> tuple[str, str]:
        return _("Matches"), ""

    def update(self, seconds: float) -> bool:
        """Reads one file a frame."""
        shown = [self.paths[number] for number in self.scroller.in_sight(len(self.paths), ROWS)]
        path = next((path for path in shown if path not in self._read), None)
        if path:
            self._read = {each: entry for each, entry in self._read.items() if each in shown}
            try:
                self._read[path] = (
                    load(path),
                    time.strftime("%Y-%m-%d  %H:%M", time.localtime(path.stat().st_mtime)),
                )
            except (OSError, BadRecord) as error:
                self._read[path] = error
        return path is not None

    def draw_page(self, ui: Canvas) -> None:
        choice(
            ui,
            "shelf",
            (440, 84, 400, 40),
            {False: _("Unfinished"), True: _("Finished")},
            self.finished,
            self._list,
        )
        if not self.paths:
            ui.panel((340, 280, 600, 120), alpha=235)
            ui.text(
                _("No matches here yet. Each is saved as you play it."),
                (360, 280, 560, 120),
                20,
                align="centre",
            )
        for place, number in enumerate(
            self.scroller.show(ui, (1196, 140, 36, ROWS * ROW - 10), len(self.paths), ROWS)
        ):
            self._draw_row(ui, FRect(100, 140 + place * ROW, 1080, ROW - 10), place, self.paths[number])

    def _draw_row(self, ui: Canvas, box: FRect, place: int, path: Path) -> None:
        ui.panel(box, alpha=235)
        entry = self._read.get(path)
        upper, lower = (
            FRect(box.left + 190, box.top + 12, 600, 30),
            FRect(box.left + 190, box.top + 42, 600, 28),
        )
        title, date = upper.move_to(x=box.left + 22, width=160), lower.move_to(x=box.left + 22, width=160)
        if isinstance(entry, tuple):
            match, played = entry
            ui.text(match.game.title(), title, 22, "serif", GOLD)
            ui.text(played, date, 15, colour=MUTED)
            ui.text(names_of(match.seats, range(match.players)), upper.inflate(0, 10), 17, "bold")
            ui.text(_standing(match), lower.inflate(0, 8), 15, colour=MUTED)
            label, resume = _("View") if match.outcome else _("Resume"), partial(self.shell.resume, path)
            button(ui, f"resume:{place}", (box.right - 276, box.centery - 21, 130, 42), label, resume, True)
        elif entry:
            ui.text(_("Unreadable"), title, 22, "serif", ROSE)
            ui.text(printable(path.name)[-60:], upper, 16, "bold")
            ui.text(troubles.cause(entry), lower, 15, colour=MUTED)
        delete = partial(self._ask_to_delete, path)
        button(ui, f"delete:{place}", (box.right - 134, box.centery - 21, 116, 42), _("Delete"), delete)

    def _ask_to_delete(self, path: Path) -> None:
        answers = [Answer("keep", _("Keep it")), Answer("confirm", _("Delete"), partial(self._delete, path))]
        self.shell.ask(_("Delete this match?"), _("It cannot be brought back."), answers)

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
            self.paths.remove(path)
        except OSError as error:
            self.shell.notify(_("It could not be deleted. {cause}", cause=troubles.cause(error)))
