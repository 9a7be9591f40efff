"""Renaming, merging, parting and removing a person. None of it touches a match."""

from functools import partial

from pygame import FRect

from game.record import Seat
from scenes.art.theme import BODY, NOTE
from scenes.screens.people.choose import ChoosePerson
from scenes.screens.people.edit import EditPerson
from scenes.shell.dialog import sheet
from scenes.shell.scene import Answer, Scene, Shell
from scenes.system.household import Member
from scenes.system.language import _
from scenes.table.seats import person_face
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, fixed
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, columns, rows
from scenes.ui.text import fit_name
from scenes.ui.widgets import button, button_width

_WIDTH, _FACE, _MOST_NAMES = 440, 104, 3


class ChooseDouble(ChoosePerson):
    """Who else in the list is really the same person."""

    newcomers = False

    def words(self) -> tuple[str, str]:
        return _("Who is the same person?"), _("All their matches will be added together.")


class Manage(Scene):
    """What can be done with one person."""

    overlay = True

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell)
        self._name, self._names = name, Form()

    @property
    def member(self) -> Member:
        return self.shell.storage.household.find(self._name) or Member(self._name)

    def draw(self, ui: Canvas) -> None:
        shell, member = self.shell, self.member
        alone = "" if len(shell.storage.household.people) > 1 else _("There is nobody else in the house.")
        entries = [
            (
                "edit",
                _("Change name or face"),
                lambda: shell.push(EditPerson(shell, member, self._edited)),
                "",
            ),
            ("merge", _("Merge with another person"), self._choose_double, alone),
            ("remove", _("Remove from the house"), self._ask_to_remove, ""),
            ("done", _("Done"), self.back, ""),
        ]
        others = min(_MOST_NAMES, len(member.other_names)) * (CHOICE + TIGHT)
        heights = _FACE, ui.line(NOTE) if others else 0, others, *[BUTTON] * len(entries)
        room = sheet(
            ui, ui.grown(_WIDTH), sum(heights) + (len(heights) - 1) * (GAP - 2), fit_name(member.name)
        )
        face, note, names, *places = rows(room, *heights, gap=GAP - 2)
        person_face(ui, member, face.center, _FACE)
        if others:
            ui.text(_("Has also played as:"), note, *NOTE)
            lines = [fixed(CHOICE, partial(self._draw_name, *each)) for each in enumerate(member.other_names)]
            self._names.draw(ui, names, lines, TIGHT)
        for (key, label, press, why_not), place in zip(entries, places, strict=True):
            button(ui, key, place, label, press, key == "done", 17, why_not=why_not)

    def _draw_name(self, number: int, name: str, ui: Canvas, box: FRect) -> None:
        label = _("That is somebody else")
        words, part = columns(box, FILL, button_width(ui, label, 14))
        ui.text(fit_name(name), words, *BODY)
        parting = partial(self.shell.storage.change_people, lambda household: household.parting(name))
        button(ui, f"part:{number}", part, label, parting, size=15)

    def _edited(self, member: Member) -> None:
        self._name = member.name

    def _choose_double(self) -> None:
        self.shell.push(ChooseDouble(self.shell, self._ask_to_merge, taken=[self.member.seat], guests=False))

    def _ask_to_merge(self, double: Seat) -> None:
        name = self.member.name
        merge = partial(
            self.shell.storage.change_people, lambda household: household.merging(double.name, name)
        )
        message = _(
            "The matches of {other} will count as {name}'s. You can part them again here.",
            other=fit_name(double.name),
            name=fit_name(name),
        )
        self.shell.ask(
            _("Merge them?"), message, [Answer("keep", _("Cancel")), Answer("confirm", _("Merge"), merge)]
        )

    def _ask_to_remove(self) -> None:
        title = _("Remove {name}?", name=fit_name(self.member.name))
        message = _("No match is deleted. Start a match under that name, and everything comes back.")
        self.shell.ask(
            title, message, [Answer("keep", _("Cancel")), Answer("confirm", _("Remove"), self._remove)]
        )

    def _remove(self) -> None:
        name = self.member.name
        self.shell.storage.change_people(lambda household: household.changing(name, removed=True))
        self.shell.pop()
