"""One card on the screen: where it rests, and how it gets there."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.cards import Card
from scenes.art.cache import SurfaceCache
from scenes.art.deck import DeckStyle
from scenes.art.theme import BLACK, CREAM, INK, Colour
from scenes.ui import shapes
from scenes.ui.canvas import PLAIN_BELOW, Canvas, card_image
from scenes.ui.controls import Point


class Pose(NamedTuple):
    """Where a card's middle lies, and how it is shown there."""

    x: float
    y: float
    width: float
    angle: float = 0
    layer: int = 0  # Higher ones are drawn later, and those under 0 not at all.
    means: Card | None = None  # What a joker stands for.

    @property
    def box(self) -> FRect:
        return FRect(self.x - self.width / 2, self.y - self.width * 0.7, self.width, self.width * 1.4)


class Flight(NamedTuple):
    """A way of getting from one pose to another."""

    seconds: float
    arc: float = 0  # How high it rises on the way.
    swell: float = 0  # How much nearer the eye it comes.
    slams: bool = False  # It speeds up to the end, where others slow down.


SHIFT, FLY, SLAP = Flight(0.16), Flight(0.32, 22), Flight(0.34, 70, 0.45, slams=True)
FLICK = Flight(0.2, 22)  # From the thumb, as in a deal.
NOWHERE = Pose(0, 0, 0)
LIFT_SPEED = 220
UNSEEN_TURN = 4  # Degrees. A card that shifts may turn so far at once, which spares turning it in each frame.
_serials = count()
_images = SurfaceCache(megabytes=16)


class Sprite:
    """A card that can move. One that is face down has no identity."""

    def __init__(self, card: Card | None) -> None:
        self.card = card
        self.key = f"card:{next(_serials)}"
        self.rest = self._start = NOWHERE
        self.focused = False  # This, `glow` and `lift` are given anew for each frame.
        self.glow: Colour | None = None
        self.lift = self._lifted = 0.0
        self._face_before, self._flight, self._progress = card, SHIFT, 1.0
        self._carried: Point | None = None
        self._grip = 0.0, 0.0

    @property
    def moving(self) -> bool:
        return self._progress < 1 and self._start != NOWHERE

    @property
    def airborne(self) -> bool:
        return self._progress < 1 and self._flight.arc > 0 and self._start != NOWHERE

    @property
    def pose(self) -> Pose:
        if self._carried:
            return self.rest._replace(x=self._carried[0], y=self._carried[1], angle=0)
        if self._progress >= 1 or self._start == NOWHERE:
            return self.rest._replace(y=self.rest.y - self._lifted) if self._lifted else self.rest
        flight, time = self._flight, self._progress
        gone = time**2 if flight.slams else 1 - (1 - time) ** 2 * (1 + time)
        x, y, width, angle = (a + (b - a) * gone for a, b in zip(self._start[:4], self.rest[:4], strict=True))
        rise = math.sin(math.pi * gone)
        return Pose(x, y - self._lifted - flight.arc * rise, width * (1 + flight.swell * rise), angle)

    def send(self, card: Card | None, flight: Flight) -> None:
        """It is off to another zone, where it shows this face."""
        self._set_out(flight)
        self._face_before, self.card, self._lifted = self.card, card, 0

    def aim(self, pose: Pose, at_once: bool) -> None:
        if self.rest == NOWHERE or at_once:
            self.settle()
        elif pose is not self.rest and pose[:4] != self.rest[:4] and not self.airborne:
            self._set_out(SHIFT)
            self._lifted = 0
        self.rest, self.focused, self.glow, self.lift = pose, False, None, 0

    def carry(self, point: Point) -> None:
        if self._carried is None:
            self._grip = self.pose.x - point[0], self.pose.y - point[1]
        self._carried, self._progress = (point[0] + self._grip[0], point[1] + self._grip[1]), 1

    def release(self) -> None:
        self._set_out(FLY._replace(arc=1))
        self._face_before, self._carried, self._lifted = self.card, None, 0

    def _set_out(self, flight: Flight) -> None:
        if self._progress >= 0.5:
            self._face_before = self.card
        self._start, self._flight, self._progress = self.pose, flight, 0

    def turn_down(self) -> None:
        """If it is on its way to lying face down, it is so at once, and no higher than its neighbours."""
        if self.card is None:
            self._face_before, self.lift = None, 0
            self.settle()

    def settle(self) -> None:
        self._start, self._progress, self._lifted = NOWHERE, 1, self.lift

    def advance(self, seconds: float) -> bool:
        if self._progress >= 1 and self._lifted == self.lift:
            return False
        self._progress = min(1, self._progress + seconds / self._flight.seconds)
        reach = LIFT_SPEED * seconds
        self._lifted = pygame.math.clamp(self.lift, self._lifted - reach, self._lifted + reach)
        return True

    def draw(self, ui: Canvas, above: "Sprite | None" = None) -> None:
        """What the card `above` it in a row will cover is left out."""
        if self.moving:
            self._draw_moving(ui)
        else:
            cover = above.rest if above and above.pose is above.rest else None
            ui.reuse(_draw_at_rest, self.card, self.pose, self.glow, self.focused, cover)

    def _draw_moving(self, ui: Canvas) -> None:
        pose, start, rest, early = self.pose, self._start, self.rest, self._progress < 0.5
        turning = self._face_before != self.card
        face = self._face_before if early else self.card
        if self._slides:
            image = _image(ui, face, start if early else rest, self.glow, self.focused)
        else:
            image = _image(ui, face, self._model, self.glow, self.focused)
            zoom = pose.width / self._model.width
            squeeze = max(0.04, abs(math.cos(math.pi * self._progress))) if turning else 1
            if abs(zoom - 1) > 0.001 or turning:
                image = pygame.transform.scale_by(image, (zoom * squeeze, zoom))
            if abs(pose.angle) > 0.3:
                image = pygame.transform.rotate(image, pose.angle)
        ui.put(image, (pose.x, pose.y))

    @property
    def _slides(self) -> bool:
        """It keeps its face and its size on the way, and hardly turns."""
        start, rest = self._start, self.rest
        same = self._face_before == self.card and start.width == rest.width and not self._flight.swell
        return same and abs(start.angle - rest.angle) <= UNSEEN_TURN

    @property
    def _model(self) -> Pose:
        """On the way it is a shrunken copy of the larger end, since a new face takes too long to draw."""
        return max(self._start, self.rest, key=lambda each: each.width)._replace(angle=0)

    def get_ready(self, ui: Canvas) -> Iterator[Surface]:
        """Makes, one by one, the images that it will need as it turns over and as it lands."""
        if not self._slides:
            yield _image(ui, self.card, self._model, self.glow, self.focused)
        yield _image(ui, self.card, self.rest._replace(angle=0), self.glow, self.focused)
        yield _image(ui, self.card, self.rest, self.glow, self.focused)


def draw_lying(ui: Canvas, card: Card | None, pose: Pose, glow: Colour | None = None) -> None:
    """A card that is no sprite: it will never move."""
    ui.reuse(_draw_at_rest, card, pose, glow, False, None)


def _draw_at_rest(
    ui: Canvas, card: Card | None, pose: Pose, glow: Colour | None, focused: bool, cover: Pose | None
) -> None:
    shown = None
    small = pose.width < PLAIN_BELOW  # On a large card the cut would show in the shadow.
    if cover and small and not glow:
        x, y, width, angle, *_ = cover
        if (y, width, angle, pose.angle) == (pose.y, pose.width, 0, 0) and 0 < x - pose.x < width * 0.8:
            shown = x - pose.x + width * 0.22  # With its shadow, and the other's round corner.
    ui.put(_image(ui, card, pose, glow, focused), (pose.x, pose.y), shown)


def _image(ui: Canvas, card: Card | None, pose: Pose, glow: Colour | None, focused: bool) -> Surface:
    plain = pose.width < PLAIN_BELOW
    return _lying(card, ui.pixels(pose.width), ui.style, plain, pose.means, glow, pose.angle, focused)


@_images
def _lying(
    card: Card | None,
    pixels: int,
    style: DeckStyle,
    plain: bool,
    means: Card | None,
    glow: Colour | None,
    angle: float,
    focused: bool,
) -> Surface:
    """The card on its shadow, or in its glow."""
    if angle:
        return pygame.transform.rotozoom(
            _lying(card, pixels, style, plain, means, glow, 0, focused), angle, 1
        )
    face = card_image(card, pixels, style, plain, means)
    image = (shapes.halo(pixels, glow, 255) if glow else shapes.halo(pixels, BLACK, 100)).copy()
    box = face.get_rect(center=image.get_rect().center)
    unit, bold = max(2, pixels // 36), style.high_contrast
    rims = [(CREAM, (3 + bold) * unit), (INK, (2 + bold) * unit)] if focused else []
    if glow:
        rims += [(glow, 2 * unit), (BLACK, unit // 2)] if bold else [(glow, unit)]
    for colour, reach in rims:
        rim = box.inflate(2 * reach, 2 * reach)
        image.blit(shapes.rounded(rim.size, pixels // 16 + reach, colour, 255, None, 1), rim)
    image.blit(face, box)
    return image
