"""A scene, and the shell through which it navigates, notifies and stores."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game import Match
from scenes.play.storage import Storage
from scenes.system.announcer import Announcer
from scenes.system.audio import Audio
from scenes.system.settings import Settings
from scenes.ui.canvas import Canvas
from scenes.ui.chords import Chord
from scenes.ui.controls import Action, Controls


class Answer(NamedTuple):
    """One of a dialog's buttons."""

    key: str
    label: str
    act: Action = lambda: None


class Surroundings(Protocol):
    """As much of the program as a game's table may know: nothing that leads to a match."""

    announcer: Announcer
    audio: Audio
    controls: Controls
    settings: Settings

    @property
    def still(self) -> bool:
        """Nothing should glide or fade."""

    @property
    def by_keys(self) -> bool:
        """The player is using no pointer, so words should not speak of one."""

    def ask(self, title: str, message: str, answers: Sequence[Answer]) -> None:
        """Puts a dialog over the scene."""


class Shell(Surroundings, Protocol):
    """All that a scene may ask of the program around it."""

    storage: Storage

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def home(self, *scenes: "Scene") -> None:
        """Back to the menu, with these on top of it."""

    def sit(self, match: Match) -> None:
        """To the table, with a match that is stored from now on."""

    def sit_again(self) -> None:
        """The table is laid anew, for a match whose players or length have changed."""

    def resume(self, path: Path) -> None:
        """To the table with a stored match, or a message that says why not."""

    def notify(self, notice: str) -> None: ...

    def change(self, **settings: Any) -> None:
        """Applies and stores them."""

    def quit(self) -> None: ...


class Scene(ABC):
    """One screen, or one panel over another screen."""

    overlay = False  # The scene beneath shows through, dimmed.
    light = 90  # How much of it, out of 255.
    aside = False  # It is part of a secret scene beneath it, and goes when that is concealed.
    guard = 0.35  # For so many seconds after it appears, Enter is taken to be meant for the scene before.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.focus: str | None = None  # Kept while another scene lies on top.

    def lay_out(self, ui: Canvas) -> None:
        """Called before `draw`, for a scene that must keep where its things lie."""
        return

    @abstractmethod
    def draw(self, ui: Canvas) -> None:
        """Paints it all and declares its controls, and changes nothing. Called only after a change."""

    def move(self, seconds: float) -> bool:
        """Called before `update`. True if what it draws with `Canvas.moving` has changed: a cheap frame."""
        return False

    def update(self, seconds: float) -> bool:
        """Called every frame while on top. True if it must be drawn again."""
        return False

    def use_spare(self, seconds: float) -> bool:
        """Slow work gets the time that is left until the next frame. True if it must be drawn again."""
        return False

    @property
    def region(self) -> str:
        """The country whose words it uses, as do the scenes above it."""
        return ""

    @property
    def busy(self) -> bool:
        """While it is, a click or Enter calls `skip` and does nothing else."""
        return False

    @property
    def plays_on(self) -> bool:
        """More is about to happen by itself, so a screen reader's focus had better wait."""
        return self.busy

    @property
    def read_on_arrival(self) -> bool:
        """A screen reader says all of its text when it appears, and not only the title."""
        return self.overlay

    def read_out(self, chord: Chord) -> list[str]:
        """What a screen reader is to say for that key, if anything."""
        return []

    @property
    def secret(self) -> bool:
        """Not everybody at the machine may see it, so no picture of it is blended in a fade."""
        return False

    def conceal(self) -> None:
        """Another scene covers it, or the window has lost the focus: anybody may be the next to look."""
        return

    def before_input(self) -> None:
        """A button or a key has gone down, and is about to be handled."""
        return

    def skip(self) -> None:
        return

    def back(self) -> None:
        """Escape."""
        self.shell.pop()

    def key(self, key: int, shift: bool) -> bool:
        """A first look at a key with no modifier, or Shift and an arrow. True if it was used."""
        return False

    def refuse(self, why: str) -> None:
        self.shell.notify(why)

    def leave(self) -> None:
        """It is being taken off the stack, or the window is closing."""
        return

    def arrive(self) -> None:
        """It has come to the top of the stack, for the first time or again."""
        return
