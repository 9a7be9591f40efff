"""The cards on the screen. Told what lies in each zone and where, it moves them there."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from game.cards import Card
from scenes.table.sprite import FLY, Flight, Pose, Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Point


class Zone(NamedTuple):
    """A place that holds cards: a hand, a pile, a meld."""

    kind: str
    number: int = 0


Faces = Sequence[Card | None]  # Bottom to top. None is a card face down.
Contents = Mapping[Zone, Faces]


class Stage:
    """The sprites of a table, by zone."""

    def __init__(self) -> None:
        self.zones: defaultdict[Zone, list[Sprite]] = defaultdict(list)
        self.held: Sprite | None = None
        self.touched: Sprite | None = None  # Of two twins, the one that leaves.
        self._settling = False

    def __iter__(self) -> Iterator[Sprite]:
        return chain.from_iterable(self.zones.values())

    def faces(self, zone: Zone) -> list[Card | None]:
        return [sprite.card for sprite in self.zones[zone]]

    def zone_of(self, sprite: Sprite) -> Zone | None:
        return next((zone for zone, sprites in self.zones.items() if sprite in sprites), None)

    def arrange(self, contents: Contents, flight: Flight = FLY) -> None:
        """Gives these zones these cards, moving as few as can be."""
        spare: list[Sprite] = []
        slots = {zone: self._staying(zone, faces, spare) for zone, faces in contents.items()}
        # A card that is wanted as it is goes first, so that only the others are turned over.
        for exact in (True, False):
            for zone, sprites in slots.items():
                for place, card in enumerate(contents[zone]):
                    if sprites[place] is None and (sprite := _pick(spare, card, exact)):
                        sprites[place] = sprite
                        sprite.send(card, flight)
        for zone, sprites in slots.items():
            self.zones[zone] = [sprite for sprite in sprites if sprite]

    def _staying(self, zone: Zone, faces: Faces, spare: list[Sprite]) -> list[Sprite | None]:
        old = list(self.zones[zone])
        if self.touched in old and self.faces(zone).count(self.touched.card) > faces.count(self.touched.card):
            spare.append(old.pop(old.index(self.touched)))
        staying = [_pick(old, card, exact=True) for card in faces]
        spare += old
        return staying

    def show(self, contents: Contents) -> None:
        """As `arrange`, and every other zone is emptied."""
        self.arrange(dict.fromkeys(self.zones, ()) | dict(contents))

    def move(self, sprite: Sprite, zone: Zone, place: int | None = None) -> None:
        for sprites in self.zones.values():
            if sprite in sprites:
                sprites.remove(sprite)
        self.zones[zone].insert(len(self.zones[zone]) if place is None else place, sprite)

    def hold(self, sprite: Sprite, point: Point) -> None:
        self.held = self.touched = sprite
        sprite.carry(point)

    def let_go(self) -> None:
        if self.held:
            self.held.release()
            self.held = None

    def settle(self) -> None:
        """Ends all motion, and the next poses are taken with none."""
        self._settling = True
        for sprite in self:
            sprite.settle()

    def turn_down(self) -> None:
        for sprite in self:
            sprite.turn_down()

    def advance(self, seconds: float) -> bool:
        """True if anything moved."""
        return bool([sprite for sprite in self if sprite.advance(seconds)])

    def aim(self, poses: Callable[[Zone, Faces], Sequence[Pose]], at_once: bool) -> None:
        for zone, sprites in list(self.zones.items()):
            if sprites:
                for sprite, pose in zip(sprites, poses(zone, self.faces(zone)), strict=True):
                    sprite.aim(pose, at_once or self._settling)
        self._settling = False

    def get_ready(self, ui: Canvas) -> Iterator[object]:
        """Each step makes an image that a card on its way will soon need."""
        for sprite in [sprite for sprite in self if sprite.moving] if ui.paints else ():
            yield from sprite.get_ready(ui)

    def draw_lying(self, ui: Canvas) -> None:
        if not ui.paints:
            return
        shown: list[tuple[Sprite, Sprite | None]] = []
        for sprites in self.zones.values():
            lying = [sprite for sprite in sprites if not sprite.airborne and sprite is not self.held]
            # A buried card shows until those that will cover it have landed.
            lying = [sprite for sprite in lying if sprite.rest.layer >= 0 or sprite is lying[-1]]
            shown += zip_longest(lying, lying[1:])
        for sprite, above in sorted(shown, key=lambda pair: pair[0].rest.layer):
            sprite.draw(ui, above)

    def draw_airborne(self, ui: Canvas) -> None:
        for sprite in self:
            if sprite.airborne and sprite is not self.held:
                sprite.draw(ui)
        if self.held:
            self.held.draw(ui)


def _pick(sprites: list[Sprite], card: Card | None, exact: bool) -> Sprite | None:
    for place, sprite in enumerate(sprites):
        if sprite.card == card:
            return sprites.pop(place)
    if exact:
        return None
    return sprites.pop() if sprites else Sprite(card)


@lru_cache(maxsize=128)
def row(centre: Point, count: int, width: float, room: float, step: float, layer: int = 0) -> Sequence[Pose]:
    """Cards side by side, closer than `step` if they need more than the room."""
    step = min(step, (room - width) / max(1, count - 1))
    return [
        Pose(centre[0] + (n - (count - 1) / 2) * step, centre[1], width, layer=layer) for n in range(count)
    ]


def fan(centre: Point, count: int, width: float, room: float, turn: float, layer: int = 0) -> Sequence[Pose]:
    """A row that bends: each card is turned `turn` degrees from the one before."""
    poses = []
    for place, pose in enumerate(row(centre, count, width, room, width * 0.72, layer)):
        angle = ((count - 1) / 2 - place) * turn
        drop = (centre[0] - pose.x) * math.sin(math.radians(angle)) / 2
        poses.append(pose._replace(y=pose.y + drop, angle=angle))
    return poses


@lru_cache(maxsize=32)
def stack(
    centre: Point, count: int, width: float, angles: tuple[float, ...] = (0,), rise: float = 0
) -> Sequence[Pose]:
    """A pile that grows by `rise` every eight cards. Only the top ones and the lowest are drawn."""
    poses = []
    for place in range(count):
        shown = place >= count - len(angles) or (rise > 0 and place == 0)
        x, y = (each - rise * min(6, place // 8) for each in centre)
        poses.append(Pose(x, y, width, angles[place % len(angles)], 0 if shown else -1))
    return poses
