"""A frame drawn into words. So every screen can be read, with no more than it does to be seen."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from pygame import FRect
from pygame.typing import RectLike

from game.cards import Card
from scenes.access.tree import Node, Pixels
from scenes.ui.canvas import Rehearsal
from scenes.ui.controls import Control, Point
from scenes.words.aloud import aloud, run_on
from scenes.words.cards import card_name

_SAME_ROW = 12  # Texts whose middles differ by less lie side by side.
_LONGEST_CELL = 60  # Letters. Anything longer is a sentence of its own.


@dataclass
class _Text:
    words: str
    box: FRect
    after: int  # So many controls were declared before it.
    kind: Literal["heading", "cell", "cards", "whole"]
    quiet: bool = False
    occasion: object = None


class Transcript(Rehearsal):
    """Texts on a control describe it, a row's cells make one line, and cards follow their label."""

    reads = True

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._texts: list[_Text] = []
        self._notes: dict[str, list[str]] = {}  # What is written on each control.
        self._muted = False

    def text(
        self, words: str, box: RectLike, size: float = 16, face: str = "", *args: Any, **kwargs: Any
    ) -> None:
        box = FRect(box)
        if self._muted or not words.strip() or self._lies_on_control(words, box):
            return
        last = self._just_before()
        cell = len(words) <= _LONGEST_CELL and not kwargs.get("top")
        beside = last and abs(last.box.centery - box.centery) < _SAME_ROW and last.kind != "whole"
        if last and beside and (cell or last.kind == "heading"):
            last.words, last.box = f"{last.words}, {words}", last.box.union(box)
        elif face in ("serif", "black") and re.search(r"[^\W\d]", words):
            self._add(words, box, "heading")
        else:
            self._add(words, box, "cell" if cell else "whole")

    def card(self, card: Card | None, corner: Point, width: float, *args: Any) -> None:  # type: ignore[override]
        box = FRect(corner, (width, width * 1.4))
        if self._muted or card is None or self._lies_on_control(card_name(card), box):
            return
        last = self._just_before()
        if last and last.kind in ("cell", "cards"):
            between = " " if last.kind == "cards" or last.words.endswith(".") else ": "
            last.words += between + card_name(card)
            last.box, last.kind = last.box.union(box), "cards"
        else:
            self._add(card_name(card), box, "cards")

    def describe(self, words: str, box: RectLike, quiet: bool = False, occasion: object = None) -> None:
        for line in filter(str.strip, words.splitlines()):
            self._texts.append(_Text(line, FRect(box), len(self.controls.all), "whole", quiet, occasion))

    @contextmanager
    def unread(self) -> Iterator[None]:
        before, self._muted = self._muted, True
        yield
        self._muted = before

    @contextmanager
    def together(self) -> Iterator[None]:
        before, self._texts = self._texts, []
        yield
        texts, self._texts = self._texts, before
        if texts:
            words, box = (
                ", ".join(text.words for text in texts),
                texts[0].box.unionall([each.box for each in texts]),
            )
            before.append(_Text(words, box, texts[0].after, "whole"))

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        declared = len(self.controls.all)
        yield
        for control in list(self.controls.all.values())[declared:]:
            control.group = control.group or name

    def _add(self, words: str, box: FRect, kind: Literal["heading", "cell", "cards", "whole"]) -> None:
        self._texts.append(_Text(words, box, len(self.controls.all), kind))

    def _just_before(self) -> _Text | None:
        """The last text, unless a control has come since."""
        last = self._texts[-1] if self._texts else None
        return last if last and last.after == len(self.controls.all) else None

    def _lies_on_control(self, words: str, box: FRect) -> bool:
        for control in reversed(self.controls.all.values()):
            room = control.box.inflate(4, 4)
            if not control.on_cloth and room.collidepoint(box.center) and box.width <= room.width:
                self._notes.setdefault(control.key, []).append(words)
                return True
        return False

    def nodes(self) -> tuple[Node, ...]:
        """In the order that they were drawn, but cards from left to right."""
        controls, times = list(self.controls.all.values()), Counter[str]()
        groups = {control.group for control in controls}
        placed = [(number, 1, self._of_control(each)) for number, each in enumerate(controls) if each.read]
        for text in self._texts:
            if text.words not in groups or text.kind == "heading":  # A choice has its name already.
                times[text.words] += 1
                placed.append((text.after, 0, self._of_text(text, times[text.words])))
        drawn = (node for *_place, node in sorted(placed, key=lambda each: each[:2]))
        rows = groupby(drawn, lambda node: node.role == "card" and node.group)
        return tuple(
            node for cards, row in rows for node in (sorted(row, key=lambda each: each.box) if cards else row)
        )

    def _of_text(self, text: _Text, time: int) -> Node:
        key = f"text {text.occasion} {time} {text.words}"
        role: Literal["heading", "text"] = "heading" if text.kind == "heading" else "text"
        return Node(key, role, aloud(text.words), quiet=text.quiet, box=self._in_pixels(text.box))

    def _of_control(self, control: Control) -> Node:
        notes = [] if control.typed else self._notes.get(control.key, [])
        more = (each for each in (*notes, control.why_not or control.tip) if each not in control.label)
        return Node(
            control.key,
            control.role,
            aloud(control.label),
            aloud(run_on(dict.fromkeys(more))),
            control.value,
            control.group,
            enabled=not control.why_not,
            box=self._in_pixels(control.box),
        )

    def _in_pixels(self, box: FRect) -> Pixels:
        return *self.on_window(box.topleft), *self.on_window(box.bottomright)
