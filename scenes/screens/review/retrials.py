"""Were the cards bad? The strongest character plays the person's seat on the same deals."""

from pygame import FRect

from game.catalog import champion
from game.events import Outcome
from game.review import RETRIALS
from scenes.art.portraits import portrait
from scenes.art.theme import BODY, EDGE, GOLD, HEADING, LABEL, MINT, NOTE, PROSE, ROSE, TEAL, TITLE
from scenes.games import FRONT_ENDS
from scenes.play.study import Study
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, Share, centred, columns, grid, inset, rows
from scenes.ui.widgets import pane
from scenes.words.cast import NAMES
from scenes.words.names import name_of

_FACE, _ACROSS, _TILE, _CONCLUSION = 96, 5, 132, 176
FEW, MOST = 2, 7  # Wins of ten that make the cards bad, or good.


class Retrials(Page):
    """The person's result, beside each of the ten as it comes."""

    def __init__(self, shell: Shell, study: Study) -> None:
        super().__init__(shell)
        self.study, self.match, self.seat = study, study.match, study.stint.seat
        self.cloth, self.words = self.match.game, FRONT_ENDS[self.match.game].words
        self.champion = champion(self.match.game).id

    def use_spare(self, seconds: float) -> bool:
        return self.study.retry(seconds)

    def heading(self) -> tuple[str, str]:
        return _("Were the cards bad?"), ""

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        results, conclusion = rows(room, FILL, _CONCLUSION + ui.gained(64))
        own, theirs = columns(results, Share(1), Share(3))
        self._draw_own(ui, pane(ui, own))
        self._draw_retrials(ui, pane(ui, theirs))
        title, line, note = rows(pane(ui, conclusion), ui.line(TITLE), FILL, 2 * ui.line(NOTE), gap=TIGHT)
        for words, box, style in zip(self._conclusion(), (title, line), (TITLE, PROSE), strict=True):
            ui.text(words, box, *style, "centre")
        method = _(
            "Each deal begins with the same cards, and nobody sees another's hand. "
            "The computer's players keep their seats, and one of normal level stands in for any other person."
        )
        ui.text(method, note, *NOTE, "centre")

    def _draw_own(self, ui: Canvas, box: FRect) -> None:
        assert self.match.outcome
        seats = self.match.seats_at(self.study.stint.since)
        face, name, result = rows(box, _FACE, ui.line(HEADING), FILL)
        avatar(ui, seats, self.seat, face.center, _FACE)
        ui.text(name_of(seats, self.seat), name, *HEADING, "centre")
        self._draw_result(ui, centred(result, height=_TILE), self.match.outcome)

    def _draw_retrials(self, ui: Canvas, box: FRect) -> None:
        head, results = rows(box, _FACE, FILL, gap=GAP + TIGHT - ui.gained(WIDE))
        face, words = columns(head, _FACE, FILL, gap=WIDE)
        ui.put(portrait(self.champion, ui.pixels(_FACE)), face.center)
        name, line = rows(inset(words, 0, GAP), FILL, FILL, gap=0)
        ui.text(NAMES[self.champion], name, *HEADING)
        ui.text(_("The strongest player takes your seat and your deals, ten times."), line, *BODY)
        outcomes = self.study.findings.retrials
        for number, place in enumerate(grid(results, RETRIALS, _ACROSS)):
            if number < len(outcomes):
                self._draw_result(ui, place, outcomes[number])
            else:
                ui.outline(place, GOLD if number == len(outcomes) else EDGE, 12, 1)
                ui.text(_("Playing…") if number == len(outcomes) else "", place, *NOTE, "centre")

    def _draw_result(self, ui: Canvas, box: FRect, outcome: Outcome) -> None:
        won = self.seat in outcome.winners
        colour = MINT if won else ROSE
        ui.panel(box, TEAL, 70 if won else 0, 12, colour, 2 if won else 1)
        upper, lower = rows(inset(box, TIGHT, GAP - ui.gained(16)), FILL, Share(1 + ui.gained(1.4)), gap=0)
        with ui.together():
            ui.text(_("A win") if won else _("A loss"), upper, *HEADING._replace(colour=colour), "centre")
            ui.text(
                self.words.result(outcome, self.seat, self.match.options), lower, *LABEL, "centre", top=True
            )

    def _conclusion(self) -> tuple[str, str]:
        assert self.match.outcome
        outcomes = self.study.findings.retrials
        wins, won = (
            sum(self.seat in each.winners for each in outcomes),
            self.seat in self.match.outcome.winners,
        )
        facts = {"name": NAMES[self.champion], "wins": wins, "played": len(outcomes)}
        if not self.study.retried:
            so_far = _("So far {name} has won {wins} of {played}.", **facts) if outcomes else ""
            return _("Playing your deals again"), so_far
        if wins <= FEW:
            title = _("The cards were bad, and you still won") if won else _("The cards were bad")
        elif wins >= MOST:
            title = (
                _("The cards were good, and you used them") if won else _("The cards were good enough to win")
            )
        else:
            title = _("It could have gone either way")
        return title, _("With your cards, {name} won {wins} of {played}.", **facts)
