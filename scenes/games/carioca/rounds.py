"""Choosing the rounds of a match, and their order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.carioca.options import CONTRACTS, Options
from scenes.art.theme import NOTE, SMALL
from scenes.games.carioca.words import contract_name
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.form import Item, fitted, fixed, in_columns, paragraph, stacked
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, columns
from scenes.ui.widgets import arrow_button, button

ACROSS = 3
Rounds = tuple[str, ...]


def rounds_form(options: Options, change: Callable[[str, object], None]) -> Item:
    """Each contract keeps its place on the page, so that no button moves from under the pointer."""
    chosen, choose = options.contracts, partial(change, "contracts")
    how = _(
        "Press a contract to add it as the last round, or to leave it out. Its arrows move it in the order."
    )
    cells = [fixed(CHOICE, partial(_draw_contract, chosen, choose, contract)) for contract in CONTRACTS]
    order = "  ›  ".join(map(contract_name, chosen))

    def build(ui: Canvas) -> Item:
        lines = in_columns(cells, ui.fewer(ACROSS), WIDE)
        return stacked(paragraph(how, NOTE), *lines, paragraph(order, SMALL), gap=GAP - ui.gained(GAP))

    return fitted(build)


def _draw_contract(
    chosen: Rounds, choose: Callable[[Rounds], None], contract: str, ui: Canvas, box: FRect
) -> None:
    name, played = contract_name(contract), contract in chosen
    toggle, earlier, later = columns(box, FILL, CHOICE, CHOICE, gap=TIGHT)
    toggled = tuple(each for each in chosen if each != contract) if played else (*chosen, contract)
    button(
        ui,
        f"contract:{contract}",
        toggle,
        f"{chosen.index(contract) + 1}. {name}" if played else name,
        partial(choose, toggled),
        played,
        15,
        why_not="" if toggled else _("A match has at least one round."),
        default=False,
        value=played,
    )
    if not played:
        return
    for key, arrow, label, angle, step, at_the_end in (
        ("earlier", earlier, _("Earlier: {contract}", contract=name), 180, -1, _("It is the first round.")),
        ("later", later, _("Later: {contract}", contract=name), 0, 1, _("It is the last round.")),
    ):
        moved = _moved(chosen, contract, step)
        why_not = at_the_end if moved == chosen else ""
        arrow_button(
            ui, f"{key}:{contract}", arrow, label, angle, partial(choose, moved), tip=label, why_not=why_not
        )


def _moved(chosen: Rounds, contract: str, step: int) -> Rounds:
    rounds = [each for each in chosen if each != contract]
    rounds.insert(max(0, chosen.index(contract) + step), contract)
    return tuple(rounds)
