"""The teacher's panel, and her ways of pointing at things."""

from pygame import FRect

from scenes.art.theme import EDGE, GOLD, MINT, MUTED, PANEL
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import pill
from scenes.words.cast import Seats

TEACHER = 1  # Her seat.


def draw_panel(ui: Canvas, box: FRect, seats: Seats, title: str, text: str, step: int, steps: int) -> FRect:
    """Gives the room at its foot, for buttons. `step` counts from 0."""
    roomy = box.height > 200
    ui.panel(box, PANEL, 255, 16, GOLD, 2)
    inside = box.inflate(-44, -32) if roomy else box.inflate(-32, -16)
    face = 84 if roomy else 64
    avatar(ui, seats, TEACHER, (inside.left + face / 2, inside.top + face / 2 + 6), face)
    words = inside.move_to(width=inside.width - face - 16, right=inside.right)
    head, foot = words.move_to(height=40 if roomy else 34), words.move_to(height=38, bottom=inside.bottom - 2)
    ui.text(title, head, 26 if roomy else 22, "serif", GOLD)
    ui.text(text, (*head.bottomleft, words.width, foot.top - head.bottom), 21 if roomy else 18, top=True)
    count = _("{n} of {total}", n=step + 1, total=steps)
    ui.text(count, foot.move_to(x=inside.left, width=face), 14, colour=MUTED, align="centre")
    for number in range(steps if step + 1 < steps else 0):
        dot = (foot.left + number * 15, foot.centery - 4, 8, 8)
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
