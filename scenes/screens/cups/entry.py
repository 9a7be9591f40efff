"""Who enters a cup, and at home, by which rules."""

from functools import partial

from pygame import FRect

from game.brackets import Bracket
from game.catalog import brackets_of
from game.chance import fresh_seed
from game.cups import Cup, teams_of
from game.record import Seat
from scenes.art.theme import GOLD, LABEL, MUTED, NOTE, ROSE, SMALL, TEAL, TITLE
from scenes.play import dates
from scenes.play.cups import fresh_id
from scenes.play.our_rules import RuleShelf
from scenes.screens.cups.bracket import BracketPage
from scenes.screens.cups.poster import POSTER, draw_poster
from scenes.screens.cups.venues import Venue
from scenes.screens.house_rules import HouseRules
from scenes.screens.opponents import Opponents
from scenes.screens.people.choose import ChoosePerson
from scenes.screens.plans import last_plan
from scenes.screens.rulebook import Rulebook
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form
from scenes.ui.layout import (
    BUTTON,
    CHOICE,
    FILL,
    GAP,
    MAIN_BUTTON,
    TIGHT,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from scenes.ui.widgets import button, choice, choice_width, pane
from scenes.words.cast import named, seat_for
from scenes.words.names import LEVEL_NAMES, name_of, same_names

_FACE, _ACROSS = 76, 4


class Entry(Page):
    """It begins with whoever played last, so that the draw is the only press that it needs."""

    def __init__(self, shell: Shell, front: AnyFrontEnd, venue: Venue, last: Cup | None) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.venue = front, front.name, venue
        self.bracket = last.bracket if last else brackets_of(front.name)[0]
        self.plan, self._form = last_plan(shell, front), Form()
        people = [seat for seat in self.plan.seated if seat.human] or [Seat()]
        # The venue's rivals fill the rest.
        self.chosen = dict(enumerate(people[:1] if venue.town else people))
        if last and not venue.town:
            self.chosen = dict(enumerate(seat for team in last.entrants for seat in team))
            self.plan.preset, self.plan.options = last.preset, last.options
        else:
            self.plan.options = self.plan.options.changed(self.bracket.early)
        if venue.town:
            self._choose_preset(venue.preset)
            self._reshape(self.bracket)

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.plan.preset].region

    @property
    def players(self) -> list[Seat]:
        """Partners are next to each other."""
        places, taken = range(self.bracket.players), {seat.character for seat in self.chosen.values()}
        rivals = [seat_for(each) for each in self.venue.rivals if each not in taken]
        rivals = rivals[: len(places) - len(self.chosen)]
        players = [self.chosen.get(place) or rivals.pop() for place in places]
        return named([self.shell.storage.household.up_to_date(seat) for seat in players])

    def heading(self) -> tuple[str, str]:
        return _(self.venue.cup), self.front.title

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        players = self.players
        entrants, poster = columns(room, FILL, POSTER)
        self._draw_entrants(ui, pane(ui, entrants), players)
        rules, start = rows(draw_poster(ui, poster, self.venue), FILL, MAIN_BUTTON)
        self._draw_rules(ui, rules)
        button(ui, "play", start, _("Make the draw"), self._start, True, 22, why_not=_why_not(players))

    def _draw_entrants(self, ui: Canvas, box: FRect, players: list[Seat]) -> None:
        words = self.front.occasions.brackets
        head, tiles, foot = rows(box, BUTTON, FILL, round(ui.grown(2)) * ui.line(SMALL))
        shapes = {each.name: each for each in brackets_of(self.front.name)}
        labels = {name: _(words[name].name) for name in shapes}
        title, shape = columns(head, FILL, choice_width(ui, labels) + 2 * BUTTON)
        ui.text(_("Entrants"), title, *TITLE)
        if len(shapes) > 1:
            row, chosen = centred(shape, height=CHOICE), self.bracket.name
            choice(
                ui, "bracket", row, labels, chosen, lambda name: self._reshape(shapes[name]), _("Entrants")
            )
        teams = [partial(self._draw_team, players, number) for number in range(self.bracket.entrants)]
        self._form.tiles(ui, tiles, teams, (2 if ui.large else _ACROSS) // self.bracket.team, 2)
        why_not = _why_not(players)
        note = _(words[self.bracket.name].about) + "\n" + _("Any entrant may be a person of the house.")
        ui.text(why_not or note, foot, *SMALL._replace(colour=ROSE if why_not else MUTED))

    def _draw_team(self, players: list[Seat], number: int, ui: Canvas, box: FRect) -> None:
        team = self.bracket.team
        first = number * team
        people = any(seat.human for seat in players[first : first + team])
        ui.panel(box, TEAL, 70 if people else 26, 14, GOLD if people else None)
        for member, tile in enumerate(columns(box, *[FILL] * team, gap=0)):
            self._draw_player(ui, inset(tile, GAP), players, first + member)
        if team > 1:
            with ui.unread():
                ui.text("&", centred(box, CHOICE, CHOICE).move(0, -BUTTON), *TITLE, "centre")

    def _draw_player(self, ui: Canvas, box: FRect, players: list[Seat], place: int) -> None:
        seat = players[place]
        face, name, level, buttons = rows(
            box, FILL, ui.line(LABEL), ui.line(NOTE) + TIGHT, CHOICE - TIGHT, gap=2
        )
        avatar(ui, players, place, face.center, min(_FACE + GAP, face.height))
        with ui.unread():
            ui.text(name_of(players, place), name, *LABEL, "centre")
            ui.text(_(LEVEL_NAMES[seat.level]), level, *NOTE, "centre", top=True)
        who = f"{place // self.bracket.team + 1}. {name_of(players, place)}, {_(LEVEL_NAMES[seat.level])}"
        invite = _("Person") if self._may_choose_character(place) else _("Seat a person")
        offers = [("who", _("Change") if seat.human else invite, partial(self._ask_who, place))]
        if self._may_choose_character(place):
            label = _("Character") if seat.human else _("Change")
            offers.append(("face", label, partial(self._ask_which, place)))
        elif seat.human and place > 0:
            offers.append(("face", _("Character"), partial(self._give_back, place)))
        for (key, label, press), spot in zip(
            offers, columns(buttons, *[FILL] * len(offers), gap=TIGHT), strict=True
        ):
            button(ui, f"{key}:{place}", spot, label, press, size=15, group=who)

    def _may_choose_character(self, place: int) -> bool:
        """A town has its own rivals: there, only the first entrant's partner is chosen."""
        return not self.venue.town or 0 < place < self.bracket.team

    def _draw_rules(self, ui: Canvas, box: FRect) -> None:
        plan, words = self.plan, self.front.words.rules
        name, about, edit = rows(box, round(ui.grown(2)) * ui.line(LABEL), FILL, BUTTON, gap=TIGHT)
        length = words.lengths().get(getattr(plan.options, words.length), "")
        ui.text(f"{words.name(plan.preset, plan.options)}\n{length}".strip(), name, *LABEL, "centre")
        if self.venue.town:
            ui.text(_(self.venue.about), about, *NOTE, "centre")
            button(ui, "rules", edit, _("How to play"), self._read_rules, size=17)
        else:
            presets = {key: _(preset.name) for key, preset in words.presets.items()}
            listed = list(presets.items())
            lines = [listed[:2], listed[2:]] if ui.large else [listed]
            whole = centred(about, height=len(lines) * (CHOICE + TIGHT) - TIGHT)
            for line, row in zip(lines, grid(whole, len(lines), 1, TIGHT), strict=True):
                choice(ui, "preset", row, dict(line), plan.preset, self._choose_preset, _("Rules"))
            button(ui, "house", edit, _("House rules"), self._edit_rules, size=17)

    def _reshape(self, bracket: Bracket) -> None:
        self.bracket = bracket
        if self.venue.town:
            partners = dict.fromkeys(range(1, bracket.team), seat_for(self.venue.partner))
            self.chosen = partners | {place: seat for place, seat in self.chosen.items() if seat.human}

    def _choose_preset(self, preset: str) -> None:
        self.plan.choose_preset(preset)
        self.plan.options = self.plan.options.changed(self.bracket.early)

    def _ask_who(self, place: int) -> None:
        players = self.players
        present = players[place] if players[place].human else None
        alone = not any(seat.human for other, seat in enumerate(players) if other != place)
        self.shell.push(ChoosePerson(self.shell, partial(self._put, place), present, players, guests=alone))

    def _ask_which(self, place: int) -> None:
        def put(other: int, seat: Seat) -> None:
            if other == place or not self.venue.town:
                self._put(other, seat)

        players = self.players
        if players[place].human:
            self._give_back(place)
        else:
            self.shell.push(Opponents(self.shell, self.front, players, place, put))

    def _put(self, place: int, seat: Seat) -> None:
        if not self.venue.town:  # The others stay where they are.
            self.chosen = dict(enumerate(self.players))
        self.chosen[place] = seat

    def _give_back(self, place: int) -> None:
        if sum(seat.human for seat in self.chosen.values()) > 1:
            del self.chosen[place]
        else:
            self.shell.notify(_("A cup needs at least one person."))

    def _read_rules(self) -> None:
        self.shell.push(Rulebook(self.shell, self.front, self.plan.options))

    def _edit_rules(self) -> None:
        shelf = RuleShelf(self.shell.storage, self.front.name)
        self.shell.push(HouseRules(self.shell, self.front, self.plan, shelf))

    def _start(self) -> None:
        plan, players = self.plan, self.players
        cup = Cup(
            fresh_id(),
            plan.game,
            self.bracket,
            self.venue.town,
            plan.preset,
            plan.options,
            fresh_seed(),
            teams_of(self.bracket, players),
            dates.written(dates.local(dates.now())),
        ).drawn()
        self.shell.storage.welcome(players)
        self.shell.storage.keep_cup(cup)
        self.shell.pop()
        self.shell.push(BracketPage(self.shell, cup))


def _why_not(players: list[Seat]) -> str:
    people = [seat for seat in players if seat.human]
    if not people:
        return _("A cup needs at least one person.")
    if len(people) > 1 and not all(seat.name.strip() for seat in people):
        return _("Among several people each needs a name, so that the bracket can tell them apart.")
    return same_names(players)
