"""Random clicks, taps, drags, keys, resizes and disk faults, with the table checked after each.

python -m tools.monkey [--events N] [--seed S]
"""

import argparse
import os
import random
from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame
from tqdm import tqdm

from game import Match, make_bot
from game.carioca.options import CONTRACTS
from game.catalog import GAMES
from game.moves import DEAL
from game.record import Seat
from scenes.screens.playing import Playing
from scenes.screens.table import Table
from scenes.shell.scene import Scene
from scenes.system.settings import PACES
from scenes.ui.controls import Point
from tools.disks import Disk, any_fault
from tools.driver import Driver, passing_driver
from tools.examples import played_on

KEYS = [
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, pygame.K_RETURN) * 3,
    *(pygame.K_ESCAPE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_F1),
    *map(ord, "12345adhlorstuxyz "),
    *(pygame.K_KP_1, pygame.K_KP_ENTER, pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_HOME, pygame.K_END),
]
MODIFIERS = [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT]
SPEEDS = [*PACES, "instant", "instant"]
PAINTED = 0.01  # The share of frames. The others declare the same controls, in a fraction of the time.
SIZES = [(960, 600), (1024, 768), (1280, 720), (1720, 720), (961, 1003)]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
]


def check(table: Table) -> None:
    """No card is lost, and a table at rest shows just what its viewer's view holds."""
    board = table.board
    if (cards := len(set(board.stage))) != board.deck_size:
        raise AssertionError(f"{cards} cards are on the table")
    if not table.director.busy:
        shown = {
            zone: Counter(board.stage.faces(zone)) for zone in board.stage.zones if board.stage.zones[zone]
        }
        due = {zone: Counter(faces) for zone, faces in board.contents().items() if faces}
        if board.view != table.sitting.view or shown != due:
            raise AssertionError(f"the screen differs from the view:\n{shown}\n{due}")


def check_secrecy(table: Table, on_top: Scene) -> None:
    """Among people only the viewer's cards are face up, and only while nothing else is being looked at."""
    stage, sitting = table.board.stage, table.sitting
    if not table.secret or sitting.mover is None:  # Between hands, what is left may be shown.
        return
    watched = on_top is table or on_top.aside
    for zone in list(stage.zones):
        owner = zone.number if zone.kind == "hand" else sitting.anchor
        if (
            zone.kind in ("hand", "tray")
            and any(stage.faces(zone))
            and not (watched and owner == sitting.viewer)
        ):
            raise AssertionError(f"{zone} is face up, with {type(on_top).__name__} on top")


class Monkey:
    """Does one thing at random with each `act`, and raises AssertionError if the program did wrong."""

    def __init__(self, driver: Driver, seed: int, disk: Disk | None = None) -> None:
        self.driver, self.app, self.chance, self.disk = driver, driver.app, random.Random(seed), disk
        self.events = 0
        self.visits: Counter[str] = Counter()

    def act(self) -> None:
        chance, driver = self.chance, self.driver
        deeds = {
            self._click: 24,
            self._double_press: 10,
            self._stray_chord: 3,
            self._drag: 14,
            self._half_click: 6,
            self._key: 26,
            self._other: 4,
            self._push_on: 20,
        }
        if chance.random() < 0.5:
            driver.look()
        chance.choices(list(deeds), list(deeds.values()))[0]()
        if chance.random() < 0.01:
            self._new_match()
        if self.disk and chance.random() < 0.005:
            self.disk.fault = any_fault(chance)
        driver.painting = chance.random() < PAINTED
        driver.frame(chance.choice((0, 0.016, 0.05, 0.3)))
        driver.painting = False
        self.app.running = True  # It may have pressed Quit.
        self.visits[type(self.app.scene).__name__] += 1
        for scene in self.app.navigator.stack:
            if isinstance(scene, Table):
                check(scene)
                check_secrecy(scene, self.app.scene)

    def _post(self, kind: int, **fields: object) -> None:
        self.events += 1
        self.driver.post(kind, **fields)

    def _somewhere(self) -> Point:
        """As a person does, it aims by what was last laid out, which may have changed since."""
        boxes = [control.box for control in (self.app.controls.all or self.driver.controls).values()]
        box = (
            self.chance.choice(boxes)
            if boxes and self.chance.random() < 0.85
            else self.app.display.canvas().bounds
        )
        point = box.left + self.chance.random() * box.width, box.top + self.chance.random() * box.height
        return self.app.display.canvas().on_window(point)

    def _press_button(self, place: Point, button: int, touch: bool) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._post(kind, pos=place, button=button, touch=touch)

    def _click(self) -> None:
        self._press_button(
            self._somewhere(), self.chance.choice((1, 1, 1, 1, 2, 3)), self.chance.random() < 0.2
        )

    def _moves_made(self) -> int:
        """By the people at the table."""
        table = self.app.navigator.ground
        if not isinstance(table, Playing):
            return 0
        return sum(seat in table.sitting.people and move != DEAL for seat, move in self.driver.match.history)

    def _double_press(self) -> None:
        chance, table = self.chance, self.app.scene
        cards = [
            each.box.center for each in self.driver.controls.values() if each.on_cloth and each.shortcuts
        ]
        place = self._somewhere()
        if cards and chance.random() < 0.6:  # Those that make a move at one press.
            place = self.app.display.canvas().on_window(chance.choice(cards))
        presses: list[Callable[[], None]] = [
            partial(self._press_button, place, 1, chance.random() < 0.3),
            partial(self._post, pygame.KEYDOWN, key=chance.choice(KEYS), mod=0),
            partial(self._post, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A),
        ]
        (press,) = chance.choices(presses, (4, 2, 1))
        # Redo may be pressed twice on purpose.
        counted = isinstance(table, Playing) and not table.sitting.can_redo
        before = self._moves_made()
        for _ in range(2):
            press()
            self.driver.frame(0)
            for _ in range(12 if self._moves_made() > before else 0):  # Time for a quick bot to answer.
                self.driver.frame(0.035)
        if counted and self.app.navigator.ground is table and self._moves_made() > before + 1:
            raise AssertionError(f"a double press made two moves: {press}")

    def _stray_chord(self) -> None:
        key, modifiers = ord(self.chance.choice("12345adhlorstux ")), self.chance.choice(MODIFIERS)
        before = self.app.scene, self._moves_made()
        self.events += 1
        self.app.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=modifiers))
        if (self.app.scene, self._moves_made()) != before:
            raise AssertionError(f"{chr(key)} answered to the modifiers {modifiers:#x}")

    def _drag(self) -> None:
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._somewhere(), button=1)
        for _ in range(2):
            self._post(pygame.MOUSEMOTION, pos=(end := self._somewhere()))
            self.driver.frame()
        for _ in range(self.chance.choice((0, 0, 0, 6))):  # Held while others play.
            self.driver.frame(0.2)
        if self.chance.random() < 0.8:
            self._post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _half_click(self) -> None:
        kind = self.chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        self._post(kind, pos=self._somewhere(), button=1)

    def _key(self) -> None:
        modifiers = self.chance.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, self.chance.choice(MODIFIERS)))
        self._post(pygame.KEYDOWN, key=self.chance.choice(KEYS), mod=modifiers)

    def _other(self) -> None:
        self._post(self.chance.choice(WINDOW_EVENTS))
        self._post(pygame.MOUSEWHEEL, y=self.chance.randint(-9, 9))
        self._post(pygame.TEXTINPUT, text=self.chance.choice(("ñ", "{0}", "😀", "\x00", "W" * 40, " ")))
        button = self.chance.randrange(16)
        self._post(pygame.CONTROLLERBUTTONDOWN, button=button)
        self.driver.frame(self.chance.choice((0, 0.5)))  # Held, a direction repeats.
        self._post(pygame.CONTROLLERBUTTONUP, button=button)
        # These two are rare, since every picture must be drawn anew.
        if self.chance.random() < 0.01:
            self._post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
        if self.chance.random() < 0.02:
            self.app.window.native.size = self.chance.choice(SIZES)
            self._post(pygame.WINDOWSIZECHANGED)

    def _push_on(self) -> None:
        """Chance alone would linger in the menus, and hardly ever open or close a round."""
        table = self.app.scene
        if not isinstance(table, Table) and self.chance.random() < 0.3:
            self._post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        if isinstance(table, Playing) and table.sitting.viewers_turn and not self.app.controls.held:
            table.attempt(make_bot(table.sitting.game, "normal").choose(table.sitting.view))
            self.app.display.changed()

    def _new_match(self) -> None:
        chance = self.chance
        rules = chance.choice(list(GAMES.values()))
        options = {
            name: chance.choice(values or [chance.sample(CONTRACTS[:5], 2)])
            for name, values in rules.presets["classic"].choices().items()
        }
        others = chance.choices(
            ("human", "easy", "normal"), (3, 3, 1), k=chance.choice(rules.player_counts) - 1
        )
        levels = [chance.choice(("human", "human", "human", "easy")), *others]
        seats = [Seat(level=level) for level in levels]
        match = Match.new(rules.name, len(seats), options=options, seed=chance.randrange(10**6), seats=seats)
        played_on(match, chance.choice((0, 0, 30, 60, 200)), "easy")
        self.app.change(speed=chance.choice(SPEEDS), confirm_plays=chance.choice(("auto", "always", "never")))
        self.app.sit(match)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or a kill would be one more Quit, which the monkey ignores.
    with (
        passing_driver() as driver,
        Disk(driver.app.storage.folder) as disk,
        tqdm(total=given.events, mininterval=2) as bar,
    ):
        monkey = Monkey(driver, given.seed, disk)
        while monkey.events < given.events:
            monkey.act()
            bar.update(monkey.events - bar.n)
    print(f"{monkey.events:,} events, and no fault. Turns in each scene: {dict(monkey.visits.most_common())}")


if __name__ == "__main__":
    main()
