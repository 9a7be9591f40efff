"""Somebody leaves the table, or joins it."""

from pygame import FRect

from game.record import Seat
from scenes.art.theme import GOLD, MUTED, ROSE, SMALL
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.screens.seating import Seating
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, FILL, WIDE, centred, columns, rows
from scenes.ui.widgets import button, pane
from scenes.words.cast import named
from scenes.words.names import same_names
from scenes.words.people import up_to_date

_WIDTH, _ROW = 760, 68


class ChangeSeats(Page):
    """Nothing changes until it is confirmed."""

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting, self.cloth, self.seats = sitting, sitting.game, list(up_to_date(sitting.seats))
        self.seating = Seating(shell, FRONT_ENDS[sitting.game], self._put)

    def _put(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        self.seats[number] = named(self.seats)[number]

    def _changed(self) -> list[Seat]:
        """Somebody who has only been renamed keeps the seat."""
        known = self.shell.storage.household.up_to_date
        pairs = zip(self.sitting.seats, self.seats, strict=True)
        return [old if known(old) == known(new) else new for old, new in pairs]

    def heading(self) -> tuple[str, str]:
        return _("Change players"), _("Whoever takes a seat takes its cards and its score")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        twins = same_names(self.seats)
        note = twins or _(
            "Each keeps the credit for their own moves. "
            "A seat that changes hands gives nobody a win or a loss."
        )
        rated = self.sitting.is_rated(self.shell.storage.household)
        if rated and not twins:
            note = _("After a change, this match will not count for ratings, records or feats.") + f"\n{note}"
        width = ui.grown(_WIDTH)
        words = ui.height_of(note, width - 2 * WIDE)
        high = min(room.height, len(self.seats) * _ROW + words + BUTTON + 4 * WIDE)
        lines, explanation, foot = rows(pane(ui, centred(room, width, high)), FILL, words, BUTTON, gap=WIDE)
        self.seating.draw(ui, lines, self.seats)
        ui.text(note, explanation, *SMALL._replace(colour=ROSE if twins else GOLD if rated else MUTED))
        cancel, confirm = columns(foot, FILL, FILL)
        button(ui, "cancel", cancel, _("Cancel"), self.back, size=17)
        unchanged = _("Nobody has changed seats.") if self._changed() == list(self.sitting.seats) else ""
        button(
            ui, "done", confirm, _("Play on like this"), self._confirm, True, 18, why_not=twins or unchanged
        )

    def _confirm(self) -> None:
        self.sitting.change_seats(self._changed())
        self.shell.storage.welcome(self.seats)
        self.shell.sit_again()
