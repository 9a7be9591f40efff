"""Where a listener has been told that the focus is, which may be behind where it really is."""

from scenes.access.tree import GONE, Node, find


class ToldFocus:
    """A screen reader stops in mid-word when the focus moves, and speaks each change in the node that has it.

    So until it is told to `land`, this stays where it was, with the words that it had.
    """

    def __init__(self) -> None:
        self.node: Node | None = None
        self._left: Node | None = None  # A screen reader may learn of a change in it before the move.

    @property
    def key(self) -> str | None:
        return self.node.key if self.node else None

    def land(self, node: Node) -> bool:
        """True if that is a move."""
        moved = node.key != self.key
        if moved:
            self._left, self.node = self.node, node
        elif node.enabled:  # A button that has done its work need not say that it is spent.
            self.node = node
        return moved

    def settle(self) -> None:
        """The last move has been heard."""
        self._left = None

    def leave_screen(self) -> None:
        self._left, self.node = None, self.node and _blank(self.node)._replace(group="")

    def held_in(self, nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        """If its node has gone, a blank holds it, in the same group."""
        kept = {each.key: each for each in (self._left, self.node) if each}
        held = [_worded_as(node, kept.get(node.key, node)) for node in nodes]
        if self.node and not find(nodes, self.key):
            self.node, groups = _blank(self.node), [node.group or None for node in nodes]
            held.insert(groups.index(self.node.group) if self.node.group in groups else len(held), self.node)
        return tuple(held)


def _worded_as(node: Node, before: Node) -> Node:
    return node._replace(name=before.name, description=before.description, enabled=before.enabled)


def _blank(node: Node) -> Node:
    return node._replace(key=GONE, name="", description="", value=node.value is True)
