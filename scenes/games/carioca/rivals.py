"""A rival's place at Carioca's table: how it is divided, and all that it tells besides the melds."""

from typing import NamedTuple

from pygame import FRect

from game.cards import Card, Cards
from game.carioca.options import SIZES, kinds_of
from game.carioca.view import View
from scenes.art.theme import BRICK, CREAM, MUTED, NOTE, PANEL, ROSE, TextStyle
from scenes.games.carioca.packing import STEP, pack
from scenes.system.language import _
from scenes.table.sprite import Pose
from scenes.table.stage import row
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point
from scenes.ui.layout import FILL, GAP, TIGHT, centred, columns, inset, rows
from scenes.ui.widgets import pill
from scenes.words.cards import card_name, card_names

CAPTION = TextStyle(14, "regular", MUTED)
_FOOTER = 20
_BACK, _BACK_STEP, _SEEN = 32, 12, 36  # Widths of cards, and how far apart the backs lie.
_LARGE_HEAD, _LARGE_FOOTER = 70, 28  # What a plate's two lines and the footer need in large type.
_FAINT = (66, 94, 122)


class Place(NamedTuple):
    """The parts of a seat's area."""

    whole: FRect
    plate: FRect
    hand: FRect
    melds: FRect
    footer: float  # Of that, the height for the line of what was taken and discarded.

    @property
    def upright(self) -> bool:
        return self.plate.height > self.plate.width


def divide(whole: FRect, plate_size: Point, large: bool) -> Place:
    """An upright plate stands over the hand, beside the melds. A wide one lies beside it, over them."""
    inside, (width, height) = inset(whole, 8, 8), plate_size
    if height > width:
        player, melds = columns(inside, width, FILL)
        plate, hand = rows(player, height, FILL, gap=TIGHT)
    else:
        player, melds = rows(inside, max(height, _LARGE_HEAD * large), FILL, gap=TIGHT)
        plate, hand = columns(centred(player, height=height), width, FILL, gap=2)
        if not hand.width:  # The plate takes the whole line.
            hand = FRect(0, 0, _LARGE_FOOTER, _LARGE_FOOTER).move_to(
                bottomright=inside.move(4, 2).bottomright
            )
    return Place(whole, plate, hand, inset(melds, 2, 0), _LARGE_FOOTER if large else _FOOTER)


def hand_poses(place: Place, count: int) -> list[Pose]:
    room = place.hand
    width = min(_BACK, room.width * 0.75)
    fan = room.move_to(width=min(room.width, width + _BACK_STEP * (count - 1)), right=room.right)
    centre = room.center if place.upright else fan.center
    return list(row(centre, count, width, fan.width, _BACK_STEP))


def last_discard(view: View, seat: int) -> Card | None:
    """Of its latest turn, so that whoever looked away can still see what it threw."""
    return next((turn.discarded for turn in reversed(view.turns) if turn.seat == seat), None)


def down_to_one(view: View) -> set[int]:
    """The seats that hold one card between their turns."""
    if not view.in_play:
        return set()
    drawn = view.turn if view.phase == "play" else None
    return {seat for seat, size in enumerate(view.hand_sizes) if size == (2 if seat == drawn else 1)}


def draw_ground(ui: Canvas, place: Place, last_card: bool) -> None:
    ui.panel(place.whole, PANEL, 120, 14, ROSE if last_card else None, 2)


def draw_last_card(ui: Canvas, place: Place) -> None:
    words, whole = _("One card!"), place.whole
    x = place.hand.centerx if place.upright else whole.right - 2 * GAP - ui.measure(words, 14, "bold") / 2
    pill(ui, words, (x, whole.bottom), whole.width, 14, BRICK, CREAM, "bold", slim=True)


def draw_unopened(
    ui: Canvas, box: FRect, contract: str, roomy: bool, known: Cards, discarded: Card | None
) -> None:
    """The outlines of the melds that it owes, and the cards that it was seen to take and to throw."""
    room = inset(box, 4, 0)
    seen_height = ui.line(CAPTION) + _SEEN * 1.4 + TIGHT
    head, owed, seen = rows(room, ui.line(NOTE) + 2, FILL, seen_height, gap=TIGHT)
    ui.text(_("Not opened yet"), head, *NOTE)
    _draw_contract(ui, owed, contract, 52 if roomy else _BACK)
    label = _("Discarded")
    thrown, taken = columns(seen, max(_SEEN, ui.measure(label, CAPTION.size) + 2), FILL, gap=GAP + TIGHT)
    draw_seen(ui, thrown, label, (discarded,) if discarded else ())
    draw_seen(ui, taken, _("Took from the discards"), known)


def _draw_contract(ui: Canvas, box: FRect, contract: str, widest: int) -> None:
    for meld in pack(box, [SIZES[kind] for kind in kinds_of(contract)], widest):
        width = meld.height / 1.4
        ui.outline(meld, _FAINT, 4, 1)
        for place in range(1, round((meld.width - width) / (width * STEP)) + 1):
            ui.panel((meld.left + place * width * STEP, meld.top, 1, meld.height), _FAINT, 255, 0)


def draw_seen(ui: Canvas, box: FRect, label: str, cards: Cards) -> None:
    """A few small cards under a label, or nothing if there are none."""
    if not cards:
        return
    head, room = rows(box, ui.line(CAPTION), FILL, gap=TIGHT / 2)
    ui.text(label, head, *CAPTION)
    width = min(_SEEN, room.width / (1 + STEP * (len(cards) - 1)))
    step = min(width + 4, (room.width - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        ui.card(card, (room.left + place * step, room.top), width)


def footer_in(ui: Canvas, place: Place) -> FRect:
    room = inset(place.melds, 4, 0).move_to(height=ui.line(CAPTION), bottom=place.melds.bottom + 2)
    if place.hand.colliderect(room):
        room.width = place.hand.left - room.left
    return room


def draw_footer(ui: Canvas, room: FRect, known: Cards, discarded: Card | None) -> None:
    """The same in a line, once melds fill the place. What it holds matters more than what it threw."""
    lists = (_took(known, count) for count in range(len(known), 0, -1))
    took = next((each for each in lists if ui.measure(each, CAPTION.size) < room.width), "")
    threw = _("Discarded {card}", card=card_name(discarded)) if discarded else ""
    both = "  ·  ".join(filter(None, (threw, took)))
    ui.text(both if ui.measure(both, CAPTION.size) < room.width else took, room, *CAPTION)


def _took(cards: Cards, named: int) -> str:
    """It names so many of them, and counts the rest."""
    rest = len(cards) - named
    return _("Took {cards}", cards=card_names(cards[:named])) + (f" +{rest}" if rest else "")
