"""Who plays, and by which rules."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.catalog import rules_of
from scenes.art.theme import CREAM, GOLD, INK, MUTED
from scenes.play.plan import Plan
from scenes.screens.house_rules import HouseRules
from scenes.screens.lessons import Lesson
from scenes.screens.rulebook import Rulebook
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.text import fit_name
from scenes.ui.widgets import button, choice, name_field
from scenes.words.names import LEVEL_NAMES, name_of


class Setup(Page):
    """It begins as it was last left, so that Play is the only press that it needs."""

    def __init__(self, shell: Shell, front: AnyFrontEnd) -> None:
        super().__init__(shell)
        self.front, self.cloth = front, front.name
        self.plan = Plan.remembered(
            front.name, front.usual_players, shell.storage.recall(f"{front.name}_setup")
        )
        self._stored = self.plan.as_data()
        self._offered = f"{front.name}_tutorial_offered"

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.plan.preset].region

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("New match")

    def draw_page(self, ui: Canvas) -> None:
        self._draw_players(ui, FRect(40, 88, 680, 500))
        self._draw_rules(ui, FRect(740, 88, 500, 500))
        button(ui, "rules", (40, 624, 200, 48), _("How to play"), self._read_rules, size=17)
        self._draw_tutorial(ui, FRect(252, 624, 160, 48))
        button(ui, "play", (940, 616, 300, 64), _("Play"), self._play, True, 26)

    def _draw_tutorial(self, ui: Canvas, box: FRect) -> None:
        button(ui, "tutorial", box, _("Tutorial"), self._learn, size=17)
        if not getattr(self.shell.settings, self._offered):
            invitation = FRect(box.right + 22, box.top - 6, 340, box.height + 12)
            ui.arrow((invitation.left - 4, box.centery), 180, CREAM, 22)
            ui.panel(invitation, CREAM, 255, 16)
            words = _("New to {game}?\nLearn it by playing, in five minutes.", game=self.front.title)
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
                    fit_name(seat.name),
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
        notes = [self.front.words.seating(len(seats))]
        if people > 1:
            notes.append(_("You pass the machine around. A curtain hides each hand from the others."))
        elif people == 1:
            notes.append(_("The computer sees only its own cards, at every level."))
        else:
            notes.append(_("With no person at the table, you watch the computer play."))
        return "\n".join(filter(None, notes))

    def _draw_rules(self, ui: Canvas, box: FRect) -> None:
        plan, words, inside = self.plan, self.front.words.rules, box.inflate(-56, 0)
        ui.panel(box, alpha=235)
        ui.text(_("Rules"), (inside.left, box.top + 20, 240, 40), 26, "serif", GOLD)
        presets = {name: _(preset.name) for name, preset in words.presets.items()}
        choice(
            ui, "preset", inside.move_to(y=box.top + 92, height=40), presets, plan.preset, plan.choose_preset
        )
        ui.text(_(words.presets[plan.preset].about), inside.move_to(y=box.top + 144, height=48), 17, top=True)
        ui.text(_("Length"), inside.move_to(y=box.top + 212, height=28), 17, "bold")
        row = inside.move_to(y=box.top + 246, height=40)
        length = getattr(plan.options, words.length)
        choice(ui, "length", row, words.lengths(), length, partial(plan.change, words.length))
        changes = len(plan.options.differences(plan.usual))
        note = ngettext("One rule differs from the preset.", "{n} rules differ from the preset.", changes)
        note = note if changes else _("Every family has its own rules. Set yours here.")
        ui.text(note, inside.move_to(y=box.bottom - 122, height=28), 16, colour=MUTED, align="centre")
        edit = inside.move_to(y=box.bottom - 80, height=48)
        button(
            ui,
            "house",
            edit,
            _("House rules"),
            lambda: self.shell.push(HouseRules(self.shell, self.front, plan)),
            size=17,
        )

    def _set_players(self, players: int) -> None:
        self.plan.players = players

    def _change_seat(self, number: int, field: str, value: str) -> None:
        self.plan.seats[number] = replace(self.plan.seats[number], **{field: value})

    def _read_rules(self) -> None:
        self.shell.push(Rulebook(self.shell, self.front, self.plan.options))

    def _learn(self) -> None:
        self._store()  # The lesson calls the learner by the name that is stored.
        self.shell.push(Lesson(self.shell, self.front))

    def _play(self) -> None:
        self.shell.change(**{self._offered: True})
        self.shell.sit(self.plan.match())

    def leave(self) -> None:
        self._store()

    def _store(self) -> None:
        if self.plan.as_data() != self._stored:
            self._stored = self.plan.as_data()
            self.shell.storage.remember(**{f"{self.plan.game}_setup": self._stored})
