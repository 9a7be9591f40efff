"""Who says what. It follows from the public history alone, so a replay or an undo finds the same words."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from game.chance import Chance
from game.events import Event
from scenes.table.talk.lines import ANYONE, SAYINGS, Line, lines_for
from scenes.table.talk.topics import Cue, Step, Talk, V
from scenes.words.cast import Seats, face_of

MOST_SPEAKERS = 2  # About one event.
TO_A_PERSON = 1.5  # What a person does is that much likelier to be remarked on.
LULL = 2  # After so many rests in silence, the odds begin to grow.
_WEIGHTS = {ANYONE: 1, SAYINGS: 8}
_OWN_WEIGHT, _DETAIL_WEIGHT = 4, 3
_STALE, _STALE_SAYING = 0.03, 0.5  # What is left of a line's weight each time that it has been said.


class Remark(NamedTuple):
    """A line, and who says it to whom."""

    seat: int
    hearer: int
    topic: str
    line: Line


class Reaction(NamedTuple):
    """How the table takes one event."""

    event: Event
    cues: list[Cue]
    remarks: list[Remark]


class _Said(NamedTuple):
    step: int
    spell: int
    spanish: str


class Conversation(Generic[V]):
    """The characters' talk through one match, step by step."""

    def __init__(self, game: str, talk: Talk[V], match_id: str) -> None:
        self.game, self.talk, self.match_id = game, talk, match_id
        self.steps: list[Step[V]] = []
        self.reactions: list[list[Reaction]] = []  # To each step.
        self._said: list[_Said] = []

    def rewind(self, steps: int) -> None:
        """Forgets all but that many."""
        del self.steps[steps:], self.reactions[steps:]
        self._said = [each for each in self._said if each.step < steps]

    def follow(self, events: Sequence[Event], view: V, seats: Seats) -> None:
        """Takes the next step, as an onlooker saw it."""
        step, reactions = Step(events, view, seats, self.steps[-1] if self.steps else None), []
        for place, event in enumerate(step.events):
            if cues := list(self.talk.cues(event, step)):
                chance = Chance(self.match_id, len(self.steps), place, event)
                reactions.append(Reaction(event, cues, self._remarks(cues, step, chance)))
        self.steps.append(step)
        self.reactions.append(reactions)

    def _remarks(self, cues: list[Cue], step: Step[V], chance: Chance) -> list[Remark]:
        remarks: list[Remark] = []
        now, spell = len(self.steps), self.talk.spell(step.view)
        silence = (now - self._said[-1].step) / self.talk.rest if self._said else 1  # In rests.
        for cue in cues:
            topic = self.talk.topics[cue.topic]
            odds = topic.odds * max(1, silence / LULL)
            if cue.to is not None and step.seats[cue.to].human:
                odds *= TO_A_PERSON
            if (
                len(remarks) < MOST_SPEAKERS
                and (topic.call or silence >= 1 or remarks)
                and chance.random() < odds
            ):
                silent = [seat for seat in cue.seats if all(each.seat != seat for each in remarks)]
                if remark := self._remark(cue, chance.shuffled(silent), step.seats, spell, chance):
                    remarks.append(remark)
                    self._said.append(_Said(now, spell, remark.line.spanish))
        return remarks

    def _remark(
        self, cue: Cue, willing: list[int], seats: Seats, spell: int, chance: Chance
    ) -> Remark | None:
        """By the first of them who has something new to say."""
        spent = {each.spanish for each in self._said if each.spell == spell}
        for seat in willing:
            hearer = cue.hearer(seat, len(seats))
            voices = voices_of(seats, seat, self.talk.topics[cue.topic].call)
            lines = lines_for(voices, self.game, cue.topic, cue.details)
            fresh = [line for line in lines if line.spanish not in spent and suits(line, seats, hearer)]
            if line := choose(fresh, (each.spanish for each in self._said), chance):
                return Remark(seat, hearer, cue.topic, line)
        return None


def voices_of(seats: Seats, seat: int, call: bool = False) -> tuple[str, ...]:
    """No words are put in a person's mouth but the calls that everybody makes."""
    if seats[seat].human:
        return (SAYINGS,) if call else ()
    return face_of(seats, seat), ANYONE, SAYINGS


def suits(line: Line, seats: Seats, hearer: int) -> bool:
    """Nobody calls a friend "Player 1"."""
    return "{to}" not in line.spanish or bool(seats[hearer].name) or not seats[hearer].human


def choose(lines: Sequence[Line], heard: Iterable[str], chance: Chance) -> Line | None:
    """It favours sayings, the speaker's own voice, lines about the very card, and those not yet heard."""
    times = Counter(heard)

    def weight(line: Line) -> float:
        wear = (_STALE_SAYING if line.voice == SAYINGS else _STALE) ** min(times[line.spanish], 9)
        return _WEIGHTS.get(line.voice, _OWN_WEIGHT) * (_DETAIL_WEIGHT if line.detail else 1) * wear

    # Each line draws a lot, and a heavier one is likelier to draw the highest.
    return max(lines, key=lambda line: math.log(1 - chance.random()) / weight(line), default=None)
