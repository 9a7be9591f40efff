"""The talk as it lies over a board: the bubbles, and a person's answers."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from pygame import FRect

from scenes.table.board import Board
from scenes.table.layout import BAR
from scenes.table.seats import expressions
from scenes.table.talk.answers import boxes_for, draw_answers
from scenes.table.talk.bubbles import Obstacle
from scenes.ui.canvas import Canvas

# How much it matters that each is not covered.
_NEEDED, _OTHER_PLATE, _BANNER, _OWN_PLATE, _BACK, _TITLE, _PLACE = 500, 12, 4, 3, 2, 1.5, 0.3
_BUTTONS = 480, 40  # The room that they take in the title bar,
_TRIM = 16  # whose trim may be covered freely.


class TalkOverlay:
    """Keeps each bubble where it is, until something that the player needs comes beneath it."""

    def __init__(self, board: Board[Any]) -> None:
        self._board, self._company = board, board.company
        self._labels: list[str] = []
        self._boxes: list[FRect] = []
        self._needed: list[FRect] = []
        self._plates: dict[int, tuple[FRect, float]] = {}  # As each speaker's was, and at what scale.
        self._undrawn: Iterator[object] = iter(())
        self._drawn_for = (0, 0)  # A size of window.

    def get_ready(self, ui: Canvas) -> Iterator[object]:
        """Each step draws an expression: a caída changes every face at once, too much for one frame."""
        board = self._board
        if ui.paints and self._company.present and ui.size != self._drawn_for:
            each = [expressions(ui, board.plate(seat), board.seats, seat) for seat in range(len(board.seats))]
            self._undrawn, self._drawn_for = chain(self._company.get_ready(), *each), ui.size
        return self._undrawn

    def leave(self) -> None:
        self._undrawn = iter(())

    def lay_out(self, ui: Canvas) -> None:
        board, bubbles = self._board, self._company.bubbles
        self._labels = self._company.offered
        self._boxes = boxes_for(ui, board.places["replies"], self._labels) if self._labels else []
        if not bubbles:
            return
        before, self._needed = self._needed, [*board.needed(ui), *self._boxes]
        for seat, bubble in bubbles.items():
            plate, spot = board.plate(seat), bubble.spot
            hiding = spot and before != self._needed and spot.box.collidelist(self._needed) >= 0
            if not spot or hiding or self._plates[seat] != (plate, ui.grown(ui.scale)):
                bubble.place(ui, plate, self._obstacles(ui, seat))
                self._plates[seat] = plate, ui.grown(ui.scale)

    def _obstacles(self, ui: Canvas, speaker: int) -> list[Obstacle]:
        board, title = self._board, ui.bounds.move_to(height=BAR - _TRIM)
        others = [
            each.spot.box for each in self._company.bubbles.values() if each.spot and each.seat != speaker
        ]
        own = board.plate(speaker).center
        corner = (
            FRect((0, 0), _BUTTONS).inflate(ui.gained(224), ui.gained(8)).move_to(topright=title.topright)
        )
        backs = (
            [each.rest.box for each in sprites if not each.card] for sprites in board.stage.zones.values()
        )
        return [
            *(Obstacle(box, _NEEDED) for box in (*self._needed, *others, corner)),
            *(Obstacle(boxes[0].unionall(boxes), _BACK) for boxes in backs if boxes),
            *(
                Obstacle(board.plate(seat), _OWN_PLATE if seat == speaker else _OTHER_PLATE)
                for seat in range(len(board.seats))
            ),
            *(Obstacle(box, _PLACE) for box in board.places.values() if not box.collidepoint(own)),
            Obstacle(board.places["banner"], _BANNER),
            Obstacle(title, _TITLE),
        ]

    def draw(self, ui: Canvas, still: bool) -> None:
        draw_answers(ui, self._boxes, self._labels, self._company.answer)
        for bubble in self._company.bubbles.values():
            bubble.draw(ui, still)
