"""AccessKit's adapter for each system, behind one face. Importing this loads the library."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import accesskit

from scenes.access.tree import Pixels

Handler = Callable[..., None]


class Adapter:
    """On Windows and macOS it must be made before the window is first shown."""

    def __init__(self, handle: int, wanted: Handler, asked: Handler, unwanted: Handler) -> None:
        self._system = sys.platform
        if self._system == "win32":
            self._native = accesskit.windows.SubclassingAdapter(handle, wanted, asked)
        elif self._system == "darwin":
            # SDL gives the focus to the window, and the adapter sits on the view inside it.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._native = accesskit.macos.SubclassingAdapter.for_window(handle, wanted, asked)
        else:
            self._native = accesskit.unix.Adapter(wanted, asked, unwanted)

    def update(self, update: object) -> None:
        _send(self._native.update_if_active(lambda: update))

    def follow(self, focused: bool, place: Pixels) -> None:
        """Windows sees both for itself, and macOS the place."""
        if self._system == "darwin":
            _send(self._native.update_view_focus_state(focused))
        elif self._system != "win32":
            self._native.set_root_window_bounds(accesskit.Rect(*place), accesskit.Rect(*place))
            self._native.update_window_focus_state(focused)


def _send(events: Any) -> None:
    if events is not None:
        events.raise_events()


def orca_is_old() -> bool:
    """The Orca of Debian 12 and its age ignores announcements. Its list of events is in this file."""
    for script in Path("/usr").glob("lib*/python3*/*-packages/orca/scripts/default.py"):
        source = script.read_bytes()
        if b"object:state-changed:focused" in source and b"object:announcement" not in source:
            return True
    return False
