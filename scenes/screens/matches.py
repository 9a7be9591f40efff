"""The stored matches, to resume, look at or delete. Only the rows in sight are ever read."""

from functools import partial

from pygame import FRect

from game import Match
from game.record import BadRecord
from scenes.art.theme import HEADING, LABEL, NOTE, PROSE, ROSE
from scenes.games import FRONT_ENDS
from scenes.play import dates
from scenes.play.index import Entry
from scenes.play.library import load
from scenes.play.our_rules import RuleShelf
from scenes.play.thinker import HEAD_START, Thinker
from scenes.screens.occasions import occasion_name
from scenes.screens.plans import rules_name
from scenes.screens.waiting import draw_waiting
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, WIDE, Share, centred, columns, inset, rows
from scenes.ui.scroller import Scroller
from scenes.ui.text import printable
from scenes.ui.widgets import button, choice, pane
from scenes.words import troubles
from scenes.words.lists import against
from scenes.words.names import names_of

ROWS, _WIDTH, _SHELVES_WIDTH = 6, 1130, 400


def _rivals(match: Match) -> str:
    sides = len(match.public_view().scores)
    return against(names_of(match.seats, range(side, match.players, sides)) for side in range(sides))


def _standing(match: Match, occasion: str, saved_rules: RuleShelf) -> str:
    view, words = match.public_view(), FRONT_ENDS[match.game].words
    parts = [
        occasion or rules_name(FRONT_ENDS[match.game], saved_rules, match.preset, match.options),
        words.event(match.outcome, match.seats) if match.outcome else words.progress(view),
        " – ".join(map(str, view.scores)),
        _("assisted") if match.assisted else "",
        _("a second try") if match.identity.branched_from else "",
    ]
    return "  ·  ".join(filter(None, parts))


def _date(match: Match, entry: Entry) -> str:
    played = dates.last_played(match.identity, entry.name)
    return f"{played:%Y-%m-%d  %H:%M}" if played else ""


class Matches(Page):
    """The unfinished matches or the finished ones, the latest first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.library = shell.storage.library
        self._saved_rules = {game: RuleShelf(shell.storage, game) for game in FRONT_ENDS}
        self._list(finished=self.library.latest() is None)

    def _list(self, finished: bool) -> None:
        self.finished, self.scroller, self.percent = finished, Scroller(), 0
        self._read: dict[Entry, Match | OSError | BadRecord] = {}
        self._occasions: dict[Entry, str] = {}
        self._listing = Thinker(lambda hurry: self.library.shelf(finished, self._progress))
        self._listing.advance(HEAD_START)

    def _progress(self, share: float) -> None:
        self.percent = int(100 * share)

    def heading(self) -> tuple[str, str]:
        return _("Matches"), ""

    def use_spare(self, seconds: float) -> bool:
        """Once they are listed, it reads one file a frame."""
        entries = self._listing.answer
        if entries is None:
            before = self.percent
            return self._listing.advance(seconds) is not None or self.percent != before
        shown = [entries[number] for number in self.scroller.in_sight(len(entries), ROWS)]
        entry = next((entry for entry in shown if entry not in self._read), None)
        if entry:
            self._read = {each: read for each, read in self._read.items() if each in shown}
            try:
                self._read[entry] = match = load(self.library.path(entry))
                self._occasions[entry] = occasion_name(self.shell, match.identity.id)
            except (OSError, BadRecord) as error:
                self._read[entry] = error
        return entry is not None

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        entries = self._listing.answer
        if entries is None:
            draw_waiting(ui, _("Matches"), _("They are being put in order."), self.percent, self.back)
            return
        head, body = rows(centred(room, min(room.width, ui.grown(_WIDTH))), CHOICE, FILL)
        shelves = {False: _("Unfinished"), True: _("Finished")}
        choice(
            ui,
            "shelf",
            centred(head, ui.grown(_SHELVES_WIDTH)),
            shelves,
            self.finished,
            self._list,
            _("Matches"),
        )
        height = body.height // ui.fewer(ROWS) - GAP
        if not entries:
            inside = pane(ui, centred(body, ui.grown(body.width / 2), height))
            ui.text(_("No matches here yet. Each is saved as you play it."), inside, *PROSE, "centre")
        places = self.scroller.places(ui, body, len(entries), height, GAP)
        for place, (number, box) in enumerate(places.items()):
            read = self._read.get(entries[number])
            with ui.together(), ui.group(_rivals(read) if isinstance(read, Match) else ""):
                self._draw_row(ui, box, place, entries[number])

    def _draw_row(self, ui: Canvas, box: FRect, place: int, entry: Entry) -> None:
        ui.panel(box, alpha=235)
        left, middle, resume, delete = columns(
            inset(box, WIDE, TIGHT), Share(1.3 + ui.gained(0.2)), Share(5 - ui.gained(1)), FILL, FILL
        )
        (title, date), (upper, lower) = (rows(part, FILL, FILL, gap=0) for part in (left, middle))
        read = self._read.get(entry)
        if isinstance(read, Match):
            ui.text(FRONT_ENDS[read.game].title, title, *HEADING)
            ui.text(_date(read, entry), date, *NOTE)
            ui.text(_rivals(read), upper, *LABEL)
            ui.text(_standing(read, self._occasions[entry], self._saved_rules[read.game]), lower, *NOTE)
            label = _("View") if read.outcome else _("Resume")
            press = partial(self.shell.resume, self.library.path(entry))
            button(ui, f"resume:{place}", centred(resume, height=BUTTON), label, press, True)
        elif read:
            ui.text(_("Unreadable"), title, *HEADING._replace(colour=ROSE))
            ui.text(printable(entry.name)[-60:], upper, *LABEL)
            ui.text(troubles.cause(read), lower.union(resume.move_to(y=lower.y, height=lower.height)), *NOTE)
        ask = partial(self._ask_to_delete, entry)
        button(ui, f"delete:{place}", centred(delete, height=BUTTON), _("Delete"), ask)

    def _ask_to_delete(self, entry: Entry) -> None:
        answers = [Answer("keep", _("Keep it")), Answer("confirm", _("Delete"), partial(self._delete, entry))]
        self.shell.ask(_("Delete this match?"), _("It cannot be brought back."), answers)

    def _delete(self, entry: Entry) -> None:
        try:
            self.shell.storage.delete(entry)
        except OSError as error:
            self.shell.notify(_("It could not be deleted. {cause}", cause=troubles.cause(error)))
        else:
            (self._listing.answer or []).remove(entry)
