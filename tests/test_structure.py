"""What import-linter cannot see of the code's shape."""

import ast
import re
from pathlib import Path

from game.catalog import GAMES

ROOT = Path(__file__).parents[1]


def sources(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def test_no_game_is_named_outside_its_front_end():
    stored_keys = re.compile(r"\w+_tutorial_offered|cuarenta_expert_table(?=: bool)")
    named = {
        (path, game)
        for path, text in sources("scenes").items()
        for game in GAMES
        if game in stored_keys.sub("", text).lower() and not path.startswith(f"scenes/games/{game}/")
    }
    assert named == {("scenes/games/__init__.py", game) for game in GAMES}


def test_only_the_sitting_reaches_its_match():
    reaching = [path for path, text in sources("scenes").items() if re.search(r"\._match\b", text)]
    assert reaching and all(path.startswith("scenes/play/") for path in reaching)


def test_every_public_class_says_what_it_is_for():
    silent = [
        f"{path}: {node.name}"
        for path, text in sources("game", "scenes").items()
        for node in ast.parse(text).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_") and not ast.get_docstring(node)
    ]
    assert silent == []
