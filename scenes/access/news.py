"""Which of a screen's texts a listener has not yet been told."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from scenes.access.tree import Node
from scenes.shell.scene import Scene

MOST_LINES = 30  # Of a long text that appears, such as a licence. The rest is there to be read.


class News:
    """Gives a scene's title when it comes, and each of its other texts when that appears."""

    def __init__(self) -> None:
        self.scene: Scene | None = None
        self._texts: list[Node] = []
        self._heard: WeakKeyDictionary[Scene, set[str]] = WeakKeyDictionary()  # The keys of their texts.
        self._opening: list[str] = []  # Of a scene that has just come, until it is said.

    def follow(self, scene: Scene, nodes: Sequence[Node]) -> None:
        """The scene as it now stands. A text that goes is news again when it comes back."""
        self._texts = [node for node in nodes if not node.pressable]
        if scene is not self.scene:
            self._arrive(scene)
        self._heard[scene] &= {node.key for node in self._texts}
        self._heard[scene] |= {title.key for title in self._texts[:1]}

    def _arrive(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        back_from_panel = scene in self._heard and before is not None and before.overlay
        self._opening = [] if back_from_panel else [title.name for title in self._texts[:1]]
        if scene not in self._heard:
            self._heard[scene] = set() if scene.read_on_arrival else {node.key for node in self._texts}

    def after_title(self, line: str) -> None:
        self._opening.append(line)

    def take(self, said: Sequence[str]) -> list[str]:
        """The title of a new scene, what the game has `said`, and every text that has appeared."""
        assert self.scene
        heard, opening, self._opening = self._heard[self.scene], self._opening, []
        new = [node for node in self._texts if not node.quiet and node.key not in heard]
        heard.update(node.key for node in new)
        return [*opening, *said, *(node.name for node in new[:MOST_LINES])]
