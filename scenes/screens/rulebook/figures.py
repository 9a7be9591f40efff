"""Draws a figure: its groups side by side, as large as the room allows."""

from pygame import FRect

from game.cards import read_card
from scenes.art.theme import CREAM, GOLD, ROSE
from scenes.system.language import _
from scenes.table.chapter import BACK, Figure, Group
from scenes.table.sprite import Pose, draw_lying
from scenes.ui.canvas import Canvas
from scenes.words.cards import card_names

WIDEST, GAP, CAPTION, RISE = 72, 34, 15, 11
_LOOSE, _CLOSE, _TIGHT = 1.14, 0.6, 0.14  # From one card to the next, in card widths.


def _step(group: Group) -> float:
    if group.cards.count(BACK) > 5:  # Too many to count: a pile.
        return _TIGHT
    return _CLOSE if group.meld else _LOOSE


def _in_words(group: Group) -> str:
    def named(cards: str) -> str:
        return card_names(read_card(name) for name in cards.split() if name != BACK)

    lit = _("Marked: {cards}", cards=named(group.lit)) if group.lit not in ("", group.cards) else ""
    return "  ·  ".join(filter(None, (named(group.cards), group.caption.replace("\n", " "), lit)))


def draw_figure(ui: Canvas, figure: Figure, box: FRect, centred: bool = True) -> None:
    if ui.reads:
        ui.describe(_("Example: {cards}", cards="  ·  ".join(map(_in_words, figure))), box)
        return
    lines = max(len(group.caption.splitlines()) for group in figure)
    foot = lines * ui.grown(19) + 8 * bool(lines)
    gap = GAP if lines else GAP / 2
    width = min(WIDEST, (box.height - foot - RISE * bool(lines)) // 1.4)
    captions = [max(ui.measure(line, CAPTION) for line in group.caption.split("\n")) + 4 for group in figure]
    # Cards close up rather than shrink, so that their indices stay large.
    for percent in range(100, 0, -2):
        steps = [width * min(_step(group), _LOOSE * percent / 100) for group in figure]
        spans = [
            width + step * (len(each.cards.split()) - 1) for each, step in zip(figure, steps, strict=True)
        ]
        rooms = list(map(max, spans, captions))
        if (whole := sum(rooms) + gap * (len(figure) - 1)) <= box.width:
            break
    left, y = box.centerx - whole / 2 if centred else box.left, box.centery - foot / 2 + 5 * bool(lines)
    for group, step, room in zip(figure, steps, rooms, strict=True):
        _draw_group(ui, group, Pose(left + room / 2, y, width), step)
        caption = (left, y + width * 0.7 + 7, room, foot - 8)
        if group.caption:
            ui.text(group.caption, caption, CAPTION, colour=ROSE if group.wrong else CREAM, align="centre")
        if group.played:
            ui.arrow((left + room + gap / 2, y), 0, GOLD, 16)
        left += room + gap


def _draw_group(ui: Canvas, group: Group, middle: Pose, step: float) -> None:
    names = group.cards.split()
    for place, name in enumerate(names):
        card, lit = None if name == BACK else read_card(name), name in group.lit.split()
        pose = middle._replace(x=middle.x + (place - (len(names) - 1) / 2) * step, y=middle.y - RISE * lit)
        if group.stand_ins:
            pose = pose._replace(means=group.stand_ins[place])
        draw_lying(ui, card, pose, GOLD if lit else None)
