"""A person at the table: makes a given move through the screen, with the mouse or with the keyboard alone."""

from collections.abc import Callable

import pygame

from game import Match, make_bot
from game.cards import JOKER, Card, Cards
from game.carioca.melds import likely_kind
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.carioca.options import kinds_of
from game.cuarenta.moves import Play
from game.moves import Move
from scenes.games.carioca.board import tray
from scenes.screens.curtain import Curtain
from scenes.screens.score.scene import Score
from tools.driver import Driver


class Mouse:
    """Makes each move by clicking."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def press(self, key: str) -> None:
        self.driver.click(key)

    def play_match(self, until: Callable[[Match], object] = lambda match: match.outcome) -> Match:
        """Every person plays as `normal` would."""
        driver = self.driver
        while not until(match := driver.match):
            scene = driver.app.scene
            if isinstance(scene, Curtain | Score):
                self.press("reveal" if isinstance(scene, Curtain) else "deal")
            elif driver.table.sitting.viewers_turn and not scene.busy:
                self.make(make_bot(match.game, "normal").choose(driver.table.sitting.view))
            else:
                driver.frame()
        return match

    def make(self, move: Move) -> None:
        match = self.driver.match
        length = match.length
        match move:
            case Play():
                self._play(move, lambda: match.length > length)
            case Draw() | Take():
                self.press("stock" if move == Draw() else "discard")
            case Discard(card):
                self._send(card, "throw", "confirm")
            case Add(card, number) | Swap(card, number):
                self._send(card, f"meld:{number}", str(move))
            case NewMeld(cards):
                self._lay([cards])
            case Open(melds):
                first = kinds_of(self.driver.table.board.view.contract)[0]
                self._lay(sorted(melds, key=lambda cards: likely_kind(cards) != first))
        if match.length == length:
            raise AssertionError(f"{move} was not made: {self.driver.table.refusal}")

    def _play(self, play: Play, made: Callable[[], bool]) -> None:
        driver = self.driver
        self.press(driver.card(str(play.card), "hand"))
        for card in play.taken:
            if made():
                return
            key = driver.card(str(card), "table")
            if key in driver.controls and card not in driver.table.handling.picked:  # type: ignore[attr-defined]
                self.press(key)
        if not made():
            self.press("done")

    def _send(self, card: Card, target: str, answer: str = "") -> None:
        self.press(self.driver.card(str(card), "hand"))
        self.press(target)
        if answer in self.driver.controls:
            self.press(answer)

    def _lay(self, melds: list[Cards]) -> None:
        stage = self.driver.table.board.stage
        for slot, cards in enumerate(melds):
            for card in sorted(cards, key=lambda card: card == JOKER):
                self._send(card, f"tray:{slot}")
            if cards[0] == JOKER:
                self.to_low_end(
                    next(each.key for each in stage.zones[tray(slot)] if each.card == JOKER), slot
                )
        self.press("open")

    def to_low_end(self, key: str, slot: int) -> None:
        box = self.driver.controls[f"tray:{slot}"].box
        self.driver.drag(key, (box.left + 3, box.centery))


class Keyboard(Mouse):
    """Makes the same moves with Tab and Enter."""

    def _focus(self, key: str) -> None:
        controls = self.driver.app.controls
        for _ in range(len(self.driver.controls) + 2):
            if controls.by_keys and controls.focus == key:
                return
            self.driver.key(pygame.K_TAB, pygame.KMOD_SHIFT if self._nearer_backwards(key) else 0)
            self.driver.app.display.refresh_controls()
        raise AssertionError(f"the focus never reaches {key}")

    def _nearer_backwards(self, key: str) -> bool:
        order = [each.key for each in self.driver.controls.values() if each.focusable]
        focus = self.driver.app.controls.focus
        if focus not in order or key not in order:
            return False
        return (order.index(key) - order.index(focus)) % len(order) > len(order) / 2

    def press(self, key: str) -> None:
        self._focus(key)
        self.driver.key(pygame.K_RETURN)

    def to_low_end(self, key: str, slot: int) -> None:
        self._focus(key)
        self.driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
