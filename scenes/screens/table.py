"""The table of either game. Matches, lessons and replays are each a kind of it."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import chain
from time import perf_counter
from typing import Any

from pygame import FRect

from game import IllegalMove
from game.events import NOBODY, Event
from game.moves import DEAL, Move
from scenes.art.theme import BRICK, CREAM, INK, Colour
from scenes.games import FRONT_ENDS
from scenes.play.sitting import Sitting
from scenes.play.thinker import Thinker
from scenes.shell.page import title_bar
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.board import Board
from scenes.table.director import Director
from scenes.table.layout import places
from scenes.table.talk_overlay import TalkOverlay
from scenes.ui.canvas import Canvas
from scenes.ui.chords import Chord
from scenes.ui.widgets import pill

REFUSAL_SECONDS = 4


class Table(Scene):
    """A sitting on the screen. It takes the viewer's moves, and has its game's board act out the events."""

    corner_buttons = 1  # How many the title bar has room for.
    layers: tuple[str, ...] = ()  # Of the map, over the usual ones.
    sociable = False  # The characters talk and make faces.

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting = sitting
        self.front = FRONT_ENDS[sitting.game]
        self.handling = self.front.lay_table(shell, sitting, self)
        self.board: Board[Any] = self.handling.board
        self.aloud = self.front.reading(self.handling, self.front.words.event)
        self.board.company.present = self.sociable
        self.talk = TalkOverlay(self.board)
        self.director = Director(shell.audio.play)
        self.refusal, self._refusal_left = "", 0.0
        self.prompt = ""  # The line that says what to do.
        self._getting_ready: Iterator[object] = iter(())
        self.board.snap()

    @abstractmethod
    def go_on(self, seconds: float) -> bool:
        """Called each frame once the last move has been acted out. True if it must be drawn again."""

    @abstractmethod
    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        """Its own buttons. `corner` has the places in the title bar."""

    def subtitle(self) -> str:
        return self.board.subtitle()

    @property
    def _handled(self) -> bool:
        return self.sitting.viewer != NOBODY and not self.board.dealing

    def highlight(self) -> str:
        """Lifts and lights the cards for the next frame. Returns the line that says what to do."""
        if not self._handled:
            return ""
        controls = self.shell.controls
        for sprite in self.board.stage:
            sprite.focused = controls.by_keys and sprite.key == controls.pointed
        return self.handling.highlight()

    def lay_out(self, ui: Canvas) -> None:
        board, before = self.board, self.board.places
        board.places = places(
            self.sitting.game, len(self.sitting.seats), *ui.bounds.size, self.layers, ui.large
        )
        board.large = ui.large
        board.lay_out()
        board.stage.aim(board.poses, at_once=self.shell.still or before != board.places)
        self.prompt = self.highlight()
        self.talk.lay_out(ui)
        self._getting_ready = chain(board.stage.get_ready(ui), self.talk.get_ready(ui))

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        box = self.board.places["prompt"]
        if ui.reads:  # A plain prompt only retells the table, and a refusal has been announced.
            ui.describe("" if fill == CREAM else prompt, box)
        elif self.refusal:
            pill(ui, self.refusal, box.center, box.width, 17, BRICK, CREAM)
        elif prompt and not self.board.effects.announcing:
            long = ui.measure(prompt, 17, "semibold") > box.width - 40
            pill(ui, prompt, box.center, box.width, 15 if long else 17, fill, INK)

    def draw(self, ui: Canvas) -> None:
        board = self.board
        corner = title_bar(ui, self.front.name, self.front.title, self.subtitle(), self.corner_buttons)
        if ui.reads:
            self._describe(ui, corner)
            return
        board.draw_under(ui)
        if self._handled:
            self.handling.draw(ui)
        ui.moving(self._draw_lying)
        self.draw_prompt(ui, self.prompt)
        self.draw_tools(ui, corner)
        ui.moving(self._draw_aloft)

    def _draw_lying(self, ui: Canvas) -> None:
        self.board.stage.draw_lying(ui)
        self.board.draw_over(ui)
        if self._handled:
            self.handling.draw_over(ui)

    def _draw_aloft(self, ui: Canvas) -> None:
        self.talk.draw(ui, self.shell.still)
        self.board.stage.draw_airborne(ui)
        self.board.effects.draw(ui, self.shell.still)

    def _describe(self, ui: Canvas, corner: list[FRect]) -> None:
        """The game's own reading stands in for all that lies on the cloth."""
        self.aloud.describe(ui)
        if self.prompted:
            ui.describe(self.aloud.prompt(), self.board.places["prompt"], occasion=self.sitting.length)
        if self._handled:
            with ui.unread():
                self.handling.draw(ui)
                self.handling.draw_over(ui)
            self.aloud.label_all(ui)
        self.draw_tools(ui, corner)
        with ui.unread(), ui.group(_("Say something")):
            self.talk.draw(ui, still=True)
        self.draw_prompt(ui, self.prompt)

    @property
    def prompted(self) -> bool:
        """A screen reader is to say what the viewer can do."""
        return self._handled and self.sitting.viewers_turn and not self.busy

    def _paced(self, seconds: float) -> float:
        pace = PACES[self.shell.settings.speed]
        return pace if pace == math.inf else seconds * pace

    def move(self, seconds: float) -> bool:
        board = self.board
        moving = board.stage.advance(math.inf if self.shell.still else self._paced(seconds))
        moving |= board.effects.advance(min(self._paced(seconds), 2 * seconds))
        return moving or board.company.popping

    def update(self, seconds: float) -> bool:
        changed = self.board.effects.expire()
        changed |= self.board.company.advance(seconds)
        changed |= self.director.advance(self._paced(seconds))
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal, changed = "", True
        told = not (self.director.busy or self.shell.announcer.busy)
        return (told and self.go_on(self._paced(seconds))) or changed

    def thinker(self) -> Thinker[Any] | None:
        """Whoever the table is waiting for, or will be once the last move has been acted out."""
        return None

    def use_spare(self, seconds: float) -> bool:
        due = perf_counter() + seconds
        while perf_counter() < due and next(self._getting_ready, None):
            pass
        thinker, left = self.thinker(), due - perf_counter()
        if thinker and not self.busy:
            thinker.advance(left)  # At least one step, so that even a slow machine gets its answer.
        elif thinker and left > 0:
            thinker.think_ahead(left)
        return False  # `go_on` takes the answer.

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.sitting.preset].region

    @property
    def read_on_arrival(self) -> bool:
        return True

    def read_out(self, chord: Chord) -> list[str]:
        return self.aloud.read_out(chord)

    def leave(self) -> None:
        """The work that is left holds a frame and all its images, which must not wait for the collector."""
        self._getting_ready = iter(())
        self.talk.leave()

    def before_input(self) -> None:
        self.refusal = ""

    @property
    def busy(self) -> bool:
        return self.director.busy

    def skip(self) -> None:
        self.director.finish()
        self.board.stage.settle()

    def back(self) -> None:
        """A card that was picked up goes back first."""
        if not self.handling.cancel():
            super().back()

    def key(self, key: int, shift: bool) -> bool:
        return self.handling.key(key, shift)

    def refuse(self, why: str) -> None:
        self.refusal, self._refusal_left = why, REFUSAL_SECONDS
        self.shell.announcer.say(why)
        self.board.effects.hush()

    def attempt(self, move: Move, note: object = None) -> bool:
        """The viewer's move. If it is refused, the table says why."""
        why = _("Wait for your turn.")
        self.board.effects.hush()
        if self.sitting.viewers_turn:
            try:
                self.play(move, note)
            except IllegalMove as error:
                why = self.front.words.refusal(error.code)
            else:
                self.handling.cancel()
                self.shell.controls.echo.expect()
                return True
        self.shell.audio.play("refusal")
        self.refuse(why)
        return False

    def play(self, move: Move, note: object = None) -> None:
        """Anybody's move: play it and act it out."""
        self.director.finish()
        events = self.sitting.play(move, note)
        self.refusal = ""
        if move == DEAL:
            self.handling.cancel()
        self.tell(events)

    def tell_first_deal(self) -> None:
        self.tell(self.sitting.first_deal())

    def tell(self, events: Sequence[Event]) -> None:
        if self.shell.announcer.listening:
            self.shell.announcer.say(*self.aloud.news(events))
        self.director.start(self.board.tell(events))

    def show_match(self, glide: bool = False) -> None:
        """After the match or the viewer has been changed from outside."""
        self.handling.cancel()
        self.refusal = ""
        self.board.snap(glide)
