"""Who plays, and by which rules."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.catalog import rules_of
from scenes.art.theme import BODY, CREAM, INK, LABEL, MUTED, ROSE, SMALL, TITLE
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
from scenes.ui.form import Form, fixed
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
    FILL,
    GAP,
    MAIN_BUTTON,
    TIGHT,
    WIDE,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from scenes.ui.text import LONGEST_NAME, printable
from scenes.ui.widgets import button, button_width, choice, name_field, pane
from scenes.words import troubles
from scenes.words.names import LEVEL_NAMES, name_of, same_names

_FACE, _COUNT_WIDTH = 56, 64


class Setup(Page):
    """It begins as it was last left, so that Play is the only press that it needs."""

    def __init__(self, shell: Shell, front: AnyFrontEnd) -> None:
        super().__init__(shell)
        self.front, self.cloth = front, front.name
        self.plan = Plan.remembered(
            front.name, front.usual_players, shell.storage.recall(f"{front.name}_setup")
        )
        self.seats_form = Form()
        self._stored = self.plan.as_data()
        self._offered = f"{front.name}_tutorial_offered"
        if self.plan.faults:
            shell.notify(troubles.bad_settings(shell.storage.settings_file.path, self.plan.faults))

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.plan.preset].region

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("New match")

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        body, foot = rows(room, FILL, MAIN_BUTTON + TIGHT, gap=WIDE)
        players, rules = columns(body, Share(4), Share(3))
        self._draw_players(ui, pane(ui, players))
        self._draw_rules(ui, pane(ui, rules))
        how, learn = _("How to play"), _("Tutorial")
        read, tutorial, invitation, _between, play = columns(
            foot, button_width(ui, how), button_width(ui, learn), Share(4), FILL, Share(3)
        )
        button(ui, "rules", centred(read, height=BUTTON), how, self._read_rules, size=17)
        button(ui, "tutorial", centred(tutorial, height=BUTTON), learn, self._learn, size=17)
        if not getattr(self.shell.settings, self._offered):
            self._draw_invitation(ui, invitation)
        button(ui, "play", play, _("Play"), self._play, True, 26, why_not=same_names(self.plan.seated))

    def _draw_invitation(self, ui: Canvas, box: FRect) -> None:
        tail, bubble = columns(box, GAP, FILL, gap=0)
        ui.arrow(tail.move(2, 0).center, 180, CREAM, 22)
        ui.panel(bubble, CREAM, 255, 16)
        words = _("New to {game}?\nLearn it by playing, in five minutes.", game=self.front.title)
        ui.text(words, inset(bubble, WIDE, TIGHT), 18, "semibold", INK)

    def _draw_players(self, ui: Canvas, box: FRect) -> None:
        plan, twins = self.plan, same_names(self.plan.seated)
        note = twins or self._players_note()
        head, seats, foot = rows(box, BUTTON, FILL, ui.height_of(note, box.width), gap=GAP + TIGHT)
        counts = {count: str(count) for count in rules_of(plan.game).player_counts}
        title, count = columns(head, FILL, _COUNT_WIDTH * len(counts))
        ui.text(_("Players"), title, *TITLE)
        choice(
            ui,
            "players",
            centred(count, height=CHOICE),
            counts,
            plan.players,
            self._set_players,
            _("Players"),
        )
        self.seats_form.draw(
            ui, seats, [fixed(_FACE, partial(self._draw_seat, seat)) for seat in range(plan.players)], GAP
        )
        ui.text(note, foot, *SMALL._replace(colour=ROSE if twins else MUTED))

    def _draw_seat(self, number: int, ui: Canvas, box: FRect) -> None:
        seats = self.plan.seated
        seat, levels = seats[number], {level: _(name) for level, name in LEVEL_NAMES.items()}
        face, name, level = columns(centred(box, height=CHOICE), _FACE, FILL, Share(2))
        avatar(ui, seats, number, face.center, _FACE)
        if seat.human:
            unnamed = name_of([replace(each, name="") for each in seats], number)
            rename = partial(self._change_seat, number, "name")
            name_field(
                ui,
                f"name:{number}",
                name,
                printable(seat.name[:LONGEST_NAME]),
                unnamed,
                rename,
                self.shell.notify,
            )
        else:
            ui.text(seat.name, inset(name, GAP, 0), *LABEL)
        change = partial(self._change_seat, number, "level")
        choice(ui, f"level:{number}", level, levels, seat.level, change, name_of(seats, number))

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
        plan, words = self.plan, self.front.words.rules
        title, presets, about, label, lengths, _between, note, edit = rows(
            box,
            BUTTON + TIGHT,
            CHOICE,
            3 * ui.line(BODY),
            ui.line(LABEL),
            CHOICE,
            FILL,
            ui.line(SMALL),
            BUTTON,
        )
        ui.text(_("Rules"), title.move_to(height=BUTTON), *TITLE)
        names = {name: _(preset.name) for name, preset in words.presets.items()}
        choice(ui, "preset", presets, names, plan.preset, plan.choose_preset, _("Rules"))
        ui.text(_(words.presets[plan.preset].about), about, *BODY, top=True)
        ui.text(_("Length"), label, *LABEL)
        length, change = getattr(plan.options, words.length), partial(plan.change, words.length)
        choice(ui, "length", lengths, words.lengths(), length, change, _("Length"))
        ui.text(self._rules_note(), note, *SMALL._replace(colour=MUTED), "centre")
        button(ui, "house", edit, _("House rules"), self._edit_rules, size=17)

    def _rules_note(self) -> str:
        if changes := len(self.plan.options.differences(self.plan.usual)):
            return ngettext("One rule differs from the preset.", "{n} rules differ from the preset.", changes)
        return _("Every family has its own rules. Set yours here.")

    def _edit_rules(self) -> None:
        self.shell.push(HouseRules(self.shell, self.front, self.plan))

    def _set_players(self, players: int) -> None:
        self.plan.players = players

    def _change_seat(self, number: int, field: str, value: str) -> None:
        self.plan.seats[number] = replace(self.plan.seats[number], **{field: value})

    def _read_rules(self) -> None:
        self.shell.push(Rulebook(self.shell, self.front, self.plan.options))

    def _learn(self) -> None:
        self._store()
        self.shell.push(Lesson(self.shell, self.front, self.plan))

    def _play(self) -> None:
        self.shell.change(**{self._offered: True})
        self.shell.sit(self.plan.match())

    def leave(self) -> None:
        self._store()

    def _store(self) -> None:
        storage, key = self.shell.storage, f"{self.plan.game}_setup"
        if self.plan.as_data() != self._stored:
            storage.remember(**{key: self.plan.merged(self._stored, storage.recall(key))})
            self._stored = self.plan.as_data()
