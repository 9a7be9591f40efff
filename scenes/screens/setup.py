"""Who plays, and by which rules."""

from functools import partial

from pygame import FRect

from game.catalog import rules_of
from game.record import Seat
from scenes.art.theme import BODY, CREAM, GOLD, INK, LABEL, MUTED, ROSE, SMALL, TITLE
from scenes.play.our_rules import OurRules, RuleShelf
from scenes.screens import occasions
from scenes.screens.house_rules import HouseRules
from scenes.screens.lessons import Lesson
from scenes.screens.plans import is_new_to, last_plan
from scenes.screens.puzzles import Puzzles
from scenes.screens.rulebook import Rulebook
from scenes.screens.seating import Seating
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _, ngettext
from scenes.table.front_end import AnyFrontEnd, Suggestion
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, Item, fixed, in_columns, paragraph, stacked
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
from scenes.ui.text import fit_name
from scenes.ui.widgets import button, button_width, choice, pane
from scenes.words import troubles
from scenes.words.names import same_names

_COUNT_WIDTH = 64


class Setup(Page):
    """It begins as it was last left, so that Play is the only press that it needs."""

    def __init__(self, shell: Shell, front: AnyFrontEnd) -> None:
        super().__init__(shell)
        self.front, self.cloth = front, front.name
        self.plan, self.shelf = last_plan(shell, front), RuleShelf(shell.storage, front.name)
        self.seating, self.rules_form = Seating(shell, front, self._put), Form()
        self._stored = self.plan.as_data()
        if self.plan.faults:
            shell.notify(troubles.bad_settings(shell.storage.settings_file.path, self.plan.faults))

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.plan.preset].region

    def heading(self) -> tuple[str, str]:
        return self.front.title, _("New match")

    @property
    def _first_person(self) -> Seat:
        return next((seat for seat in self.plan.seated if seat.human), Seat())

    def arrive(self) -> None:
        awaits = occasions.deal_awaits(self.shell, self.front, self._first_person)
        self.news = {"daily": _("Today's deal is waiting for you")} if awaits else {}

    def links(self) -> list[Answer]:
        puzzles = Answer("puzzles", _("Puzzles"), self._list_puzzles)
        return [*occasions.links(self.shell, self.front, self._first_person), puzzles]

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        body, foot = rows(room, FILL, MAIN_BUTTON + TIGHT + ui.gained(36), gap=WIDE - ui.gained(WIDE))
        players, rules = columns(body, Share(4), Share(3))
        self._draw_players(ui, pane(ui, players))
        self._draw_rules(ui, pane(ui, rules))
        how, learn = _("How to play"), _("Tutorial")
        read, tutorial, invitation, _between, play = columns(
            foot, button_width(ui, how), button_width(ui, learn), Share(4 + ui.gained(8)), FILL, Share(3)
        )
        button(ui, "rules", centred(read, height=BUTTON), how, self._read_rules, size=17)
        button(ui, "tutorial", centred(tutorial, height=BUTTON), learn, self._learn, size=17)
        if is_new_to(self.shell, self.front):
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
        self.seating.draw(ui, seats, plan.seated)
        ui.text(note, foot, *SMALL._replace(colour=ROSE if twins else MUTED))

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
        title, body, note, edit = rows(
            box, BUTTON, FILL, ui.room_for(self._rules_note(), box.width, SMALL), BUTTON
        )
        ui.text(_("Rules"), title, *TITLE)
        self.rules_form.draw(ui, body, self._rules_items(ui), GAP)
        ui.text(self._rules_note(), note, *SMALL._replace(colour=MUTED), "centre")
        button(ui, "house", edit, _("House rules"), self._edit_rules, size=17)

    def _rules_items(self, ui: Canvas) -> list[Item]:
        plan, ours = self.plan, self._ours
        about = _(self.front.words.rules.presets[plan.preset].about)
        if ours:
            about = _(
                "Your own rules: {rules}.", rules=self.front.words.rules.name(plan.preset, plan.options)
            )
        saved = [
            fixed(CHOICE, partial(self._draw_ours, number, rules))
            for number, rules in enumerate(self.shelf.sets)
        ]
        items = [
            fixed(CHOICE, self._draw_presets),
            *in_columns(saved, ui.fewer(2), GAP),
            # The same room for any of them, so that what follows stays where it is.
            Item(
                lambda ui, width: ui.room_for(about, width, BODY, round(ui.grown(2))), paragraph(about).draw
            ),
            stacked(paragraph(_("Length"), LABEL), fixed(CHOICE, self._draw_lengths)),
        ]
        if suggestion := self.front.suggestion(plan.players, plan.options):
            items.append(self._suggestion(ui, suggestion))
        return items

    @property
    def _ours(self) -> OurRules | None:
        return next(filter(self.plan.follows, self.shelf.sets), None)

    def _draw_presets(self, ui: Canvas, box: FRect) -> None:
        names = {name: _(preset.name) for name, preset in self.front.words.rules.presets.items()}
        chosen = None if self._ours and self.plan.options != self.plan.usual else self.plan.preset
        choice(ui, "preset", box, names, chosen, self._choose_preset, _("Rules"))

    def _choose_preset(self, preset: str) -> None:
        self.plan.choose_preset(preset)
        self._store()  # At once, since the menus' Spanish follows it.

    def _draw_ours(self, number: int, rules: OurRules, ui: Canvas, box: FRect) -> None:
        chosen = number if self.plan.follows(rules) else None
        choice(
            ui,
            "ours",
            box,
            {number: fit_name(rules.name) or "?"},
            chosen,
            lambda _number: self.plan.follow(rules),
            _("Rules"),
        )

    def _draw_lengths(self, ui: Canvas, box: FRect) -> None:
        words = self.front.words.rules
        length, change = getattr(self.plan.options, words.length), partial(self.plan.change, words.length)
        lengths = words.lengths()
        lengths.setdefault(length, _("Yours"))
        choice(ui, "length", box, lengths, length, change, _("Length"))

    def _suggestion(self, ui: Canvas, suggestion: Suggestion) -> Item:
        why = paragraph(suggestion.why, SMALL._replace(colour=GOLD))
        accept = partial(self.plan.change, suggestion.option, suggestion.value)

        def offer(ui: Canvas, box: FRect) -> None:
            button(ui, "suggestion", centred(box, height=CHOICE), suggestion.label, accept)

        def side_by_side(ui: Canvas, box: FRect) -> None:
            words, place = columns(box, FILL, button_width(ui, suggestion.label, 15))
            ui.text(suggestion.why, words, *SMALL._replace(colour=GOLD))
            offer(ui, place)

        return stacked(why, fixed(CHOICE, offer)) if ui.large else fixed(BUTTON + GAP, side_by_side)

    def _rules_note(self) -> str:
        if changes := len(self.plan.options.differences(self.plan.usual)):
            return ngettext("One rule differs from the preset.", "{n} rules differ from the preset.", changes)
        return _("Every family has its own rules. Set yours here.")

    def _edit_rules(self) -> None:
        self.shell.push(HouseRules(self.shell, self.front, self.plan, self.shelf))

    def _set_players(self, players: int) -> None:
        self.plan.players = players

    def _put(self, number: int, seat: Seat) -> None:
        # The others keep their faces, even those who had none stored.
        self.plan.seats[: self.plan.players] = self.plan.seated
        self.plan.seats[number] = seat

    def _read_rules(self) -> None:
        self.shell.push(Rulebook(self.shell, self.front, self.plan.options))

    def _learn(self) -> None:
        self.shell.push(Lesson(self.shell, self.front, self.plan))

    def _list_puzzles(self) -> None:
        self.shell.push(Puzzles(self.shell, self.front, self._first_person))

    def _play(self) -> None:
        self.shell.sit(self.plan.match())

    def conceal(self) -> None:
        """The pages that it leads to begin from the stored set-up."""
        self._store()

    def leave(self) -> None:
        self._store()

    def _store(self) -> None:
        storage, key = self.shell.storage, f"{self.plan.game}_setup"
        if self.plan.as_data() != self._stored:
            storage.remember(**{key: self.plan.merged(self._stored, storage.recall(key))})
            self._stored = self.plan.as_data()
