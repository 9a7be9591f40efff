"""Try it from here: one decision made again, and how the new move compares."""

from pygame import FRect

from game.bots import Verdict
from game.moves import Move
from game.review import Mistake
from scenes.art.theme import BODY, CREAM, GOLD, LABEL, MINT, MUTED, ROSE, SMALL, Colour
from scenes.play import repeats
from scenes.play.sitting import Sitting
from scenes.play.study import Study
from scenes.play.thinker import Thinker
from scenes.screens.table import Table
from scenes.shell.dialog import sheet
from scenes.shell.scene import Scene, Shell
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, TIGHT, Share, columns, rows
from scenes.ui.widgets import button, divider
from scenes.words import verdicts

_WIDTH = 720


class Trial(Table):
    """The table as it was before a mistake, for one move. Nothing is stored."""

    def __init__(self, shell: Shell, study: Study, mistake: Mistake) -> None:
        self.study, self.mistake = study, mistake
        sitting = Sitting(repeats.from_move(study.match, mistake.step))
        sitting.people = [study.stint.seat]  # Nobody else will move, so there is no curtain.
        sitting.viewer = sitting.anchor = study.stint.seat
        super().__init__(shell, sitting)
        self.tried: Move | None = None
        self._judging: Thinker[Verdict] | None = None

    def attempt(self, move: Move, note: object = None) -> bool:
        return self.tried is None and super().attempt(move, note)

    def play(self, move: Move, note: object = None) -> None:
        super().play(move, note)
        self.tried = move
        self._judging = Thinker(lambda hurry: self.study.coach.review(self.mistake.view, move))

    def go_on(self, seconds: float) -> bool:
        if self.tried and self._judging and self._judging.answer:
            self.shell.push(Comparison(self.shell, self, self.tried, self._judging.answer))
        return False

    def thinker(self) -> Thinker[Verdict] | None:
        return self._judging

    def subtitle(self) -> str:
        return f"{_('Try it from here')}  ·  {super().subtitle()}"

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        if self._judging:
            prompt, fill = "" if self._judging.answer else _("Thinking…"), MINT
        elif not self.handling.chosen and not self.board.stage.held and not self._previewing:
            prompt = _(
                "Last time: {move}. What will you do now?",
                move=self.front.words.move_in_a_sentence(self.mistake.played),
            )
        super().draw_prompt(ui, prompt, fill)

    @property
    def _previewing(self) -> bool:
        pointed = self.shell.controls.all.get(self.shell.controls.pointed or "")
        return pointed is not None and pointed.role == "card"

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        button(ui, "back", corner[0], _("Back"), self.shell.pop, size=15, anytime=True)


class Comparison(Scene):
    """The new move beside the old one and the coach's."""

    overlay = True

    def __init__(self, shell: Shell, trial: Trial, tried: Move, verdict: Verdict) -> None:
        super().__init__(shell)
        self.trial, self.tried, self.verdict = trial, tried, verdict
        self.mistake, self.words = trial.mistake, trial.front.words

    def _title(self) -> str:
        new, old = self.verdict, self.mistake.verdict
        if self.tried == self.mistake.played:
            return _("That is what you played before")
        if self.tried == old.advice.move:
            return _("That is the best move")
        if not new.mistake:
            return _("That is about as good as the best")
        if abs(new.cost - old.cost) <= max(new.noise, old.noise):
            return _("That is much the same as before")
        return _("Better, but not the best") if new.cost < old.cost else _("That is worse than before")

    def _worth(self, loss: float) -> str:
        """Of a move that falls so far short of the best, on the scale of the first verdict."""
        if chances := self.mistake.verdict.chances:
            return _("{chance} to win", chance=verdicts.percent(max(0, chances[0] - loss)))
        return _("costs {points}", points=verdicts.points(loss)) if loss else _("costs nothing")

    def draw(self, ui: Canvas) -> None:
        old, new = self.mistake.verdict, self.verdict
        lines = [
            (_("You played"), ROSE, self.mistake.played, _loss(old)),
            (_("Now"), GOLD, self.tried, _loss(new)),
            (_("Best move"), MINT, old.advice.move, 0),
        ]
        reason = self.words.reason((new if new.mistake else old).advice.reason)
        width = ui.grown(_WIDTH)
        heights = len(lines) * BUTTON, ui.height_of(reason, width, BODY.size), BUTTON
        room = sheet(ui, width, sum(heights) + 2 * (GAP + TIGHT), self._title())
        table, why, foot = rows(room, *heights, gap=GAP + TIGHT)
        for (label, colour, move, loss), row in zip(lines, rows(table, *[FILL] * 3, gap=0), strict=True):
            divider(ui, row)
            name, words, worth = columns(row, ui.grown(3 * CHOICE), Share(5), Share(3))
            ui.text(label, name, *SMALL._replace(colour=colour))
            ui.text(self.words.move(move), words, *LABEL)
            ui.text(self._worth(loss), worth, *LABEL._replace(colour=colour), "right")
        ui.text(reason, why, *BODY._replace(colour=MUTED), "centre")
        on, again, back = columns(foot, FILL, FILL, FILL)
        tip = _("A new match from this moment, marked as assisted.")
        button(ui, "play-on", on, _("Play on from here"), self._play_on, tip=tip)
        button(ui, "again", again, _("Try another move"), self._again)
        button(ui, "done", back, _("Back to the review"), self.back, True)

    def back(self) -> None:
        """Past the trial's table, too."""
        self.shell.pop()
        self.shell.pop()

    def _again(self) -> None:
        self.back()
        self.shell.push(Trial(self.shell, self.trial.study, self.mistake))

    def _play_on(self) -> None:
        match = repeats.from_move(self.trial.study.match, self.mistake.step)
        match.play(self.tried)
        self.shell.sit(match)


def _loss(verdict: Verdict) -> float:
    """In chances, where the coach gives them."""
    return verdict.chances[0] - verdict.chances[1] if verdict.chances else verdict.cost
