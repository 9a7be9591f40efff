"""A person's name, face and form of address."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game import names
from scenes.art.theme import GOLD, LABEL, MUTED, NOTE, ROSE, SUBHEADING
from scenes.shell.dialog import sheet
from scenes.shell.scene import Scene, Shell
from scenes.system.household import FACES, Household, Member
from scenes.system.language import N_, _
from scenes.table.seats import person_face
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
    FILL,
    GAP,
    TIGHT,
    WIDE,
    abreast,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from scenes.ui.text import LONGEST_NAME, fit_name, printable
from scenes.ui.widgets import button, choice, name_field
from scenes.words.agreement import person

_WIDTH, _HEIGHT, _PORTRAIT, _SIDE, _BUTTON_WIDTH = 800, 440, 176, 230, 224
_ADDRESSES = {"feminine": N_("She"), "masculine": N_("He"), "neutral": N_("Neither")}
_FACES = {
    "llama": N_("Llama"),
    "puma": N_("Puma"),
    "bear": N_("Spectacled bear"),
    "fox": N_("Fox"),
    "cuy": N_("Guinea pig"),
    "condor": N_("Condor"),
    "owl": N_("Owl"),
    "toucan": N_("Toucan"),
    "flamingo": N_("Flamingo"),
    "penguin": N_("Penguin"),
    "frog": N_("Frog"),
    "monkey": N_("Monkey"),
}


class EditPerson(Scene):
    """Of one of the house, or a newcomer. Once saved it closes, and tells `done`."""

    overlay = True

    def __init__(self, shell: Shell, member: Member, done: Callable[[Member], object]) -> None:
        super().__init__(shell)
        self._known, self._done = shell.storage.household.find(member.name), done
        self.draft = replace(member, name=printable(member.name[:LONGEST_NAME]))

    def _change(self, trait: str, value: Any) -> None:
        self.draft = replace(self.draft, **{trait: value})

    def _clash(self) -> str:
        """Why the name cannot be had. A newcomer named like a removed person is that person, back."""
        other = self.shell.storage.household.find(self.draft.name)
        if other is None or other == self._known or (other.removed and not self._known):
            return ""
        if names.key(other.name) != names.key(self.draft.name):
            return _("{name} has played under that name. Add an initial.", name=fit_name(other.name))
        return _("Somebody is already called {name}. Add an initial.", name=fit_name(other.name))

    def _why_not(self) -> str:
        return self._clash() if names.key(self.draft.name) else _("Write a name first.")

    def key(self, key: int, shift: bool) -> bool:
        entered = key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.shell.controls.focus == "name"
        if entered and not self._why_not():
            self._save()
        return entered

    def draw(self, ui: Canvas) -> None:
        draft, clash = self.draft, self._clash()
        room = sheet(
            ui,
            _WIDTH + ui.gained(600),
            _HEIGHT + ui.gained(220),
            _("Name and face") if self._known else _("Somebody new"),
        )
        body, foot = rows(room, FILL, BUTTON, gap=WIDE)
        side, fields = columns(body, _SIDE + ui.gained(100), FILL, gap=WIDE)
        portrait, called, welcome = rows(
            centred(side, height=_PORTRAIT + ui.grown(100)), _PORTRAIT, CHOICE, FILL, gap=TIGHT
        )
        person_face(ui, draft, portrait.center, _PORTRAIT)
        ui.text(fit_name(draft.name) or _(_FACES[draft.face]), called, 26, "black", GOLD, "centre")
        greeting = _("{who:Welcome to the table!}", who=person(draft.name, draft.address))
        ui.text(greeting, welcome, *SUBHEADING, "centre", top=True)
        line = ui.line(NOTE)
        name, why, faces, address, explanation = rows(fields, BUTTON, line, FILL, CHOICE, line, gap=TIGHT)
        name_field(ui, "name", name, draft.name, _("Name"), partial(self._change, "name"), self.shell.notify)
        ui.controls.all["name"].default = not draft.name
        kept = _("With a new name you keep all your matches.") if self._known else ""
        ui.text(clash or kept, why, *NOTE._replace(colour=ROSE if clash else MUTED))
        for face, place in zip(FACES, grid(inset(faces, 0, GAP), len(FACES), 6, TIGHT), strict=True):
            self._draw_face(ui, face, centred(place, height=place.width))
        label, values = columns(address, FILL, address.width * 0.6)
        ui.text(_("Form of address"), label, *LABEL)
        labels = {each: _(text) for each, text in _ADDRESSES.items()}
        choice(
            ui,
            "address",
            values,
            labels,
            draft.address,
            partial(self._change, "address"),
            _("Form of address"),
        )
        ui.text(_("In Spanish, the words about you will agree with it."), explanation, *NOTE)
        cancel, save = abreast(foot, 2, _BUTTON_WIDTH)
        button(ui, "cancel", cancel, _("Cancel"), self.back, size=17)
        button(ui, "save", save, _("Save"), self._save, True, 18, why_not=self._why_not())

    def _draw_face(self, ui: Canvas, face: str, box: FRect) -> None:
        chosen, press = face == self.draft.face, partial(self._change, "face", face)
        control = Control(
            f"face:{face}", "radio", _(_FACES[face]), box, press, chosen, _("Face"), radius=box.width / 2
        )
        if ui.controls.add(control) or chosen:
            ui.outline(box, GOLD if chosen else MUTED, box.width / 2, 3.5 if chosen else 1.5)
        person_face(ui, Member("", face), box.center, box.width - GAP - 2)

    def _save(self) -> None:
        draft, known = self.draft, self._known

        def edited(household: Household) -> Household:
            name = known.name if known else draft.name
            household = household.welcoming([name]).renaming(name, draft.name)
            return household.changing(name, face=draft.face, address=draft.address, removed=False)

        self.shell.storage.change_people(edited)
        self.shell.pop()
        self._done(self.shell.storage.household.find(draft.name) or draft)
