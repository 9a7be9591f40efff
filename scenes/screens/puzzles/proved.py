"""A shipped puzzle at the table. The prover judges every move, and plays the defence."""

from game import Match
from game.catalog import rules_of
from game.moves import Move
from game.puzzles import Puzzle
from game.record import Seat
from scenes.games import FRONT_ENDS
from scenes.play.puzzles import PuzzleSitting
from scenes.screens.puzzles.table import Errand, PuzzleTable
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.words.cast import named, seat_for
from scenes.words.puzzles import who_misses

OPPONENTS = ("ramon", "chela", "efrain")
PONDERING = 0.8  # Before each move that plays itself: a line is there to be followed.


def match_of(puzzle: Puzzle, solver: Seat) -> Match:
    others = map(seat_for, OPPONENTS[: len(puzzle.position["hands"]) - 1])
    return Match.from_position(puzzle.position, seats=named([solver, *others]))


class ProvedTable(PuzzleTable):
    """Any move that keeps the goal in reach is accepted. After any other, the best line plays itself out."""

    def __init__(self, shell: Shell, puzzle: Puzzle, solver: Seat, errand: Errand) -> None:
        match = match_of(puzzle, solver)
        front = FRONT_ENDS[match.game]
        posed, words = PuzzleSitting(match, front.open_puzzles), front.words.puzzles
        super().__init__(shell, posed, errand, _(words.goal), words.terms(posed.view))
        self.puzzle, self.theme = puzzle, words.themes[puzzle.theme]
        self._script: list[Move] = []  # Moves that are about to play themselves.
        self._finishes = False  # Whether the puzzle ends with them.
        self._slip: tuple[int, Move] | None = None  # The wrong move, and how many came before it.
        self._showing = False
        self._waited = 0.0

    def attempt(self, move: Move, note: object = None) -> bool:
        before = self.posed.length
        if not super().attempt(move, note):
            return False
        line = self.posed.best_line()
        if not line.succeeds:
            self._slip = before, move
            self._run(line.moves, finishes=True)
        elif self.posed.viewers_turn:
            self._run((), finishes=False)
        else:
            self._run(line.moves[:1], finishes=len(line.moves) <= 1)
        return True

    def _run(self, moves: tuple[Move, ...], finishes: bool) -> None:
        self._script, self._finishes, self._waited = list(moves), finishes, 0

    def go_on(self, seconds: float) -> bool:
        if self._script:
            self._waited += seconds
            if self._waited < PONDERING:
                return False
            self._waited = 0
            self.play(self._script.pop(0))
        elif self._finishes:
            self._finishes = False
            self._judge()
        else:
            return False
        return True

    def _judge(self) -> None:
        lesson = _(self.theme.lesson)
        if self._slip:
            self.end_refuted(self._refutation(*self._slip), self._slip[0])
        elif self._showing:
            self.end_shown(lesson)
        else:
            self.end_solved(f"{lesson}\n{who_misses(self.puzzle.missed_by)}".strip())

    def _refutation(self, before: int, slip: Move) -> str:
        words, seats = self.front.words, self.posed.seats
        told = _("Your slip was to {move}.", move=words.move_in_a_sentence(slip))
        if answer := self.posed.answer_to(before):
            told += f" {words.event(answer, seats)}."
        return f"{told}\n{words.puzzles.shortfall(self.posed.view, seats)}"

    @property
    def narration(self) -> str:
        if not (self._script or self._finishes):
            return ""
        if self._slip:
            return _("That lets it slip. See how it ends, at best.")
        if self._showing:
            return _("Watch the solution.")
        return _("That is right.")

    def go_back(self, length: int) -> None:
        self._slip, self._showing = None, False
        super().go_back(length)

    def give_hint(self) -> None:
        """First the idea, and then the move."""
        if self.hint or self.posed.length > self.start:
            self.point_out(self._solution()[0])
        else:
            self.hint = _(self.theme.hint)

    def show_solution(self) -> None:
        self.go_back(self.start)
        self._showing = True
        self._run(self._solution(), finishes=True)

    def _solution(self) -> tuple[Move, ...]:
        """From here on. The search is slowest at the start, where its answer is known."""
        if self.posed.length > self.start:
            return self.posed.best_line().moves
        return tuple(map(rules_of(self.posed.game).read_move, self.puzzle.solution))
