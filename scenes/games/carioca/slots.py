"""The tray's slots: where each lies, and how it shows what it lacks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.cards import Cards
from game.carioca.melds import likely_kind
from game.carioca.options import SIZES, TRIO, Options
from game.carioca.tray import Progress, progress
from scenes.art.theme import CREAM, EDGE, GOLD, MINT, PANEL, ROSE
from scenes.games.carioca.holding import ANY_MELD
from scenes.table.sprite import Pose
from scenes.ui.canvas import Canvas

CARD, GAP, MARGIN, LABEL = 76, 10, 11, 40
WIDEST_STEP, NARROWEST = 46, 168


class Slot(NamedTuple):
    """The place in the tray where one meld is collected."""

    kind: str
    cards: Cards
    progress: Progress
    box: FRect
    step: float

    def pose(self, place: int) -> Pose:
        return Pose(
            self.box.left + MARGIN + CARD / 2 + place * self.step, self.box.bottom - 9 - CARD * 0.7, CARD
        )


def kind_meant(kind: str, cards: Cards) -> str:
    return likely_kind(cards) if kind == ANY_MELD else kind


def lay_out(area: FRect, kinds: Sequence[str], tray: Sequence[Cards], options: Options) -> list[Slot]:
    """Side by side in the middle of the area, each as wide as its cards need."""
    meant = [kind_meant(kind, cards) for kind, cards in zip(kinds, tray, strict=True)]
    steps = [
        max(len(cards), SIZES.get(kind, SIZES[TRIO])) - 1 for kind, cards in zip(meant, tray, strict=True)
    ]
    for step in range(WIDEST_STEP, 3, -1):
        widths = [max(NARROWEST, CARD + 2 * MARGIN + step * many) for many in steps]
        if sum(widths) + GAP * (len(widths) - 1) <= area.width:
            break
    left, slots = area.centerx - (sum(widths) + GAP * (len(widths) - 1)) / 2, []
    for kind, real, cards, width in zip(kinds, meant, tray, widths, strict=True):
        # Only the contract's melds have an exact length.
        rules = options.changed({"opening": "any_length"}) if kind == ANY_MELD else options
        box = FRect(left, area.centery - 78, width, 156)
        slots.append(Slot(real if cards else kind, cards, progress(real, cards, rules), box, step))
        left += width + GAP
    return slots


def draw_slot(ui: Canvas, slot: Slot, words: str, lit: bool) -> None:
    done = slot.progress
    colour = ROSE if done.fault else MINT if done.complete else GOLD if slot.cards else EDGE
    ui.panel(slot.box, PANEL, 200 if lit else 130, 12, CREAM if lit else colour, 3 if lit else 1.5)
    label = FRect(slot.box.left + MARGIN, slot.box.top + 3, slot.box.width - 2 * MARGIN, LABEL - 4)
    ui.text(words, label, 15, "semibold", colour if slot.cards else CREAM)
    # Each empty place shows only its own strip, so that none lies across a card.
    for place in range(len(slot.cards), SIZES.get(slot.kind, SIZES[TRIO])):
        box = slot.pose(place).box
        ui.outline(box.move_to(width=slot.step - 4, right=box.right) if place else box, EDGE, 6, 1)
