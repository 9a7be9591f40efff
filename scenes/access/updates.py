"""Our tree as AccessKit's. Importing this loads the library."""

import sys
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count, groupby
from typing import Any

import accesskit
from accesskit import Action, Role

from scenes.access.tree import GONE, Node, Tree
from scenes.system.language import _

WINDOW, ANNOUNCEMENT = 0, 1
PRESS, ANSWERED = Action.CLICK, (Action.CLICK, Action.FOCUS)
_ROLES = {
    "button": Role.BUTTON,
    "card": Role.BUTTON,
    "place": Role.BUTTON,
    "radio": Role.RADIO_BUTTON,
    "list item": Role.LIST_BOX_OPTION,
    "text field": Role.TEXT_INPUT,
    "slider": Role.SLIDER,
    "heading": Role.HEADING,
    "text": Role.LABEL,
}
_GROUPS = {"radio": "RADIO_GROUP", "list item": "LIST_BOX"}
_PAGE = ()
Numbered = tuple[int, Any]


class Updates:
    """Numbers each node for as long as it lasts. Orca ignores one whose number has been used before."""

    def __init__(self) -> None:
        self._fresh = count(ANNOUNCEMENT + 1)
        self._numbers: dict[Hashable, int] = {}
        self._before: dict[Hashable, int] = {}
        self._tree = Tree()

    def key_of(self, number: int) -> str | None:
        return next((node.key for node in self._tree.nodes if self._numbers[node.key] == number), None)

    def of(self, tree: Tree, title: str, language: str) -> Any:
        """All of the tree, each time: the library works out what has changed."""
        self._carry_over(tree)
        window, page, live = (accesskit.Node(role) for role in (Role.WINDOW, Role.GROUP, Role.LABEL))
        window.set_label(title)
        window.set_language(language)
        # A page comes and goes as one child. Each of its nodes would be an event, and too many are dropped.
        window.set_children([self._number(_PAGE), ANNOUNCEMENT])
        live.set_value(tree.announcement)
        live.set_live(accesskit.Live.POLITE)
        nodes = list(self._nested(tree, page))
        update = accesskit.TreeUpdate(self._number(tree.focus) if tree.focus else WINDOW)
        update.tree = accesskit.Tree(WINDOW)
        update.nodes.extend([(WINDOW, window), (self._number(_PAGE), page), *nodes, (ANNOUNCEMENT, live)])
        return update

    def _carry_over(self, tree: Tree) -> None:
        held = self._numbers.pop(self._tree.focus, None) if tree.focus == GONE else None
        self._before = self._numbers if tree.screen == self._tree.screen else {}
        self._numbers, self._tree = {GONE: held} if held else {}, tree

    def _number(self, key: Hashable) -> int:
        if key not in self._numbers:
            self._numbers[key] = self._before.get(key) or next(self._fresh)
        return self._numbers[key]

    def _nested(self, tree: Tree, page: Any) -> Iterator[Numbered]:
        times = Counter[Hashable]()
        for group, members in groupby(tree.nodes, lambda node: (node.group, _GROUPS.get(node.role))):
            parent, (name, role) = page, group
            if name or role:
                times[group] += 1
                parent = accesskit.Node(getattr(Role, role or "GROUP"))
                parent.set_label(name)
                page.push_child(self._number((group, times[group])))
                yield self._number((group, times[group])), parent
            for node in members:
                made = _converted(node)
                if node.role == "text field":
                    yield _letters(made, self._number((node.key, "letters")), str(node.value or ""))
                parent.push_child(self._number(node.key))
                yield self._number(node.key), made


def _converted(node: Node) -> Any:
    made = accesskit.Node(_ROLES[node.role])
    made.set_bounds(accesskit.Rect(*node.box))
    made.add_action(Action.FOCUS)
    if node.pressable:
        made.set_author_id(node.key)  # For tools that work the game in any language.
    if node.role == "text":
        made.set_value(node.name)
    else:
        made.set_label(node.name)
    if not node.enabled and sys.platform == "linux":  # There the library calls every button enabled.
        made.set_description(_("Unavailable. {why}", why=node.description))
    elif node.description:
        made.set_description(node.description)
    if not node.enabled:
        made.set_disabled()
    elif node.pressable:
        made.add_action(Action.CLICK)
    if node.role == "radio":
        made.set_toggled(accesskit.Toggled.TRUE if node.value else accesskit.Toggled.FALSE)
    elif isinstance(node.value, str):
        made.set_value(node.value)
    elif node.value or node.role == "list item":
        made.set_selected(bool(node.value))
    return made


def _letters(field: Any, number: int, text: str) -> Numbered:
    """What has been typed, with the caret at its end."""
    run = accesskit.Node(Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    caret = accesskit.TextPosition(number, len(text))
    field.push_child(number)
    field.set_text_selection(accesskit.TextSelection(caret, caret))
    return number, run
