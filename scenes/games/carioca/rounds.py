"""Choosing the rounds of a match."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.carioca.options import CONTRACTS, Options
from scenes.art.theme import LABEL
from scenes.games.carioca.words import contract_name
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.form import Item, fixed, in_columns, paragraph, stacked
from scenes.ui.layout import CHOICE, TIGHT
from scenes.ui.widgets import button

ACROSS = 5


def rounds_form(options: Options, change: Callable[[str, object], None]) -> Item:
    chosen = options.contracts

    def toggle(contract: str, ui: Canvas, box: FRect) -> None:
        label = contract_name(contract)
        if contract in chosen:
            label = f"{chosen.index(contract) + 1}. {label}"
        toggled = tuple(each for each in CONTRACTS if (each in chosen) != (each == contract))
        why_not = "" if toggled else _("A match has at least one round.")
        more = {"why_not": why_not, "default": False, "value": contract in chosen}
        press = partial(change, "contracts", toggled)
        button(ui, f"contract:{contract}", box, label, press, contract in chosen, 15, **more)

    toggles = [fixed(CHOICE, partial(toggle, contract)) for contract in CONTRACTS]
    title = paragraph(_("Rounds: press a contract to put it in or leave it out"), LABEL)
    return stacked(title, *in_columns(toggles, ACROSS, TIGHT))
