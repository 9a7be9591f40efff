"""The stack of scenes. The one on top gets the input."""

from collections.abc import Callable

from scenes.shell.scene import Scene
from scenes.ui.controls import Controls


class Navigator:
    """Tells scenes when they come and go, and keeps each one's focus while it is covered."""

    def __init__(self, controls: Controls, changing: Callable[[], object]) -> None:
        self._controls, self._changing = controls, changing
        self.stack: list[Scene] = []

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def ground(self) -> Scene:
        """The topmost scene that fills the window."""
        return next(scene for scene in reversed(self.stack) if not scene.overlay)

    @property
    def region(self) -> str:
        return next((scene.region for scene in reversed(self.stack) if scene.region), "")

    def go(self, stack: list[Scene]) -> None:
        controls = self._controls
        controls.let_go()
        self.scene.focus = controls.focus
        self._changing()
        *beneath, top = stack
        if not top.aside:
            for scene in beneath:
                scene.conceal()
        stack = [*(scene for scene in beneath if not scene.aside), top]
        gone, self.stack = [scene for scene in self.stack if scene not in stack], stack
        controls.focus, controls.all = self.scene.focus, {}
        for scene in gone:
            scene.leave()
        self.scene.arrive()

    def reset(self, menu: Scene) -> None:
        """Without a word to the scenes that were there, since one of them may be broken."""
        self.stack, self._controls.held, self._controls.all = [menu], None, {}

    def close(self) -> None:
        for scene in reversed(self.stack):
            scene.leave()
