"""The stored matches, to resume, look at or delete. Only the rows in sight are ever read."""

import time
from functools import partial
from pathlib import Path

from pygame import FRect

from game import Match
from game.record import BadRecord
from scenes.art.theme import HEADING, LABEL, NOTE, PROSE, ROSE
from scenes.games import FRONT_ENDS
from scenes.play.library import load
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, WIDE, Share, centred, columns, inset, rows
from scenes.ui.scroller import Scroller
from scenes.ui.text import printable
from scenes.ui.widgets import button, choice, pane
from scenes.words import troubles
from scenes.words.names import names_of

ROWS, _WIDTH, _SHELVES_WIDTH = 6, 1130, 400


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

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        head, body = rows(centred(room, _WIDTH), CHOICE, FILL)
        shelves = {False: _("Unfinished"), True: _("Finished")}
        choice(ui, "shelf", centred(head, _SHELVES_WIDTH), shelves, self.finished, self._list, _("Matches"))
        height = body.height // ROWS - GAP
        if not self.paths:
            inside = pane(ui, centred(body, body.width / 2, height))
            ui.text(_("No matches here yet. Each is saved as you play it."), inside, *PROSE, "centre")
        places = self.scroller.places(ui, body, len(self.paths), height, GAP)
        for place, (number, box) in enumerate(places.items()):
            self._draw_row(ui, box, place, self.paths[number])

    def _draw_row(self, ui: Canvas, box: FRect, place: int, path: Path) -> None:
        ui.panel(box, alpha=235)
        left, middle, resume, delete = columns(inset(box, WIDE, TIGHT), Share(1.3), Share(5), FILL, FILL)
        (title, date), (upper, lower) = (rows(part, FILL, FILL, gap=0) for part in (left, middle))
        entry = self._read.get(path)
        if isinstance(entry, tuple):
            match, played = entry
            ui.text(FRONT_ENDS[match.game].title, title, *HEADING)
            ui.text(played, date, *NOTE)
            ui.text(names_of(match.seats, range(match.players)), upper, *LABEL)
            ui.text(_standing(match), lower, *NOTE)
            label = _("View") if match.outcome else _("Resume")
            button(
                ui,
                f"resume:{place}",
                centred(resume, height=BUTTON),
                label,
                partial(self.shell.resume, path),
                True,
            )
        elif entry:
            ui.text(_("Unreadable"), title, *HEADING._replace(colour=ROSE))
            ui.text(printable(path.name)[-60:], upper, *LABEL)
            ui.text(troubles.cause(entry), lower, *NOTE)
        button(
            ui,
            f"delete:{place}",
            centred(delete, height=BUTTON),
            _("Delete"),
            partial(self._ask_to_delete, path),
        )

    def _ask_to_delete(self, path: Path) -> None:
        answers = [Answer("keep", _("Keep it")), Answer("confirm", _("Delete"), partial(self._delete, path))]
        self.shell.ask(_("Delete this match?"), _("It cannot be brought back."), answers)

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
            self.paths.remove(path)
        except OSError as error:
            self.shell.notify(_("It could not be deleted. {cause}", cause=troubles.cause(error)))
