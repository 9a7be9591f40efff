"""Every house rule of a game, built from the description of its options."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.carioca.options import CONTRACTS
from scenes.page import Page
from scenes.plan import Plan
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.theme import GOLD
from scenes.ui.widgets import button, option_row
from scenes.words.carioca import contract_name
from scenes.words.options import HOUSE_RULES, PRESETS, explanation, labels

if TYPE_CHECKING:
    from scenes.app import App


class HouseRules(Page):
    def __init__(self, app: "App", plan: Plan) -> None:
        super().__init__(app)
        self.plan, self.cloth = plan, plan.game

    def heading(self) -> tuple[str, str]:
        return _("House rules"), _(
            "A dot marks what differs from the {preset} preset", preset=_(PRESETS[self.plan.preset])
        )

    def draw_page(self, ui: Canvas) -> None:
        plan = self.plan
        names = [name for name, choices in plan.options.choices().items() if choices]
        has_rounds = hasattr(plan.options, "contracts")
        rows, step = (len(names) + 1) // 2, 78 if has_rounds else 106
        ui.panel((24, 80, 1232, 560), alpha=235)
        for place, name in enumerate(names):
            box = FRect(56 + place // rows * 608, 98 + (not has_rounds) * 20 + place % rows * step, 568, 66)
            value = getattr(plan.options, name)
            wording = _(HOUSE_RULES[name].name), explanation(name, value), labels(name)
            option_row(ui, name, box, *wording, value, partial(plan.change, name))
            self._mark(ui, name, box)
        if has_rounds:
            self._draw_rounds(ui, FRect(56, 490, 1176, 36))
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

    def _draw_rounds(self, ui: Canvas, row: FRect) -> None:
        chosen = self.plan.options.contracts
        ui.text(_("Rounds: press a contract to put it in or leave it out"), row, 17, "bold")
        self._mark(ui, "contracts", row)
        for place, contract in enumerate(CONTRACTS):
            box = (row.left + place % 5 * 237, row.bottom + 6 + place // 5 * 48, 228, 40)
            label = (f"{chosen.index(contract) + 1}. " if contract in chosen else "") + contract_name(
                contract
            )
            toggled = tuple(each for each in CONTRACTS if (each in chosen) != (each == contract))
            why_not = "" if toggled else _("A match has at least one round.")
            toggle = partial(self.plan.change, "contracts", toggled)
            button(
                ui,
                f"contract:{contract}",
                box,
                label,
                toggle,
                contract in chosen,
                15,
                why_not=why_not,
                default=False,
            )
