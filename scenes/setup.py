"""Who plays, and by which rules."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.carioca.options import CONTRACTS
from game.catalog import rules_of
from scenes.house_rules import HouseRules
from scenes.lessons import Lesson
from scenes.page import Page
from scenes.people import LEVEL_NAMES, avatar, name_of
from scenes.plan import Plan
from scenes.rulebook import Rulebook
from scenes.system.language import _, counted
from scenes.ui.canvas import Canvas
from scenes.ui.theme import CREAM, GOLD, INK, MUTED
from scenes.ui.widgets import button, choice, name_field
from scenes.words.options import PRESETS, about_preset

if TYPE_CHECKING:
    from scenes.app import App

ROUNDS = (3, 7, 10)


class Setup(Page):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.cloth = game
        self.plan = Plan.remembered(game, app.settings_file.entries.get(f"{game}_setup"))
        self._stored = self.plan.as_data()
        self._offered = f"{game}_tutorial_offered"

    @property
    def preset(self) -> str:
        return self.plan.preset

    def heading(self) -> tuple[str, str]:
        return self.plan.game.title(), _("New match")

    def draw_page(self, ui: Canvas) -> None:
        self._draw_players(ui, FRect(40, 88, 680, 500))
        self._draw_rules(ui, FRect(740, 88, 500, 500))
        button(ui, "rules", (40, 624, 200, 48), _("How to play"), self._read_rules, size=17)
        self._draw_tutorial(ui, FRect(252, 624, 160, 48))
        button(ui, "play", (940, 616, 300, 64), _("Play"), self._play, True, 26)

    def _draw_tutorial(self, ui: Canvas, box: FRect) -> None:
        button(ui, "tutorial", box, _("Tutorial"), self._learn, size=17)
        if not getattr(self.app.settings, self._offered):
            invitation = FRect(box.right + 22, box.top - 6, 340, box.height + 12)
            ui.arrow((invitation.left - 4, box.centery), 180, CREAM, 22)
            ui.panel(invitation, CREAM, 255, 16)
            words = _("New to {game}?\nLearn it by playing, in five minutes.", game=self.plan.game.title())
            ui.text(words, invitation.inflate(-40, -8), 18, "semibold", INK)

    def _draw_players(self, ui: Canvas, box: FRect) -> None:
        plan, seats = self.plan, self.plan.seated
        ui.panel(box, alpha=235)
        ui.text(_("Players"), (box.left + 28, box.top + 20, 240, 40), 26, "serif", GOLD)
        counts = {count: str(count) for count in rules_of(plan.game).player_counts}
        wide = 64 * len(counts)
        choice(
            ui,
            "players",
            (box.right - 28 - wide, box.top + 22, wide, 38),
            counts,
            plan.players,
            self._set_players,
        )
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
        for number, seat in enumerate(seats):
            y = box.top + 112 + number * 70
            avatar(ui, seats, number, (box.left + 56, y), 56)
            field = FRect(box.left + 98, y - 20, 170, 40)
            if seat.human:
                unnamed = name_of([replace(each, name="") for each in seats], number)
                name_field(
                    ui,
                    f"name:{number}",
                    field,
                    seat.name,
                    unnamed,
                    partial(self._change_seat, number, "name"),
                )
            else:
                ui.text(seat.name, field.inflate(-24, 0), 17, "bold")
            level = partial(self._change_seat, number, "level")
            choice(ui, f"level:{number}", (box.right - 378, y - 19, 350, 38), levels, seat.level, level)
        ui.text(self._players_note(), (box.left + 28, box.bottom - 64, box.width - 56, 48), 16, colour=MUTED)

    def _players_note(self) -> str:
        seats = self.plan.seated
        people = sum(seat.human for seat in seats)
        notes = []
        if self.plan.game == "cuarenta" and len(seats) == 4:
            notes.append(_("Partners sit opposite: the first with the third, the second with the fourth."))
        if people > 1:
            notes.append(_("You pass the machine around. A curtain hides each hand from the others."))
        elif people == 1:
            notes.append(_("The computer sees only its own cards, at every level."))
        else:
            notes.append(_("With no person at the table, you watch the computer play."))
        return "\n".join(notes)

    def _draw_rules(self, ui: Canvas, box: FRect) -> None:
        plan, inside = self.plan, box.inflate(-56, 0)
        ui.panel(box, alpha=235)
        ui.text(_("Rules"), (inside.left, box.top + 20, 240, 40), 26, "serif", GOLD)
        presets = {preset: _(PRESETS[preset]) for preset in rules_of(plan.game).presets}
        choice(
            ui, "preset", inside.move_to(y=box.top + 92, height=40), presets, plan.preset, plan.choose_preset
        )
        ui.text(
            about_preset(plan.game, plan.preset), inside.move_to(y=box.top + 144, height=48), 17, top=True
        )
        ui.text(_("Length"), inside.move_to(y=box.top + 212, height=28), 17, "bold")
        row = inside.move_to(y=box.top + 246, height=40)
        if plan.game == "carioca":
            lengths = {
                CONTRACTS[:n]: _("Quick: 3 rounds") if n == 3 else _("{n} rounds", n=n) for n in ROUNDS
            }
            choice(ui, "rounds", row, lengths, plan.options.contracts, partial(plan.change, "contracts"))
        else:
            names = {"chica": _("Chica: one game"), "mesa": _("Mesa: best of three")}
            choice(ui, "length", row, names, plan.options.length, partial(plan.change, "length"))
        changes = len(plan.options.differences(plan.usual))
        note = counted(changes, "One rule differs from the preset.", "{n} rules differ from the preset.")
        note = note if changes else _("Every family has its own rules. Set yours here.")
        ui.text(note, inside.move_to(y=box.bottom - 122, height=28), 16, colour=MUTED, align="centre")
        edit = inside.move_to(y=box.bottom - 80, height=48)
        button(
            ui, "house", edit, _("House rules"), lambda: self.app.push(HouseRules(self.app, plan)), size=17
        )

    def _set_players(self, players: int) -> None:
        self.plan.players = players

    def _change_seat(self, number: int, field: str, value: str) -> None:
        self.plan.seats[number] = replace(self.plan.seats[number], **{field: value})

    def _read_rules(self) -> None:
        self.app.push(Rulebook(self.app, self.plan.game, self.plan.options))

    def _learn(self) -> None:
        self._store()  # The lesson calls the learner by the name that is stored.
        self.app.push(Lesson(self.app, self.plan.game))

    def _play(self) -> None:
        self.app.change(**{self._offered: True})
        self.app.sit(self.plan.match())

    def leave(self) -> None:
        self._store()

    def _store(self) -> None:
        if self.plan.as_data() != self._stored:
            self._stored = self.plan.as_data()
            self.app.remember(**{f"{self.plan.game}_setup": self._stored})
