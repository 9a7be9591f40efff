"""The score after a hand or a round, and the winner after the last."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import Match
from scenes.page import title_bar
from scenes.pause import Pause
from scenes.people import avatar, name_of
from scenes.scene import Scene
from scenes.score import carioca, cuarenta
from scenes.score.confetti import Confetti
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.theme import GOLD, MUTED, PANEL
from scenes.ui.widgets import button
from scenes.words.events import sentence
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
        self._shown = 0.0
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
        button(ui, "menu", corner, _("Menu"), self.back, size=15)
        if match.outcome:
            self.sheet.draw(ui, FRect(400, 80, 856, 624), view, match.seats)
            self._draw_winners(ui, FRect(24, 80, 360, 624))
        else:
            self.sheet.draw(ui, FRect(150, 80, 980, 560), view, match.seats)
            dealer = _("{name} deals", name=name_of(match.seats, match.turn or 0))
            ui.text(f"{self.sheet.next_up(view)}  ·  {dealer}", (160, 652, 660, 52), 18, align="right")
            button(ui, "deal", (850, 652, 280, 52), _("Deal"), self._deal, True, 22)
        if self.confetti:
            self.confetti.draw(ui)

    def _draw_winners(self, ui: Canvas, box: FRect) -> None:
        app, match, outcome = self.app, self.match, self.match.outcome
        assert outcome
        ui.panel(box, PANEL, 240, 18, GOLD, 2)
        ui.picture("trophy", (box.centerx - 80, box.top + 22, 160, 160))
        size = 76 if len(outcome.winners) < 4 else 58
        for place, seat in enumerate(outcome.winners):
            x = box.centerx + (place - (len(outcome.winners) - 1) / 2) * (size + 8)
            avatar(ui, match.seats, seat, (x, box.top + 226), size)
        ui.text(
            sentence(outcome, match.seats),
            (box.left + 20, box.top + 270, 320, 104),
            30,
            "black",
            GOLD,
            "centre",
        )
        entries: list[tuple[str, str, Action]] = [
            ("rematch", _("Rematch"), partial(self._again, None)),
            ("same", _("Same deals again"), partial(self._again, match.seed)),
            ("leave", _("Main menu"), app.home),
        ]
        for place, (key, label, press) in enumerate(entries):
            button(
                ui, key, (box.left + 28, box.top + 388 + place * 50, 304, 42), label, press, place == 0, 17
            )
        seed = _("Seed {seed}", seed=str(match.seed)[:24])
        ui.text(seed, (box.left + 20, box.bottom - 32, 320, 22), 14, colour=MUTED, align="centre")

    def _again(self, seed: int | None) -> None:
        match = self.match
        self.app.sit(
            Match.new(match.game, match.players, match.preset, match.options.as_data(), seed, match.seats)
        )
