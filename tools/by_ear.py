"""A player who has only the accessibility tree: no picture, no coordinates and no engine.

It needs nothing but the standard library, since `tools.listen` runs on the system's own Python.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Found(NamedTuple):
    """A node that can be pressed."""

    key: str
    name: str
    description: str
    group: str
    enabled: bool
    chosen: bool


class Screen(Protocol):
    """The tree, from inside the process or from outside."""

    def look(self) -> Sequence[Found]:
        """Its controls, once all has been said and it waits for the player."""

    def press(self, key: str) -> None: ...


class Listener:
    """It plays for points where a card says that it scores, and opens and adds whenever it can."""

    def __init__(self, screen: Screen, hand: str, table: str) -> None:
        """`hand` and `table` are the names of those groups, in the game's language."""
        self.screen, self._hand, self._table = screen, hand, table
        self._arranged = False

    def start(self, game: str, *choices: str) -> None:
        """From the menu."""
        for key in (game, *choices, "play"):
            self.screen.look()
            self.screen.press(key)

    def play(self, until: Callable[[set[str]], bool], most: int = 3000) -> None:
        """`until` gets the keys of the controls."""
        for _ in range(most):
            found = {each.key: each for each in self.screen.look()}
            if until(set(found)):
                return
            self._act(found)
        raise TimeoutError(f"stuck among {list(found)}")

    def _act(self, found: dict[str, Found]) -> None:
        press = self.screen.press
        hand = [each for each in found.values() if each.group == self._hand]
        if "pause" not in found:  # A question, the curtain or the score.
            press(next(key for key in ("deal", "confirm", "reveal", *found) if key in found))
        elif "stock" in found:
            self._at_carioca(found, hand)
        elif hand:  # Otherwise it is still being dealt.
            self._at_cuarenta(found, hand)

    def _at_cuarenta(self, found: dict[str, Found], hand: list[Found]) -> None:
        if chosen := next((each for each in hand if each.chosen), None):
            table = (each for each in found.values() if each.group == self._table and not each.chosen)
            offered = [each for each in table if each.name in chosen.description]
            self.screen.press("done" if "done" in found and found["done"].enabled else offered[0].key)
        else:
            self.screen.press(
                max(hand, key=lambda each: ("+2" in each.description, len(each.description))).key
            )

    def _at_carioca(self, found: dict[str, Found], hand: list[Found]) -> None:
        press, chosen = self.screen.press, next((each for each in hand if each.chosen), None)
        ends = [key for key in found if key.startswith(("add ", "swap "))]
        melds = [key for key, each in found.items() if key.startswith("meld:") and each.description]
        if found["stock"].enabled:
            press("stock")
            self._arranged = False
        elif "arrange" in found and not self._arranged:
            press("arrange")
            self._arranged = True
        elif "arrange" in found and found["open"].enabled:
            press("open")
        elif chosen:
            press([*ends, *melds, "throw"][0])
        else:
            in_tray = [each for key, each in found.items() if key.startswith("card:")]
            press(max(hand or in_tray, key=lambda each: bool(each.description)).key)
