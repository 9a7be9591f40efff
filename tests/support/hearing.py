"""A screen reader in the test's own process. It gets the library's real nodes, in place of the system."""

import re
from collections import Counter
from types import SimpleNamespace
from unittest import mock

import accesskit
import pygame

from scenes.access.updates import ANNOUNCEMENT
from tools.by_ear import Found

MOMENT = 0.4  # Seconds.


class Ear:
    def __init__(self, driver, pace="instant"):
        self.driver, self.nodes, self.focus, self.heard, self.titles = driver, {}, None, [], []
        self.on_update = lambda: None
        self._announced = ""
        driver.app.change(reading_pace=pace)
        with (
            mock.patch("scenes.access.adapters.Adapter", self._attach),
            mock.patch("pygame.display.get_driver", lambda: "x11"),
        ):
            driver.app.bridge.open()
        self._wanted()
        self.listen()

    def _attach(self, handle, wanted, asked, unwanted):
        self._wanted, self._ask, self.leave = wanted, asked, unwanted
        return self

    def follow(self, focused, place):
        pass

    def update(self, update):
        self.nodes = dict(update.nodes)
        self.focus = self.nodes[update.focus]
        children = sorted(child for node in self.nodes.values() for child in node.children)
        assert children == sorted(number for number, _node in update.nodes)[1:], "the library would panic"
        before, self._announced = self._announced, self.nodes[ANNOUNCEMENT].value
        if self._announced not in ("", before):
            self.heard.append(self._announced.strip())
        self.titles.append(self.nodes[0].label)
        self.on_update()

    def walk(self, number=0, group=""):
        node = self.nodes[number]
        if number != ANNOUNCEMENT:
            yield number, node, group
        for child in node.children:
            yield from self.walk(child, node.label or "")

    def everything(self):
        """All that the tree holds, in order."""
        return [
            (str(node.role), node.label, node.value, node.description, node.is_selected, str(node.toggled))
            for _number, node, _group in self.walk()
        ]

    def words(self):
        return " | ".join(filter(None, (part for row in self.everything() for part in row[1:4])))

    def listen(self):
        """Until the game waits for the player. Gives what was announced since the last time."""
        app, still = self.driver.app, 0
        for _ in range(5000):
            self.driver.frame(MOMENT)
            still = 0 if app.announcer.unfinished or app.scene.plays_on else still + 1
            if still == 2:
                heard, self.heard = self.heard, []
                return " ".join(heard)
        raise TimeoutError(self.words())

    def look(self):
        self.listen()
        return [
            Found(
                node.author_id,
                node.label,
                node.description or "",
                group,
                not node.is_disabled,
                node.is_selected,
            )
            for _number, node, group in self.walk()
            if node.author_id
        ]

    def press(self, wanted, action=accesskit.Action.CLICK):
        """By its key or its name. Of several, the last."""
        found = [number for number, node, _group in self.walk() if wanted in (node.author_id, node.label)]
        self._ask(SimpleNamespace(action=action, target=found[-1]))

    def key(self, key, modifiers=0):
        self.driver.key(key, modifiers)
        return self.listen()

    def tab_to(self, name):
        for _ in self.nodes:
            if name in self.focus.label:
                return
            self.key(pygame.K_TAB)
        raise LookupError(name)


def unspoken(driver):
    """What is wrong with the screen on top, for somebody who only hears it."""
    driver.app.display.changed()
    nodes = driver.app.display.transcribe()
    keys = Counter(node.key for node in nodes)
    return [
        *(["no title"] if nodes[0].role != "heading" else []),
        *(f"missing: {key}" for key, each in driver.controls.items() if each.focusable and key not in keys),
        *(f"twice: {key}" for key, times in keys.items() if times > 1),
        *(f"no name: {node.key}" for node in nodes if node.pressable and not re.search(r"\w", node.name)),
        *(f"a sign: {node}" for node in nodes if re.search("[♣♦♥♠]", node.name + node.description)),
    ]
