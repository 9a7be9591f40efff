"""A side's corner of the table: its score as a number and as the spare cards that keep it, and its pile."""

from pygame import FRect

from game.cards import PACK
from game.cuarenta.scoring import GOAL, is_stuck
from game.cuarenta.view import View
from scenes.art.theme import BRICK, CREAM, EDGE, GOLD, MUTED, PANEL, TextStyle
from scenes.games.cuarenta import words
from scenes.system.language import _, ngettext
from scenes.table.seats import SIDES, draw_sign
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.widgets import bar
from scenes.words.cast import Seats
from scenes.words.names import name_of

TANTO, PERRO = 2, 10  # What a spare card marks, face up and face down.
_SPARES = [card for card in PACK if card.rank in (8, 9, 10)]
_SIGN, _NUMBER, _HEAD, _DOT, _SPELLED = 34, 58, 44, 12, 92
_SMALL, _HEADLINE = TextStyle(14, "regular", CREAM), TextStyle(16, "serif", CREAM)


def number_in(box: FRect, large: bool) -> FRect:
    """Where a side's panel has its score."""
    number = inset(box, GAP, TIGHT).move_to(size=(_NUMBER, _HEAD), right=box.right - GAP)
    return number.move_to(bottom=box.bottom - GAP) if large else number


def draw_score(ui: Canvas, box: FRect, seats: Seats, side: int, view: View) -> None:
    chicas = view.chicas[side] if view.options.length == "mesa" else None
    ui.reuse_in(box, _draw_notice, *_notice(view, side))
    ui.reuse_in(box, _draw_panel, seats, side, view.scores[side], chicas)


def _draw_panel(ui: Canvas, box: FRect, seats: Seats, side: int, score: int, chicas: int | None) -> None:
    colour = SIDES[side].colour
    ui.panel(box, PANEL, 255, 16, colour)
    head, progress, foot = rows(inset(box, GAP, TIGHT + 1), _HEAD + ui.gained(28), _DOT, FILL, gap=3)
    sign, names, number = columns(head, _SIGN, FILL, _NUMBER, gap=TIGHT)
    if ui.large:  # The names need the whole line.
        names, (foot, number) = names.union(number), columns(foot, FILL, _NUMBER, gap=TIGHT / 2)
    draw_sign(ui, SIDES[side], sign.center, _SIGN)
    ui.text("\n".join(name_of(seats, seat) for seat in words.side_of(seats, side)), names, 16, "bold")
    ui.text(str(score), number.inflate(0, TIGHT), 40, "black", colour, "right")
    track, *dots = columns(progress, FILL, *[_DOT] * (0 if chicas is None else 2), gap=TIGHT)
    bar(ui, centred(track, height=6), score / GOAL, colour)
    for chica, dot in enumerate(dots):
        won = chica < (chicas or 0)
        ui.panel(dot, GOLD, 255 if won else 0, _DOT / 2, GOLD if won else EDGE)
    _draw_markers(ui, foot, side, score)


def _draw_markers(ui: Canvas, box: FRect, side: int, score: int) -> None:
    perros, tantos = score // PERRO, score % PERRO // TANTO
    markers = [None] * perros + _SPARES[side::2][:tantos]
    if not markers:
        ui.text(_("No points yet"), box, *_SMALL._replace(colour=MUTED), "centre")
        return
    cards, spelled = columns(box, FILL, _SPELLED + ui.gained(GAP), gap=0)
    width = cards.height / 1.4 - 1 - ui.gained(WIDE)
    step = min(width + 3, (cards.width - width) / max(1, len(markers) - 1))
    for place, card in enumerate(markers):
        ui.card(card, (cards.left + place * step, cards.top + ui.gained(16)), width)
    parts = [
        ngettext("{n} perro", "{n} perros", perros) if perros else "",
        ngettext("{n} tanto", "{n} tantos", tantos) if tantos else "",
    ]
    ui.text("\n+ ".join(filter(None, parts)), spelled, *_SMALL._replace(colour=MUTED), "right")


def _notice(view: View, side: int) -> tuple[str, str]:
    """What everybody must bear in mind of that side: a headline and a line, either of which may be empty."""
    if view.winner is not None:
        return "", ""
    score = view.scores[side]
    headlines = words.STUCK if is_stuck(score) else "", words.in_a_row(view.caidas_in_a_row[side])
    return " · ".join(filter(None, headlines)), words.still_scoring(view.options, score)


def _ribbon(ui: Canvas, panel: FRect, headline: str, line: str) -> list[FRect]:
    """The places of its two texts. It hangs from under the panel."""
    room = inset(panel, TIGHT, 0).move_to(top=panel.bottom + 1)
    heights = [
        ui.height_of(text, room.width, style.size, style.face) if text else 0
        for text, style in ((headline, _HEADLINE), (line, _SMALL))
    ]
    return rows(room, *heights, gap=-2 if headline else 0)


def with_ribbon(ui: Canvas, panel: FRect, side: int, view: View) -> FRect:
    """All that a side's score takes up."""
    return panel.unionall(_ribbon(ui, panel, *_notice(view, side)))


def _draw_notice(ui: Canvas, panel: FRect, headline: str, line: str) -> None:
    if not (headline or line):
        return
    upper, lower = _ribbon(ui, panel, headline, line)
    ui.panel((panel.left, panel.centery, panel.width, lower.bottom + 3 - panel.centery), BRICK, 255, 16)
    ui.text(headline, upper, *_HEADLINE, "centre")
    ui.text(line, lower, *_SMALL, "centre")


def _across(pile: FRect) -> FRect:
    """A pile lies on its side."""
    return centred(pile, pile.height, pile.width)


def draw_pile_place(ui: Canvas, pile: FRect, side: int, cards: int | None) -> None:
    """With how many cards lie on it, unless that is for the player to remember."""
    place = _across(pile).inflate(GAP, GAP)
    ui.panel(place, PANEL, 110, 12, SIDES[side].colour)
    if cards is not None:
        label = FRect(place.left - GAP, place.bottom + 2, place.width + 2 * GAP, ui.line(_SMALL) + 2)
        ui.text(ngettext("{n} card", "{n} cards", cards), label, 15, align="centre")


def draw_pile_sign(ui: Canvas, pile: FRect, side: int) -> None:
    draw_sign(ui, SIDES[side], pile.center, _SIGN)
