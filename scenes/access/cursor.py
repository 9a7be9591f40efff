"""Where a listener is on the screen. Unlike the keyboard's focus, that may be a line of text."""

from scenes.access.tree import Node, find
from scenes.ui.controls import Controls


class Cursor:
    """It is on the focused control, unless it has been put on a line and the focus has not moved since."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.nodes: tuple[Node, ...] = ()
        self._line: str | None = None
        self._focus_left: str | None = None

    @property
    def on_line(self) -> bool:
        return self._line is not None

    def leave_line(self) -> None:
        self._line = None

    def here(self) -> Node:
        """The line being read, the focused control, or else the title."""
        if self._focus_left == self._controls.focus and (line := find(self.nodes, self._line)):
            return line
        self.leave_line()
        return find(self.nodes, self._controls.focus) or self.nodes[0]

    def go_to(self, node: Node) -> None:
        controls = self._controls
        if self._takes_focus(node):
            self.leave_line()
            controls.focus, controls.by_keys = node.key, True
            controls.reveal_focus()
        else:
            self._line, self._focus_left = node.key, controls.focus

    def neighbour(self, step: int) -> Node | None:
        """None beyond either end of the screen."""
        place = self.nodes.index(self.here()) + step
        return self.nodes[place] if 0 <= place < len(self.nodes) else None

    def nearest_control(self, backwards: bool) -> Node:
        """It goes round the screen, and stays here if there is none."""
        place = self.nodes.index(self.here())
        onward = self.nodes[place:] + self.nodes[:place]
        return next(filter(self._takes_focus, reversed(onward) if backwards else onward), onward[0])

    def _takes_focus(self, node: Node) -> bool:
        return node.pressable and self._controls.all[node.key].focusable
