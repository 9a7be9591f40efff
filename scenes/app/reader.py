"""The screen for whoever listens to it: the tree, what is announced, the focus, and the keys that read."""

import math

import pygame

from scenes.access.bridge import Bridge, Request
from scenes.access.cursor import Cursor
from scenes.access.focus import ToldFocus
from scenes.access.news import News
from scenes.access.tree import Node, Tree, find
from scenes.app.display import Display
from scenes.app.input import CONFIRM, Input
from scenes.app.keyboard import ARROWS
from scenes.app.navigator import Navigator
from scenes.app.window import Window
from scenes.shell.scene import Shell
from scenes.system.announcer import BREATH, READING_PACES
from scenes.system.language import _
from scenes.ui.chords import Chord, command_name
from scenes.words.aloud import aloud, run_on

READ_SCREEN = Chord(pygame.K_F2)
LINE_STEPS = {Chord(pygame.K_UP, command=True): -1, Chord(pygame.K_DOWN, command=True): 1}
BACKWARDS = pygame.K_LEFT, pygame.K_UP
GREETING = 1.0  # Seconds for a screen reader to find the window, before anything is announced.
REREAD_AFTER = 0.1  # Seconds. A screen may change in every frame, and hardly ever its words.


class Reader:
    """Keeps a screen reader up with the game, and does what its user asks.

    When the game moves the focus, the listener is told once all else has been said. When the player does,
    at once.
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
        self._news, self._cursor, self._told = News(), Cursor(shell.controls), ToldFocus()
        self._stale, self._read_ago = True, REREAD_AFTER
        self._touched = False  # What a key does is read at once, even if it starts an animation.
        self._steered = False  # The player has just moved the focus.
        # Other programs ask for the tree too, so whoever clicks is not kept waiting until they are read to.
        self._by_ear = True

    # From the game to the listener.

    def advance(self, seconds: float) -> None:
        for request in self._bridge.requests():
            self._obey(request)
        self._announcer.listening = self._bridge.wanted
        if not self._bridge.wanted:
            self._news.scene = None
            return
        pace = READING_PACES[self._shell.settings.reading_pace]
        self._announcer.paced = self._by_ear and pace < math.inf
        self._announcer.advance(seconds)
        self._stale |= self._display.needs_drawing
        self._read_ago += seconds
        scene = self._navigator.scene
        due = self._stale and self._read_ago >= REREAD_AFTER and not scene.busy
        if due or self._touched or scene is not self._news.scene:
            self._read()
            self._touched = False
        self._tell(pace)
        (x, y), (width, height) = self._window.native.position, self._window.native.size
        self._bridge.show(self.tree, self._window.native.focused, (x, y, x + width, y + height))

    def _read(self) -> None:
        before, scene = self._news.scene, self._navigator.scene
        self._cursor.nodes = self._display.transcribe()
        self._stale, self._read_ago = False, 0
        self._news.follow(scene, self._cursor.nodes)
        if scene is not before:
            self._cursor.leave_line()
            self._told.leave_screen()
            self.tree = Tree(screen=self.tree.screen + 1)  # The last announcement may have been a secret.
            self._announcer.allow(0)
        if before is None:
            self._news.after_title(_welcome())
            self._announcer.allow(GREETING)

    def _tell(self, pace: float) -> None:
        """The focus or an announcement, never both at once: the first would cut the second short."""
        announcer, announcement = self._announcer, self.tree.announcement
        if not announcer.speaking:
            self._told.settle()
        if self._steered or not announcer.paced:
            self._land()
        if not announcer.speaking and (lines := self._news.take(announcer.take())):
            words = aloud(run_on(lines))
            announcer.allow(BREATH + (len(words) / pace if announcer.paced else 0))
            announcement = f"{words} " if words == announcement else words  # Only a change is spoken.
        elif not (announcer.unfinished or self._navigator.scene.plays_on):
            self._land()
        self._steered = False
        nodes = self._told.held_in(self._cursor.nodes)
        self.tree = Tree(nodes, self._told.key, announcement, self.tree.screen)

    def _land(self) -> None:
        if self._told.land(self._cursor.here()):
            self._announcer.allow(BREATH)

    # From the listener to the game.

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
        if node := find(self._cursor.nodes, request.key):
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
        here, focused, on_line = self._cursor.here(), self._controls.focused, self._cursor.on_line
        known = here.key == self._told.key
        if chord == READ_SCREEN:
            self._answer(*(node.name for node in self._cursor.nodes if not node.pressable))
        elif chord in LINE_STEPS:
            self._step(LINE_STEPS[chord])
        elif chord.command or chord.alt:
            return False
        elif chord.key in (*ARROWS, pygame.K_TAB):
            self._steered = True
            self._controls.by_keys |= self._by_ear
            if not on_line:
                return False
            self._go_to(self._cursor.nearest_control(backwards=chord.key in BACKWARDS or chord.shift))
        elif focused and focused.typed and not on_line:
            self._steered = chord.key in CONFIRM
            return False
        elif chord.key in CONFIRM and (on_line or (self._announcer.paced and not known)):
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

    def _step(self, step: int) -> None:
        self._by_ear = True
        if node := self._cursor.neighbour(step):
            self._go_to(node)
        else:
            self._announcer.say(_("Top of the screen") if step < 0 else _("End of the screen"))

    def _go_to(self, node: Node) -> None:
        self._steered = True
        self._cursor.go_to(node)
        if not self._cursor.on_line:
            self._display.changed()


def _welcome() -> str:
    return _(
        "Tab goes through the controls. {command} and the down arrow read line by line, and F2 reads all.",
        command=command_name(),
    )
