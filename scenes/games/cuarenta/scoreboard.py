"""A side's score: as a number, and as the spare cards that keep it at a real table."""

from pygame import FRect

from game.cards import PACK
from game.cuarenta.scoring import GOAL
from game.cuarenta.view import View
from scenes.art.theme import BRICK, CREAM, EDGE, GOLD, MUTED
from scenes.games.cuarenta.words import in_a_row, side_of
from scenes.system.language import _, ngettext
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import bar, pill
from scenes.words.cast import Seats
from scenes.words.names import name_of

_SPARES = [card for card in PACK if card.rank in (8, 9, 10)]


def draw_score(ui: Canvas, box: FRect, seats: Seats, side: int, view: View) -> None:
    score, chicas = view.scores[side], view.chicas[side] if view.options.length == "mesa" else None
    names = "\n".join(name_of(seats, seat) for seat in side_of(seats, side))
    ui.text(names, (box.left, box.top, 126, 44), 16, "bold")
    ui.text(str(score), (box.right - 60, box.top - 4, 60, 50), 40, "black", GOLD, "right")
    bar(ui, (box.left, box.top + 48, box.width - (0 if chicas is None else 44), 6), score / GOAL)
    for chica in range(0 if chicas is None else 2):
        dot = FRect(box.right - 34 + chica * 19, box.top + 44, 14, 14)
        ui.panel(dot, GOLD, 255 if chica < (chicas or 0) else 0, 7, GOLD if chica < (chicas or 0) else EDGE)
    perros, tantos = score // 10, score % 10 // 2
    markers = [None] * min(perros, 6) + _SPARES[side::2][:tantos]
    step = min(26, (box.width - 36) / max(1, len(markers) - 1))
    for place, card in enumerate(markers):
        ui.card(card, (box.left + place * step, box.top + 63), 36)
    parts = [
        ngettext("{n} perro", "{n} perros", perros) if perros else "",
        ngettext("{n} tanto", "{n} tantos", tantos) if tantos else "",
    ]
    words = " + ".join(filter(None, parts)) or _("No points yet")
    line = FRect(box.left, box.top + (116 if markers else 74), box.width, 18)
    if threat := in_a_row(view.caidas_in_a_row[side]):
        pill(ui, threat, line.center, line.width, 14, BRICK, CREAM, slim=True)
    else:
        ui.text(words, line, 14, colour=MUTED)
