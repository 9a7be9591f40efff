"""Who is it?"""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.record import Seat
from scenes.art.theme import CREAM, EDGE, GOLD, LABEL, MUTED, NOTE, PANEL
from scenes.play.thinker import Thinker
from scenes.screens.people.edit import EditPerson
from scenes.shell.dialog import sheet
from scenes.shell.scene import Scene, Shell
from scenes.system.household import Member
from scenes.system.language import _
from scenes.table.seats import person_face
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.form import Form, fixed, in_columns
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, abreast, centred, inset, rows
from scenes.ui.text import fit_name
from scenes.ui.widgets import button, list_row

_ACROSS, _MOST_ROWS, _TILE, _FACE, _BUTTON_WIDTH = 5, 3, 132, 84, 260


class ChoosePerson(Scene):
    """The people of the house, a guest, or somebody new. It closes, and then tells `choose`.

    `present` has the place now, and those who are `taken` are not offered.
    """

    overlay = True
    newcomers = True

    def __init__(
        self,
        shell: Shell,
        choose: Callable[[Seat], object],
        present: Seat | None = None,
        taken: Collection[Seat] = (),
        guests: bool = True,
    ) -> None:
        super().__init__(shell)
        self._choose, self._present, self._taken, self._guests = choose, present, taken, guests
        self._form = Form()
        # Those who played before there were people are found in the matches.
        self._reading = Thinker(lambda hurry: shell.storage.results())

    def use_spare(self, seconds: float) -> bool:
        return self._reading.answer is None and self._reading.advance(seconds) is not None

    def words(self) -> tuple[str, str]:
        """Its title, and the line under the faces."""
        return _("Who is playing?"), _("Each person has their own rating, records and shelf.")

    def draw(self, ui: Canvas) -> None:
        household = self.shell.storage.household
        present = household.member_in(self._present) if self._present else None
        taken = {household.member_in(seat) for seat in self._taken} - {present}
        tiles: list[Callable[[Canvas, FRect], None]] = [
            partial(self._draw_person, number, member, member == present)
            for number, member in enumerate(each for each in household.people if each not in taken)
        ]
        if self.newcomers:
            tiles.append(self._draw_new)
        if self._guests:
            tiles.append(self._draw_guest)
        across, (title, line) = min(_ACROSS, len(tiles)), self.words()
        tall, wide = _TILE + ui.gained(WIDE), _TILE + GAP + WIDE + ui.gained(96)
        lines = in_columns([fixed(tall, tile) for tile in tiles], across, GAP)
        high = min(len(lines), ui.fewer(_MOST_ROWS)) * (tall + GAP) - GAP
        width = max(4, across) * wide
        room = sheet(ui, width, high + ui.line(NOTE) + BUTTON + 2 * GAP + 1, title)
        people, note, foot = rows(room, FILL, ui.line(NOTE), BUTTON)
        self._form.draw(ui, centred(people, across * wide), lines, GAP)
        ui.text(line, note, *NOTE, "centre")
        cancel, *more = abreast(foot, 2 if present else 1, ui.grown(_BUTTON_WIDTH))
        button(ui, "cancel", cancel, _("Cancel"), self.back, size=17)
        if present:
            button(ui, "edit", more[0], _("Change name or face"), partial(self._edit, present), size=17)

    def _draw_person(self, number: int, member: Member, chosen: bool, ui: Canvas, box: FRect) -> None:
        face = _tile(
            ui, f"person:{number}", box, fit_name(member.name), chosen, partial(self._pick, member.seat)
        )
        person_face(ui, member, face.center, _FACE)

    def _draw_new(self, ui: Canvas, box: FRect) -> None:
        typed = self._present.name if self._present else ""
        household = self.shell.storage.household
        newcomer = household.newcomer("" if household.find(typed) else typed)
        face = _tile(ui, "new", box, _("Somebody new"), False, partial(self._edit, newcomer))
        ui.panel(face, PANEL, 255, _FACE / 2, GOLD, 2)
        for size in ((_FACE / 2.4, TIGHT), (TIGHT, _FACE / 2.4)):
            ui.panel(centred(face, *size), GOLD, 255, TIGHT / 2)

    def _draw_guest(self, ui: Canvas, box: FRect) -> None:
        face = _tile(ui, "guest", box, _("Guest"), self._present == Seat(), partial(self._pick, Seat()))
        ui.panel(face, PANEL, 255, _FACE / 2, EDGE, 2)
        ui.text("?", face, _FACE / 2, "serif", MUTED, "centre")

    def _edit(self, member: Member) -> None:
        self.shell.push(EditPerson(self.shell, member, lambda saved: self._pick(saved.seat)))

    def _pick(self, seat: Seat) -> None:
        self.shell.pop()
        self._choose(seat)


def _tile(ui: Canvas, key: str, box: FRect, label: str, chosen: bool, press: Action) -> FRect:
    """Gives the place for its face."""
    list_row(ui, key, box, label, chosen, press, default=chosen)
    face, name = rows(inset(box, TIGHT, GAP - 2), _FACE, FILL, gap=TIGHT)
    ui.text(label, name, *LABEL._replace(colour=GOLD if chosen else CREAM), "centre")
    return centred(face, _FACE)
