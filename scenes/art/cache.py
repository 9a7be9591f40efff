"""A cache of surfaces bounded by their bytes: a count would allow nine times the memory at 4K."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakSet, WeakValueDictionary

from pygame import Surface

Arguments = ParamSpec("Arguments")
_all: "WeakSet[SurfaceCache]" = WeakSet()


def forget_all() -> None:
    """For when the window's size changes: what was drawn for the old size would only hold memory."""
    for cache in _all:
        cache.clear()


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height


class SurfaceCache:
    """Decorates functions that draw. They share one budget, and the least recently used surface goes first.

    One that is still in use, as all on the screen are, is found again even when it has gone from the budget.
    A cached surface is shared between callers: copy it before drawing on it.
    """

    def __init__(self, megabytes: int) -> None:
        self.budget = megabytes * 1_000_000
        self.held = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        _all.add(self)

    def clear(self) -> None:
        self._surfaces.clear()
        self._in_use.clear()
        self.held = 0

    def __call__(self, draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        @wraps(draw)
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (surface := self._surfaces.get(key)) is None:
                self._keep(key, surface := self._in_use.get(key) or draw(*args, **kwargs))
            else:
                self._surfaces.move_to_end(key)
            return surface

        return cached

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self.held += _bytes(surface)
        while self.held > self.budget and self._surfaces:
            self.held -= _bytes(self._surfaces.popitem(last=False)[1])
        self._surfaces[key] = self._in_use[key] = surface
