"""A screen as a screen reader meets it. Plain data: nothing here knows the library or the system."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from scenes.ui import controls

Role = Literal[controls.Role, "heading", "text"]
Pixels = tuple[int, int, int, int]  # Left, top, right and bottom, in the window.
GONE = "gone"  # The key of a blank that holds the focus for a node that has left.


class Node(NamedTuple):
    """A control, or a line to be read."""

    key: str  # The same from frame to frame.
    role: Role
    name: str
    description: str = ""
    value: str | bool | None = None
    group: str = ""  # Neighbours that share one are nested under that name.
    enabled: bool = True
    quiet: bool = False  # It is there to be looked up, and is not announced when it appears.
    box: Pixels = (0, 0, 0, 0)

    @property
    def pressable(self) -> bool:
        return self.role not in ("heading", "text")


class Tree(NamedTuple):
    """Its nodes are in the order of reading."""

    nodes: tuple[Node, ...] = ()
    focus: str | None = None
    announcement: str = ""
    screen: int = 0  # It changes with the scene, whose keys mean nothing in the next.


def find(nodes: Iterable[Node], key: str | None) -> Node | None:
    return next((node for node in nodes if node.key == key), None)
