"""The score after a hand or a round, and the winner after the last."""

from typing import TYPE_CHECKING, Any

from pygame import FRect

from game import Match
from scenes.page import title_bar
from scenes.pause import Pause
from scenes.people import name_of
from scenes.scene import Scene
from scenes.score import carioca, cuarenta
from scenes.score.confetti import Confetti
from scenes.score.winners import draw_winners
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.widgets import button, choice
from scenes.words.options import rules_name

if TYPE_CHECKING:
    from scenes.app import App

_SHEETS = {"cuarenta": cuarenta, "carioca": carioca}
WATCHING_SECONDS = 4


class Score(Scene):
    def __init__(self, app: "App", match: Match, deal: Action) -> None:
        super().__init__(app)
        self.match, self.deal, self.sheet = match, deal, _SHEETS[match.game]
        self.watching = not any(seat.human for seat in match.seats)
        self.confetti: Confetti | None = None
        self.last_round, self._shown = False, 0.0
        if match.outcome:
            won = self.watching or any(match.seats[seat].human for seat in match.outcome.winners)
            app.audio.play("win" if won else "loss")
            self.confetti = Confetti() if won and not app.still else None

    def update(self, seconds: float) -> bool:
        self._shown += seconds
        if (
            self.watching
            and not self.match.outcome
            and self._shown >= WATCHING_SECONDS / PACES[self.app.settings.speed]
        ):
            self._deal()
        return bool(self.confetti and self.confetti.advance(seconds))

    def _deal(self) -> None:
        self.app.pop()
        self.deal()

    def back(self) -> None:
        if self.match.outcome:
            self.app.home()
        else:
            self.app.push(Pause(self.app, self.match))

    def draw(self, ui: Canvas) -> None:
        match, view = self.match, self.match.public_view()
        subtitle = rules_name(match) + (f"  ·  {_('assisted')}" if match.assisted else "")
        (corner,) = title_bar(ui, match.game, match.game.title(), subtitle)
        if match.outcome:
            leave = corner.move_to(width=150, right=corner.right)
            button(ui, "leave", leave, _("Main menu"), self.back, size=15)
            self._draw_end(ui, FRect(400, 80, 856, 624), view)
            draw_winners(ui, FRect(24, 80, 364, 624), self.app, match)
        else:
            button(ui, "menu", corner, _("Menu"), self.back, size=15)
            self.sheet.draw(ui, self.sheet.BETWEEN, view, match.seats)
            dealer = _("{name} deals", name=name_of(match.seats, match.turn or 0))
            deal = FRect(self.sheet.BETWEEN.right - 260, 652, 260, 52)
            line = deal.move_to(width=680, right=deal.left - 24)
            ui.text(f"{self.sheet.next_up(view)}  ·  {dealer}", line, 19, "semibold", align="right")
            button(ui, "deal", deal, _("Deal"), self._deal, True, 22)
        if self.confetti:
            self.confetti.draw(ui)

    def _draw_end(self, ui: Canvas, box: FRect, view: Any) -> None:
        seats = self.match.seats
        if self.match.game == "cuarenta":
            cuarenta.draw(ui, box, view, seats)
            return
        # Beside the winner there is room for the sheet or for the hands, but not for both.
        room = box.move_to(height=box.height - 50)
        (carioca.draw_hands if self.last_round else carioca.draw_sheet)(ui, room, view, seats)
        pages = {False: _("Score sheet"), True: _("Last round")}
        choice(ui, "page", (box.centerx - 190, box.bottom - 40, 380, 40), pages, self.last_round, self._turn)

    def _turn(self, last_round: bool) -> None:
        self.last_round = last_round
