"""A decision in small cards: what the player could see, with the two moves marked on it."""

from collections.abc import Sequence

from pygame import FRect

from game.cards import JOKER, Card, Cards
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.carioca.options import ESCALERA
from game.carioca.view import View as CariocaView
from game.cuarenta.moves import Play
from game.cuarenta.view import View as CuarentaView
from game.moves import Move
from scenes.people import Seats, name_of
from scenes.review.marks import mark
from scenes.system.language import _, counted
from scenes.table.carioca.packing import STEP, pack
from scenes.ui.canvas import Canvas
from scenes.ui.theme import BRICK, CREAM, EDGE, MUTED
from scenes.ui.widgets import pill

CARD, LABEL = 54, 24
ROW = LABEL + CARD * 1.4 + 14


def _from_hand(move: Move) -> Cards:
    match move:
        case Play(card) | Add(card) | Swap(card) | Discard(card):
            return (card,)
        case NewMeld(cards):
            return cards
        case Open(melds):
            return tuple(card for meld in melds for card in meld)
    return ()


def _draw_cards(ui: Canvas, box: FRect, label: str, cards: Sequence[Card | None]) -> list[FRect]:
    ui.text(label, box.move_to(height=LABEL - 4), 15, colour=MUTED)
    step = min(CARD + 6, (box.width - CARD) / max(1, len(cards) - 1))
    places = [FRect(box.left + n * step, box.top + LABEL, CARD, CARD * 1.4) for n in range(len(cards))]
    for card, place in zip(cards, places, strict=True):
        ui.card(card, place.topleft, CARD)
    if not cards:
        ui.outline((box.left, box.top + LABEL, CARD, CARD * 1.4), EDGE, 5, 1)
    return places


def draw_position(
    ui: Canvas, box: FRect, view: CariocaView | CuarentaView, seats: Seats, played: Move, better: Move
) -> None:
    upper, lower = box.move_to(height=ROW), box.move_to(height=ROW, y=box.top + ROW)
    if isinstance(view, CuarentaView):
        _draw_table(ui, upper, view)
    else:
        _draw_piles(ui, upper, view, played, better)
        _draw_melds(ui, FRect(upper.left + 160, upper.top, upper.width - 160, ROW), view, seats)
    places = _draw_cards(ui, lower, _("Your hand"), view.hand)
    for move in (played, better):
        cards = list(_from_hand(move))
        for card, place in zip(view.hand, places, strict=True):
            if card in cards:
                cards.remove(card)  # Of two twins, only one may have been played.
                mark(ui, (place.left + (39 if move is better else 15), place.bottom - 2), move is better)


def _draw_table(ui: Canvas, box: FRect, view: CuarentaView) -> None:
    places = _draw_cards(ui, box, _("On the table"), view.table)
    if view.last in view.table:
        place = places[view.table.index(view.last)]
        pill(ui, _("just played"), (place.centerx, place.bottom - 4), 160, 14, BRICK, CREAM, slim=True)
    piles = _(
        "Your pile: {ours}\nTheir pile: {theirs}",
        ours=len(view.piles[view.side]),
        theirs=len(view.piles[1 - view.side]),
    )
    ui.text(f"{piles}\n{_('{n} to deal', n=view.stock_size)}", box, 15, colour=MUTED, align="right")


def _draw_piles(ui: Canvas, box: FRect, view: CariocaView, played: Move, better: Move) -> None:
    piles = (Draw, _("Stock"), (None,) * bool(view.stock_size)), (Take, _("Discards"), view.discard[:1])
    for number, (kind, label, cards) in enumerate(piles):
        for place in _draw_cards(ui, box.move_to(x=box.left + number * 72, width=70), label, cards):
            if isinstance(played, kind) or isinstance(better, kind):
                mark(ui, (place.centerx, place.bottom - 2), isinstance(better, kind))


def _draw_melds(ui: Canvas, box: FRect, view: CariocaView, seats: Seats) -> None:
    others = ((view.seat + step) % view.players for step in range(1, view.players))
    nearest = min(others, key=lambda seat: view.hand_sizes[seat])
    holds = counted(
        view.hand_sizes[nearest],
        "{name} holds one card",
        "{name} holds {n} cards",
        name=name_of(seats, nearest),
    )
    line = box.move_to(height=LABEL - 4)
    ui.text(_("On the table") if view.melds else _("Nobody has opened yet"), line, 15, colour=MUTED)
    ui.text(holds, line, 15, colour=MUTED, align="right")
    area = FRect(box.left, box.top + LABEL, box.width, box.height - LABEL - 2)
    for meld, place in zip(
        view.melds, pack(area, [len(meld.cards) for meld in view.melds], CARD), strict=True
    ):
        width = place.height / 1.4
        for number, card in enumerate(meld.cards):
            means = meld.meaning[number] if card == JOKER and meld.kind == ESCALERA else None
            ui.card(card, (place.left + number * width * STEP, place.top), width, means)
