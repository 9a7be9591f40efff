"""Puts the scenes on the window, and only when something has changed."""

from scenes.access.transcript import Transcript
from scenes.access.tree import Node
from scenes.app.navigator import Navigator
from scenes.app.overlays import Fade, Pointing, Toast
from scenes.app.unsaved import Alarm
from scenes.app.window import Window
from scenes.art.cache import forget_all
from scenes.art.deck import DeckStyle
from scenes.art.look import Look
from scenes.art.theme import font
from scenes.shell.scene import Scene
from scenes.ui.canvas import Canvas, Rehearsal
from scenes.ui.controls import Controls, Point
from scenes.ui.painter import Painter


class Display:
    """Draws the scene on top, what shows beneath it, and the overlays."""

    def __init__(
        self, window: Window, navigator: Navigator, controls: Controls, toast: Toast, alarm: Alarm
    ) -> None:
        self._window, self._navigator, self._controls, self._toast = window, navigator, controls, toast
        self.painter, self.fade, self._pointing = Painter(), Fade(), Pointing(controls)
        self._alarm, self.style, self.look = alarm, DeckStyle(), Look()
        self.needs_drawing = self._controls_stale = True
        self._secret_drawn = False

    def changed(self) -> None:
        self.needs_drawing = self._controls_stale = True

    def exposed(self) -> None:
        """What is on the window is lost, or no longer looks right."""
        self.painter.forget()
        self.changed()

    def resized(self) -> None:
        forget_all()
        font.cache_clear()
        self.exposed()

    def start_fade(self) -> None:
        """From the last frame that was drawn, which may be older than the scene that is going."""
        if self._controls.all and not self._secret_drawn:
            self.fade.start(self._window.surface)

    def advance(self, seconds: float) -> None:
        changes = [each.advance(seconds) for each in (self.fade, self._pointing, self._toast, self._alarm)]
        if any(changes):
            self.changed()

    def canvas(self) -> Canvas:
        return Canvas(self._window.surface, self.painter, self._controls, self.style, self.look)

    def rehearsal(self) -> Canvas:
        return Rehearsal(self._window.surface, self.painter, self._controls, self.style, self.look)

    def pointed_at(self, point: Point) -> Point:
        return self.canvas().in_layout(self._window.in_pixels(point))

    def refresh_controls(self) -> None:
        """Two inputs may come within one frame: the second must meet the controls that the first left."""
        if not self._controls_stale:
            return
        self._controls.all = {}
        _draw_scene(self.rehearsal(), self._navigator.scene)
        self._controls.settle()
        self._controls_stale = False

    def transcribe(self) -> tuple[Node, ...]:
        """The scene on top in words. The controls that it declares meanwhile are thrown away."""
        self.refresh_controls()
        controls = self._controls
        ui = Transcript(self._window.surface, self.painter, controls, self.style, self.look)
        declared, controls.all = controls.all, {}
        self._navigator.scene.draw(ui)
        self._alarm.draw(ui)
        nodes, controls.all = ui.nodes(), declared
        return nodes

    def draw(self, ui: Canvas) -> None:
        controls, scene = self._controls, self._navigator.scene
        if scene.overlay:
            pointed, controls.pointed = controls.pointed, None
            _draw_scene(ui, self._navigator.ground)
            controls.pointed = pointed
            ui.dim(scene.light)
            if ui.written:
                ui.written.clear()
        controls.all = {}
        _draw_scene(ui, scene)
        self._controls_stale, self.needs_drawing = False, controls.settle()
        self._alarm.draw(ui)
        self._pointing.draw(ui)
        self._toast.draw(ui, band_taken=bool(self._alarm.text))
        self.fade.draw(ui)
        ui.finish()
        self._secret_drawn = self._navigator.ground.secret


def _draw_scene(ui: Canvas, scene: Scene) -> None:
    scene.lay_out(ui)
    scene.draw(ui)
