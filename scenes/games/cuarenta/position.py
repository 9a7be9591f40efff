"""The picture of a decision at Cuarenta."""

from pygame import FRect

from game.bots import Step
from game.cards import Cards
from game.cuarenta.moves import Play
from game.cuarenta.view import View
from game.moves import Move
from scenes.art.theme import BRICK, CREAM, GOLD, MUTED
from scenes.system.language import _
from scenes.table.diagram import LARGE, MEDIUM, Marked, draw_cards, draw_hand, mark_foot
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, TIGHT, inset, rows
from scenes.ui.widgets import pill
from scenes.words.cast import Seats
from scenes.words.names import name_of


def draw_position(ui: Canvas, box: FRect, view: View, seats: Seats, moves: Marked) -> None:
    _draw_table(ui, box.move_to(x=box.left + 390, y=box.top + 6, width=box.width - 390), view, moves)
    _draw_piles(ui, box.move_to(height=22, bottom=box.bottom), view)
    draw_hand(ui, box.move_to(y=box.top + 6, width=350), view.hand, LARGE, moves, _from_hand)


def draw_ending(ui: Canvas, box: FRect, view: View, seats: Seats, rival: Cards, coming: Step | None) -> None:
    played = {each.card for each in view.plays}
    moving = (coming.move.card, *coming.move.taken) if coming and isinstance(coming.move, Play) else ()
    lines = [
        (
            _("{name}'s hand", name=name_of(seats, 1 - view.seat)),
            [card for card in rival if card not in played],
        ),
        (_("On the table"), list(view.table)),
        (_("Your hand"), list(view.hand)),
    ]
    for (label, cards), row in zip(lines, rows(box, FILL, FILL, FILL, gap=0), strict=True):
        for card, place in zip(cards, draw_cards(ui, row, label, cards, MEDIUM - ui.gained(28)), strict=True):
            if card in moving:
                ui.outline(inset(place, -TIGHT / 2), GOLD, 8, 4)
    ui.text(_piles(view), box.move_to(height=22, bottom=box.bottom), 15, colour=MUTED, align="right")


def _from_hand(move: Move) -> Cards:
    return (move.card,) if isinstance(move, Play) else ()


def _draw_table(ui: Canvas, box: FRect, view: View, moves: Marked) -> None:
    places = draw_cards(ui, box, _("On the table"), view.table, LARGE)
    for move, better in moves:
        for card in move.taken if isinstance(move, Play) else ():
            mark_foot(ui, places[view.table.index(card)], better)
    if view.last in view.table:
        place = places[view.table.index(view.last)]
        pill(
            ui,
            _("just played"),
            (place.left + 40, place.bottom + 15 + ui.gained(8)),
            ui.grown(160),
            14,
            BRICK,
            CREAM,
            slim=True,
        )


def _piles(view: View) -> str:
    ours, theirs = len(view.piles[view.side]), len(view.piles[1 - view.side])
    return _("Piles: yours {ours}, theirs {theirs}", ours=ours, theirs=theirs)


def _draw_piles(ui: Canvas, box: FRect, view: View) -> None:
    ui.text(f"{_piles(view)}  ·  {_('{n} to deal', n=view.stock_size)}", box, 15, colour=MUTED)
