"""One of a person's own mistakes at the table, with only the cards that they could see then."""

from game.bots import Verdict
from game.catalog import make_coach
from game.moves import Move
from scenes.play.lapses import Lapse
from scenes.play.puzzles import PuzzleSitting
from scenes.play.thinker import Thinker
from scenes.screens.puzzles.table import Errand, PuzzleTable
from scenes.shell.scene import Shell
from scenes.system.language import N_, _
from scenes.words import verdicts

GOAL = N_("Find a better move")


class OwnTable(PuzzleTable):
    """It asks for one move, and accepts any in which the coach finds no mistake."""

    def __init__(self, shell: Shell, lapse: Lapse, errand: Errand) -> None:
        super().__init__(shell, PuzzleSitting(lapse.position()), errand, _(GOAL), "")
        self.mistake, self.advice = lapse.mistake, lapse.mistake.verdict.advice
        self.terms = _("Last time: {move}.", move=self.front.words.move_in_a_sentence(self.mistake.played))
        self._tried: Move | None = None
        self._judging: Thinker[Verdict] | None = None
        self._showing = False

    def play(self, move: Move, note: object = None) -> None:
        super().play(move, note)
        self._tried = move

    def go_on(self, seconds: float) -> bool:
        move, words = self._tried, self.front.words
        if move is None:
            return False
        why = words.reason(self.advice.reason)
        if self._showing:
            self.end_shown(f"{words.move(move)}. {why}")
        elif move == self.advice.move:
            self.end_solved(why)
        elif (verdict := self._verdict(move)) is None:
            return False
        elif verdict.mistake:
            slip = _("Your slip was to {move}.", move=words.move_in_a_sentence(move))
            better = _("With a better move: {reason}", reason=words.reason(verdict.advice.reason))
            self.end_refuted(f"{slip} {verdicts.cost_line(verdict)}.\n{better}", self.start)
        else:
            self.end_solved(
                _(
                    "That is about as good as the best: {move}.",
                    move=words.move_in_a_sentence(self.advice.move),
                )
            )
        self._tried, self._judging, self._showing = None, None, False
        return True

    def _verdict(self, move: Move) -> Verdict | None:
        """None while the coach is still thinking."""
        if move == self.mistake.played:
            return self.mistake.verdict
        if self._judging is None:
            coach = make_coach(self.posed.game)
            self._judging = Thinker(lambda hurry: coach.review(self.mistake.view, move))
        return self._judging.answer

    def thinker(self) -> Thinker[Verdict] | None:
        return self._judging

    @property
    def narration(self) -> str:
        if self._showing:
            return _("Watch the solution.")
        return _("Thinking…") if self._tried else ""

    def give_hint(self) -> None:
        """First the reason, and then the move."""
        if self.hint:
            self.point_out(self.advice.move)
        else:
            self.hint = self.front.words.reason(self.advice.reason)

    def show_solution(self) -> None:
        self.go_back(self.start)
        self._showing = True
        self.play(self.advice.move)
