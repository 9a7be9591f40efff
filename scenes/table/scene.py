"""The table of either game. Matches, lessons and replays are each a kind of it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game import IllegalMove
from game.events import NOBODY
from game.moves import DEAL, Move
from scenes.page import title_bar
from scenes.scene import Scene
from scenes.sitting import Sitting
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.board import Board
from scenes.table.carioca.board import CariocaBoard
from scenes.table.carioca.handling import CariocaHandling
from scenes.table.cuarenta.board import CuarentaBoard
from scenes.table.cuarenta.handling import CuarentaHandling
from scenes.table.director import Director
from scenes.table.handling import Handling
from scenes.table.layout import places
from scenes.ui.canvas import Canvas
from scenes.ui.theme import BRICK, CREAM, INK, Colour
from scenes.ui.widgets import pill
from scenes.words.refusals import refusal

if TYPE_CHECKING:
    from scenes.app import App

_PARTS: dict[str, tuple[Callable[..., Board[Any]], Callable[..., Handling[Any]]]] = {
    "cuarenta": (CuarentaBoard, CuarentaHandling),
    "carioca": (CariocaBoard, CariocaHandling),
}
REFUSAL_SECONDS = 4


class Table(Scene):
    corner_buttons = 1  # How many the title bar has room for.
    layers: tuple[str, ...] = ()  # Of the map, over the usual ones.

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        board, handling = _PARTS[sitting.match.game]
        self.board = board(app, sitting)
        self.handling = handling(self.board, self)
        self.director = Director(app.audio.play)
        self.refusal, self._refusal_left = "", 0.0
        self.board.snap()

    @abstractmethod
    def go_on(self, seconds: float, moving: bool) -> bool:
        """Called each frame once the last move has been acted out. True if it must be drawn again."""

    @abstractmethod
    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        """Its own buttons. `corner` has the places in the title bar."""

    def subtitle(self) -> str:
        return self.board.subtitle()

    def offer_cards(self, ui: Canvas) -> str:
        """Lets the viewer handle the cards. Returns the line that says what to do."""
        return "" if self.sitting.viewer == NOBODY or self.board.dealing else self.handling.declare(ui)

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        box = self.board.places["prompt"]
        if self.refusal:
            pill(ui, self.refusal, box.center, box.width, 17, BRICK, CREAM)
        elif prompt and not self.board.effects.announcing:
            long = ui.measure(prompt, 17, "semibold") > box.width - 40
            pill(ui, prompt, box.center, box.width, 15 if long else 17, fill, INK)

    def draw(self, ui: Canvas) -> None:
        board, match = self.board, self.sitting.match
        before, board.places = board.places, places(match.game, match.players, *ui.bounds.size, self.layers)
        corner = title_bar(ui, match.game, match.game.title(), self.subtitle(), self.corner_buttons)
        board.draw_under(ui)
        board.stage.aim(board.poses, at_once=self.app.still or before != board.places)
        prompt = self.offer_cards(ui)
        board.stage.draw_lying(ui, 5 * self.app.faded_in - 0.4)  # All are there before the fade shows them.
        board.draw_over(ui)
        self.draw_prompt(ui, prompt)
        self.draw_tools(ui, corner)
        board.stage.draw_airborne(ui)
        board.effects.draw(ui, self.app.still)

    def update(self, seconds: float) -> bool:
        pace = PACES[self.app.settings.speed]
        paced = pace if pace == float("inf") else seconds * pace
        moving = self.board.stage.advance(float("inf") if self.app.still else paced)
        moving |= self.board.effects.advance(seconds * min(pace, 2))
        moving |= self.director.advance(paced)
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal, moving = "", True
        return (not self.director.busy and self.go_on(paced, moving)) or moving

    @property
    def preset(self) -> str:
        return self.sitting.match.preset

    def stir(self) -> None:
        self.refusal = ""

    @property
    def busy(self) -> bool:
        return self.director.busy

    def skip(self) -> None:
        self.director.finish()
        self.board.stage.settle()

    def key(self, key: int, shift: bool) -> bool:
        return self.handling.key(key, shift)

    def refuse(self, why: str) -> None:
        self.refusal, self._refusal_left = why, REFUSAL_SECONDS
        self.board.effects.hush()

    def attempt(self, move: Move, notes: dict[str, Any] | None = None) -> bool:
        """The viewer's move. If it is refused, the table says why."""
        why = _("Wait for your turn.")
        self.board.effects.hush()
        if self.sitting.viewers_turn:
            try:
                self.play(move, notes)
            except IllegalMove as error:
                why = refusal(error.code)
            else:
                self.handling.cancel()
                return True
        self.app.audio.play("refusal")
        self.refuse(why)
        return False

    def play(self, move: Move, notes: dict[str, Any] | None = None) -> None:
        """Anybody's move: play it and act it out."""
        self.director.finish()
        events = self.sitting.play(move, notes)
        self.refusal = ""
        if move == DEAL:
            self.handling.cancel()
        self.director.start(self.board.tell(events))

    def tell_first_deal(self) -> None:
        self.director.start(self.board.tell(self.sitting.match.events(self.sitting.viewer, 0, 1)))

    def show_match(self, glide: bool = False) -> None:
        """After the match or the viewer has been changed from outside."""
        self.handling.cancel()
        self.refusal = ""
        self.board.snap(glide)
