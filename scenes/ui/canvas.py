"""Drawing in layout units. The layout is 1280x720, scaled to fit the window and centred in it."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Literal, TypeVarTuple

from pygame import FRect, Surface
from pygame.typing import RectLike

from game.cards import Card
from scenes.art import deck
from scenes.art.cloth import cloth
from scenes.art.look import Look, strengthened
from scenes.art.theme import BLACK, CREAM, PANEL, Colour, Face, TextStyle
from scenes.art.vector import Recolour, picture
from scenes.ui import shapes, text
from scenes.ui.controls import Action, Controls, Point
from scenes.ui.painter import Frame, Painter

WIDTH, HEIGHT = 1280, 720
SMALLEST_TYPE = 14
LEADING = 1.25
PLAIN_BELOW = 64  # Narrower cards get a plain face with a large index.
_BAND = 160  # Pixels.
Align = Literal["left", "centre", "right"]
Facts = TypeVarTuple("Facts")


@dataclass(frozen=True)
class Written:
    """A text as it was drawn, for the checks of layout and contrast."""

    text: str
    box: FRect  # Where its letters lie.
    colour: Colour
    fits: bool
    size: float
    asked: float  # The size that it would have had, with room enough.


class Canvas:
    """One frame being drawn: shapes, cards and text, and the controls that are declared with them."""

    paints = True
    reads = False  # It is taking the frame down in words, for a screen reader.

    def __init__(
        self, surface: Surface, painter: Painter, controls: Controls, style: deck.DeckStyle, look: Look
    ) -> None:
        self._surface, self._painter, self.controls = surface, painter, controls
        self.style, self.look = style, look
        self._before, self._frame = painter.last, Frame()
        self._strokes = self._frame.strokes  # Images wait here until the frame is finished.
        self._hidden = False
        self.allowance = math.inf  # Of strokes. Once so many are new, further new drawings are put off.
        self.whole = True  # None has been.
        self.size = surface.size
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        # The whole window.
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.bounds.center = WIDTH / 2, HEIGHT / 2
        self.written: list[Written] | None = None  # Give it a list, and it keeps account.

    def finish(self) -> None:
        self._painter.paint(self._surface, self._frame)

    def reuse(self, draw: Callable[["Canvas", *Facts], object], *facts: *Facts) -> None:
        """Calls `draw`, unless the last frame did with the same `facts`: then it repeats what that drew."""
        key = draw, facts
        if self.written is None and (strokes := self._before.drawings.get(key)) is not None:
            self._strokes += strokes
        elif self.allowance > 0:
            start, left, self.allowance = len(self._strokes), self.allowance, math.inf
            draw(self, *facts)
            strokes = self._strokes[start:]
            self.allowance = left - len(strokes)
        else:
            self.whole = False
            return
        self._frame.drawings[key] = strokes

    def reuse_in(self, box: FRect, draw: Callable[["Canvas", FRect, *Facts], object], *facts: *Facts) -> None:
        """The same for a drawing in a box, which cannot be a fact as it is."""
        self.reuse(_in_box, draw, tuple(box), facts)

    def moving(self, draw: Callable[["Canvas"], object]) -> None:
        """Calls `draw` now, and again in each frame that `move_on` makes from this one."""
        start = len(self._strokes)
        draw(self)
        self._frame.moving.append((slice(start, len(self._strokes)), draw))

    def hold_still(self) -> None:
        """Nothing that has been drawn so far will move, nor declare its controls again."""
        self._frame.moving.clear()

    def move_on(self) -> None:
        """The whole of the last frame again, with only its moving parts drawn anew."""
        before, kept = self._before, 0
        self._frame.drawings = before.drawings
        for part, draw in before.moving:
            self._strokes += before.strokes[kept : part.start]
            self.moving(draw)
            kept = part.stop
        self._strokes += before.strokes[kept:]

    def backdrop(self, image: Surface) -> None:
        """Every frame begins with one, of the window's size."""
        self.put_at(image, (0, 0))

    @contextmanager
    def out_of_sight(self, reveal: Action) -> Iterator[None]:
        """Nothing is painted meanwhile, and the controls declared are told what brings them into sight."""
        painted, declared, self._hidden = len(self._strokes), len(self.controls.all), True
        yield
        del self._strokes[painted:]
        for control in list(self.controls.all.values())[declared:]:
            control.reveal = reveal
        self._hidden = False

    def describe(self, words: str, box: RectLike, quiet: bool = False, occasion: object = None) -> None:
        """Lines for screen readers. Unless `quiet`, each is announced when it or its `occasion` is new."""

    def unread(self) -> AbstractContextManager[None]:
        """Screen readers get none of the texts and cards that are drawn meanwhile, only the controls."""
        return nullcontext()

    def described(self, words: str, box: RectLike, quiet: bool = False) -> AbstractContextManager[None]:
        """Screen readers get these lines in place of what is drawn meanwhile."""
        self.describe(words, box, quiet)
        return self.unread()

    def together(self) -> AbstractContextManager[None]:
        """Screen readers get the texts that are drawn meanwhile as one line."""
        return nullcontext()

    def group(self, name: str) -> AbstractContextManager[None]:
        """Screen readers say that name on coming to the controls that are declared meanwhile."""
        return nullcontext()

    def cloth(self, game: str) -> None:
        self.backdrop(cloth(game, self.look.cloth, self.size, self.scale))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def on_window(self, point: Point) -> tuple[int, int]:
        return round((point[0] - self.bounds.x) * self.scale), round((point[1] - self.bounds.y) * self.scale)

    def in_layout(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.bounds.x, pixel[1] / self.scale + self.bounds.y

    def put(self, image: Surface, centre: Point, shown: float | None = None) -> None:
        """All of it, or only so much from its left."""
        x, y = self.on_window(centre)
        part = (0, 0, self.pixels(shown), image.height) if shown else None
        self._strokes.append((image, (x - image.width // 2, y - image.height // 2), part))

    def put_at(self, image: Surface, pixel: tuple[int, int]) -> None:
        """By its corner on the window, for images that must meet exactly."""
        self._strokes.append((image, pixel, None))

    def panel(
        self,
        box: RectLike,
        fill: Colour = PANEL,
        alpha: int = 215,
        radius: float = 14,
        edge: Colour | None = None,
        line: float = 1.5,
    ) -> None:
        self.reuse(Canvas._panel, tuple(FRect(box)), fill, alpha, radius, edge, line)

    def _panel(
        self, place: RectLike, fill: Colour, alpha: int, radius: float, edge: Colour | None, line: float
    ) -> None:
        box = FRect(place)
        if self.look.high_contrast:
            fill, alpha, edge, line = strengthened(fill, alpha, edge, line)
        width, height, cap = self.pixels(box.width), self.pixels(box.height), self.pixels(max(radius, line))
        # A tall one repeats the middle of a short one, since a page of them would take a window's memory.
        short = min(height, 2 * cap + _BAND)
        shape = shapes.rounded((width, short), self.pixels(radius), fill, alpha, edge, self.pixels(line))
        x, y = self.on_window(box.topleft)
        if short == height:
            self.put_at(shape, (x, y))
            return
        self._strokes.append((shape, (x, y), (0, 0, width, cap)))
        for top in range(cap, height - cap, _BAND):
            self._strokes.append((shape, (x, y + top), (0, cap, width, min(_BAND, height - cap - top))))
        self._strokes.append((shape, (x, y + height - cap), (0, short - cap, width, cap)))

    def outline(self, box: RectLike, edge: Colour, radius: float = 14, line: float = 2) -> None:
        self.panel(box, edge, 0, radius, edge, line)

    def dim(self, light: int) -> None:
        """In bands, since a veil as large as the window would take as much memory."""
        band = shapes.veil(self.size[0], 255 - light)
        for top in range(0, self.size[1], band.height):
            self.put_at(band, (0, top))

    def picture(self, name: str, box: RectLike, recolour: Recolour = ()) -> None:
        self.reuse_in(FRect(box), Canvas._picture, name, recolour)

    def _picture(self, box: FRect, name: str, recolour: Recolour) -> None:
        self.put(picture(name, (self.pixels(box.width), self.pixels(box.height)), recolour), box.center)

    def scenery(self, name: str, box: RectLike, radius: float = 12, cut: float = 0) -> None:
        """A picture that fills the box, with rounded corners. It is taller by `cut`, which is left out."""
        box = FRect(box)
        size = self.pixels(box.width), self.pixels(box.height)
        self.put(shapes.framed(name, size, self.pixels(radius), round(cut * self.scale)), box.center)

    def arrow(self, centre: Point, angle: int, colour: Colour = CREAM, size: float = 14) -> None:
        self.put(shapes.arrow(self.pixels(size), colour, angle), centre)

    def card(self, card: Card | None, corner: Point, width: float, means: Card | None = None) -> None:
        """A card lying still, by its top left corner. None is a back; `means` is what a joker stands for."""
        centre, pixels = (corner[0] + width / 2, corner[1] + width * 0.7), self.pixels(width)
        self.put(shapes.halo(pixels, BLACK, 90), (centre[0], centre[1] + width / 40))
        self.put(card_image(card, pixels, self.style, width < PLAIN_BELOW, means), centre)

    def grown(self, length: float) -> float:
        """The room for words, when that much holds them in the usual type."""
        return length * self.look.type_scale

    def gained(self, length: float) -> float:
        """What `grown` adds to it: nothing, in the usual type."""
        return self.grown(length) - length

    @property
    def large(self) -> bool:
        """The type is larger than usual."""
        return self.look.type_scale > 1

    def fewer(self, count: int) -> int:
        """How many columns or rows of text fit where so many do in the usual type."""
        return max(1, int(count / self.look.type_scale))

    def room_for(self, words: str, width: float, style: TextStyle, lines: int = 1) -> float:
        """The height of the words, or of so many lines if that is more."""
        return max(lines, len(self.lines(words, width, style))) * self.line(style)

    def measure(self, words: str, size: float = 16, face: Face = "regular") -> float:
        return text.width(words, face, self.pixels(self.look.type_size(size))) / self.scale

    def height_of(self, words: str, width: float, size: float = 16, face: Face = "regular") -> float:
        size = self.look.type_size(size)
        return len(text.wrapped(words, face, self.pixels(size), self.pixels(width))) * size * LEADING

    def line(self, style: TextStyle) -> float:
        """The height of one."""
        return self.look.type_size(style.size) * LEADING

    def lines(self, words: str, width: float, style: TextStyle) -> tuple[str, ...]:
        return text.wrapped(
            words, style.face, self.pixels(self.look.type_size(style.size)), self.pixels(width)
        )

    def text(
        self,
        words: str,
        box: RectLike,
        size: float = 16,
        face: Face = "regular",
        colour: Colour = CREAM,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        """Wrapped in the box, in smaller type if need be; in the middle of its height, or at the `top`."""
        if not self._hidden:
            self.reuse(Canvas._text, words, tuple(FRect(box)), size, face, colour, align, top)

    def _text(
        self, words: str, place: RectLike, size: float, face: Face, colour: Colour, align: Align, top: bool
    ) -> None:
        box = FRect(place)
        room, colour = self.pixels(box.width), self.look.ink(colour)
        asked = size = self.look.type_size(size)
        smallest = self.look.type_size(SMALLEST_TYPE)
        while True:
            pixels = self.pixels(size)
            lines = text.wrapped(words, face, pixels, room)
            most = max(1, int(box.height / (size * LEADING) + 0.2))
            if len(lines) <= most or size <= smallest:
                break
            size = max(smallest, size - max(1, size // 12))
        fits = len(lines) <= most
        if not fits:
            lines = (*lines[: most - 1], text.shortened(" ".join(lines[most - 1 :]), face, pixels, room))
        step = size * LEADING
        y = box.top + step / 2 if top else box.centery - step * (len(lines) - 1) / 2
        for row, each in enumerate(lines):
            wide = max(1, text.width(each, face, pixels)) / self.scale
            x = {"left": box.left + wide / 2, "centre": box.centerx, "right": box.right - wide / 2}[align]
            centre = x, y + step * row
            if self.written is not None and each:
                letters = FRect(0, 0, wide, size * 0.8).move_to(center=centre)
                self.written.append(Written(each, letters, colour, fits, size, asked))
            if self.paints:
                self.put(text.line(each, face, pixels, colour), centre)


class Rehearsal(Canvas):
    """A frame that paints nothing, for when only its controls or its words are wanted."""

    paints = False

    def _skip(self, *args: object, **kwargs: object) -> None:
        return

    finish = cloth = dim = put = panel = picture = scenery = arrow = card = _skip

    def reuse(self, draw: Callable[[Canvas, *Facts], object], *facts: *Facts) -> None:
        if self.written is not None or self.reads:
            draw(self, *facts)


def _in_box(ui: Canvas, draw: Callable[..., object], box: RectLike, facts: tuple[object, ...]) -> None:
    draw(ui, FRect(box), *facts)


def card_image(
    card: Card | None, pixels: int, style: deck.DeckStyle, plain: bool, means: Card | None
) -> Surface:
    if card is None:
        return deck.back(pixels, style)
    return deck.stand_in(means, pixels, style) if means else deck.face(card, pixels, style, plain)
