"""The tray's slots: where each lies, and how it shows what it lacks."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect

from game.cards import Card, Cards
from game.carioca.melds import Meld, likely_kind
from game.carioca.options import LONG, Options
from game.carioca.tray import Progress, gaps, ordered, progress, progresses, spread
from scenes.art.theme import CREAM, EDGE, GOLD, MINT, MUTED, PANEL, ROSE
from scenes.games.carioca.holding import ANY_MELD
from scenes.games.carioca.words import gap_name
from scenes.table.sprite import Pose
from scenes.ui.canvas import Canvas

CARD, GAP, MARGIN = 76, 10, 11
WIDEST_STEP, NARROWEST = 46, 168
SHORT_CARD, ROOMY = 62, 224  # In large type, the cards give way to a label of two lines.
LONG_CARD = 58  # Thirteen lie side by side, each in the place of its rank.
Places = tuple[Card | None, ...]  # None where a card is lacking.


class Slot(NamedTuple):
    """The place in the tray where one meld is collected."""

    kind: str
    cards: Cards
    progress: Progress
    box: FRect
    places: Places
    poses: list[Pose]  # Of each place.
    gaps: list[Cards]  # In a long meld: for each rank that it lacks, the cards that would do.

    @property
    def card_poses(self) -> list[Pose]:
        return [pose for pose, card in zip(self.poses, self.places, strict=True) if card]


def kind_meant(kind: str, cards: Cards) -> str:
    return likely_kind(cards) if kind == ANY_MELD else kind


def as_shown(meld: Meld) -> Cards:
    """A long meld keeps its joker in the place that it fills, as in the tray."""
    return ordered(meld.kind, meld.cards, wrap=False) if meld.kind in LONG else meld.cards


def _progresses(kinds: Sequence[str], tray: Sequence[Cards], options: Options) -> list[Progress]:
    if ANY_MELD not in kinds:
        return progresses(kinds, tray, options)
    # Only the contract's melds have an exact length.
    return [progress(likely_kind(cards), cards, options.changed({"opening": "any_length"})) for cards in tray]


def _offsets(places: Places, width: float, step: float) -> list[float]:
    """A card stands back from an empty place before it, so that the gap shows."""
    after_gap = max(step, min(width, 2 * step))
    steps = (after_gap if card and not before else step for before, card in pairwise(places))
    return [0, *accumulate(steps)]


def lay_out(
    area: FRect, kinds: Sequence[str], tray: Sequence[Cards], options: Options, large: bool
) -> list[Slot]:
    """Side by side in the middle of the area, each as wide as its cards need."""
    meant = [kind_meant(kind, cards) for kind, cards in zip(kinds, tray, strict=True)]
    places = [spread(kind, cards, options.wrap) for kind, cards in zip(meant, tray, strict=True)]
    usual = SHORT_CARD if large else CARD
    narrowest = min(ROOMY, (area.width + GAP) // len(kinds) - GAP) if large else NARROWEST
    card, widest_step = (LONG_CARD, LONG_CARD + 3) if kinds[0] in LONG else (usual, WIDEST_STEP)
    for step in range(widest_step, 3, -1):
        offsets = [_offsets(each, card, step) for each in places]
        widths = [max(narrowest, card + 2 * MARGIN + each[-1]) for each in offsets]
        if sum(widths) + GAP * (len(widths) - 1) <= area.width:
            break
    left, slots = area.centerx - (sum(widths) + GAP * (len(widths) - 1)) / 2, []
    for number, state in enumerate(_progresses(kinds, tray, options)):
        box, cards = FRect(left, area.centery - 78, widths[number], 156), tray[number]
        y = box.bottom - 9 - usual * 0.7
        poses = [Pose(left + MARGIN + card / 2 + offset, y, card) for offset in offsets[number]]
        kind = meant[number] if cards else kinds[number]
        lacking = gaps(kind, cards) if kind in LONG and not state.fault else []
        slots.append(Slot(kind, cards, state, box, places[number], poses, lacking))
        left += box.width + GAP
    return slots


def draw_slot(ui: Canvas, slot: Slot, words: str, lit: bool) -> None:
    done = slot.progress
    colour = ROSE if done.fault else MINT if done.complete else GOLD if slot.cards else EDGE
    ui.panel(slot.box, PANEL, 200 if lit else 130, 12, CREAM if lit else colour, 3 if lit else 1.5)
    label = FRect(
        slot.box.left + MARGIN, slot.box.top + 3, slot.box.width - 2 * MARGIN, 56 if ui.large else 36
    )
    ui.text(words, label, 15, "semibold", colour if slot.cards else CREAM)
    wanted = {gap[0].rank - 1: gap_name(gap, "\n").strip() for gap in slot.gaps}
    edge = slot.box.left
    for place, (card, pose) in enumerate(zip(slot.places, slot.poses, strict=True)):
        # Each empty place shows only its own strip, so that none lies across a card.
        strip = pose.box.move_to(width=min(pose.width, pose.box.right - edge - 3), right=pose.box.right)
        edge = strip.right
        if card is None:
            ui.outline(strip, EDGE, 6, 1)
            ui.text(wanted.get(place, ""), strip, 19, "semibold", MUTED, "centre")
