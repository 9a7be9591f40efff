"""The conversation as it is seen and heard: when each remark comes, and how long each face is held."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol

from game.events import NOBODY, Event
from scenes.art.portraits import Mood
from scenes.shell.scene import Surroundings
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.talk.answers import Answers
from scenes.table.talk.bubbles import POP, Bubble, reading_time
from scenes.table.talk.conversation import Conversation, Reaction, Remark, voices_of
from scenes.table.talk.lines import PERSON, repertoire
from scenes.table.talk.topics import BANTER, Step, Talk, V
from scenes.words.cast import Seats
from scenes.words.names import name_of

# In seconds.
LAG = 0.35  # From the start of an event to the reaction: a card's flight.
INTERVAL = 1.3  # From one remark to the next.
PATIENCE = 3.0  # A remark that would come later than this is left unsaid.
FEELING, THOUGHT = 2.8, 1.4  # A thought always lasts as long, whatever the hand and the search.


class Onlooker(Protocol):
    """The part of a `Sight` that holds no hand."""

    id: str
    game: str
    viewer: int

    @property
    def length(self) -> int: ...

    def public_step(self, step: int) -> tuple[Sequence[Event], Any, Seats]: ...


class _Face(NamedTuple):
    mood: Mood
    until: float


class _Due(NamedTuple):
    time: float
    act: Callable[[], object]


class Company(Generic[V]):
    """Those at the table, as they talk and make faces."""

    def __init__(self, shell: Surroundings, onlooker: Onlooker, talk: Talk[V]) -> None:
        self._shell, self._onlooker, self._talk = shell, onlooker, talk
        self.present = False  # Puzzles and lessons go without.
        self.conversation = Conversation(onlooker.game, talk, onlooker.id)
        self._answers = Answers(onlooker.game, onlooker.id)
        self.bubbles: dict[int, Bubble] = {}  # These three are by seat.
        self._faces: dict[int, _Face] = {}
        self._offers: dict[int, list[Remark]] = {}
        self._untold: list[Reaction] = []
        self._agenda: list[_Due] = []
        self._thinker: int | None = None  # A turn of several moves gets one thought.
        self._clock = self._next_remark = 0.0
        self._read_by: dict[int, float] = {}  # When each seat's last remark will have been read.

    def mood(self, seat: int) -> Mood:
        return self._faces[seat].mood if seat in self._faces else "calm"

    def get_ready(self) -> Iterator[object]:
        """Each step reads the lines of one voice."""
        seats = self._step.seats
        voices = {voice for seat in range(len(seats)) for voice in voices_of(seats, seat)}
        return (repertoire(voice, self._onlooker.game) for voice in (PERSON, *voices))

    def hush(self) -> None:
        """All fall silent, and take up the match as it now stands."""
        self.bubbles, self._faces, self._agenda, self._untold, self._read_by = {}, {}, [], [], {}
        self._next_remark = 0
        if self.present:
            self._follow()

    def _follow(self) -> None:
        length, steps = self._onlooker.length, self.conversation.steps
        if len(steps) > length + 1:
            self.conversation.rewind(length + 1)
            self._offers.clear()
        while len(steps) <= length:
            self.conversation.follow(*self._onlooker.public_step(len(steps)))

    @property
    def _step(self) -> Step[V]:
        return self.conversation.steps[-1]

    # As a move is acted out.

    def attend(self) -> None:
        """The latest move is about to be acted out. Whoever has ended their turn has let their chance go."""
        if not self.present:
            return
        before = self._step
        if before.over:
            self.hush()
        self._follow()
        self._untold = list(self.conversation.reactions[-1])
        if before.view.turn is not None and before.view.turn != self._step.view.turn:
            self._offers.pop(before.view.turn, None)

    def hear(self, event: Event) -> None:
        """That event of it is beginning."""
        public = event.seen_by(NOBODY)
        if reaction := next((each for each in self._untold if each.event == public), None):
            self._take(reaction)

    def _take(self, reaction: Reaction) -> None:
        self._untold.remove(reaction)
        topics, lag = self._talk.topics, LAG / self._pace
        remarks = [each for each in reaction.remarks if self._lively or topics[each.topic].call]
        if not self._instant:
            self._agenda.append(_Due(self._clock + lag, partial(self._react, reaction)))
        if self._shell.settings.table_talk and (remarks or self._lively):
            self._agenda.append(_Due(self._clock + lag, partial(self._invite, reaction)))
            # Once the hand is over the table waits for the last word, so that is never too late.
            patience = math.inf if self._step.over and not self._instant else PATIENCE / self._pace
            for remark in remarks:
                if (time := self._chance_for(remark.seat, lag)) <= self._clock + lag + patience:
                    self._book(remark, topics[remark.topic].mood, time)
        self.advance(0)

    def await_move(self) -> float:
        """The move has been acted out. Gives the seconds to wait before the table is left for the score."""
        if not self.present:
            return 0
        for reaction in list(self._untold):
            self._take(reaction)
        view = self._step.view
        if self._step.over or view.turn is None:
            self._offers, self._thinker = {}, None
            return max([self._clock, *self._read_by.values()]) - self._clock
        if not self._instant and view.turn != self._thinker:
            self._faces.setdefault(view.turn, _Face("thinking", self._clock + THOUGHT))
        self._thinker = view.turn
        return 0

    @property
    def _pace(self) -> float:
        return PACES[self._shell.settings.speed]

    @property
    def _instant(self) -> bool:
        return self._pace == math.inf

    @property
    def _lively(self) -> bool:
        return not (self._shell.settings.quiet_talk or self._instant)

    def _react(self, reaction: Reaction) -> None:
        for cue in reaction.cues:
            for seat in cue.seats:
                self._feel(seat, self._talk.topics[cue.topic].mood, FEELING)

    def _feel(self, seat: int, mood: Mood, seconds: float) -> None:
        if mood != "calm":
            self._faces[seat] = _Face(mood, self._clock + seconds)

    def _chance_for(self, seat: int, delay: float) -> float:
        """When it can next speak, with nobody interrupted."""
        return max(self._clock + delay, self._next_remark, self._read_by.get(seat, 0))

    def _book(self, remark: Remark, mood: Mood, time: float) -> None:
        self._agenda.append(_Due(time, partial(self.speak, remark, mood)))
        self._next_remark = max(self._next_remark, time + INTERVAL)
        self._read_by[remark.seat] = time + reading_time(*self._words(remark))

    def _words(self, remark: Remark) -> tuple[str, str]:
        return remark.line.words(self._step.seats, remark.seat, remark.hearer)

    def speak(self, remark: Remark, mood: Mood = "calm") -> None:
        """Every line that is said, by anybody, passes through here as its bubble appears."""
        bubble = self.bubbles[remark.seat] = Bubble(remark.seat, *self._words(remark))
        self._feel(remark.seat, mood, bubble.life)
        speaker = name_of(self._step.seats, remark.seat)
        self._shell.announcer.say(_("{name} says: {words}", name=speaker, words=self._words(remark)[0]))

    # A person's answers.

    def _invite(self, reaction: Reaction) -> None:
        seats, view, step = self._step.seats, self._step.view, self._onlooker.length
        moments: dict[int, tuple[int, tuple[str, ...]]] = {
            each.hearer: (each.seat, BANTER) for each in reaction.remarks
        }
        for cue in reaction.cues:
            if tones := self._talk.topics[cue.topic].tones:
                moments |= {seat: (cue.hearer(seat, len(seats)), tones) for seat in cue.seats}
        for seat, (hearer, tones) in moments.items():
            # What is under the pointer must not change its meaning.
            pointed = seat == self._onlooker.viewer and str(self._shell.controls.pointed).startswith("say:")
            if seats[seat].human and not pointed and not self._step.over:
                self._offers[seat] = self._answers.offer(
                    seats, seat, hearer, tones, self._talk.spell(view), step
                )

    @property
    def offered(self) -> list[str]:
        """What the viewer may say."""
        answers = self._offers.get(self._onlooker.viewer, []) if self._shell.settings.table_talk else []
        return [self._words(answer)[0] for answer in answers]

    def answer(self, number: int) -> None:
        answer = self._offers.pop(self._onlooker.viewer)[number]
        self._book(answer, "calm", self._clock)
        if retort := self._answers.give(answer, self._step.seats, self._talk.spell(self._step.view)):
            self._book(retort, "pleased", self._chance_for(retort.seat, INTERVAL))
        self.advance(0)

    @property
    def popping(self) -> bool:
        """A bubble is still coming out."""
        return any(bubble.age < POP for bubble in self.bubbles.values())

    def advance(self, seconds: float) -> bool:
        """In real time, since nobody reads faster at a faster table. True if a bubble or face changed."""
        self._clock += seconds
        changed = False
        for seat, bubble in list(self.bubbles.items()):
            bubble.age += seconds
            if bubble.age >= bubble.life:
                del self.bubbles[seat]
                changed = True
        for seat in [seat for seat, face in self._faces.items() if face.until <= self._clock]:
            del self._faces[seat]
            changed = True
        for due in [due for due in self._agenda if due.time <= self._clock]:
            self._agenda.remove(due)
            due.act()
            changed = True
        return changed
