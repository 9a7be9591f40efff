"""The screen for whoever listens to it: the tree, what is announced, the focus, and the keys that read."""

import math
from weakref import WeakKeyDictionary

import pygame

from scenes.access.bridge import Bridge, Request
from scenes.access.focus import ToldFocus
from scenes.access.tree import Node, Tree, find
from scenes.app.display import Display
from scenes.app.input import CONFIRM, Input
from scenes.app.keyboard import ARROWS
from scenes.app.navigator import Navigator
from scenes.app.window import Window
from scenes.shell.scene import Scene, Shell
from scenes.system.announcer import BREATH, READING_PACES
from scenes.system.language import _
from scenes.ui.chords import Chord, command_name
from scenes.words.aloud import aloud, run_on

READ_SCREEN = Chord(pygame.K_F2)
LINE_STEPS = {Chord(pygame.K_UP, command=True): -1, Chord(pygame.K_DOWN, command=True): 1}
GREETING = 1.0  # Seconds for a screen reader to find the window, before anything is announced.
MOST_LINES = 30  # Of a long text that appears, such as a licence. The rest is there to be read.
REREAD_AFTER = 0.1  # Seconds. A screen may change in every frame, and hardly ever its words.


class Reader:
    """When the game moves the focus, the listener is told once all else has been said. When the player
    does, at once.
    """

    def __init__(
        self,
        shell: Shell,
        navigator: Navigator,
        display: Display,
        window: Window,
        input: Input,
        bridge: Bridge,
    ) -> None:
        self._shell, self._navigator, self._display, self._window = shell, navigator, display, window
        self._bridge, self._announcer, self._controls = bridge, shell.announcer, shell.controls
        self._input, input.first_look = input, self._key
        self.tree = Tree()  # As it was last handed over.
        self._scene: Scene | None = None
        self._nodes: tuple[Node, ...] = ()
        self._heard: WeakKeyDictionary[Scene, set[str]] = WeakKeyDictionary()  # The keys of their texts.
        self._title: list[str] = []  # Of a scene that has just come, until it is said.
        self._cursor: tuple[str, str | None] | None = None  # A line being read, and the focus that it left.
        self._told = ToldFocus()
        self._stale, self._read_ago = True, REREAD_AFTER
        self._touched = False  # What a key does is read at once, even if it starts an animation.
        self._steered = False  # The player has just moved the focus.
        # Other programs ask for the tree too, so whoever clicks is not kept waiting until they are read to.
        self._by_ear = True

    def advance(self, seconds: float) -> None:
        for request in self._bridge.requests():
            self._obey(request)
        self._announcer.listening = self._bridge.wanted
        if not self._bridge.wanted:
            self._scene = None
            return
        pace = READING_PACES[self._shell.settings.reading_pace]
        self._announcer.paced = self._by_ear and pace < math.inf
        self._announcer.advance(seconds)
        self._stale |= self._display.needs_drawing
        self._read_ago += seconds
        due = self._stale and self._read_ago >= REREAD_AFTER and not self._navigator.scene.busy
        if due or self._touched or self._scene is not self._navigator.scene:
            self._read()
            self._touched = False
        self._tell(pace)
        (x, y), (width, height) = self._window.native.position, self._window.native.size
        self._bridge.show(self.tree, self._window.native.focused, (x, y, x + width, y + height))

    def _read(self) -> None:
        before, scene = self._scene, self._navigator.scene
        self._scene, self._nodes, self._stale, self._read_ago = scene, self._display.transcribe(), False, 0
        texts = [node for node in self._nodes if not node.pressable]
        if scene is not before:
            back_from_panel = scene in self._heard and before is not None and before.overlay
            self._title = [] if back_from_panel else [node.name for node in texts[:1]]
            self._title += [] if before else [_welcome()]
            self._heard.setdefault(scene, set() if scene.read_on_arrival else {node.key for node in texts})
            self._cursor = None
            self._told.leave_screen()
            self.tree = Tree(screen=self.tree.screen + 1)  # The last announcement may have been a secret.
            self._announcer.allow(0 if before else GREETING)
        self._heard[scene] &= {node.key for node in texts}
        self._heard[scene] |= {node.key for node in texts[:1]}

    def _tell(self, pace: float) -> None:
        """The focus or an announcement, never both at once: the first would cut the second short."""
        announcer, announcement = self._announcer, self.tree.announcement
        if not announcer.speaking:
            self._told.settle()
        if self._steered or not announcer.paced:
            self._land()
        if not announcer.speaking and (lines := self._news()):
            words = aloud(run_on(lines))
            announcer.allow(BREATH + (len(words) / pace if announcer.paced else 0))
            announcement = f"{words} " if words == announcement else words  # Only a change is spoken.
        elif not (announcer.unfinished or self._navigator.scene.plays_on):
            self._land()
        self._steered = False
        self.tree = Tree(self._told.held_in(self._nodes), self._told.key, announcement, self.tree.screen)

    def _land(self) -> None:
        if self._told.land(self._focused()):
            self._announcer.allow(BREATH)

    def _news(self) -> list[str]:
        """The title of a new scene, what the game has said, and every text that has appeared."""
        heard, title, self._title = self._heard[self._navigator.scene], self._title, []
        new = [node for node in self._nodes if not (node.pressable or node.quiet or node.key in heard)]
        heard.update(node.key for node in new)
        return [*title, *self._announcer.take(), *(node.name for node in new[:MOST_LINES])]

    def _focused(self) -> Node:
        """The line being read, the focused control, or else the title."""
        if (
            self._cursor
            and self._cursor[1] == self._controls.focus
            and (line := find(self._nodes, self._cursor[0]))
        ):
            return line
        self._cursor = None
        return find(self._nodes, self._controls.focus) or self._nodes[0]

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN):
            self._by_ear, self._touched = False, True
            self._announcer.allow(0)

    def _interrupted(self) -> None:
        self._announcer.allow(0)  # Any key stops the voice.
        self._read()
        self._touched = True

    def _obey(self, request: Request) -> None:
        self._by_ear = True
        self._interrupted()
        if node := find(self._nodes, request.key):
            self._go_to(node)
            if request.press and node.pressable:
                self._told.land(node)
                self._steered = False
                self._input.activate(self._controls.all[node.key])

    def _key(self, chord: Chord) -> bool:
        """A first look at every key. True if it was used."""
        if not self._announcer.listening:
            return False
        self._interrupted()
        here, focused = self._focused(), self._controls.focused
        known = here.key == self._told.key
        if chord == READ_SCREEN:
            self._answer(*(node.name for node in self._nodes if not node.pressable))
        elif chord in LINE_STEPS:
            self._step(here, LINE_STEPS[chord])
        elif chord.command or chord.alt:
            return False
        elif chord.key in (*ARROWS, pygame.K_TAB):
            return self._steer(chord, here)
        elif focused and focused.typed and not self._cursor:
            self._steered = chord.key in CONFIRM
            return False
        elif chord.key in CONFIRM and (self._cursor or (self._announcer.paced and not known)):
            # Nothing is pressed that the listener has not been told of.
            self._steered = True
            if known and here.pressable:
                self._obey(Request(here.key, press=True))
        elif lines := self._navigator.ground.read_out(chord):
            self._answer(*lines)
        else:
            self._controls.by_keys |= self._by_ear  # The focus has been heard, and need not first be shown.
            self._display.changed()
            self._display.refresh_controls()
            return False
        return True

    def _answer(self, *lines: str) -> None:
        self._by_ear = True
        self._announcer.say(*lines)

    def _steer(self, chord: Chord, here: Node) -> bool:
        """From a line that is being read, these keys go to the nearest control."""
        self._steered = True
        self._controls.by_keys |= self._by_ear
        if not self._cursor:
            return False
        back = chord.key in (pygame.K_LEFT, pygame.K_UP) or chord.shift
        place = self._nodes.index(here)
        onward = (self._nodes[place:] + self._nodes[:place])[:: -1 if back else 1]
        stops = (node for node in onward if node.pressable and self._controls.all[node.key].focusable)
        self._go_to(next(stops, here))
        return True

    def _step(self, here: Node, step: int) -> None:
        place, self._by_ear = self._nodes.index(here) + step, True
        if 0 <= place < len(self._nodes):
            self._go_to(self._nodes[place])
        else:
            self._announcer.say(_("Top of the screen") if step < 0 else _("End of the screen"))

    def _go_to(self, node: Node) -> None:
        controls, self._steered = self._controls, True
        if node.pressable and controls.all[node.key].focusable:
            self._cursor, controls.focus, controls.by_keys = None, node.key, True
            controls.reveal_focus()
            self._display.changed()
        else:
            self._cursor = node.key, controls.focus


def _welcome() -> str:
    return _(
        "Tab goes through the controls. {command} and the down arrow read line by line, and F2 reads all.",
        command=command_name(),
    )
