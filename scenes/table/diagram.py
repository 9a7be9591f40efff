"""The parts of a decision's picture: small cards, with the move played and the better one marked on them."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.cards import Card, Cards
from game.moves import Move
from scenes.art.theme import EDGE, MUTED
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.marks import mark

SMALL, MEDIUM, LARGE, _LABEL = 52, 76, 92, 20
Marked = Sequence[tuple[Move, bool]]  # Each move, and whether it is the better one.


def label_line(ui: Canvas, box: FRect) -> FRect:
    """Along the top of the box."""
    return box.move_to(height=_LABEL + ui.gained(16))


def draw_cards(ui: Canvas, box: FRect, label: str, cards: Sequence[Card | None], width: float) -> list[FRect]:
    ui.text(label, label_line(ui, box), 15, colour=MUTED)
    first = FRect(box.left, label_line(ui, box).bottom + 4, width, width * 1.4)
    step = min(width + 6, (box.width - width) / max(1, len(cards) - 1))
    places = [first.move(number * step, 0) for number in range(len(cards))]
    for card, place in zip(cards, places, strict=True):
        ui.card(card, place.topleft, width)
    if not cards:
        ui.outline(first, EDGE, 5, 1)
    return places


def draw_hand(
    ui: Canvas, box: FRect, hand: Cards, width: float, moves: Marked, from_hand: Callable[[Move], Cards]
) -> None:
    places = draw_cards(ui, box, _("Your hand"), hand, width)
    for move, better in moves:
        cards = list(from_hand(move))
        for card, place in zip(hand, places, strict=True):
            if card in cards:
                cards.remove(card)  # Of two twins, only one may have been played.
                mark_foot(ui, place, better)


def mark_foot(ui: Canvas, place: FRect, better: bool) -> None:
    """Each mark has its own spot, since one card may get both."""
    spot = FRect(place.left + 15, place.bottom - 8, 0, 0)
    if better:
        spot = spot.move(0, -26) if place.width == LARGE else spot.move(24, 0)
    mark(ui, spot.topleft, better)
