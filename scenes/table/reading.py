"""A table in words, for whoever cannot see it. It knows only what its board does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import pygame

from game.cards import Card
from game.events import NOBODY, Event
from game.view import View
from scenes.system.language import _
from scenes.table.handling import Handling
from scenes.table.sight import Sight
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.canvas import Canvas
from scenes.ui.chords import Chord
from scenes.ui.controls import Control
from scenes.words.cards import card_names
from scenes.words.cast import Seats

V = TypeVar("V", bound=View)
H = TypeVar("H", bound=Handling[Any])


def keys() -> list[tuple[str, str]]:
    return [
        ("C", _("Read my cards")),
        ("M", _("Read the table, or the melds")),
        ("V", _("Read the score")),
        ("K", _("Read the contract, and what I lack")),
        ("J", _("Read the last plays")),
    ]


class Reading(ABC, Generic[V, H]):
    """Its lines stand in the tree in place of all that the board draws, and a key says each part."""

    def __init__(self, handling: H, sentence: Callable[[Event, Seats], str]) -> None:
        self.handling, self._sentence = handling, sentence
        self.sight: Sight[V] = handling.sight

    @property
    def view(self) -> V:
        """As the match stands, even while the board is still acting it out."""
        return self.sight.view

    @abstractmethod
    def table(self) -> list[str]: ...

    @abstractmethod
    def score(self) -> list[str]: ...

    @abstractmethod
    def goal(self) -> list[str]:
        """What is being played for, and what the viewer lacks."""

    @abstractmethod
    def prompt(self) -> str:
        """What the viewer is to do on their turn."""

    @abstractmethod
    def last_plays(self) -> Sequence[Event]: ...

    @abstractmethod
    def label(self, control: Control, zone: Zone | None, sprite: Sprite | None) -> None:
        """Gives a control of the table its group, and a tip that says what it would do."""

    def layout(self) -> list[str]:
        """Lines about the viewer's own arranging, which are announced when they change."""
        return []

    def hand(self) -> list[str]:
        if self.sight.viewer == NOBODY:
            return self.shown_hands() or [_("No hand is showing.")]
        cards = self.held()
        return [_("Your cards: {cards}", cards=card_names(cards)) if cards else _("No cards left")]

    def held(self) -> Sequence[Card]:
        return self.view.hand

    def shown_hands(self) -> list[str]:
        """Those of other seats that lie face up, as in a puzzle or a replay."""
        return [
            _("{name} holds {cards}", name=self.handling.board.name(seat), cards=card_names(shown))
            for seat, faces in enumerate(self.sight.hands())
            if seat != self.sight.viewer and (shown := [card for card in faces if card])
        ]

    def sentence(self, event: Event) -> str:
        return self._sentence(event, self.sight.seats)

    def news(self, events: Sequence[Event]) -> list[str]:
        """What is announced of a move."""
        return list(map(self.sentence, events))

    def plays(self) -> list[str]:
        return list(filter(None, map(self.sentence, self.last_plays()))) or [_("There are no recent plays.")]

    def read_out(self, chord: Chord) -> list[str]:
        parts = {
            Chord(pygame.K_c): lambda: self.hand() + self.layout(),
            Chord(pygame.K_m): self.table,
            Chord(pygame.K_v): self.score,
            Chord(pygame.K_k): self.goal,
            Chord(pygame.K_j): self.plays,
        }
        return parts[chord]() if chord in parts else []

    def describe(self, ui: Canvas) -> None:
        """Before the controls are declared, so that it is read first."""
        others = self.shown_hands() if self.sight.viewer != NOBODY else []
        lines = *self.score(), *self.plays(), *self.table(), *others, *self.hand()
        ui.describe("\n".join(lines), ui.bounds, quiet=True)
        ui.describe("\n".join(self.layout()), ui.bounds)

    def label_all(self, ui: Canvas) -> None:
        zones = self.handling.stage.zones
        lying = {sprite.key: (zone, sprite) for zone, sprites in zones.items() for sprite in sprites}
        for control in ui.controls.all.values():
            self.label(control, *lying.get(control.key, (None, None)))
