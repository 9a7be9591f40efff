"""Choosing the rounds of a match."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.carioca.options import CONTRACTS, Options
from scenes.games.carioca.words import contract_name
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


def draw_rounds(ui: Canvas, row: FRect, options: Options, change: Callable[[str, object], None]) -> None:
    chosen = options.contracts
    ui.text(_("Rounds: press a contract to put it in or leave it out"), row, 17, "bold")
    for place, contract in enumerate(CONTRACTS):
        box = (row.left + place % 5 * 237, row.bottom + 6 + place // 5 * 48, 228, 40)
        label = contract_name(contract)
        if contract in chosen:
            label = f"{chosen.index(contract) + 1}. {label}"
        toggled = tuple(each for each in CONTRACTS if (each in chosen) != (each == contract))
        why_not = "" if toggled else _("A match has at least one round.")
        toggle = partial(change, "contracts", toggled)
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
