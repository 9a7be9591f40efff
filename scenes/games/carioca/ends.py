"""Choosing an end of an escalera: the meld is raised from the cloth, with a place on either side."""

from typing import NamedTuple

from pygame import FRect

from game.cards import JOKER, Card
from game.carioca.moves import HIGH, LOW
from game.carioca.view import View
from scenes.art.theme import CREAM, GOLD, INK, MINT, PANEL
from scenes.games.carioca.outlook import Way, grown
from scenes.games.carioca.packing import MELD_CARD, STEP
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import GAP, WIDE
from scenes.ui.widgets import pill

BADGE = 24


class End(NamedTuple):
    """One of a card's two ways into an escalera."""

    way: Way
    side: str  # LOW or HIGH.
    card: Card  # That would lie there,
    meaning: Card  # and what it would stand for.


def ends_of(view: View, ways: list[Way]) -> list[End]:
    """Low, then high. An ace that extends one end may also free a joker, which then lies at the other."""
    first, second = ways
    other_side = LOW if first.end == HIGH else HIGH
    ends = [_end(view, first, first.end or LOW), _end(view, second, other_side)]
    return ends if other_side == HIGH else ends[::-1]


def _end(view: View, way: Way, side: str) -> End:
    after, place = grown(view, way), 0 if side == LOW else -1
    return End(way, side, after.cards[place], after.meaning[place])


def raised(lying: FRect, cards: int, table: FRect) -> FRect:
    """The meld's box at full size, as near to where it lay as leaves room for both ends."""
    box = FRect(0, 0, MELD_CARD * (1 + STEP * (cards - 1)), MELD_CARD * 1.4).move_to(center=lying.center)
    return box.move_to(center=ground_of(box).clamp(table).center)


def ground_of(meld: FRect) -> FRect:
    return meld.inflate(2 * (WIDE + MELD_CARD + GAP + 4), 2 * (GAP + 6))


def beside(meld: FRect, side: str) -> FRect:
    card = meld.move_to(width=MELD_CARD)
    return card.move_to(right=meld.left - WIDE) if side == LOW else card.move_to(left=meld.right + WIDE)


def outermost(meld: FRect, side: str) -> FRect:
    """As much of a meld that lies on the cloth as stands for that end: its last card, and a little more."""
    reach = meld.move_to(width=meld.height / 1.4 * STEP + GAP / 2)
    return reach.move(-GAP / 2, 0) if side == LOW else reach.move_to(right=meld.right + GAP / 2)


def draw_badge(ui: Canvas, centre: Point) -> None:
    """The sign of a card that fits."""
    ui.picture("fits", FRect(0, 0, BADGE, BADGE).move_to(center=centre))


def draw_ground(ui: Canvas, meld: FRect) -> None:
    ui.panel(ground_of(meld), PANEL, 255, 16, GOLD, 2)


def draw_end(ui: Canvas, meld: FRect, end: End, lit: bool, hinted: bool) -> None:
    """The card shows faintly in its place, until it is the one that a press would play."""
    box, inward = beside(meld, end.side), 1 if end.side == LOW else -1
    colour = MINT if hinted else GOLD if lit else CREAM
    ui.outline(box.inflate(10, 10), colour, 9, 3.5 if lit else 1.5)
    ui.card(end.card, box.topleft, box.width, end.meaning if end.card == JOKER else None)
    if not lit:
        ui.panel(box, PANEL, 80, 4)
    ui.arrow((box.centerx + inward * (MELD_CARD + WIDE + 4) / 2, box.centery), 90 - 90 * inward, colour, 13)
    if hinted:
        pill(ui, _("Hint"), (box.centerx, box.bottom + GAP), 120, 14, MINT, INK, slim=True)
