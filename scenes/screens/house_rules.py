"""Every house rule of a game, built from the description of its options."""

from functools import partial

from pygame import FRect

from scenes.art.theme import GOLD
from scenes.play.plan import Plan
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button, option_row


class HouseRules(Page):
    """Changes a plan's options."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, plan: Plan) -> None:
        super().__init__(shell)
        self.front, self.words, self.plan, self.cloth = front, front.words.rules, plan, front.name

    def heading(self) -> tuple[str, str]:
        return _("House rules"), _(
            "A dot marks what differs from the {preset} preset",
            preset=_(self.words.presets[self.plan.preset].name),
        )

    def draw_page(self, ui: Canvas) -> None:
        plan = self.plan
        names = list(self.words.house_rules)
        has_rounds = self.front.draw_rounds is not None
        rows, step = (len(names) + 1) // 2, 78 if has_rounds else 106
        ui.panel((24, 80, 1232, 560), alpha=235)
        for place, name in enumerate(names):
            box = FRect(56 + place // rows * 608, 98 + (not has_rounds) * 20 + place % rows * step, 568, 66)
            value = getattr(plan.options, name)
            rule = self.words.house_rules[name]
            wording = _(rule.name), rule.explanation(value), rule.labels()
            option_row(ui, name, box, *wording, value, partial(plan.change, name))
            self._mark(ui, name, box)
        if self.front.draw_rounds:
            self.front.draw_rounds(ui, FRect(56, 490, 1176, 36), plan.options, plan.change)
            self._mark(ui, self.words.length, FRect(56, 490, 1176, 36))
        button(
            ui,
            "reset",
            (24, 656, 260, 48),
            _("Back to the preset"),
            partial(plan.choose_preset, plan.preset),
            size=17,
        )
        button(ui, "done", (996, 656, 260, 48), _("Done"), self.back, True, 20)

    def _mark(self, ui: Canvas, name: str, row: FRect) -> None:
        if name in self.plan.options.differences(self.plan.usual):
            ui.panel((row.left - 18, row.top + 14, 10, 10), GOLD, 255, 5)
