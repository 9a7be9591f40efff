"""The teacher's panel, and her ways of pointing at things."""

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, HEADING, MINT, NOTE, PANEL, PROSE, TITLE
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import pill
from scenes.words.cast import Seats

TEACHER = 1  # Her seat.


def draw_panel(ui: Canvas, box: FRect, seats: Seats, title: str, text: str, step: int, steps: int) -> FRect:
    """Gives the room at its foot, for buttons. `step` counts from 0."""
    roomy = box.height > 240
    ui.panel(box, PANEL, 255, 16, GOLD, 2)
    inside, size = (
        (inset(box, WIDE, GAP + TIGHT - ui.gained(20)), 84) if roomy else (inset(box, GAP + TIGHT, TIGHT), 64)
    )
    heading, style = (TITLE, PROSE._replace(size=21)) if roomy else (HEADING, PROSE._replace(size=18))
    side, words = columns(inside, size + ui.gained(40), FILL, gap=GAP + TIGHT - ui.gained(GAP))
    face, _between, counter = rows(side, size + GAP, FILL, CHOICE, gap=0)
    head, body, foot = rows(words, ui.line(heading) + TIGHT - ui.gained(2 * GAP), FILL, CHOICE, gap=0)
    avatar(ui, seats, TEACHER, face.center, size)
    ui.text(title, head, *heading)
    ui.text(text, body, *style, top=True)
    count = _("{n} of {total}", n=step + 1, total=steps)
    ui.text(count, counter, *NOTE, "centre")
    if step + 1 < steps:
        for number, dot in enumerate(columns(centred(foot, height=8), *[8] * steps, gap=TIGHT)):
            ui.panel(dot, GOLD if number <= step else EDGE, 255, 4)
    return foot


def draw_correction(ui: Canvas, box: FRect, why: str, task: str) -> None:
    wide = max(ui.measure(line, 17, "semibold") for line in (why, task)) + 36
    pill(ui, f"{why}\n{task}".strip(), box.center, min(box.width, wide), 17, GOLD)


def frame(ui: Canvas, boxes: list[FRect]) -> None:
    if boxes:
        ui.outline(boxes[0].unionall(boxes).inflate(12, 12), MINT, 14, 3)


def point_at(ui: Canvas, sprite: Sprite) -> None:
    """A glow alone would be lost on whoever cannot tell its colour."""
    box = sprite.pose.box
    ui.arrow((box.left + box.width * 0.3, box.top - 11), 270, MINT, 16)
