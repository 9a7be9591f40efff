"""Every house rule of a game, built from the description of its options."""

from functools import partial

from pygame import FRect

from scenes.play.our_rules import OurRules, RuleShelf
from scenes.play.plan import Plan
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, Item, heading, in_columns, marked, option, stacked
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, Share, columns, rows
from scenes.ui.text import LONGEST_NAME, fit_name, printable
from scenes.ui.widgets import button, button_width, name_field, pane


class HouseRules(Page):
    """Changes a plan's options, and saves them under a name."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, plan: Plan, shelf: RuleShelf) -> None:
        super().__init__(shell)
        self.front, self.words, self.plan, self.cloth = front, front.words.rules, plan, front.name
        self.form, self.shelf = Form(), shelf
        # To save them under.
        self.name = next((rules.name for rules in shelf.sets if plan.follows(rules)), "")

    def heading(self) -> tuple[str, str]:
        return _("House rules"), _(
            "A dot marks what differs from the {preset} preset",
            preset=_(self.words.presets[self.plan.preset].name),
        )

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        body, foot = rows(room, FILL, BUTTON)
        self.form.draw(ui, pane(ui, body, WIDE + TIGHT), self._items(ui.fewer(2)))
        back = _("Back to the preset")
        reset, ours, done = columns(foot, button_width(ui, back), FILL, Share(0.25), gap=2 * WIDE)
        button(ui, "reset", reset, back, partial(self.plan.choose_preset, self.plan.preset), size=17)
        self._draw_saving(ui, ours)
        button(ui, "done", done, _("Done"), self._finish, True, 20)

    def _draw_saving(self, ui: Canvas, box: FRect) -> None:
        field, save, forget = columns(box, Share(2), FILL, FILL)
        typed, saved = printable(self.name[:LONGEST_NAME]), self.shelf.find(self.name)
        name_field(ui, "name", field, typed, _("A name for these rules"), self._rename, self.shell.notify)
        why_not = "" if self.name.strip() else _("First give these rules a name.")
        if saved and self.plan.follows(saved):
            why_not = _("They are saved under this name.")
        button(ui, "save", save, _("Save"), self._ask_to_save, size=17, why_not=why_not)
        if saved:
            button(ui, "forget", forget, _("Delete"), self._ask_to_forget, size=17)

    def _finish(self) -> None:
        """Whoever has typed a new name means to keep the rules under it."""
        if self.name.strip() and not self.shelf.find(self.name):
            self._save()
        self.back()

    def _rename(self, name: str) -> None:
        self.name = name

    def _ask_to_save(self) -> None:
        if not self.shelf.find(self.name):
            self._save()
            return
        message = _("“{name}” already has other rules.", name=fit_name(self.name))
        answers = [Answer("keep", _("Cancel")), Answer("confirm", _("Replace"), self._save)]
        self.shell.ask(_("Replace them?"), message, answers)

    def _save(self) -> None:
        self.shelf.save(OurRules(self.name, self.plan.preset, self.plan.options))
        self.shell.notify(_("“{name}” is now beside the presets.", name=fit_name(self.name)))

    def _ask_to_forget(self) -> None:
        answers = [
            Answer("keep", _("Cancel")),
            Answer("confirm", _("Delete"), self._forget),
        ]
        message = _("Matches already played by them keep their rules.")
        self.shell.ask(_("Delete “{name}”?", name=fit_name(self.name)), message, answers)

    def _forget(self) -> None:
        self.shelf.forget(self.name)
        self.name = ""

    def _items(self, across: int) -> list[Item]:
        items = []
        for title, names in self.words.groups.items():
            listed = [
                self._marked(name, self._option(name)) for name in names if name in self.words.house_rules
            ]
            lines = in_columns(listed, across)
            if self.words.length in names and self.front.length_form:
                form = self.front.length_form(self.plan.options, self.plan.change)
                lines.append(self._marked(self.words.length, form))
            # A heading never stands alone at the foot of the page.
            items += [stacked(heading(_(title)), lines[0], gap=GAP), *lines[1:]]
        return items

    def _option(self, name: str) -> Item:
        rule, value = self.words.house_rules[name], getattr(self.plan.options, name)
        return option(
            name, _(rule.name), rule.explanation(value), rule.labels(), value, partial(self.plan.change, name)
        )

    def _marked(self, name: str, item: Item) -> Item:
        return marked(item) if name in self.plan.options.differences(self.plan.usual) else item
