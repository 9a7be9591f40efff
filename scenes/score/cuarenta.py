"""A hand of Cuarenta added up: the count, and where every point came from."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.cuarenta.scoring import GOAL, is_zapatero
from game.cuarenta.view import View
from scenes.people import Seats, avatar, name_of, names_of, side_of
from scenes.system.language import _, counted
from scenes.ui.canvas import Canvas
from scenes.ui.theme import CREAM, EDGE, GOLD, MUTED
from scenes.ui.widgets import bar
from scenes.words.cards import card_names
from scenes.words.cuarenta import award_name


def next_up(view: View) -> str:
    return _("Next hand") if view.winner is None else _("Next chica")


def draw(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    head = box.move_to(height=96)
    ui.panel(head, alpha=235)
    title = _("The hand is over")
    if view.winner is not None:
        title = _("The chica goes to {names}", names=names_of(seats, side_of(seats, view.winner)))
    ui.text(title, head.inflate(-32, 0).move_to(height=44, y=head.top + 8), 28, "serif", GOLD, "centre")
    ui.text(
        _verdict(view, seats), head.inflate(-32, 0).move_to(height=38, y=head.top + 50), 17, align="centre"
    )
    half = FRect(box.left, head.bottom + 12, box.width / 2 - 6, box.height - head.height - 12)
    for side in (0, 1):
        _draw_side(ui, half.move(side * (half.width + 12), 0), view, seats, side)


def _verdict(view: View, seats: Seats) -> str:
    if view.four:
        return _(
            "{name} shows four of a kind: {cards}",
            name=name_of(seats, view.four.seat),
            cards=card_names(view.four.cards),
        )
    if not any(award.kind == "count" for award in view.awards):
        return _("The first side to reach 40 wins there and then, with no count.")
    piles = sorted(map(len, view.piles))
    if piles[0] == piles[1]:
        return _("The piles are equal, so the count goes to the side that did not deal.")
    if piles[1] < 20:
        return _("Neither pile has 20 cards, so the larger one scores 2.")
    return _("A pile of 20 scores 6, and each further card one more, rounded up to an even number.")


def _lines(view: View, side: int) -> list[tuple[str, str]]:
    awards = [replace(award, seat=side) for award in view.awards if award.side == side]
    lines = [(_("Before this hand"), str(view.scores[side] - sum(award.points for award in awards)))]
    for award, times in Counter(awards).items():
        name = award_name(award) + (f" × {times}" if times > 1 else "")
        if award.limit is not None:
            name = _("{award}: no points from {limit} up", award=name, limit=award.limit)
        elif not award.points:
            name = _("{award} with a caída: no extra points", award=name)
        lines.append((name, f"+{award.points * times}"))
    return lines


def _draw_side(ui: Canvas, box: FRect, view: View, seats: Seats, side: int) -> None:
    ui.panel(box, alpha=235, edge=GOLD if view.winner == side else None)
    inside, members = box.inflate(-48, -32), side_of(seats, side)
    for place, seat in enumerate(members):
        avatar(ui, seats, seat, (inside.left + 26 + place * 40, inside.top + 28), 52)
    names = "\n".join(name_of(seats, seat) for seat in members)
    ui.text(names, (inside.left + 26 + len(members) * 40, inside.top, 170, 56), 20, "bold")
    if view.options.length == "mesa":
        chicas = counted(view.chicas[side], "{n} chica", "{n} chicas")
        ui.text(chicas, inside.move_to(height=56), 18, "bold", GOLD, "right")
    cards = len(view.piles[side])
    for place in range(cards):
        ui.card(None, (inside.left + place * (inside.width - 140) / 40, inside.top + 70), 36)
    ui.text(
        counted(cards, "{n} card", "{n} cards"),
        inside.move_to(y=inside.top + 70, height=50),
        18,
        "bold",
        align="right",
    )
    lines = _lines(view, side)
    step = min(32, (inside.height - 216) / len(lines))
    for place, (name, points) in enumerate(lines):
        row = inside.move_to(y=inside.top + 136 + place * step, height=step)
        ui.text(name, row.move_to(width=row.width - 50), 17, colour=CREAM if place else MUTED)
        ui.text(points, row, 18, "bold", CREAM if place else MUTED, "right")
    foot = inside.move_to(height=56, bottom=inside.bottom - 14)
    ui.panel((foot.left, foot.top - 4, foot.width, 1), EDGE, 255, 0)
    zapatero = view.winner == 1 - side and is_zapatero(view.scores, 1 - side)
    if zapatero:
        ui.picture("shoe", (foot.left + 140, foot.top, 56, 56))
    ui.text("¡Zapatero!" if zapatero else _("Total"), foot, 22, "serif")
    ui.text(str(view.scores[side]), foot, 44, "black", GOLD, "right")
    bar(ui, inside.move_to(height=8, bottom=inside.bottom), view.scores[side] / GOAL)
