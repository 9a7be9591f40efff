"""The picture of a decision at Carioca."""

from pygame import FRect

from game.cards import Cards
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.carioca.view import View
from game.moves import Move
from scenes.art.theme import MUTED
from scenes.games.carioca.packing import STEP, pack
from scenes.games.carioca.reading import meld_in_words
from scenes.system.language import _, ngettext
from scenes.table.diagram import SMALL, Marked, draw_cards, draw_hand, label_line, mark_foot
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, columns
from scenes.words.cast import Seats
from scenes.words.names import name_of


def draw_position(ui: Canvas, box: FRect, view: View, seats: Seats, moves: Marked) -> None:
    upper = box.move_to(height=box.height / 2)
    _draw_stock(ui, upper, view, moves)
    _piles, melds = columns(upper, 160 + ui.gained(72), FILL, gap=0)
    _draw_melds(ui, melds, view, seats, moves)
    draw_hand(ui, upper.move_to(y=upper.bottom), view.hand, SMALL, moves, _from_hand)


def _from_hand(move: Move) -> Cards:
    match move:
        case Add(card) | Swap(card) | Discard(card):
            return (card,)
        case NewMeld(cards):
            return cards
        case Open(melds):
            return tuple(card for meld in melds for card in meld)
    return ()


def _draw_stock(ui: Canvas, box: FRect, view: View, moves: Marked) -> None:
    piles = (Draw, _("Stock"), [None] if view.stock_size else []), (Take, _("Discards"), view.discard[:1])
    for number, (kind, label, cards) in enumerate(piles):
        for place in draw_cards(
            ui,
            box.move_to(x=box.left + number * (72 + ui.gained(16)), width=ui.grown(70)),
            label,
            cards,
            SMALL,
        ):
            for move, better in moves:
                if isinstance(move, kind):
                    mark_foot(ui, place, better)


def _draw_melds(ui: Canvas, box: FRect, view: View, seats: Seats, moves: Marked) -> None:
    others = ((view.seat + step) % view.players for step in range(1, view.players))
    nearest = min(others, key=lambda seat: view.hand_sizes[seat])
    name, line = name_of(seats, nearest), label_line(ui, box)
    holds = ngettext("{name} holds one card", "{name} holds {n} cards", view.hand_sizes[nearest], name=name)
    ui.text(_("On the table") if view.melds else _("Nobody has opened yet"), line, 15, colour=MUTED)
    # In large type it goes on the line of the hand.
    ui.text(holds, line.move(0, box.height) if ui.large else line, 15, colour=MUTED, align="right")
    area = FRect(box.left, line.bottom + 4, box.width, box.height - line.height)
    places = pack(area, [len(meld.cards) for meld in view.melds], SMALL)
    for meld, place in zip(view.melds, places, strict=True):
        width = place.height / 1.4
        if ui.reads:
            ui.describe(meld_in_words(meld), place)
            continue
        for number, (card, means) in enumerate(zip(meld.cards, meld.stand_ins, strict=True)):
            ui.card(card, (place.left + number * width * STEP, place.top), width, means)
    for move, better in moves:
        if isinstance(move, Add | Swap):
            mark_foot(ui, places[move.meld], better)
