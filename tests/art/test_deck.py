import pygame
import pytest

from game.cards import JOKER, PACK, SUITS, Card
from scenes.art import deck
from scenes.art.deck import DeckStyle, back, face, pip, stand_in, suit_colour
from scenes.art.theme import CREAM

USUAL, LARGE, FOUR = DeckStyle(), DeckStyle(large_indices=True), DeckStyle(four_colours=True)
CARDS = (*PACK, JOKER)


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def corner(surface, across, down):
    return surface.subsurface(0, 0, int(surface.width * across), int(surface.height * down))


def ink(surface, colour):
    """The pixels that are mostly `colour`."""
    flat = pygame.Surface(surface.size)
    flat.fill(CREAM)
    flat.blit(surface)
    return pygame.mask.from_threshold(flat, colour, (70, 70, 70, 255))


def contrast(light, dark):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return (luminance(pygame.Color(light)) + 0.05) / (luminance(pygame.Color(dark)) + 0.05)


@pytest.mark.parametrize("width", [1, 5, 28, 61, 97, 333])
def test_cards_have_the_size_asked(width):
    drawn = [back(width, USUAL), stand_in(Card(10, "S"), width, USUAL)]
    for card in (Card(1, "C"), Card(10, "D"), Card(12, "H"), JOKER):
        drawn += [face(card, width, USUAL), face(card, width, LARGE), face(card, width, USUAL, plain=True)]
    assert {surface.size for surface in drawn} == {(width, round(width * 1.4))}


def test_cards_are_opaque_with_rounded_corners():
    for surface in (back(120, USUAL), face(Card(13, "S"), 120, USUAL), stand_in(Card(2, "H"), 120, USUAL)):
        assert surface.get_at((0, 0)).a == surface.get_at((119, 167)).a == 0
        assert pygame.mask.from_surface(surface.subsurface(6, 6, 108, 156), 250).count() == 108 * 156


@pytest.mark.parametrize(("style", "across"), [(USUAL, 0.27), (FOUR, 0.27), (LARGE, 0.34)])
def test_an_overlapped_card_is_told_by_its_corner(style, across):
    assert len({pixels(corner(face(card, 90, style), across, 0.4)) for card in CARDS}) == len(CARDS)


@pytest.mark.parametrize("width", [120, 201])
@pytest.mark.parametrize(("style", "across", "down"), [(USUAL, 0.27, 0.35), (LARGE, 0.34, 0.41)])
def test_the_rank_stands_clear_above_its_pip_inside_the_corner(style, across, down, width):
    for card in PACK:
        marks = ink(face(card, width, style), suit_colour(card.suit, style)).get_bounding_rects()
        index = [mark for mark in marks if mark.left < width * 0.2 and mark.bottom < width * 1.4 * down]
        *letters, sign = sorted(index, key=lambda mark: mark.top)
        assert letters, card
        assert max(mark.right for mark in index) <= width * across, card
        assert max(letter.bottom for letter in letters) < sign.top, card


@pytest.mark.parametrize("style", [USUAL, LARGE])
def test_number_cards_show_as_many_separate_pips_as_their_rank(style):
    for card in PACK:
        if card.rank <= 10:
            middle = ink(face(card, 200, style), suit_colour(card.suit, style)).connected_components(150)
            pips = [mark for mark in middle if 60 < mark.centroid()[0] < 140]
            assert len(pips) == card.rank, card


@pytest.mark.parametrize("width", [28, 41, 60])
def test_plain_cards_and_stand_ins_are_told_by_what_a_meld_leaves_showing(width):
    drawn = [face(card, width, USUAL, plain=True) for card in CARDS]
    drawn += [stand_in(card, width, USUAL) for card in PACK]
    assert len({pixels(corner(surface, 0.56, 0.72)) for surface in drawn}) == len(drawn)


@pytest.mark.parametrize("width", [28, 41, 60, 180])
def test_a_plain_index_stays_in_what_a_meld_leaves_showing(width):
    for card in PACK:
        surface = face(card, width, USUAL, plain=True)
        for mark in ink(surface, suit_colour(card.suit, USUAL)).get_bounding_rects():
            showing = mark.right <= width * 0.56 and mark.bottom <= surface.height * 0.72
            hidden = mark.left >= width * 0.56 and mark.top >= surface.height * 0.7
            assert showing or hidden, card


@pytest.mark.parametrize("style", [USUAL, FOUR])
def test_indices_contrast_with_their_card(style):
    tint = stand_in(Card(1, "S"), 250, style).get_at((20, 135))
    for suit in (*SUITS, JOKER.suit):
        assert contrast(CREAM, suit_colour(suit, style)) >= 4.5
        assert contrast(tint, suit_colour(suit, style)) >= 4.5


def test_four_colours_give_each_suit_its_own():
    assert len({suit_colour(suit, FOUR) for suit in SUITS}) == 4
    for suit in SUITS:
        assert pip(suit, 40, FOUR).get_at((20, 20))[:3] == suit_colour(suit, FOUR)


def test_resizing_does_not_grow_the_cache():
    for width in range(430, 470):
        face(Card(5, "H"), width, USUAL)
    assert 4_000_000 < deck._cards.held <= 6_000_000
    assert face(Card(5, "H"), 469, USUAL) is face(Card(5, "H"), 469, USUAL)
