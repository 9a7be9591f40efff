"""Plays the game from outside its process, through AT-SPI, and prints what a screen reader gets.

It runs on Debian's own Python, which has pyatspi, on a display and a session bus of its own:

    xvfb-run dbus-run-session /usr/bin/python3 -m tools.listen cuarenta --orca -- .venv/bin/python main.py
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from scenes.system.announcer import READING_PACES
from tools.by_ear import Found, Listener

GROUPS = {"en": ("Your hand", "The table"), "es": ("Tu mano", "La mesa")}
LAUNCHER = ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1"]
PATIENCE, QUIET = 90, 1.0  # Seconds: for the game to ask for a move, and of silence before it has.


class Desktop:
    """The game's window, as AT-SPI has it."""

    def __init__(self, pace: float, echo: bool) -> None:
        import pyatspi  # It connects as it is imported, so the bus comes first.
        from gi.repository import GLib

        self._atspi, self._context, self._echo = pyatspi, GLib.MainContext.default(), echo
        self._controls: dict[str, Any] = {}
        self._heard_at, self._pace = time.monotonic(), pace
        self.announcements = self.presses = 0
        pyatspi.Registry.registerEventListener(self._announced, "object:announcement")
        pyatspi.Registry.registerEventListener(self._moved, "object:state-changed:focused")

    def _announced(self, event: Any) -> None:
        self._heard_at = time.monotonic() + len(event.any_data) / self._pace  # It is heard to its end.
        self.announcements += bool(event.any_data)
        if self._echo and event.any_data:
            print(event.any_data, flush=True)

    def _moved(self, event: Any) -> None:
        self._heard_at = max(self._heard_at, time.monotonic())

    def look(self) -> list[Found]:
        """The game waits for the player once the focus has come to rest on a node that has a name."""
        from gi.repository import GLib

        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            while self._context.iteration(False):
                pass
            time.sleep(0.05)
            if time.monotonic() - self._heard_at < QUIET:
                continue
            try:
                if found := self._at_rest():
                    return found
            except GLib.Error:  # A node went while it was being read.
                pass
            self._heard_at = time.monotonic()
        raise TimeoutError("the game does not answer through AT-SPI")

    def _at_rest(self) -> list[Found]:
        nodes = [each for app in self._atspi.Registry.getDesktop(0) if app for each in self._inside(app)]
        self._controls = {node.accessibleId: node for node, _group in nodes if node.accessibleId}
        if not all(node.name for node in self._controls.values()):
            return []
        found = [self._found(node, group) for node, group in nodes if node.accessibleId]
        return found if all(each.enabled for each in found if each.key == "hint") else []

    def _inside(self, parent: Any) -> Iterator[tuple[Any, str]]:
        parent.clearCache()
        for child in filter(None, parent):
            yield child, parent.name
            yield from self._inside(child)

    def _found(self, node: Any, group: str) -> Found:
        has, atspi = node.getState().contains, self._atspi
        enabled = "Action" in atspi.listInterfaces(node)
        return Found(
            node.accessibleId, node.name, node.description, group, enabled, has(atspi.STATE_SELECTED)
        )

    def press(self, key: str) -> None:
        node = self._controls[key]
        if self._echo:
            print(f"    > {node.name}", flush=True)
        node.queryComponent().grabFocus()
        time.sleep(0.3)
        node.queryAction().doAction(0)
        self._heard_at, self.presses = time.monotonic(), self.presses + 1


def _start(stack: ExitStack, *command: object) -> None:
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    stack.callback(_stop, process)
    time.sleep(1)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Orca sometimes ignores being asked."""
    process.terminate()
    try:
        process.wait(timeout=10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=("cuarenta", "carioca"), help="a whole game, or one round")
    parser.add_argument("--lang", choices=GROUPS, default="en")
    parser.add_argument("--orca", action="store_true", help="print what Orca says, not the announcements")
    parser.add_argument("--pace", choices=READING_PACES, default="fast", help="the setting reading_pace")
    parser.add_argument("command", nargs="+", help="that starts the game")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, log = Path(scratch), Path(scratch, "orca.log")
        os.environ.update(GSETTINGS_BACKEND="memory", LANGUAGE=given.lang, SDL_AUDIODRIVER="dummy")
        os.environ.update(XDG_RUNTIME_DIR=scratch, XDG_DATA_HOME=scratch)
        settings = {"speed": "fast", "reading_pace": given.pace, f"{given.game}_tutorial_offered": True}
        (folder / "settings.json").write_text(json.dumps(settings))
        with ExitStack() as stack:
            _start(stack, *LAUNCHER)
            _start(stack, "openbox")  # Orca follows only the active window.
            if given.orca:
                _start(stack, "/usr/bin/python3", "/usr/bin/orca", "--debug-file", log)
            desktop = Desktop(READING_PACES[given.pace], echo=not given.orca)
            _start(stack, *given.command, "--data-dir", folder, "--lang", given.lang)
            listener = Listener(desktop, *GROUPS[given.lang])
            listener.start(given.game)
            listener.play(until=lambda keys: ("review" if given.game == "cuarenta" else "deal") in keys)
        if given.orca:
            print(*re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{", log.read_text()), sep="\n")
    print(f"Played with {desktop.presses} presses and {desktop.announcements} announcements.")


if __name__ == "__main__":
    main()
