"""Puts the scenes on the window, and only when something has changed."""

from scenes.access.transcript import Transcript
from scenes.access.tree import Node
from scenes.app.fade import Fade
from scenes.app.navigator import Navigator
from scenes.app.overlays import Pointing, Toast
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
        self._changed = self._controls_stale = True
        self._moved = self._secret_drawn = False
        self._arrived: Scene | None = None  # The last that was drawn with nothing put off.

    @property
    def needs_drawing(self) -> bool:
        return self._changed or self._moved

    def changed(self) -> None:
        self._changed = self._controls_stale = True

    def moved(self) -> None:
        """Only what the scene drew with `Canvas.moving` has changed."""
        self._moved = True

    def scene_changed(self) -> None:
        """The scene that was on top may have changed a name, or the country whose words are used."""
        self.painter.last.drawings.clear()
        self.changed()

    def exposed(self) -> None:
        """What is on the window is lost, or no longer looks right."""
        self.fade.stop()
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
        if self.fade.advance(seconds):
            self.moved()
        changes = [each.advance(seconds) for each in (self._pointing, self._toast, self._alarm)]
        if any(changes):
            self.changed()

    def canvas(self) -> Canvas:
        surface = self.fade.sheet or self._window.surface
        return Canvas(surface, self.painter, self._controls, self.style, self.look)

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

    def paint(self) -> None:
        ground = self._navigator.ground
        if self.fade.sheet and ground.secret:  # A trace of a hand would linger in the blend.
            self.fade.sheet = None
            self.painter.forget()
        ui = self.canvas()
        if ground is not self._arrived:
            ui.allowance = self.fade.allowance
        if self._changed:
            self.draw(ui)
        else:
            ui.move_on()
        ui.finish()
        self.fade.blend(self._window.surface)
        self._moved, self._secret_drawn = False, ground.secret
        if ui.whole:
            self._arrived = ground
        else:
            self.changed()

    def draw(self, ui: Canvas) -> None:
        controls, scene = self._controls, self._navigator.scene
        if scene.overlay:
            pointed, controls.pointed = controls.pointed, None
            _draw_scene(ui, self._navigator.ground)
            controls.pointed = pointed
            ui.hold_still()
            ui.dim(scene.light)
            if ui.written:
                ui.written.clear()
        controls.all = {}
        _draw_scene(ui, scene)
        self._controls_stale, self._changed = False, controls.settle()
        self._alarm.draw(ui)
        self._pointing.draw(ui)
        self._toast.draw(ui, band_taken=bool(self._alarm.text))


def _draw_scene(ui: Canvas, scene: Scene) -> None:
    scene.lay_out(ui)
    scene.draw(ui)
