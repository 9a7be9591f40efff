"""Our tree as AccessKit's. Importing this loads the library."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import accesskit
from accesskit import Action, Role

from scenes.access.tree import Node, Tree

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
_GROUPS = {"radio": Role.RADIO_GROUP, "list item": Role.LIST_BOX}
Numbered = tuple[int, Any]


def number_of(*key: str) -> int:
    return hash(key) % 2**62 + 2


def update_for(tree: Tree, title: str, language: str) -> Any:
    """All of it, each time: the library works out what has changed."""
    window, live = accesskit.Node(Role.WINDOW), accesskit.Node(Role.LABEL)
    window.set_label(title)
    window.set_language(language)
    live.set_value(tree.announcement)
    live.set_live(accesskit.Live.POLITE)
    update = accesskit.TreeUpdate(number_of(tree.focus) if tree.focus else WINDOW)
    update.tree = accesskit.Tree(WINDOW)
    update.nodes.extend([(WINDOW, window), *_nested(tree, window), (ANNOUNCEMENT, live)])
    window.push_child(ANNOUNCEMENT)
    return update


def _nested(tree: Tree, window: Any) -> Iterator[Numbered]:
    parents: dict[int, Any] = {}
    for (name, role), members in groupby(tree.nodes, lambda node: (node.group, _GROUPS.get(node.role))):
        parent, nodes = window, list(members)
        if name or role:
            number = number_of("group", name, str(role))
            if number in parents:
                number = number_of("group", nodes[0].key)
            parent = parents[number] = accesskit.Node(role or Role.GROUP)
            parent.set_label(name)
            window.push_child(number)
        for node in nodes:
            parent.push_child(number_of(node.key))
            yield from _converted(node)
    yield from parents.items()


def _converted(node: Node) -> Iterator[Numbered]:
    made = accesskit.Node(_ROLES[node.role])
    made.set_bounds(accesskit.Rect(*node.box))
    made.add_action(Action.FOCUS)
    if node.pressable:
        made.add_action(Action.CLICK)
        made.set_author_id(node.key)  # For tools that work the game in any language.
    if node.role == "text":
        made.set_value(node.name)
    else:
        made.set_label(node.name)
    if node.description:
        made.set_description(node.description)
    if not node.enabled:
        made.set_disabled()
    if node.role == "radio":
        made.set_toggled(accesskit.Toggled.TRUE if node.value else accesskit.Toggled.FALSE)
    elif node.role == "text field":
        yield _letters(made, number_of("letters", node.key), str(node.value))
    elif isinstance(node.value, str):
        made.set_value(node.value)
    elif node.value or node.role == "list item":
        made.set_selected(bool(node.value))
    yield number_of(node.key), made


def _letters(field: Any, number: int, text: str) -> Numbered:
    """What has been typed, with the caret at its end."""
    run = accesskit.Node(Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    caret = accesskit.TextPosition(number, len(text))
    field.push_child(number)
    field.set_text_selection(accesskit.TextSelection(caret, caret))
    return number, run
