"""The cards, drawn at the size asked. Surfaces are cached and shared: copy one before drawing on it.

Measures are in the units of the SVG files, where a card is 250 by 350.
"""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_NAMES, Card
from scenes.art.cache import SurfaceCache
from scenes.art.theme import CLAY, INK, RED, TEAL, Colour, font
from scenes.art.vector import picture, render

WIDTH, HEIGHT = 250, 350
BLUE, GREEN, PURPLE = (24, 92, 184), (20, 112, 60), (107, 50, 150)


class DeckStyle(NamedTuple):
    """The settings that change how a card looks."""

    four_colours: bool = False
    large_indices: bool = False
    back: str = "chakana"  # In assets/art/backs.
    high_contrast: bool = False


class _Index(NamedTuple):
    """A rank above a pip, both centred on `x`."""

    x: int
    width: int
    top: int
    capital: int  # The height of a capital letter.
    pip_y: int
    pip_size: int
    middle_scale: float = 1  # How far the middle of the card shrinks to make room.


_USUAL = _Index(x=36, width=52, top=17, capital=45, pip_y=96, pip_size=37)
_LARGE = _Index(x=45, width=68, top=15, capital=57, pip_y=113, pip_size=50, middle_scale=0.75)
_PLAIN = _Index(x=75, width=114, top=24, capital=96, pip_y=196, pip_size=96)

_CAPITAL_PER_EM = 0.66
_TAIL = 1.18  # J and Q, tail and all, are held to this many capitals, which keeps them off their pip.

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", JOKER.suit: "star"}
_COURT_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
_TWO_COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK, JOKER.suit: PURPLE}
_FOUR_COLOURS = _TWO_COLOURS | {"C": GREEN, "D": BLUE}

# Per rank: the pips' size, the rows that hold a pair, and the rows that hold one. Rows count from the centre.
_PIP_ROWS: dict[int, tuple[int, tuple[int, ...], tuple[int, ...]]] = {
    2: (68, (), (-92, 92)),
    3: (68, (), (-98, 0, 98)),
    4: (52, (-110, 110), ()),
    5: (52, (-110, 110), (0,)),
    6: (52, (-110, 0, 110), ()),
    7: (50, (-114, 0, 114), (-57,)),
    8: (50, (-114, 0, 114), (-57, 57)),
    9: (44, (-123, -44, 44, 123), (0,)),
    10: (44, (-126, -39, 39, 126), (-83, 83)),
}
_PAIR_OFFSET = 35

_cards = SurfaceCache(megabytes=6)


def suit_colour(suit: str, style: DeckStyle) -> Colour:
    return (_FOUR_COLOURS if style.four_colours else _TWO_COLOURS)[suit]


def pip(suit: str, size: int, style: DeckStyle) -> Surface:
    """The suit's sign in a square of `size` pixels. The joker's suit gives its star."""
    return picture(f"pips/{_SUIT_NAMES[suit]}", (size, size), ((_hex(INK), _hex(suit_colour(suit, style))),))


def back(width: int, style: DeckStyle) -> Surface:
    return _stock(f"backs/{style.back}", width, style)


@_cards
def face(card: Card, width: int, style: DeckStyle, plain: bool = False) -> Surface:
    """A card's face. A `plain` one, for small cards, has one large index and no figure."""
    surface = _stock("blank", width, style).copy()
    if plain:
        _draw_index(surface, card, _PLAIN, style)
        _draw_plain_corner(surface, card, style)
        return surface
    index = _LARGE if style.large_indices else _USUAL
    _draw_middle(surface, card, index.middle_scale * width / WIDTH, style)
    _draw_index(surface, card, index, style, both_corners=True)
    return surface


@_cards
def stand_in(card: Card, width: int, style: DeckStyle) -> Surface:
    """A small joker, purple and starred, that shows the index of the card it stands for."""
    surface = _stock("stand-in", width, style).copy()
    _draw_index(surface, card, _PLAIN, style)
    return surface


@_cards
def _stock(name: str, width: int, style: DeckStyle) -> Surface:
    surface = render(name, _size(width))
    if style.high_contrast:  # A black edge tells it from the card that it overlaps.
        surface.blit(render("card-edge", surface.size))
    return surface


def _size(width: int) -> tuple[int, int]:
    return width, round(width * HEIGHT / WIDTH)


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _turned(surface: Surface) -> Surface:
    return pygame.transform.flip(surface, True, True)


def _put(surface: Surface, mark: Surface, x: float, y: float) -> pygame.Rect:
    """Centres `mark` on a point given in pixels."""
    return surface.blit(mark, (round(x - mark.width / 2), round(y - mark.height / 2)))


def _put_opposite(surface: Surface, mark: Surface, first: pygame.Rect) -> None:
    surface.blit(_turned(mark), (surface.width - first.right, surface.height - first.bottom))


def _draw_index(
    surface: Surface, card: Card, index: _Index, style: DeckStyle, both_corners: bool = False
) -> None:
    unit = surface.width / WIDTH
    if card == JOKER:
        marks = [(pip(card.suit, round(index.width * unit), style), (index.top + index.width / 2) * unit)]
    else:
        rank = _rank(
            card.rank, index.capital * unit, round(index.width * unit), suit_colour(card.suit, style)
        )
        marks = [
            (rank, round(index.top * unit) + rank.height / 2),
            (pip(card.suit, round(index.pip_size * unit), style), index.pip_y * unit),
        ]
    for mark, y in marks:
        place = _put(surface, mark, index.x * unit, y)
        if both_corners:
            _put_opposite(surface, mark, place)


def _rank(rank: int, capital: float, widest: int, colour: Colour) -> Surface:
    """The rank's letters cropped to their ink, and squeezed if they are too wide or hang too low."""
    letters = font("serif", max(4, round(capital / _CAPITAL_PER_EM))).render(RANK_NAMES[rank], True, colour)
    letters = letters.subsurface(letters.get_bounding_rect())
    size = min(letters.width, widest), min(letters.height, round(capital * _TAIL))
    return pygame.transform.smoothscale(letters, size)


def _draw_plain_corner(surface: Surface, card: Card, style: DeckStyle) -> None:
    """Fills the corner that only the last card of a meld shows."""
    unit = surface.width / WIDTH
    if card == JOKER:
        _put(surface, picture("joker", (round(170 * unit), round(204 * unit))), 152 * unit, 232 * unit)
    else:
        _put(surface, pip(card.suit, round(76 * unit), style), 192 * unit, 292 * unit)


def _draw_middle(surface: Surface, card: Card, unit: float, style: DeckStyle) -> None:
    x, y = surface.width / 2, surface.height / 2
    if card == JOKER:
        _put(surface, render("joker", (round(200 * unit), round(240 * unit))), x, y)
    elif card.rank == ACE:
        _put(surface, picture("ace", (round(180 * unit), round(180 * unit))), x, y)
        _put(surface, pip(card.suit, round(84 * unit), style), x, y)
    elif card.rank in _COURT_NAMES:
        _draw_court(surface, card, unit, style)
    else:
        size, pairs, singles = _PIP_ROWS[card.rank]
        upright = pip(card.suit, round(size * unit), style)
        places = [(side * _PAIR_OFFSET, row) for row in pairs for side in (-1, 1)]
        for column, row in places + [(0, row) for row in singles]:
            _put(surface, _turned(upright) if row > 0 else upright, x + column * unit, y + row * unit)


def _draw_court(surface: Surface, card: Card, unit: float, style: DeckStyle) -> None:
    # Equal margins, in whole pixels, make the two halves meet exactly.
    margin = round((surface.width - WIDTH * unit) / 2)
    size = surface.width - 2 * margin, round(HEIGHT / 2 * unit)
    blue_robe = (_hex(CLAY), _hex(BLUE)), (_hex(TEAL), _hex(CLAY))
    robe = blue_robe if suit_colour(card.suit, style) == BLUE else ()
    half = render(f"courts/{_COURT_NAMES[card.rank]}-{_SUIT_NAMES[card.suit]}", size, robe)
    _put_opposite(surface, half, surface.blit(half, (margin, (surface.height + 1) // 2 - half.height)))
