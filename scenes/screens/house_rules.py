"""Every house rule of a game, built from the description of its options."""

from functools import partial

from pygame import FRect

from scenes.play.plan import Plan
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, Item, in_columns, marked, option
from scenes.ui.layout import BUTTON, FILL, TIGHT, WIDE, Share, columns, rows
from scenes.ui.widgets import button, pane


class HouseRules(Page):
    """Changes a plan's options."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, plan: Plan) -> None:
        super().__init__(shell)
        self.front, self.words, self.plan, self.cloth = front, front.words.rules, plan, front.name
        self.form = Form()

    def heading(self) -> tuple[str, str]:
        return _("House rules"), _(
            "A dot marks what differs from the {preset} preset",
            preset=_(self.words.presets[self.plan.preset].name),
        )

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        body, foot = rows(room, FILL, BUTTON)
        self.form.draw(ui, pane(ui, body, WIDE + TIGHT), self._items())
        reset, _between, done = columns(foot, FILL, Share(2.5), FILL)
        button(
            ui,
            "reset",
            reset,
            _("Back to the preset"),
            partial(self.plan.choose_preset, self.plan.preset),
            size=17,
        )
        button(ui, "done", done, _("Done"), self.back, True, 20)

    def _items(self) -> list[Item]:
        items = in_columns([self._marked(name, self._option(name)) for name in self.words.house_rules])
        if self.front.length_form:
            items.append(
                self._marked(self.words.length, self.front.length_form(self.plan.options, self.plan.change))
            )
        return items

    def _option(self, name: str) -> Item:
        rule, value = self.words.house_rules[name], getattr(self.plan.options, name)
        return option(
            name, _(rule.name), rule.explanation(value), rule.labels(), value, partial(self.plan.change, name)
        )

    def _marked(self, name: str, item: Item) -> Item:
        return marked(item) if name in self.plan.options.differences(self.plan.usual) else item
