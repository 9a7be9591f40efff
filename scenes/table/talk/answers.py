"""What a person may say back. It is no part of the match, and leaves the rest of the talk as it was."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.chance import Chance
from scenes.art.theme import CREAM, EDGE, GOLD, NOTE, PANEL, TEAL
from scenes.system.language import _
from scenes.table.talk.conversation import Remark, choose, suits, voices_of
from scenes.table.talk.lines import PERSON, lines_for
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import FILL, GAP, TIGHT, columns, inset
from scenes.words.cast import Seats

KEYS = (pygame.K_7, pygame.K_8, pygame.K_9)
RETORT_ODDS = 0.7
_PADDING, _BETWEEN = 6, 3


class Answers:
    """Finds a person's lines, and the retorts to them. None comes twice in a chica or round."""

    def __init__(self, game: str, match_id: str) -> None:
        self._game, self._match_id = game, match_id
        self._heard: list[tuple[int, str]] = []  # Each with its chica or round.

    def offer(
        self, seats: Seats, seat: int, hearer: int, tones: Sequence[str], spell: int, step: int
    ) -> list[Remark]:
        """A line in each tone."""
        chance = Chance(self._match_id, "offer", step)
        found = (self._find((PERSON,), seats, seat, hearer, tone, spell, chance) for tone in tones)
        return [remark for remark in found if remark]

    def give(self, answer: Remark, seats: Seats, spell: int) -> Remark | None:
        """It has been said. Gives the retort, if it gets one."""
        self._heard.append((spell, answer.line.spanish))
        chance = Chance(self._match_id, "retort", len(self._heard))
        if chance.random() >= RETORT_ODDS:
            return None
        voices, topic = voices_of(seats, answer.hearer), f"after_{answer.topic}"
        if retort := self._find(voices, seats, answer.hearer, answer.seat, topic, spell, chance):
            self._heard.append((spell, retort.line.spanish))
        return retort

    def _find(
        self,
        voices: Sequence[str],
        seats: Seats,
        seat: int,
        hearer: int,
        topic: str,
        spell: int,
        chance: Chance,
    ) -> Remark | None:
        lines = lines_for(voices, self._game, topic)
        fresh = [
            line for line in lines if (spell, line.spanish) not in self._heard and suits(line, seats, hearer)
        ]
        line = choose(fresh, (spanish for _spell, spanish in self._heard), chance)
        return Remark(seat, hearer, topic, line) if line else None


def boxes_for(ui: Canvas, place: FRect, labels: Sequence[str]) -> list[FRect]:
    """One under another, each as wide as its words, down to the foot of the place."""
    high = ui.line(NOTE) + _PADDING
    top = place.bottom - len(labels) * (high + _BETWEEN) + _BETWEEN
    return [
        FRect(place.left, top + row * (high + _BETWEEN), ui.measure(label, NOTE.size) + high + 2 * GAP, high)
        for row, label in enumerate(labels)
    ]


def draw_answers(
    ui: Canvas, boxes: Sequence[FRect], labels: Sequence[str], say: Callable[[int], object]
) -> None:
    """They never take the focus, which stays among the cards."""
    for number, (box, label) in enumerate(zip(boxes, labels, strict=True)):
        control = Control(f"say:{number}", "button", _("Say “{line}”", line=label), box, partial(say, number))
        control.shortcuts, control.anytime, control.focusable = (KEYS[number],), True, False
        pointed = ui.controls.add(control)
        ui.panel(box, TEAL if pointed else PANEL, 235, box.height / 2, GOLD if pointed else EDGE, 1)
        key, words = columns(inset(box, TIGHT / 2, 0), box.height, FILL, gap=0)
        ui.text(chr(KEYS[number]), key, NOTE.size, "bold", CREAM if pointed else GOLD, "centre")
        ui.text(label, words, NOTE.size, "regular", CREAM)
