"""A hand of Cuarenta added up: the count, and where every point came from."""

from collections import Counter
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.cuarenta.scoring import GOAL, HALF_THE_DECK, is_zapatero
from game.cuarenta.view import View
from scenes.art.theme import BODY, CREAM, EDGE, GOLD, MINT, MUTED, PROSE, ROSE, TITLE
from scenes.games.cuarenta.sentences import sentence
from scenes.games.cuarenta.story import story
from scenes.games.cuarenta.words import award_name, side_names, side_of, unpaid_line, zapatero_cry
from scenes.system.language import _, ngettext
from scenes.table.front_end import Page, ScoreSheet
from scenes.table.seats import SIDES, avatar, draw_sign
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.table.story import Log, Scores, Story
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, Item
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, centred, columns, rows
from scenes.ui.widgets import bar, divider, pane
from scenes.words.cast import Seats
from scenes.words.names import name_of

_HEAD, _FACE, _PILE, _TOTAL, _BAR = 96, 52, 76, 64, 8  # Heights.
_SIGN, _POINTS = 30, 44


class CuarentaSheet(ScoreSheet[View]):
    """The two sides' points, side by side."""

    width = 980

    def __init__(self, view: View, seats: Seats) -> None:
        super().__init__(view, seats)
        self._forms = [Form(name=f"side {side}") for side in (0, 1)]

    def next_up(self) -> str:
        return _("Next hand") if self.view.winner is None else _("Next chica")

    def draw(self, ui: Canvas, box: FRect) -> None:
        view, seats = self.view, self.seats
        lines = len(ui.lines(_verdict(view, seats), box.width - 2 * GAP, BODY)) if ui.large else 1
        head, sides = rows(box, _HEAD + ui.gained(16) + (lines - 1) * ui.line(BODY), FILL)
        title, verdict = rows(pane(ui, head, GAP), ui.line(TITLE), FILL, gap=0)
        won = _("The hand is over")
        if view.winner is not None:
            won = _("The chica goes to {names}", names=side_names(seats, view.winner))
        ui.text(won, title, *TITLE, "centre")
        ui.text(_verdict(view, seats), verdict, *BODY, "centre")
        for side, half in enumerate(columns(sides, FILL, FILL)):
            with ui.described(_side_in_words(view, seats, side), half):
                _draw_side(ui, half, view, seats, side, self._forms[side])

    def final_pages(self) -> dict[str, Page]:
        return {_("Last hand"): self.draw}

    def story(self, log: Log, start: Scores) -> Story:
        return story(log, start, self.view, self.seats)


def _verdict(view: View, seats: Seats) -> str:
    if view.four:
        return sentence(view.four, seats)
    if view.won_by == "four_caidas":
        return _("Four caídas in a row win the chica, whatever the score.")
    if view.phase == "over" and view.options.length == "mesa" and sum(view.chicas) == 1:
        return _("A zapatero in the first chica loses the whole mesa.")
    awards = {award.kind: award for award in view.awards}
    if "falla" in awards:
        return _("Dos por falla: one side captured nothing in the whole hand.")
    if "count" not in awards:
        return _("The first side to reach 40 wins there and then, with no count.")
    if awards["count"].unpaid == "short":
        return _("Neither pile has 20 cards and they are not equal, so nobody scores.")
    piles = sorted(map(len, view.piles))
    if piles[0] == piles[1]:
        return _("The piles are equal, so the count goes to the side that did not deal.")
    if piles[1] < HALF_THE_DECK:
        return _("Neither pile has 20 cards, so the larger one scores 2.")
    return _("20 cards score 6 points, 21 or 22 score 8, 23 or 24 score 10, and so on.")


def _lines(view: View, side: int) -> list[tuple[str, str]]:
    awards = [replace(award, seat=side) for award in view.awards if award.side == side]
    lines = [(_("Before this hand"), str(view.scores[side] - sum(award.points for award in awards)))]
    for award, times in Counter(awards).items():
        name = unpaid_line(award) if award.unpaid else award_name(award)
        name += f" × {times}" if times > 1 else ""
        lines.append((name, f"+{award.points * times}"))
    return lines


def _side_in_words(view: View, seats: Seats, side: int) -> str:
    names, (_before, *earned) = side_names(seats, side), _lines(view, side)
    parts = [
        f"{names}: {ngettext('{n} point', '{n} points', view.scores[side])}",
        ngettext("{n} chica", "{n} chicas", view.chicas[side]) if view.options.length == "mesa" else "",
        ngettext("{n} card taken", "{n} cards taken", len(view.piles[side])),
        *(f"{name}, {points}" for name, points in earned),
        zapatero_cry(names) if view.winner == 1 - side and is_zapatero(view.scores, 1 - side) else "",
    ]
    return "  ·  ".join(filter(None, parts))


def _draw_side(ui: Canvas, box: FRect, view: View, seats: Seats, side: int, form: Form) -> None:
    inside, members = pane(ui, box, edge=GOLD if view.winner == side else None), side_of(seats, side)
    head, pile, middle, foot, progress = rows(inside, _FACE + GAP, _PILE, FILL, _TOTAL, _BAR, gap=TIGHT)
    *faces, names = columns(head.move_to(height=_FACE), *[_FACE] * len(members), FILL, gap=-TIGHT)
    for seat, face in zip(members, faces, strict=True):
        avatar(ui, seats, seat, face.center, _FACE)
    draw_sign(ui, SIDES[side], head.topleft, _SIGN)
    names = columns(names, TIGHT, FILL)[1]
    chicas = ngettext("{n} chica", "{n} chicas", view.chicas[side]) if view.options.length == "mesa" else ""
    if ui.large:  # The chicas won go beneath the count of the cards.
        names, place = names.inflate(0, GAP), pile.move_to(top=pile.centery + 2, height=pile.height / 2)
    else:
        place = names
    ui.text("\n".join(name_of(seats, seat) for seat in members), names, 18 if ui.large else 21, "bold")
    ui.text(chicas, place, 18, "bold", GOLD, "right")
    _draw_pile(ui, pile, len(view.piles[side]))
    lines = _lines(view, side)
    spare = _scroll_lines(ui, middle, lines, form) if ui.large else _draw_lines(ui, middle, lines)
    zapatero = view.winner == 1 - side and is_zapatero(view.scores, 1 - side)
    if zapatero and spare.height > 48:
        size = min(170, spare.height)
        ui.picture("shoe", centred(spare, size, size))
    if view.four and view.four.seat in members and spare.height > 48:
        width = min(88, spare.height / 1.6)
        poses = fan(spare.center, 4, width, spare.width, 6)
        for card, pose in zip(view.four.cards, poses, strict=True):
            draw_lying(ui, card, pose)
    divider(ui, foot, 255)
    total = zapatero_cry(side_names(seats, side)) if zapatero else _("Total")
    ui.text(total, foot.move_to(width=foot.width - ui.gained(280)), 24, "serif", ROSE if zapatero else CREAM)
    colour = CREAM if view.winner == 1 - side else GOLD
    ui.text(
        str(view.scores[side]), foot.move_to(width=foot.width - ui.grown(48)), 52, "black", colour, "right"
    )
    ui.text(f"/ {GOAL}", foot.move(0, 10), 20, "serif", MUTED, "right")
    bar(ui, progress, view.scores[side] / GOAL, SIDES[side].colour)


def _draw_pile(ui: Canvas, box: FRect, cards: int) -> None:
    """Spread out, against a mark at the half of the deck."""
    track = box.move_to(width=box.width - ui.grown(96), height=50)
    step = (track.width - 36) / (2 * HALF_THE_DECK - 1)
    ui.panel(track, EDGE, 40, 5)
    for place in range(cards):
        ui.card(None, (track.left + place * step, track.top), 36)
    x = track.left + (HALF_THE_DECK - 1) * step + 36
    ui.panel((x - 1, track.top - 4, 2, track.height + 9), GOLD, 255, 0)
    ui.text(
        str(HALF_THE_DECK), (x - 20, track.bottom + 5, 40, ui.grown(18)), 14, colour=MUTED, align="centre"
    )
    ui.text(
        ngettext("{n} card", "{n} cards", cards),
        box.move_to(height=50 - ui.gained(WIDE)),
        19,
        "bold",
        align="right",
    )


def _draw_lines(ui: Canvas, box: FRect, lines: list[tuple[str, str]]) -> FRect:
    """Gives the room that they leave."""
    step = min(38, box.height / len(lines))
    size = min(19, step * 0.85)
    for place, (name, points) in enumerate(lines):
        row = box.move_to(y=box.top + place * step, height=step)
        _draw_line(name, points, place > 0, size, ui, row)
    return box.move_to(y=row.bottom, height=box.bottom - row.bottom)


def _scroll_lines(ui: Canvas, box: FRect, lines: list[tuple[str, str]], form: Form) -> FRect:
    """As `_draw_lines`, for type that must not shrink."""

    def height(name: str, ui: Canvas, width: float) -> float:
        return ui.room_for(name, width - ui.grown(_POINTS), PROSE)

    items = [
        Item(partial(height, name), partial(_draw_line, name, points, place > 0, PROSE.size))
        for place, (name, points) in enumerate(lines)
    ]
    form.draw(ui, box, items, 0)
    return rows(box, sum(item.height(ui, box.width) for item in items), FILL, gap=0)[1]


def _draw_line(name: str, points: str, award: bool, size: float, ui: Canvas, box: FRect) -> None:
    earned = award and points != "+0"
    ui.text(name, box.move_to(width=box.width - ui.grown(_POINTS)), size, colour=CREAM if earned else MUTED)
    ui.text(points, box, size, "bold", MINT if earned else MUTED, "right")
