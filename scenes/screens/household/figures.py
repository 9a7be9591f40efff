"""A person's matches added up, by the level of their opponents."""

from pygame import FRect

from game.catalog import GAMES
from game.record import HUMAN
from game.statistics import ANYBODY, OPPONENTS, Person, Tally
from scenes.art.theme import (
    CREAM,
    GOLD,
    MUTED,
    NOTE,
    PROSE,
    TITLE,
    TextStyle,
)
from scenes.play.annals import Annals
from scenes.screens.household.panes import GamePanes
from scenes.system.language import N_, _
from scenes.table.front_end import AnyFrontEnd
from scenes.table.sprite import draw_lying
from scenes.table.stage import fan
from scenes.ui.canvas import Canvas
from scenes.ui.layout import (
    CHOICE,
    FILL,
    GAP,
    MAIN_BUTTON,
    TIGHT,
    WIDE,
    Share,
    centred,
    columns,
    grid,
    rows,
)
from scenes.ui.widgets import bar, choice, choice_width, divider, pane
from scenes.words.names import LEVEL_NAMES

_AGAINST = LEVEL_NAMES | {HUMAN: N_("People"), ANYBODY: N_("Everybody")}


def _figures(front: AnyFrontEnd, tally: Tally) -> dict[str, int]:
    """By column."""
    return {
        _("Matches"): tally.matches,
        _("Won"): tally.wins,
        _("Current streak"): tally.streak,
        _("Best streak"): tally.best_streak,
        **front.figures(tally),
    }


class Figures:
    """A table for each game, of the assisted matches or of the others."""

    def __init__(self, annals: Annals, person: Person) -> None:
        self.tallies, self.person = annals.tallies(person), person
        unassisted, assisted = (
            any(self.tallies.of(person, game, kind) for game in GAMES) for kind in (False, True)
        )
        self.assisted = assisted and not unassisted

    def _show_assisted(self, assisted: bool) -> None:
        self.assisted = assisted

    def draw(self, panes: GamePanes, ui: Canvas, room: FRect) -> None:
        fronts, room = panes.shown(ui, room)
        games, foot = rows(room, FILL, CHOICE + ui.gained(36))
        for front, box in zip(fronts, grid(games, len(fronts), 1), strict=True):
            self._draw_game(ui, pane(ui, box), front, self.tallies.of(self.person, front.name, self.assisted))
        kinds = {False: _("Unassisted"), True: _("Assisted")}
        switch, note = columns(foot, choice_width(ui, kinds), FILL)
        choice(
            ui,
            "assisted",
            centred(switch, height=CHOICE),
            kinds,
            self.assisted,
            self._show_assisted,
            _("Matches"),
        )
        ui.text(
            _("By the level of the strongest opponent. Matches with hints or take-backs are counted apart."),
            note,
            *NOTE,
        )

    def _draw_game(self, ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
        if ui.large:
            share_won, table = rows(box, MAIN_BUTTON, FILL)
            figure, note, track = columns(share_won, FILL, Share(1.5), Share(3))
        else:
            side, table = columns(box, FILL, Share(4.5), gap=WIDE)
            heights = FILL, ui.line(TITLE), MAIN_BUTTON, TIGHT, ui.line(NOTE)
            cards, title, figure, track, note = rows(side, *heights, gap=TIGHT)
            poses = fan(cards.center, len(front.small_emblem), 46, 110, 9)
            for card, pose in zip(front.small_emblem, poses, strict=True):
                draw_lying(ui, card, pose)
            ui.text(front.title, title, *TITLE._replace(face="black"), "centre")
        if not tallies:
            words = _("No assisted matches.") if self.assisted else _("No unassisted match finished yet.")
            ui.text(words, table, *PROSE._replace(colour=MUTED), "centre")
            return
        if tallies[ANYBODY].matches:  # Somebody who only stood in for a while has none.
            share = tallies[ANYBODY].wins / tallies[ANYBODY].matches
            with ui.described(f"{share:.0%} {_('of matches won')}", figure):
                ui.text(f"{share:.0%}", figure, 44, "black", align="centre")
                bar(ui, centred(track, height=TIGHT), share)
                ui.text(_("of matches won"), note, *NOTE, "centre")
        _draw_table(ui, table, front, tallies)


def _draw_table(ui: Canvas, box: FRect, front: AnyFrontEnd, tallies: dict[str, Tally]) -> None:
    def line(row: FRect, label: str, cells: list[str], style: TextStyle) -> None:
        first, *others = columns(row, Share(1.4), *[FILL] * len(cells), gap=GAP - ui.gained(GAP))
        ui.text(label, first, *style)
        for cell, place in zip(cells, others, strict=True):
            ui.text(cell, place, *style, "centre")

    if ui.reads:
        for opponents in filter(tallies.__contains__, OPPONENTS):
            figures = "; ".join(f"{name}, {n}" for name, n in _figures(front, tallies[opponents]).items())
            ui.describe(f"{_('Against')} {_(_AGAINST[opponents])}: {figures}", box)
        return
    head, *body = grid(box, len(OPPONENTS) + 1, 1, 0)
    line(head, _("Against"), list(_figures(front, tallies[ANYBODY])), NOTE)
    for opponents, row in zip(OPPONENTS, body, strict=True):
        tally, total = tallies.get(opponents), opponents == ANYBODY
        divider(ui, row, 255 if total else 90)
        cells = [str(each) if tally else "–" for each in _figures(front, tally or Tally()).values()]
        style = (
            PROSE._replace(face="bold", colour=GOLD if total else CREAM)
            if tally
            else PROSE._replace(colour=MUTED)
        )
        line(row, _(_AGAINST[opponents]), cells, style)
