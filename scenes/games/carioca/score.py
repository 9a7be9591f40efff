"""A round of Carioca added up: the hands left, beside the sheet of rounds by players."""

from pygame import FRect

from game.carioca.melds import points
from game.carioca.options import REAL, SUCIA
from game.carioca.view import View
from scenes.art.theme import CREAM, EDGE, GOLD, MINT, MUTED, Face
from scenes.games.carioca.packing import STEP
from scenes.games.carioca.words import contract_name, ending
from scenes.system.language import N_, _
from scenes.table.front_end import ScoreSheet
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import choice
from scenes.words.cast import Seats
from scenes.words.names import name_of

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


class CariocaSheet(ScoreSheet[View]):
    """The hands that were left, and the sheet."""

    width = 1232
    _last_round = False  # Which of the two shows beside the winners, where both do not fit.

    def next_up(self) -> str:
        return _("Next: {contract}", contract=contract_name(self.view.options.contracts[self.view.round]))

    def draw(self, ui: Canvas, box: FRect) -> None:
        hands = box.move_to(width=580 - 32 * len(self.seats))
        _draw_hands(ui, hands, self.view, self.seats)
        _draw_sheet(
            ui, box.move_to(width=box.width - hands.width - 12, right=box.right), self.view, self.seats
        )

    def draw_final(self, ui: Canvas, box: FRect) -> None:
        draw_page = _draw_hands if self._last_round else _draw_sheet
        draw_page(ui, box.move_to(height=box.height - 50), self.view, self.seats)
        pages = {False: _("Score sheet"), True: _("Last round")}
        choice(ui, "page", (box.centerx - 190, box.bottom - 40, 380, 40), pages, self._last_round, self._turn)

    def _turn(self, last_round: bool) -> None:
        self._last_round = last_round


def _draw_hands(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    ui.panel(box, alpha=235)
    inside = box.inflate(-48, -28)
    head = inside.move_to(height=40)
    closer = view.shown.index(()) if () in view.shown else None
    title = (
        _("Nobody closed.") if closer is None else _("{name} closes the round", name=name_of(seats, closer))
    )
    ui.text(title, head, 26, "serif", GOLD, "centre")
    if view.ending and view.ending != "closed":
        head = head.move_to(y=head.bottom - 2, height=26)
        ui.text(ending(view.ending), head, 16, align="centre")
    high = (inside.bottom - head.bottom - 4) / len(seats)
    for seat in range(len(seats)):
        _draw_hand(ui, inside.move_to(y=head.bottom + 8 + seat * high, height=high), view, seats, seat)


def _draw_hand(ui: Canvas, box: FRect, view: View, seats: Seats, seat: int) -> None:
    cards, head = view.shown[seat], box.move_to(y=box.top + 3, height=min(60, box.height * 0.36))
    ui.panel(box.move_to(height=1), EDGE, 90, 0)
    avatar(ui, seats, seat, (box.left + head.height / 2 - 2, head.centery), head.height - 6)
    ui.text(name_of(seats, seat), head.move_to(x=box.left + head.height + 4, width=200), 18, "bold")
    ui.text(f"+{points(cards, view.options)}", head, 26, "black", CREAM if cards else MINT, "right")
    if not cards and view.contract in (SUCIA, REAL):  # The round's one meld deserves to be seen.
        cards = next((meld.cards for meld in view.melds if meld.seat == seat), ())
    room = box.move_to(y=head.bottom + 1, height=box.bottom - head.bottom - 7)
    width = min(110, room.height / 1.4, room.width / (1 + STEP * max(0, len(cards) - 1)))
    step = min(width + 4, (room.width - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        ui.card(card, (room.left + place * step, room.top), width)
    if not cards:
        ui.panel(room, MINT, 20, 10)
        ui.text(_("No cards left"), room, 18, "semibold", MINT, "centre")


def _draw_sheet(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    ui.panel(box, alpha=235)
    contracts, inside = view.options.contracts, box.inflate(-32, -28)
    wide = min(150, (inside.width - 216) / len(seats))
    head, foot = inside.move_to(height=96), inside.move_to(height=72, bottom=inside.bottom)

    def label(row: FRect) -> FRect:
        return row.move_to(x=row.left + 10, width=row.width - wide * len(seats) - 14)

    def cell(row: FRect, seat: int) -> FRect:
        return row.move_to(x=row.right - (len(seats) - seat) * wide, width=wide)

    ui.text(_("Score sheet"), label(head), 24, "serif", GOLD)
    ui.panel(foot.move_to(height=1), EDGE, 255, 0)
    ui.text(_("Total: the lowest wins"), label(foot), 17, "bold")
    for seat, score in enumerate(view.scores):
        place = sum(other < score for other in view.scores)
        if place == 0:
            ui.panel(cell(inside, seat).inflate(-2, 8), GOLD, 22, 12, GOLD, 1.5)
        colour, top, total = CREAM if place else GOLD, cell(head, seat), cell(foot, seat)
        avatar(ui, seats, seat, (top.centerx, top.top + 28), 48)
        ui.text(
            name_of(seats, seat),
            top.move_to(y=top.top + 54, height=38).inflate(-8, 0),
            16,
            "bold",
            colour,
            "centre",
        )
        ui.text(str(score), total.move_to(y=total.top + 6, height=42), 32, "black", colour, "centre")
        ui.text(
            _(_PLACES[place]), total.move_to(y=total.top + 48, height=20), 15, "semibold", colour, "centre"
        )
    # A match begun from a position has no sheet for the rounds before it.
    played = dict(zip(range(view.round, 0, -1), reversed(view.sheet), strict=False))
    high = min(72, (foot.top - head.bottom - 4) / len(contracts))
    for number, contract in enumerate(contracts, 1):
        row = inside.move_to(y=head.bottom + (number - 1) * high, height=high)
        latest = number == view.round and view.phase == "between"
        face: Face = "bold" if latest else "regular"
        if latest or number % 2:
            ui.panel(row, CREAM, 30 if latest else 9, 8)
        name = label(row)
        ui.text(str(number), name, 15, "bold", MUTED)
        name = name.move_to(x=name.left + 24, width=name.width - 24)
        ui.text(contract_name(contract), name.inflate(0, -8), 16, face, CREAM if number in played else MUTED)
        for seat, cost in enumerate(played.get(number, ())):
            ui.text(
                str(cost), cell(row, seat), 19, face if cost else "bold", CREAM if cost else MINT, "centre"
            )
