"""The way to the system's screen readers. Whatever goes wrong on it, the game plays on without them."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from scenes.access.tree import Pixels, Tree
from scenes.system.language import spoken

if TYPE_CHECKING:
    from scenes.access.adapters import Adapter
    from scenes.access.updates import Updates

BEFORE_SHOWING = sys.platform in ("win32", "darwin")  # Elsewhere it can wait until the first frame is up.
TITLE = "Sobremesa"


class Request(NamedTuple):
    """A screen reader wants that node focused, or pressed."""

    key: str
    press: bool


class Bridge:
    """It hands over each tree, and brings back requests. It has nothing to do until it is `wanted`."""

    def __init__(self, report: Callable[[BaseException], object]) -> None:
        self.wanted = self._tried = False
        self._report = report
        self._adapter: Adapter | None = None
        self._updates: Updates | None = None
        self._inbox: deque[Any] = deque()
        self._shown: tuple[Tree, bool, Pixels] | None = None
        self._by_title, self._title = False, TITLE

    def open(self, handle: int = 0) -> None:
        """Only the first call does anything, and none where there is no real window."""
        if self._tried or pygame.display.get_driver() in ("dummy", "offscreen"):
            return
        self._tried = True
        with self._guarded():
            from scenes.access.adapters import Adapter

            # The library calls these on its own thread, holding a lock that an update needs. They run no
            # Python code, so this thread cannot get in between and wait for that lock for ever.
            post = self._inbox.append
            self._adapter = Adapter(handle, partial(post, True), post, partial(post, False))

    def close(self) -> None:
        self.wanted, self._adapter = False, None

    def requests(self) -> list[Request]:
        found: list[Request] = []
        while self._inbox and self._adapter:
            with self._guarded():
                found += self._read(self._inbox.popleft())
        return found

    def _read(self, message: Any) -> list[Request]:
        from scenes.access.adapters import orca_is_old
        from scenes.access.updates import ANSWERED, PRESS, Updates

        if isinstance(message, bool):
            self.wanted, self._shown, self._updates = message, None, self._updates or Updates()
            self._by_title = message and not BEFORE_SHOWING and orca_is_old()
        elif self._updates and message.action in ANSWERED and (key := self._updates.key_of(message.target)):
            return [Request(key, press=message.action == PRESS)]
        return []

    def show(self, tree: Tree, focused: bool, place: Pixels) -> None:
        """`focused` and `place` are the window's."""
        before, self._shown = self._shown, (tree, focused, place)
        if self._adapter is None or self._updates is None or before == self._shown:
            return
        moved = before is None or before[1:] != (focused, place)
        with self._guarded():
            if not focused:
                self._title = TITLE
            if moved and not focused:
                self._adapter.follow(focused, place)
            if (
                self._by_title
                and focused
                and before
                and tree.announcement not in ("", before[0].announcement)
            ):
                # An Orca that ignores announcements does say the new name of the active window. It is taken
                # away at once: an Orca that is running late would find it there, and think it no news.
                self._adapter.update(self._updates.of(tree, tree.announcement, spoken()))
                self._title = ""
            self._adapter.update(self._updates.of(tree, self._title, spoken()))
            if moved and focused:
                self._adapter.follow(focused, place)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in the library is no `Exception`.
            self.close()
            self._report(error)
