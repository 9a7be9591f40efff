"""A decision in small cards: what the player could see, with the two moves marked on it."""

from collections.abc import Sequence

from pygame import FRect

from game.cards import Card, Cards
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.carioca.view import View as CariocaView
from game.cuarenta.moves import Play
from game.cuarenta.view import View as CuarentaView
from game.moves import Move
from scenes.people import Seats, name_of
from scenes.review.marks import mark
from scenes.system.language import _, counted
from scenes.table.carioca.packing import STEP, pack
from scenes.ui.canvas import Canvas
from scenes.ui.theme import BRICK, CLOTHS, CREAM, EDGE, MUTED
from scenes.ui.widgets import pill

SMALL, LARGE, LABEL = 52, 92, 24
Marked = Sequence[tuple[Move, bool]]  # Each move, and whether it is the better one.


def _from_hand(move: Move) -> Cards:
    match move:
        case Play(card) | Add(card) | Swap(card) | Discard(card):
            return (card,)
        case NewMeld(cards):
            return cards
        case Open(melds):
            return tuple(card for meld in melds for card in meld)
    return ()


def _draw_cards(
    ui: Canvas, box: FRect, label: str, cards: Sequence[Card | None], width: float
) -> list[FRect]:
    ui.text(label, box.move_to(height=LABEL - 4), 15, colour=MUTED)
    first = FRect(box.left, box.top + LABEL, width, width * 1.4)
    step = min(width + 6, (box.width - width) / max(1, len(cards) - 1))
    places = [first.move(number * step, 0) for number in range(len(cards))]
    for card, place in zip(cards, places, strict=True):
        ui.card(card, place.topleft, width)
    if not cards:
        ui.outline(first, EDGE, 5, 1)
    return places


def draw_position(
    ui: Canvas, box: FRect, view: CariocaView | CuarentaView, seats: Seats, played: Move, advised: Move
) -> None:
    ui.panel(box, CLOTHS["cuarenta" if isinstance(view, CuarentaView) else "carioca"], 255, 12)
    box, moves = box.inflate(-32, -16), ((played, False), (advised, True))
    if isinstance(view, CuarentaView):
        _draw_table(ui, box.move_to(x=box.left + 390, y=box.top + 6, width=box.width - 390), view, moves)
        _draw_piles(ui, box.move_to(height=22, bottom=box.bottom), view)
        places = _draw_cards(ui, box.move_to(y=box.top + 6, width=350), _("Your hand"), view.hand, LARGE)
    else:
        upper = box.move_to(height=box.height / 2)
        _draw_stock(ui, upper, view, moves)
        _draw_melds(ui, upper.move_to(x=box.left + 160, width=box.width - 160), view, seats, moves)
        places = _draw_cards(ui, upper.move_to(y=upper.bottom), _("Your hand"), view.hand, SMALL)
    for move, better in moves:
        cards = list(_from_hand(move))
        for card, place in zip(view.hand, places, strict=True):
            if card in cards:
                cards.remove(card)  # Of two twins, only one may have been played.
                _mark_foot(ui, place, better)


def _mark_foot(ui: Canvas, place: FRect, better: bool) -> None:
    """Each mark has its own spot, since one card may get both."""
    across, up = (0, 26) if place.width == LARGE else (24, 0)
    mark(ui, (place.left + 15 + across * better, place.bottom - 8 - up * better), better)


def _draw_table(ui: Canvas, box: FRect, view: CuarentaView, moves: Marked) -> None:
    places = _draw_cards(ui, box, _("On the table"), view.table, LARGE)
    for move, better in moves:
        for card in move.taken if isinstance(move, Play) else ():
            _mark_foot(ui, places[view.table.index(card)], better)
    if view.last in view.table:
        place = places[view.table.index(view.last)]
        pill(ui, _("just played"), (place.left + 40, place.bottom + 15), 160, 14, BRICK, CREAM, slim=True)


def _draw_piles(ui: Canvas, box: FRect, view: CuarentaView) -> None:
    ours, theirs = len(view.piles[view.side]), len(view.piles[1 - view.side])
    piles = _("Piles: yours {ours}, theirs {theirs}", ours=ours, theirs=theirs)
    ui.text(f"{piles}  ·  {_('{n} to deal', n=view.stock_size)}", box, 15, colour=MUTED)


def _draw_stock(ui: Canvas, box: FRect, view: CariocaView, moves: Marked) -> None:
    piles = (Draw, _("Stock"), (None,) * bool(view.stock_size)), (Take, _("Discards"), view.discard[:1])
    for number, (kind, label, cards) in enumerate(piles):
        for place in _draw_cards(ui, box.move_to(x=box.left + number * 72, width=70), label, cards, SMALL):
            for move, better in moves:
                if isinstance(move, kind):
                    _mark_foot(ui, place, better)


def _draw_melds(ui: Canvas, box: FRect, view: CariocaView, seats: Seats, moves: Marked) -> None:
    others = ((view.seat + step) % view.players for step in range(1, view.players))
    nearest = min(others, key=lambda seat: view.hand_sizes[seat])
    name, line = name_of(seats, nearest), box.move_to(height=LABEL - 4)
    holds = counted(view.hand_sizes[nearest], "{name} holds one card", "{name} holds {n} cards", name=name)
    ui.text(_("On the table") if view.melds else _("Nobody has opened yet"), line, 15, colour=MUTED)
    ui.text(holds, line, 15, colour=MUTED, align="right")
    area = FRect(box.left, box.top + LABEL, box.width, box.height - LABEL + 4)
    places = pack(area, [len(meld.cards) for meld in view.melds], SMALL)
    for meld, place in zip(view.melds, places, strict=True):
        width = place.height / 1.4
        for number, (card, means) in enumerate(zip(meld.cards, meld.stand_ins, strict=True)):
            ui.card(card, (place.left + number * width * STEP, place.top), width, means)
    for move, better in moves:
        if isinstance(move, Add | Swap):
            _mark_foot(ui, places[move.meld], better)
