"""The picture of a decision at Cuarenta."""

from pygame import FRect

from game.cards import Cards
from game.cuarenta.moves import Play
from game.cuarenta.view import View
from game.moves import Move
from scenes.art.theme import BRICK, CREAM, MUTED
from scenes.system.language import _
from scenes.table.diagram import LARGE, Marked, draw_cards, draw_hand, mark_foot
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import pill
from scenes.words.cast import Seats


def draw_position(ui: Canvas, box: FRect, view: View, seats: Seats, moves: Marked) -> None:
    _draw_table(ui, box.move_to(x=box.left + 390, y=box.top + 6, width=box.width - 390), view, moves)
    _draw_piles(ui, box.move_to(height=22, bottom=box.bottom), view)
    draw_hand(ui, box.move_to(y=box.top + 6, width=350), view.hand, LARGE, moves, _from_hand)


def _from_hand(move: Move) -> Cards:
    return (move.card,) if isinstance(move, Play) else ()


def _draw_table(ui: Canvas, box: FRect, view: View, moves: Marked) -> None:
    places = draw_cards(ui, box, _("On the table"), view.table, LARGE)
    for move, better in moves:
        for card in move.taken if isinstance(move, Play) else ():
            mark_foot(ui, places[view.table.index(card)], better)
    if view.last in view.table:
        place = places[view.table.index(view.last)]
        pill(ui, _("just played"), (place.left + 40, place.bottom + 15), 160, 14, BRICK, CREAM, slim=True)


def _draw_piles(ui: Canvas, box: FRect, view: View) -> None:
    ours, theirs = len(view.piles[view.side]), len(view.piles[1 - view.side])
    piles = _("Piles: yours {ours}, theirs {theirs}", ours=ours, theirs=theirs)
    ui.text(f"{piles}  ·  {_('{n} to deal', n=view.stock_size)}", box, 15, colour=MUTED)
