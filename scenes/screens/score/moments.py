"""The story of a finished match: its race, above the moments that stood out."""

from pygame import FRect

from game.cards import Cards
from scenes.art.theme import GOLD, SMALL, SUBHEADING
from scenes.screens.score.race import Race, draw_star
from scenes.table.seats import avatar
from scenes.table.story import Moment
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, centred, columns, rows
from scenes.ui.widgets import pane

_MOST, _HEIGHT, _FACE, _PAIRED_FACE, _CARD = 4, 116, 80, 52, 30


def draw_story(ui: Canvas, box: FRect, race: Race) -> None:
    moments = race.story.moments[:_MOST]
    lines = [moments[start : start + 2] for start in range(0, len(moments), 2)]
    chart, *places = rows(box, FILL, *[_HEIGHT] * len(lines), gap=GAP - 2)
    race.draw(ui, chart)
    for line, place in zip(lines, places, strict=True):
        for moment, cell in zip(line, columns(place, *[FILL] * len(line), gap=GAP - 2), strict=True):
            deciding = moment is moments[0]
            _draw_moment(ui, cell, moment, deciding, starred=deciding and bool(race.story.turning_point))


def draw_moments(ui: Canvas, box: FRect, race: Race) -> None:
    """On a page of their own, one under another."""
    moments = race.story.moments[:_MOST]
    for moment, cell in zip(moments, rows(box, *[FILL] * _MOST, gap=TIGHT), strict=False):
        deciding = moment is moments[0]
        _draw_moment(ui, cell, moment, deciding, starred=deciding and bool(race.story.turning_point))


def _draw_moment(ui: Canvas, box: FRect, moment: Moment, deciding: bool, starred: bool) -> None:
    inside = pane(ui, box, GAP, GOLD if deciding else None)
    widths = _FACE, GAP, FILL, _FACE if moment.picture else 0
    faces, _gap, words, picture = columns(inside.inflate(0, GAP), *widths, gap=0)
    _draw_faces(ui, centred(faces, height=_FACE), moment)
    if starred:
        draw_star(ui, (faces.left + TIGHT, inside.top + TIGHT))
    if moment.picture:
        ui.picture(moment.picture, centred(picture, height=_FACE))
    heights = [ui.line(SUBHEADING), ui.height_of(moment.line, words.width, SMALL.size)]
    heights.append(_CARD * 1.4 + 4 if moment.cards else 0)
    title, line, cards = rows(
        centred(words, height=min(words.height, sum(heights))), heights[0], FILL, heights[2], gap=0
    )
    with ui.together():
        ui.text(moment.title, title, *SUBHEADING._replace(colour=GOLD))
        ui.text(moment.line, line, *SMALL)
        _draw_cards(ui, cards, moment.cards)


def _draw_faces(ui: Canvas, box: FRect, moment: Moment) -> None:
    """One fills the box, and two lie across it."""
    if len(moment.seats) == 1:
        avatar(ui, moment.table, moment.seats[0], box.center, _FACE, moment.mood)
        return
    corners = centred(box, _FACE - _PAIRED_FACE, _FACE - _PAIRED_FACE + GAP)
    for seat, centre in zip(moment.seats, (corners.topleft, corners.bottomright), strict=True):
        avatar(ui, moment.table, seat, centre, _PAIRED_FACE, moment.mood)


def _draw_cards(ui: Canvas, box: FRect, cards: Cards) -> None:
    step = min(_CARD + 3, (box.width - _CARD) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        ui.card(card, (box.left + place * step, box.top + 3), _CARD)
