"""A round of Carioca added up: the hands left, above the sheet of rounds by players."""

from pygame import FRect

from game.carioca.melds import points
from game.carioca.view import View
from scenes.people import Seats, avatar, name_of
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.theme import CREAM, EDGE, GOLD, MINT, MUTED, Face
from scenes.words.carioca import contract_name, ending

SHEET_ROW = 21


def next_up(view: View) -> str:
    return _("Next: {contract}", contract=contract_name(view.options.contracts[view.round]))


def draw(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    rounds = len(view.options.contracts)
    row = min(64, (box.height - 130 - (rounds + 0.2) * SHEET_ROW) / len(seats))
    hands = box.move_to(height=54 + row * len(seats))
    ui.panel(hands, alpha=235)
    if view.ending == "closed" and () in view.shown:
        title = _("{name} closes the round", name=name_of(seats, view.shown.index(())))
    else:
        title = _("Nobody closed.") + (
            f" {ending(view.ending)}" if view.ending and view.ending != "closed" else ""
        )
    ui.text(title, hands.inflate(-32, 0).move_to(height=46, y=box.top + 2), 25, "serif", GOLD, "centre")
    for seat in range(len(seats)):
        _draw_hand(
            ui, FRect(box.left + 24, box.top + 48 + seat * row, box.width - 48, row), view, seats, seat
        )
    _draw_sheet(ui, FRect(box.left, hands.bottom + 8, box.width, box.height - hands.height - 8), view, seats)


def _draw_hand(ui: Canvas, box: FRect, view: View, seats: Seats, seat: int) -> None:
    cards, width = view.shown[seat], (box.height - 4) / 1.4
    avatar(ui, seats, seat, (box.left + 20, box.centery), min(42, box.height - 6))
    ui.text(name_of(seats, seat), box.move_to(x=box.left + 50, width=134), 17, "bold")
    step = min(width + 3, (box.width - 280 - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        ui.card(card, (box.left + 190 + place * step, box.top + 2), width)
    if not cards:
        ui.text(_("No cards left"), box.move(190, 0).move_to(width=300), 17, "semibold", MINT)
    ui.text(f"+{points(cards, view.options)}", box, 24, "black", CREAM if cards else MINT, "right")


def _draw_sheet(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    ui.panel(box, alpha=235)
    contracts, inside = view.options.contracts, box.inflate(-48, -12)
    step, wide = (
        min(36, (inside.height - 8) / (len(contracts) + 2)),
        min(160, (inside.width - 200) / len(seats)),
    )

    def line(number: float, label: str, cells: list[str], size: int, strong: bool, best: str = "") -> None:
        row = FRect(inside.left, inside.top + number * step, inside.width - wide * len(seats), step)
        face: Face = "bold" if strong else "regular"
        ui.text(label, row, 15, face, CREAM if strong else MUTED)
        for seat, cell in enumerate(cells):
            place = row.move_to(x=row.right + seat * wide, width=wide)
            if cell == best:
                ui.outline(FRect(0, 0, 72, step).move_to(center=place.center), GOLD, step / 2, 1.5)
            ui.text(cell, place, size, face, GOLD if cell == best else CREAM, "centre")

    line(0, "", [name_of(seats, seat) for seat in range(len(seats))], 15, True)
    # A match begun from a position has no sheet for the rounds before it.
    played = dict(zip(range(view.round, 0, -1), reversed(view.sheet), strict=False))
    for number, contract in enumerate(contracts, 1):
        cells = [str(cost) for cost in played.get(number, ())]
        line(number, f"{number}. {contract_name(contract)}", cells, 16, number == view.round)
    ui.panel((inside.left, inside.top + (len(contracts) + 1) * step + 2, inside.width, 1), EDGE, 255, 0)
    totals = list(map(str, view.scores))
    line(len(contracts) + 1 + 6 / step, _("Total: the lowest wins"), totals, 19, True, str(min(view.scores)))
