"""A cup as it stands: people go from here to their matches, and the characters play theirs."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game import Match
from game.cups import Cup, Fixture
from scenes.art.theme import CREAM, GOLD, HEADING, LABEL, MUTED, NOTE, SMALL
from scenes.games import FRONT_ENDS
from scenes.play.cups import NOTE as CUP_NOTE
from scenes.play.finder import Found
from scenes.play.our_rules import RuleShelf
from scenes.play.thinker import Thinker
from scenes.screens.confetti import Confetti
from scenes.screens.cups.poster import POSTER, draw_poster
from scenes.screens.cups.tree import Live, draw_tree
from scenes.screens.cups.venues import fixture_name, triumph, venue_of
from scenes.screens.plans import rules_name
from scenes.screens.replay import Replay
from scenes.shell.page import Page
from scenes.shell.scene import Answer, Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, MAIN_BUTTON, TIGHT, abreast, columns, rows
from scenes.ui.widgets import button, pane
from scenes.words import troubles
from scenes.words.lists import against
from scenes.words.names import name_of, names_of

_FACE = 72


def tell_damage(shell: Shell) -> bool:
    """Names a cup's file that could not be read, if there is one."""
    damage = shell.storage.cups.untold()
    if damage:
        shell.ask(*troubles.cup_unreadable(*damage), [Answer("ok", _("OK"))])
    return damage is not None


class BracketPage(Page):
    """Each result is stored as it comes. The characters play only while it is on the screen."""

    def __init__(self, shell: Shell, cup: Cup, just_played: bool = False) -> None:
        super().__init__(shell)
        self.cup, self.cloth, self.venue, self.front = cup, cup.game, venue_of(cup), FRONT_ENDS[cup.game]
        self.confetti: Confetti | None = None
        self._begun: dict[str, Found] = {}  # People's matches, by the fixture's name.
        self._exhibition: tuple[Match, Thinker[Match]] | None = None
        self._live: Live = {}
        self._shelf = RuleShelf(shell.storage, cup.game)
        if just_played and any(seat.human for seat in cup.champions):
            shell.audio.play("fanfare")
            self.confetti = None if shell.still else Confetti()

    @property
    def region(self) -> str:
        return self.front.words.rules.presets[self.cup.preset].region

    def arrive(self) -> None:
        self._go_on_from(self.shell.storage.cups.find(self.cup.id) or self.cup)

    def _go_on_from(self, cup: Cup) -> None:
        storage = self.shell.storage
        self.cup = storage.cups.caught_up(cup)
        if self.cup != cup:
            storage.keep_cup(self.cup)
        finder = storage.finder()
        found = {each.name: finder.find(self.cup.match_id(each)) for each in self.cup.due}
        self._begun = {name: each for name, each in found.items() if each and not each.match.outcome}
        self._live = self._scores()

    def _scores(self) -> Live:
        matches = [each.match for each in self._begun.values()]
        matches += self._exhibition[:1] if self._exhibition else []
        return {
            fixture.name: [each.score for each in self.cup.bracket.standings(match.public_view())]
            for match in matches
            if (fixture := self.cup.fixture_of(match.identity.id))
            and (match.game, match.players) == (self.cup.game, len(self.cup.seats(fixture)))
        }

    def update(self, seconds: float) -> bool:
        falling = bool(self.confetti and self.confetti.advance(seconds))
        return tell_damage(self.shell) or falling

    def use_spare(self, seconds: float) -> bool:
        """The characters play their matches, one after another."""
        storage = self.shell.storage
        if self._exhibition is None:
            fixture = next((each for each in self.cup.due if not self.cup.has_people(each)), None)
            if fixture is None:
                return False
            match = storage.exhibitions.under_way(self.cup.match(fixture))
            self._exhibition = match, Thinker(lambda hurry: storage.exhibitions.play(match))
        elif played := self._exhibition[1].advance(seconds):
            self._exhibition = None
            cup = (storage.cups.find(self.cup.id) or self.cup).entering(played)
            storage.keep_cup(cup)
            self._go_on_from(cup)
            return True
        shown, self._live = self._live, self._scores()
        return shown != self._live

    def heading(self) -> tuple[str, str]:
        rules = rules_name(self.front, self._shelf, self.cup.preset, self.cup.options)
        return _(self.venue.cup), f"{self.front.title}  ·  {rules}"

    def links(self) -> list[Answer]:
        return [Answer("abandon", _("Give up the cup"), self._ask_to_abandon)] if self.cup.due else []

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        cup, words = self.cup, self.front.occasions.brackets[self.cup.bracket.name]
        bracket, poster = columns(room, FILL, POSTER)
        inside = pane(ui, bracket, GAP + TIGHT)
        if words.tie:
            inside, tie = rows(inside, FILL, ui.room_for(_(words.tie), inside.width, NOTE), gap=TIGHT)
            ui.text(_(words.tie), tie, *NOTE, "centre")
        draw_tree(ui, inside, cup, self._live, self._open)
        rest = draw_poster(ui, poster, self.venue, won=bool(cup.champions))
        ours = [each for each in cup.due if cup.has_people(each)]
        if cup.champions:
            self._draw_champions(ui, rest)
        elif ours:
            self._draw_next(ui, rest, next((each for each in ours if each.name in self._begun), ours[0]))
        else:
            self._draw_wait(ui, rest)

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        if self.confetti:
            self.confetti.draw(ui)

    def _draw_next(self, ui: Canvas, box: FRect, fixture: Fixture) -> None:
        cup, words = self.cup, self.front.words.rules
        title, length, faces, names, play = rows(
            box, ui.line(HEADING), ui.line(NOTE), _FACE - GAP, FILL, MAIN_BUTTON, gap=TIGHT
        )
        ui.text(fixture_name(cup, fixture), title, *HEADING, "centre")
        ui.text(
            words.lengths().get(getattr(cup.options_of(fixture), words.length), ""), length, *NOTE, "centre"
        )
        teams = [cup.entrants[each] for each in fixture.sides if each is not None]
        players = [seat for team in teams for seat in team]
        for number, place in enumerate(abreast(faces, len(players), faces.height)):
            avatar(ui, players, number, place.center, faces.height)
        who = against(names_of(team, range(len(team))) for team in teams)
        ui.text(who, names, *SMALL, "centre")
        label = _("Continue") if fixture.name in self._begun else _("Play")
        button(ui, "play", play, label, partial(self._open, fixture), True, 24)

    def _draw_wait(self, ui: Canvas, box: FRect) -> None:
        cup = self.cup
        title, note = rows(box, 2 * ui.line(HEADING), FILL, gap=TIGHT)
        if cup.abandoned:
            ui.text(_("This cup was given up"), title, *HEADING, "centre")
            return
        still_in = any(cup.has_people(each) for each in cup.fixtures if not each.played)
        ui.text(
            _("The other tables are playing") if still_in else _("Out of the cup"), title, *HEADING, "centre"
        )
        words = _("The characters play every card of their matches. Press a finished one to watch it.")
        ui.text(words, note, *SMALL._replace(colour=MUTED), "centre", top=True)

    def _draw_champions(self, ui: Canvas, box: FRect) -> None:
        team = self.cup.champions
        faces, names, line, done = rows(
            box, _FACE, FILL, round(ui.grown(2)) * ui.line(LABEL), MAIN_BUTTON, gap=TIGHT
        )
        for number, place in enumerate(abreast(faces, len(team), _FACE)):
            ui.outline(place.inflate(8, 8), GOLD, _FACE, 2.5)
            avatar(ui, team, number, place.center, _FACE)
        listed = "\n".join(name_of(team, member) for member in range(len(team)))
        with ui.described(names_of(team, range(len(team))), names):
            ui.text(listed, names, 34, "black", GOLD, "centre")
        lifts = triumph(self.cup) + (f"\n{_('assisted')}" if self.cup.assisted else "")
        ui.text(lifts, line, *LABEL._replace(colour=CREAM), "centre", top=True)
        button(ui, "done", done, _("All the cups"), self.back, True, 20)

    def _open(self, fixture: Fixture) -> None:
        if fixture.played:
            self._watch(fixture)
        elif begun := self._begun.get(fixture.name):
            self.shell.resume(begun.path)
        else:
            match = self.cup.match(fixture)
            match.notes[CUP_NOTE] = self.cup.as_data()
            self.shell.sit(match)

    def _watch(self, fixture: Fixture) -> None:
        storage = self.shell.storage
        found = storage.finder().find(self.cup.match_id(fixture))
        if match := found.match if found else storage.exhibitions.recall(self.cup.match(fixture)):
            self.shell.push(Replay(self.shell, match))
        else:
            self.shell.notify(_("That match is no longer stored. Its result stands."))

    def _ask_to_abandon(self) -> None:
        answers = [Answer("keep", _("Play on")), Answer("confirm", _("Give up the cup"), self._abandon)]
        message = _("Nobody wins it, and a new one can begin. The matches already played are kept.")
        self.shell.ask(_("Give up this cup?"), message, answers)

    def _abandon(self) -> None:
        self.shell.storage.keep_cup(replace(self.cup, abandoned=True))
        self.back()
