"""A tutorial at the table: the teacher explains a step, and only the move that it asks for is played."""

import pygame
from pygame import FRect

from game import Match
from game.cards import Cards
from game.moves import Move
from game.record import Seat
from scenes.art.theme import CREAM, MINT, Colour
from scenes.play.plan import Plan
from scenes.play.sitting import Sitting
from scenes.screens.lessons.teacher import draw_correction, draw_panel, frame, point_at
from scenes.screens.plans import last_plan, note_acquaintance
from scenes.screens.table import Table
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.board import hand
from scenes.table.course import Step, course_of
from scenes.table.front_end import AnyFrontEnd
from scenes.table.handling import HOVER
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button
from scenes.words.cast import named
from scenes.words.options import CLASSIC

PONDERING = 0.6  # Before each of the teacher's moves.


class Lesson(Table):
    """The table of a course, one step at a time. Nothing of it is stored."""

    corner_buttons = 2
    layers = ("lesson",)

    def __init__(self, shell: Shell, front: AnyFrontEnd, chosen: Plan | None = None) -> None:
        """It teaches the rules of the plan `chosen`, or else the classic ones."""
        self.game = front.name
        self.plan = chosen or last_plan(shell, front)
        if not chosen:
            self.plan.choose_preset(CLASSIC)
        self.course = course_of(front.name, self.plan.options)
        self.learner = next((seat for seat in self.plan.seated if seat.human), Seat())
        super().__init__(shell, Sitting(self._prepared(self.course.steps[0])))
        self.gathering = self.handling.gathering(self.course)
        self._begin(0)
        note_acquaintance(shell, front)

    def _prepared(self, step: Step) -> Match:
        seats = named([self.learner, Seat(level="normal")])
        position = {"game": self.game, "preset": self.plan.preset, **(step.position or {})}
        position["options"] = self.plan.options.as_data() | position.get("options", {})
        return Match.from_position(position, seats=seats)

    def words(self, *texts: str) -> str:
        """Of a step, with the values of the rules and the scores filled in."""
        yours, mine = self.board.sight.view.scores  # The board's own lag behind while a pile is counted.
        return " ".join(_(text, yours=yours, mine=mine, **vars(self.plan.options)) for text in texts)

    def _begin(self, number: int) -> None:
        self.number, self.step = number, self.course.steps[number]
        step = self.step
        self.handling.cancel()
        if step.position:
            self.sitting.start_over(self._prepared(step))
            self.show_match(glide=True)
        self._to_teach, self._made = list(step.teacher), list[Move]()
        self._waited, self.correction = 0.0, ""
        if self._to_gather:
            self.gathering.tidy()
        # Cards that were gathered ahead of time leave only the reading to do.
        self.reading = not step.moves and not self.gathering.lacking(step.gather)
        self.focus = ("play" if self.last else "next") if self.reading else None

    def _advance(self) -> None:
        self._begin(self.number + 1)
        self.shell.controls.focus = self.focus

    @property
    def last(self) -> bool:
        return self.number == len(self.course.steps) - 1

    @property
    def teaching(self) -> bool:
        """The teacher has yet to play, or a move is being acted out."""
        return bool(self._to_teach) or self.busy

    @property
    def asking(self) -> bool:
        """It is for the learner to do the step's task."""
        return not (self.reading or self.teaching or self._done)

    @property
    def prompted(self) -> bool:
        """The step's task is prompt enough, until a card is chosen."""
        return super().prompted and self.handling.chosen is not None

    @property
    def wanted(self) -> list[Move]:
        return [move for move in self.step.moves if move not in self._made and not self._done]

    @property
    def _to_gather(self) -> Cards:
        """An opening needs all of its cards in the tray, even those that were taken out again."""
        return self.step.gather + self.gathering.needed(self.wanted)

    @property
    def _done(self) -> bool:
        if self.step.gather:
            return not self.gathering.lacking(self.step.gather)
        return len(self._made) == self.step.plays

    def go_on(self, seconds: float) -> bool:
        if self._to_teach:
            self._waited += seconds
            if self._waited < PONDERING:
                return False
            self._waited = 0
            self.play(self._to_teach.pop(0))
        elif self._to_gather and self.gathering.tidy():
            self._correct(
                self.words(self.step.wrong) if self.step.gather else _("The tray needs only the contract.")
            )
        elif self._done and not self.reading:
            self._advance()
        elif self.correction and (self.handling.chosen or self.board.stage.held):
            self.correction = ""
        else:
            return False
        return True

    def attempt(self, move: Move, note: object = None) -> bool:
        if self.reading:
            self._correct(_("The lesson is over.") if self.last else _("All in good time! First press Next."))
        elif move in self.wanted or not self.sitting.allows(move):
            played = super().attempt(move, note)
            if played:
                self._made.append(move)
                self.correction = ""
            return played
        else:
            self._correct(_("Do not end your turn yet.") if self.step.gather else self.words(self.step.wrong))
        return False

    def _correct(self, why: str) -> None:
        self.shell.audio.play("refusal")
        self.refuse(why)

    def refuse(self, why: str) -> None:
        """A learner may need longer than a refusal lasts, so it stays until they try again."""
        self.handling.cancel()
        self.board.effects.hush()
        self.correction = why
        self.shell.announcer.say(why)

    def _next(self) -> None:
        """Whatever the step still lacks is played for the learner."""
        while self._to_teach:
            self.play(self._to_teach.pop(0))
        self.skip()
        if self._to_gather:
            self.gathering.put(self._to_gather)
        while self.wanted:
            self.play(move := self.wanted[0])
            self._made.append(move)
        self._advance()

    def _play_a_match(self) -> None:
        players, plan = self.course.players, self.plan
        seats = named([self.learner, *[Seat(level="easy")] * (players - 1)])
        self.shell.sit(Match.new(self.game, players, plan.preset, plan.options.as_data(), seats=seats))

    def subtitle(self) -> str:
        return f"{_('Tutorial')}  ·  {super().subtitle()}"

    def highlight(self) -> str:
        super().highlight()
        if not self.asking:
            return ""
        for move in self.wanted:
            self.handling.light(move)
        for sprite in self.gathering.lacking(self._to_gather):
            sprite.glow, sprite.lift = MINT, max(sprite.lift, HOVER)
        return self.words(
            self.step.task_by_keys if self.shell.by_keys and self.step.task_by_keys else self.step.task
        )

    def draw_prompt(self, ui: Canvas, prompt: str, fill: Colour = CREAM) -> None:
        self._draw_pointers(ui)
        if self.correction and not ui.reads:
            draw_correction(ui, self.board.places["prompt"], self.correction, prompt)
        elif self.reading and not (self.last or self.teaching):
            super().draw_prompt(ui, _("Press Next when you are ready"))
        else:
            super().draw_prompt(ui, prompt, MINT)

    def draw_tools(self, ui: Canvas, corner: list[FRect]) -> None:
        step, places = self.step, self.board.places
        words = self.words(step.title), self.words(step.text, *step.more)
        foot = draw_panel(
            ui, places["teacher"], self.board.seats, *words, self.number, len(self.course.steps)
        )
        if self.last:
            box = foot.move_to(width=ui.grown(200), left=foot.left)
            button(ui, "play", box, _("Play a match"), self._play_a_match, True, 17)
        else:
            button(ui, "skip", corner[0], _("Skip step"), self._next, size=15, anytime=True)
        if self.reading and not self.last:
            box = foot.move_to(width=140, right=foot.right)
            button(ui, "next", box, _("Next"), self._next, True, 17, shortcuts=(pygame.K_n,))
        button(ui, "leave", corner[1], _("Leave"), self.shell.pop, size=15, anytime=True)

    def _draw_pointers(self, ui: Canvas) -> None:
        if self.teaching or not (self.reading or self.asking):
            return
        boxes = {key: control.box for key, control in ui.controls.all.items()} | self.board.places
        frame(ui, [boxes[spot] for spot in self.step.spot])
        ui.moving(self._point_at_cards)

    def _point_at_cards(self, ui: Canvas) -> None:
        for sprite in self.board.stage.zones[hand(0)]:
            if sprite.glow == MINT and sprite is not self.board.stage.held:
                point_at(ui, sprite)
